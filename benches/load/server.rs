//! The processes and databases under test. Each is made fresh and cleared away.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;
use url::Url;

use crate::Options;

pub struct Server {
    process: Child,
    pub address: SocketAddr,
}

impl Server {
    pub fn ninefold(options: &Options, database: &Database) -> Result<Self> {
        Self::of(&options.binary, database).context("run `cargo build --release` first, or give --binary")
    }

    pub fn peer(options: &Options, database: &Database) -> Result<Option<Self>> {
        options.peer.as_ref().map(|binary| Self::of(binary, database)).transpose()
    }

    fn of(binary: &Path, database: &Database) -> Result<Self> {
        let flags = [
            "serve",
            "--listen",
            "127.0.0.1:0",
            "--no-rate-limit",
            "--log",
            "warn",
            "--database",
            &database.name,
        ];
        Self::start(Command::new(binary).args(flags))
    }

    pub fn bare(database: &Database) -> Result<Self> {
        Self::start(Command::new(std::env::current_exe()?).args(["--bare", &database.name]))
    }

    fn start(command: &mut Command) -> Result<Self> {
        let mut process = command.stdout(Stdio::piped()).spawn()?;
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().context("no pipe")?).read_line(&mut line)?;
        let address = line.trim().rsplit_once("http://").context("it printed no address")?.1.parse()?;
        Ok(Self { process, address })
    }

    /// The time that it has had of the cores, in its own code and in the kernel's.
    pub fn cpu(&self) -> Result<Duration> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.process.id()))?;
        let times = stat.rsplit_once(") ").context("no times")?.1.split(' ').skip(11).take(2);
        // In hundredths of a second, on every Linux.
        Ok(Duration::from_millis(10 * times.map(str::parse::<u64>).sum::<Result<u64, _>>()?))
    }

    pub fn memory_kib(&self) -> Result<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        let resident = status.split("VmRSS:").nth(1).and_then(|rest| rest.split_whitespace().next());
        Ok(resident.context("no VmRSS")?.parse()?)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub struct Database {
    name: String,
    _folder: Option<TempDir>,
}

impl Database {
    pub fn sqlite() -> Result<Self> {
        let folder = tempfile::tempdir()?;
        Ok(Self { name: folder.path().join("load.db").display().to_string(), _folder: Some(folder) })
    }

    /// Runs `job` on a new database of a PostgreSQL server, and drops that afterwards.
    pub async fn on_postgres<T>(server: &Url, job: impl AsyncFnOnce(&Self) -> Result<T>) -> Result<T> {
        let (name, mut url) = (format!("ninefold_load_{:x}", rand::random::<u64>()), server.clone());
        url.set_path(&name);
        let mut admin = PgConnection::connect(server.as_str()).await?;
        sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}"))).execute(&mut admin).await?;
        let result = job(&Self { name: url.into(), _folder: None }).await;
        sqlx::raw_sql(AssertSqlSafe(format!("DROP DATABASE {name} WITH (FORCE)")))
            .execute(&mut admin)
            .await?;
        result
    }
}
