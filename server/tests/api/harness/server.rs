//! The server's process: starting it, stopping it in each way, and what it wrote.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;

use parking_lot::Mutex;
use rustix::process::{Pid, Signal, kill_process};
use tempfile::NamedTempFile;

use super::{Caller, Database, Player, eventually};

/// The binary, deaf to any `NINEFOLD_*` variable of whoever runs the tests.
pub fn binary() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("NINEFOLD_")) {
        command.env_remove(name);
    }
    command
}

/// A running server, killed when dropped.
pub struct Server {
    process: Child,
    /// A restart takes a new port, since another test may get the old one. Callers follow.
    address: Arc<Mutex<SocketAddr>>,
    flags: Vec<String>,
    log: NamedTempFile,
    pub database: Arc<Database>,
}

impl Server {
    /// A server with no rate limits, on a fresh database.
    pub fn start() -> Self {
        Self::with(&["--no-rate-limit"])
    }

    /// A server with these flags alone, on a fresh database.
    pub fn with(flags: &[&str]) -> Self {
        Self::on(Database::fresh(), flags)
    }

    /// Another server like this one, on the same PostgreSQL database.
    pub fn peer(&self) -> Self {
        Self::on(self.database.clone(), &self.flags.iter().map(String::as_str).collect::<Vec<_>>())
    }

    pub fn on(database: impl Into<Arc<Database>>, flags: &[&str]) -> Self {
        let (database, log) = (database.into(), NamedTempFile::new().unwrap());
        let flags: Vec<String> = flags.iter().map(|&flag| flag.into()).collect();
        let (process, address) = launch(&database, &flags, &log);
        Self { process, address: Arc::new(Mutex::new(address)), flags, log, database }
    }

    pub fn address(&self) -> SocketAddr {
        *self.address.lock()
    }

    /// Such as `http://127.0.0.1:40123`.
    pub fn origin(&self) -> String {
        format!("http://{}", self.address())
    }

    /// A caller with no token.
    pub fn nobody(&self) -> Caller {
        Caller::new(self.address.clone())
    }

    /// A new player, who sends a bearer token.
    pub fn player(&self, name: &str) -> Player {
        self.nobody().become_player(name)
    }

    /// All that it has logged, before restarts too.
    pub fn log(&self) -> String {
        read(&self.log)
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.process)
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    /// As `kill -9`.
    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    /// Sends SIGTERM, and waits for the exit.
    pub fn terminate(&mut self) -> ExitStatus {
        self.signal(Signal::TERM);
        eventually("the server exits", || self.process.try_wait().unwrap().is_some());
        self.process.wait().unwrap()
    }

    /// Kills it, unless it has stopped already, and starts it again.
    pub fn restart(&mut self) {
        self.kill();
        (self.process, *self.address.lock()) = launch(&self.database, &self.flags, &self.log);
    }

    /// Kills it, changes its database, and starts it again with nothing in memory.
    pub fn restart_after(&mut self, sql: &str) {
        self.kill();
        self.database.execute(sql);
        self.restart();
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
        if std::thread::panicking() {
            eprintln!("--- the server's log ---\n{}", self.log());
        }
    }
}

fn launch(database: &Database, flags: &[String], log: &NamedTempFile) -> (Child, SocketAddr) {
    let mut command = binary();
    command.args(["--listen", "127.0.0.1:0", "--database", &database.location]).args(flags);
    command.envs(database.environment.iter().cloned());
    command.stdout(Stdio::piped()).stderr(File::options().append(true).open(log).unwrap());
    let already_logged = read(log).len();
    let mut process = command.spawn().unwrap();
    let mut greeting = String::new();
    BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
    assert!(greeting.starts_with("Ninefold is at "), "the server did not start: {}", read(log));
    // With --public-url, only the log has the port.
    let mut address = address_in(&greeting);
    eventually("the server names its port", || {
        address = address.or_else(|| address_in(read(log)[already_logged..].split_once("listening")?.1));
        address.is_some()
    });
    (process, address.unwrap())
}

fn address_in(text: &str) -> Option<SocketAddr> {
    let rest = &text[text.find("127.0.0.1:")?..];
    rest[..rest.find(['"', ' ', '\n'])?].parse().ok()
}

fn read(log: &NamedTempFile) -> String {
    String::from_utf8_lossy(&fs::read(log).unwrap()).into_owned()
}
