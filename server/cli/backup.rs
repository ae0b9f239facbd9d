//! `ninefold backup`.

use std::path::PathBuf;

use super::console::{Outcome, say};
use super::database::Database;
use crate::live::database::{Location, backup};

/// Copy the SQLite database, also while the server runs
#[derive(clap::Args)]
#[command(
    after_help = "To restore, stop the server and start it with --database FILE. To put FILE in the old \
    database's place instead, first move that away with its -wal and -shm files."
)]
pub struct Backup {
    /// The copy to make. It must not exist yet
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

impl Backup {
    pub async fn run(self) -> Outcome {
        let location = self.database.location()?;
        let Location::Sqlite(path) = &location else {
            return Err("this command is for SQLite: back up PostgreSQL with pg_dump".to_owned());
        };
        backup(path, &self.file)
            .await
            .map_err(|cause| format!("cannot copy {location} to {}: {cause}", self.file.display()))?;
        say(format_args!("Copied {location} to {}", self.file.display()));
        Ok(())
    }
}
