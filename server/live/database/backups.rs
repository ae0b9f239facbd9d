//! The backups that a server makes by itself: one at its start, and one each day.

use std::num::NonZeroU16;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io, thread};

use super::{Checked, Location, OpenError, check};
use crate::model::backups::{Attempt, Series, surplus};
use crate::store::Partial;
use crate::time::Time;

const LOOK_EVERY: Duration = Duration::from_secs(60);

pub struct Backups {
    /// The SQLite file that this process serves.
    pub database: PathBuf,
    pub folder: PathBuf,
    pub days: NonZeroU16,
}

impl Backups {
    /// They have a thread of their own, since checking a copy folds every log.
    pub fn start(self) -> io::Result<()> {
        let series = Series::of(fs::canonicalize(&self.database)?.as_os_str().as_encoded_bytes());
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        thread::Builder::new()
            .name("backups".to_owned())
            .spawn(move || runtime.block_on(self.run(series)))
            .map(drop)
    }

    async fn run(self, series: Series) {
        loop {
            let at = Time::now();
            let made = self.make(&series, at).await;
            if let Err(cause) = &made {
                tracing::error!(folder = %self.folder.display(), %cause, "could not make a backup; trying again in an hour");
            }
            let last = Attempt { at, has_failed: made.is_err() };
            while !last.is_next_due(Time::now()) {
                tokio::time::sleep(LOOK_EVERY).await;
            }
        }
    }

    /// A copy gets a backup's name, and pushes out an older one, only once it is known to be sound.
    async fn make(&self, series: &Series, at: Time) -> Result<(), OpenError> {
        fs::create_dir_all(&self.folder)?;
        let copy = Partial::of_served(&self.database, &self.folder.join(series.other("partial"))).await?;
        if let Some(damage) = first_damage(copy.path()).await? {
            // One damaged game must not leave all the others with no recent copy.
            let file = self.folder.join(series.other("damaged"));
            copy.keep_as(&file)?;
            tracing::error!(
                file = %file.display(), %damage,
                "the backup failed its check, so the earlier ones are all kept: run `ninefold check`"
            );
            return Ok(());
        }
        let file = self.folder.join(series.name(at.civil()));
        copy.keep_as(&file)?;
        tracing::info!(file = %file.display(), "made a backup");
        if let Err(cause) = self.rotate(series, at) {
            tracing::warn!(%cause, "could not delete an old backup");
        }
        Ok(())
    }

    fn rotate(&self, series: &Series, newest: Time) -> io::Result<()> {
        let mut copies = Vec::new();
        for entry in fs::read_dir(&self.folder)? {
            copies.extend(entry?.file_name().to_str().and_then(|name| series.time_of(name)));
        }
        let mut outcome = Ok(());
        for old in surplus(copies, newest.civil(), self.days) {
            let file = self.folder.join(series.name(old));
            // One that a server has been started on is a database by now, and no longer a copy.
            if !file.with_extension("db.lock").exists() {
                outcome = outcome.and(fs::remove_file(file));
            }
        }
        outcome
    }
}

async fn first_damage(file: &Path) -> Result<Option<String>, OpenError> {
    let mut first = None;
    let note = |news| {
        if let Checked::Damage(what) = news {
            first.get_or_insert(what);
        }
    };
    check(&Location::Sqlite(file.to_owned()), note).await?;
    Ok(first)
}
