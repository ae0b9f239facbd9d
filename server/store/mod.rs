//! All the SQL, and no rule. It is written once, for SQLite and PostgreSQL alike: only connecting, migrations and
//! notification differ, and those are in `sqlite` and `postgres`.
//!
//! A function that reads takes a [`Db`]. One that writes takes a [`Tx`], which only [`Store::write`] hands out.

pub mod admission;
pub mod archive;
pub mod backfill;
mod backup;
mod beside;
mod column;
mod commit;
pub mod dailies;
pub mod daily_tries;
mod db;
mod deals;
pub mod devices;
pub mod exercises;
pub mod games;
mod hearing;
pub mod invites;
mod location;
pub mod log;
pub mod members;
mod migrations;
mod notice;
mod open;
pub mod pairings;
pub mod players;
mod postgres;
pub mod race_lists;
pub mod races;
pub mod results;
pub mod roster;
pub mod space;
mod sqlite;
pub mod studies;
pub mod summaries;
mod transfer;
mod tx;
mod work;
mod writer;

use std::sync::Arc;
use std::sync::atomic::Ordering;

pub use self::backup::{Partial, backup};
pub use self::db::{Db, Pool};
pub use self::location::{Location, OpenError};
pub use self::notice::Notice;
pub use self::tx::Tx;
pub use self::work::Appended;
use self::work::{Append, Work, erased};
use crate::error::{Error, Result};
use crate::model::{Entry, GameRow};

/// An open database.
pub struct Store {
    pub readers: Pool,
    writer: writer::Writer,
    /// How many changes had been made beside a server when this one opened it.
    edits: Option<i64>,
    /// On SQLite, the file lock that keeps a second server out.
    _lock: Option<std::fs::File>,
}

impl Store {
    /// A connection to read with. Others wait for it, so it is kept for one piece of work and no longer.
    pub async fn read(&self) -> Result<Db> {
        self.readers.take().await
    }

    /// Runs a job whole or not at all, and answers once that is on the disk. Jobs run one at a time, on all servers
    /// together, so nothing that one reads changes under it but for logs growing. It must be short, since all wait.
    pub async fn write<T: Send + 'static>(
        &self,
        job: impl AsyncFnOnce(&mut Tx) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.writer.submit(Work::Job(None, erased(job))).await
    }

    /// Appends to a game's log. A game has one append under way at a time.
    pub async fn append(&self, game: &GameRow, entries: Arc<[Entry]>) -> Result<Appended> {
        self.writer.submit(Work::Append(Append { key: game.key, game: game.id.clone(), entries })).await
    }

    /// Appends, and in the same commit runs a job that stores what follows from the entries.
    pub async fn append_with(
        &self,
        game: &GameRow,
        entries: Arc<[Entry]>,
        job: impl AsyncFnOnce(&mut Tx) -> Result<()> + Send + 'static,
    ) -> Result<Appended> {
        let append = Append { key: game.key, game: game.id.clone(), entries };
        let both = erased(async move |tx| {
            tx.append_alone(&append).await?;
            job(tx).await
        });
        match self.writer.submit(Work::Job(Some(game.key), both)).await {
            Err(Error::Beaten) => Ok(Appended::Beaten),
            outcome => outcome.map(|()| Appended::Stored),
        }
    }

    /// Whether other servers may write to it, so that what is in memory can be behind.
    pub fn is_shared(&self) -> bool {
        self.writer.shared.peers.is_some()
    }

    /// Whether it can be read and written. After a write has failed, it tries one of its own: a load balancer sends
    /// none to a server that is unwell.
    pub async fn health(&self) -> Result<()> {
        self.readers.require_our_format().await?;
        let suspect = &self.writer.shared.suspect;
        if suspect.load(Ordering::SeqCst) {
            self.write(async |tx| {
                Ok(tx.run("UPDATE counters SET health_probes = health_probes + 1").await.map(drop)?)
            })
            .await?;
            suspect.store(false, Ordering::SeqCst);
        }
        Ok(())
    }

    /// The last connection to close folds SQLite's WAL into the file, so it has to be one that can write.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.shared.pool.close().await;
    }
}
