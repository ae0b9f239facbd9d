//! All the SQL. It is written once, for SQLite and PostgreSQL alike: only connecting, migrations and
//! notification differ, and those are in `sqlite` and `postgres`.

mod column;
mod daily;
mod devices;
mod games;
mod invites;
mod log;
mod members;
mod merge;
mod notice;
mod open;
mod pairings;
mod patient;
mod players;
mod postgres;
mod racers;
mod races;
mod sqlite;
mod summaries;
mod transfer;
mod writer;

use tokio::sync::mpsc;

pub use self::devices::{Device, Key};
pub use self::games::{Deal, GameRow, Opening};
pub use self::invites::InviteTarget;
pub use self::log::{Entry, LoggedEntry};
pub use self::members::{Member, Role};
pub use self::notice::Notice;
pub use self::open::{Location, OpenError};
use self::patient::{Pool, Transaction};
pub use self::players::Player;
pub use self::racers::{Progress, Racer};
pub use self::races::{Race, RaceStatus};
pub use self::sqlite::backup;
pub use self::summaries::{Cursor, Summary};
pub use self::transfer::Transfer;
pub use self::writer::Appended;
use crate::error::Result;

/// An open database.
pub struct Store {
    reads: Pool,
    writes: Writes,
    appends: mpsc::UnboundedSender<writer::Append>,
    /// On SQLite, the file lock that keeps a second server out.
    _lock: Option<std::fs::File>,
}

/// The connections that write.
#[derive(Clone)]
struct Writes {
    pool: Pool,
    /// The way to the other servers, on PostgreSQL.
    peers: Option<postgres::Peers>,
}

impl Writes {
    async fn begin(&self) -> sqlx::Result<Transaction> {
        self.pool.begin_with(if self.peers.is_some() { "BEGIN" } else { "BEGIN IMMEDIATE" }).await
    }

    /// Commits, and tells the other servers if there are any.
    async fn commit(&self, mut transaction: Transaction, notice: Notice) -> sqlx::Result<()> {
        let Some(peers) = &self.peers else { return transaction.commit().await };
        peers.notify(&mut *transaction, &notice).await?;
        transaction.commit().await.inspect_err(|_| peers.lose_track())
    }
}

impl Store {
    /// Whether other servers may write to it, so that what is in memory can be behind.
    pub fn is_shared(&self) -> bool {
        self.writes.peers.is_some()
    }

    pub async fn ping(&self) -> Result<()> {
        sqlx::query("SELECT 1").execute(&self.reads).await?;
        Ok(())
    }

    /// The last connection to close folds SQLite's WAL into the file, so it has to be one that can write.
    pub async fn close(&self) {
        self.reads.inner.close().await;
        self.writes.pool.inner.close().await;
    }
}
