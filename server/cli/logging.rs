//! The log, on standard error.

use std::io::{self, IsTerminal};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tracing::Level;
use tracing_appender::non_blocking::NonBlockingBuilder;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// How many lines may wait for a standard error that nobody reads. Later ones are dropped, and no request waits.
const WAITING_LINES: usize = 4096;

#[derive(clap::Args)]
pub struct Logging {
    /// How much to log, on standard error. `debug` adds a line for each request
    #[arg(long, env = "NINEFOLD_LOG", value_name = "LEVEL", default_value = "info", value_parser = log_level())]
    log: Level,
    /// The form of a log line
    #[arg(long, env = "NINEFOLD_LOG_FORMAT", value_name = "FORM", default_value = "text", value_parser = ["text", "json"])]
    log_format: String,
}

fn log_level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(["error", "warn", "info", "debug"]).try_map(|name| name.parse())
}

impl Logging {
    /// For a command that has no flags for it.
    pub fn plain() -> Self {
        Self { log: Level::INFO, log_format: "text".to_owned() }
    }

    /// Dropping the guard writes the last lines, if that can be done within a second.
    pub fn start(&self) -> impl Drop + use<> {
        // Libraries stay at `warn`, since their debug lines hold paths and parameters.
        let levels = Targets::new()
            .with_default(self.log.min(Level::WARN))
            .with_target("sqlx::query", Level::ERROR)
            .with_target("ninefold", self.log);
        let (writer, guard) =
            NonBlockingBuilder::default().buffered_lines_limit(WAITING_LINES).finish(io::stderr());
        let lines = tracing_subscriber::fmt::layer()
            .with_writer(writer)
            .with_ansi(io::stderr().is_terminal())
            .with_target(false)
            .log_internal_errors(false);
        let lines =
            if self.log_format == "json" { lines.json().flatten_event(true).boxed() } else { lines.boxed() };
        tracing_subscriber::registry().with(levels).with(lines).init();
        // The usual hook would write to standard error itself, and wait for it.
        std::panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
        // On a thread of its own, since giving up on the queue prints to standard output, which may be unread too.
        scopeguard::guard(guard, |guard| {
            let (done, is_done) = mpsc::channel::<()>();
            thread::spawn(move || drop((guard, done)));
            let _ = is_done.recv_timeout(Duration::from_secs(1));
        })
    }
}
