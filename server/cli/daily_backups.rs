//! The flags by which a server makes its own backups.

use std::num::NonZeroU16;
use std::path::PathBuf;

use crate::live::database::{Backups, Location};

#[derive(clap::Args)]
#[command(next_help_heading = "Backups")]
pub struct BackupFlags {
    /// Put a checked copy of the SQLite database in this folder, at the start and then each day
    #[arg(long, env = "NINEFOLD_BACKUP_DIR", value_name = "FOLDER")]
    backup_dir: Option<PathBuf>,
    /// How many days' copies to keep. That of the latest start is kept beside them
    #[arg(long, env = "NINEFOLD_BACKUP_KEEP", value_name = "N", default_value = "7")]
    backup_keep: NonZeroU16,
}

impl BackupFlags {
    pub fn of(self, location: &Location) -> Result<Option<Backups>, String> {
        match (self.backup_dir, location) {
            (None, _) => Ok(None),
            (Some(folder), Location::Sqlite(database)) => {
                Ok(Some(Backups { database: database.clone(), folder, days: self.backup_keep }))
            }
            (Some(_), Location::Postgres(_)) => {
                Err("--backup-dir is for SQLite: leave it out, and back up PostgreSQL with pg_dump"
                    .to_owned())
            }
        }
    }
}
