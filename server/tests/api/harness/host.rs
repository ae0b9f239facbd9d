//! `ninefold players`, as a host types it.

use super::{Database, Value, exits};

impl Database {
    /// As [`exits`].
    #[track_caller]
    pub fn players(&self, status: i32, words: &[&str]) -> String {
        exits(status, &[&["players"], words, &["--database", &self.location]].concat())
    }

    #[track_caller]
    pub fn roster(&self) -> Vec<Value> {
        self.players(0, &["list", "--json"]).lines().map(|line| line.parse().unwrap()).collect()
    }

    /// The last part of the link that the command prints.
    #[track_caller]
    pub fn code_from(&self, words: &[&str]) -> String {
        self.players(0, words).trim_end().rsplit('/').next().unwrap().to_owned()
    }
}
