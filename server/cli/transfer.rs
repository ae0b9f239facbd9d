//! `ninefold transfer`.

use super::console::{Outcome, say};
use super::database::{locate, open, progress_bar};
use super::logging::Logging;
use crate::live::database::Location;

/// Copy everything from a SQLite file into an empty PostgreSQL database
#[derive(clap::Args)]
#[command(
    after_help = "Stop the server first. The copy is checked before it is kept, and every token goes on working."
)]
pub struct Transfer {
    /// The SQLite file
    #[arg(long, value_name = "FILE")]
    from: String,
    /// The PostgreSQL database
    #[arg(long, value_name = "URL")]
    to: String,
}

impl Transfer {
    pub async fn run(self) -> Outcome {
        let (source, target) = (locate("--from", &self.from)?, locate("--to", &self.to)?);
        match (&source, &target) {
            (Location::Sqlite(path), Location::Postgres(_))
                if path.metadata().is_ok_and(|file| file.len() > 0) => {}
            (Location::Sqlite(_), Location::Postgres(_)) => {
                return Err(format!("there is no database at {source}"));
            }
            _ => return Err("--from must be a SQLite file, and --to a postgres:// URL".to_owned()),
        }
        let log = Logging::plain().start();
        let (from, to) = (open(&source).await?, open(&target).await?);
        drop(log);
        let failed = |cause| format!("cannot copy into {target}: {cause}");
        let (rows, progress) = (from.rows().await.map_err(failed)?, progress_bar("rows"));
        progress.set_length(rows);
        let outcome = from.copy_into(&to, |copied| progress.inc(copied)).await.map_err(failed);
        progress.finish_and_clear();
        from.close().await;
        outcome.map(|()| say(format_args!("Copied {rows} rows to {target}, and checked them")))
    }
}
