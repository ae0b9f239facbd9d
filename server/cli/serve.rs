//! `ninefold serve`.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::BoolishValueParser;
use ipnet::IpNet;
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use tokio::net::{TcpListener, TcpSocket};

use super::budgets::BudgetFlags;
use super::console::{Outcome, say};
use super::daily_backups::BackupFlags;
use super::database::{self, Database};
use super::logging::Logging;
use crate::http::{self, Allowance, App, Client, Limits, NamedOrigin, PublicUrl, Rates, Site};
use crate::live::Live;
use crate::live::database::Backups;

/// Serve the game and its API (the default)
#[derive(clap::Args)]
pub struct Serve {
    #[command(flatten)]
    listen: Listen,
    #[command(flatten)]
    database: Database,
    /// The address that people open, such as https://sudoku.example, when a proxy is in front
    #[arg(long, env = "NINEFOLD_PUBLIC_URL", value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Believe X-Forwarded-For from these addresses or networks, parted by commas
    #[arg(long, env = "NINEFOLD_TRUSTED_PROXY", value_name = "NETWORK", value_delimiter = ',', value_parser = network)]
    trusted_proxy: Vec<IpNet>,
    /// Let in only those who have an invite: from `ninefold players invite`, or to a board or a race
    #[arg(long, env = "NINEFOLD_INVITE_ONLY", value_parser = BoolishValueParser::new())]
    invite_only: bool,
    /// Let pages at these origins, such as https://mine.example, call the API with a bearer token. Part them by commas
    #[arg(long, env = "NINEFOLD_ALLOW_ORIGIN", value_name = "ORIGIN", value_delimiter = ',')]
    allow_origin: Vec<NamedOrigin>,
    /// Serve Prometheus metrics at /metrics
    #[arg(long, env = "NINEFOLD_METRICS", value_parser = BoolishValueParser::new())]
    metrics: bool,
    #[command(flatten)]
    logging: Logging,
    /// Serve the web client from this folder, read at start, instead of the built-in one
    #[arg(long, env = "NINEFOLD_CLIENT_DIR", value_name = "FOLDER")]
    client_dir: Option<PathBuf>,
    #[command(flatten)]
    backups: BackupFlags,
    #[command(flatten)]
    rates: Rates,
    #[command(flatten)]
    budgets: BudgetFlags,
}

#[derive(clap::Args)]
pub struct Listen {
    /// Where to listen. 0.0.0.0:8080 lets other devices in
    #[arg(long = "listen", env = "NINEFOLD_LISTEN", value_name = "HOST:PORT", default_value = "127.0.0.1:8080", value_parser = socket_address)]
    pub address: SocketAddr,
}

fn socket_address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.to_socket_addrs().ok().and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("give a host and a port, such as 127.0.0.1:8080")
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    text.parse()
        .or_else(|_| text.parse::<IpAddr>().map(IpNet::from))
        .map_err(|_| "give an address or a network, such as 10.0.0.0/8")
}

impl Serve {
    pub async fn run(self) -> Outcome {
        let _log = self.logging.start();
        let mut told_to_stop =
            Box::pin(process::prepare().map_err(|cause| format!("cannot listen for signals: {cause}"))?);
        let location = self.database.location()?;
        let backups = self.backups.of(&location)?;
        let client = Client::load(self.client_dir.as_deref())
            .map_err(|cause| format!("cannot read the web client: {cause}"))?;
        // Before the database, so that a server which cannot start leaves no new file behind.
        let listener =
            bind(self.listen.address).map_err(|cause| cannot_listen(self.listen.address, &cause))?;
        let address = listener.local_addr().unwrap_or(self.listen.address);
        let metrics = self.metrics.then(start_metrics).transpose()?;
        let database = tokio::select! {
            database = database::open(&location) => database?,
            () = &mut told_to_stop => return Ok(()),
        };
        let live = Live::start(database, self.budgets.budgets())
            .map_err(|cause| format!("cannot start: {cause}"))?;
        if let Some(Err(cause)) = backups.map(Backups::start) {
            tracing::error!(%cause, "could not start making backups");
        }

        say(format_args!(
            "Ninefold is at {}",
            self.public_url.as_ref().map_or_else(|| url_to_open(address), |url| url.0.clone())
        ));
        say(format_args!("Its data is in {location}"));
        if self.invite_only {
            say("It lets in only those who are invited: `ninefold players invite` prints a link");
        }
        tracing::info!(version = env!("CARGO_PKG_VERSION"), %address, "listening");
        let site = Site {
            public_url: self.public_url,
            named_origins: self.allow_origin,
            trusted_proxies: self.trusted_proxy,
            listens_on_loopback: address.ip().is_loopback(),
            invite_only: self.invite_only,
        };
        let app = Box::leak(Box::new(App {
            live,
            site,
            limits: Limits::new(&self.rates),
            allowance: Allowance::default(),
            client,
            metrics,
        }));
        tokio::spawn(async {
            told_to_stop.await;
            tracing::info!("stopping");
            live.stopping.cancel();
        });
        http::serve(listener, app).await;
        let _ = tokio::time::timeout(Duration::from_secs(1), live.close()).await;
        Ok(())
    }
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this option would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4096)
}

fn cannot_listen(address: SocketAddr, cause: &io::Error) -> String {
    let elsewhere = SocketAddr::new(address.ip(), address.port().wrapping_add(1).max(8081));
    match cause.kind() {
        ErrorKind::AddrInUse => format!(
            "port {} is already in use: stop the program that has it, or run with --listen {elsewhere}",
            address.port()
        ),
        _ => format!("cannot listen on {address} ({cause}): give another address with --listen"),
    }
}

fn url_to_open(address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        format!("http://localhost:{0} (from other devices: this machine's address, port {0})", address.port())
    } else {
        format!("http://{address}")
    }
}

fn start_metrics() -> Result<PrometheusHandle, String> {
    PrometheusBuilder::new()
        .set_buckets(&[0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0])
        .and_then(PrometheusBuilder::install_recorder)
        .map_err(|cause| format!("cannot start the metrics: {cause}"))
}

#[cfg(unix)]
mod process {
    use rustix::process::{Resource, Rlimit, Signal, getrlimit, setrlimit};
    use tokio::signal::unix::{SignalKind, signal};

    /// Readies the process for serving, and returns what waits for the order to stop.
    pub fn prepare() -> std::io::Result<impl Future<Output = ()>> {
        // Each stream is an open file, and the usual soft limit is 1,024.
        let files = getrlimit(Resource::Nofile);
        let _ = setrlimit(Resource::Nofile, Rlimit { current: files.maximum, ..files });
        // Past a limit on file size a write should fail, as on a full disk, and not kill the server.
        let _ = signal(SignalKind::from_raw(Signal::XFSZ.as_raw()))?;
        let (mut terminate, mut interrupt) =
            (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
        Ok(async move {
            tokio::select! {
                _ = terminate.recv() => {}
                _ = interrupt.recv() => {}
            }
        })
    }
}

#[cfg(not(unix))]
mod process {
    pub fn prepare() -> std::io::Result<impl Future<Output = ()>> {
        Ok(async { drop(tokio::signal::ctrl_c().await) })
    }
}
