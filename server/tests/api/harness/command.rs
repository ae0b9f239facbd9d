//! Runs of the binary that end by themselves: a subcommand, or a server that refuses to start.

use std::process::Stdio;

use super::{Database, binary, eventually};

/// Makes a database look as if a later release had used it.
pub const NEWER_MIGRATION: &str =
    "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
    SELECT 9999, 'later', success, checksum, 0 FROM _sqlx_migrations WHERE version = 1";

/// Has the next start take every row as it finds it, as it does those of 0.1.0: for rows that a test writes itself.
pub const UPGRADE_AGAIN: &str = "INSERT INTO backfill VALUES (0);";

/// Asserts the exit status, and gives the standard error on a failure that wrote any, or else the standard output.
#[track_caller]
pub fn exits(status: i32, args: &[&str]) -> String {
    let [stdout, stderr] = [(); 2].map(|()| tempfile::NamedTempFile::new().unwrap());
    let [to_stdout, to_stderr] = [&stdout, &stderr].map(|file| Stdio::from(file.reopen().unwrap()));
    let process = binary().args(args).stdout(to_stdout).stderr(to_stderr).spawn().unwrap();
    let mut process = scopeguard::guard(process, |mut process| drop((process.kill(), process.wait())));
    eventually("the command ends", || process.try_wait().unwrap().is_some());
    let [stdout, stderr] = [stdout, stderr].map(|file| std::fs::read_to_string(file).unwrap());
    assert_eq!(process.wait().unwrap().code(), Some(status), "{args:?}: {stderr}");
    if status == 0 || stderr.is_empty() { stdout } else { stderr }
}

/// Asserts that a server does not start on this database, and gives the reason.
#[track_caller]
pub fn refuses_to_serve(location: &str) -> String {
    exits(2, &["--listen", "127.0.0.1:0", "--database", location])
}

impl Database {
    /// Another way to a database that something else owns.
    pub fn reached_at(location: impl Into<String>) -> Self {
        let mut database = Self::sqlite();
        database.location = location.into();
        database
    }
}
