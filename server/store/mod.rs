//! All the SQL, and no rule. It is written once, for SQLite and PostgreSQL alike: only connecting, migrations and
//! notification differ, and those are in `sqlite` and `postgres`.
//!
//! A function that reads takes a [`Db`]. One that writes takes a [`Tx`], which only [`Store::write`] hands out.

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
pub mod invitations;
pub mod invites;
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
mod writer;

use std::sync::atomic::Ordering;

pub use self::backup::{Partial, backup};
pub use self::commit::Tx;
pub use self::db::{Db, Pool};
pub use self::notice::Notice;
pub use self::open::{Location, OpenError};
pub use self::writer::Appended;
use crate::error::Result;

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
            self.write(async |tx| Ok(tx.run("UPDATE storage SET probes = probes + 1").await.map(drop)?))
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
