//! One group's transaction. Each job, and each run of appends, has a savepoint, so that its refusal is its own.

use std::collections::HashSet;

use std::panic::AssertUnwindSafe;
use std::time::Instant;

use futures_util::FutureExt;
use sqlx::Row;
use sqlx::error::ErrorKind;

use super::postgres::{self, Peers};
use super::work::{Append, Appended, Work, Written};
use super::{Notice, Pool, Tx, log, migrations};
use crate::error::{Error, Result};

/// Returns each work's outcome, or else why nothing can be said to be stored, and the notices that go with them.
pub(super) async fn group(
    pool: &Pool,
    peers: Option<&Peers>,
    works: Vec<Work>,
) -> (Result<Vec<Written>>, Vec<Notice>) {
    let started = Instant::now();
    let mut tx = match pool.take().await {
        Ok(db) => Tx { db, notices: Vec::new(), entries: 0, is_dirty: false },
        Err(cause) => return (Err(cause), Vec::new()),
    };
    let committed = tx.commit(peers, works).await;
    let Tx { mut db, notices, entries, .. } = tx;
    match (&committed, peers) {
        (Ok(_), _) if entries == 0 => {}
        (Ok(_), _) => {
            metrics::counter!("ninefold_commits_total").increment(1);
            metrics::counter!("ninefold_entries_total").increment(entries as u64);
            metrics::histogram!("ninefold_commit_seconds").record(started.elapsed());
        }
        (Err(_), Some(peers)) => {
            peers.lose_track();
            drop(db.connection.detach());
        }
        // The connection is kept: on a full disk, a new one might not open. SQLite may have rolled back by itself.
        (Err(_), None) => drop(db.run("ROLLBACK").await),
    }
    (committed, notices)
}

impl Tx {
    async fn commit(&mut self, peers: Option<&Peers>, works: Vec<Work>) -> Result<Vec<Written>> {
        if self.is_sqlite() && self.append_at_once(&works).await? {
            return Ok(works.iter().map(|_| Ok(Box::new(Appended::Stored) as _)).collect());
        }
        self.begin(works.iter().any(|work| matches!(work, Work::Job(..)))).await?;
        let (mut outcomes, mut run) = (Vec::with_capacity(works.len()), Vec::new());
        for work in works {
            match work {
                Work::Append(append) => run.push(append),
                Work::Job(_, job) => {
                    self.append_run(&std::mem::take(&mut run), &mut outcomes).await?;
                    let guarded = async |tx: &mut Self| {
                        AssertUnwindSafe(job(tx)).catch_unwind().await.unwrap_or(Err(Error::Internal))
                    };
                    outcomes.push(self.attempt(guarded).await?);
                }
            }
        }
        self.append_run(&run, &mut outcomes).await?;
        if let Some(peers) = peers {
            peers.notify(&mut self.db, &self.notices).await?;
        }
        self.db.run("COMMIT").await?;
        Ok(outcomes)
    }

    /// Most groups are only moves. One statement that commits by itself spares SQLite a copy of each page for a savepoint,
    /// and the writer two waits for SQLite's thread. Tells whether that stored them all; if not, it stored none.
    async fn append_at_once(&mut self, works: &[Work]) -> Result<bool> {
        let mut all = Vec::with_capacity(works.len());
        for work in works {
            match work {
                Work::Append(append) if all.len() + append.entries.len() <= log::MOST_AT_ONCE => {
                    all.extend(rows(append))
                }
                _ => return Ok(false),
            }
        }
        match log::insert(&mut self.db, &all, "").await.map_err(beaten_or_failed) {
            Err(Error::Beaten) => return Ok(false),
            stored => stored?,
        };
        self.entries = all.len();
        Ok(true)
    }

    async fn begin(&mut self, has_jobs: bool) -> Result<()> {
        if self.is_sqlite() {
            return Ok(self.db.run("BEGIN IMMEDIATE; SAVEPOINT part").await.map(drop)?);
        }
        let rows = self.db.run(if has_jobs { postgres::BEGIN_ALONE } else { postgres::BEGIN }).await?;
        migrations::require_ours(rows.last().ok_or(Error::Internal)?.try_get(0)?)
    }

    /// The outer error is the whole transaction's.
    async fn attempt<T>(&mut self, part: impl AsyncFnOnce(&mut Self) -> Result<T>) -> Result<Result<T>> {
        if self.is_dirty {
            self.db.run("RELEASE part; SAVEPOINT part").await?;
        }
        let (notices, entries) = (self.notices.len(), self.entries);
        let outcome = part(self).await;
        self.is_dirty = outcome.is_ok();
        if let Err(cause) = &outcome {
            if matches!(cause, Error::Database(cause) if matches!(**cause, sqlx::Error::Io(_))) {
                return Err(cause.clone());
            }
            self.db.run("ROLLBACK TO part").await.map_err(|failure| match cause {
                Error::Database(_) => cause.clone(),
                _ => failure.into(),
            })?;
            self.notices.truncate(notices);
            self.entries = entries;
        }
        Ok(outcome)
    }

    /// Stores several games' entries in as few statements as can be.
    async fn append_run(&mut self, run: &[Append], outcomes: &mut Vec<Written>) -> Result<()> {
        if run.is_empty() {
            return Ok(());
        }
        let together = self.attempt(async |tx| tx.insert(run).await).await?;
        for append in run {
            let stored = match &together {
                Ok(beaten) if beaten.contains(&append.key) => Err(Error::Beaten),
                // A broken constraint is one game's doing, and must not fail the others.
                Err(Error::Beaten) => self.attempt(async |tx| tx.append_alone(append).await).await?,
                together => together.as_ref().map(drop).map_err(Error::clone),
            };
            outcomes.push(match stored {
                Ok(()) => Ok(Box::new(Appended::Stored)),
                Err(Error::Beaten) => Ok(Box::new(Appended::Beaten)),
                Err(cause) => Err(cause),
            });
        }
        Ok(())
    }

    pub(super) async fn append_alone(&mut self, append: &Append) -> Result<()> {
        if self.insert(std::slice::from_ref(append)).await?.is_empty() { Ok(()) } else { Err(Error::Beaten) }
    }

    /// Returns the games in which another server was first.
    async fn insert(&mut self, run: &[Append]) -> Result<HashSet<i64>> {
        let mut beaten = HashSet::new();
        // Whoever gets a game's next number has all that follow it, so only first entries are contested.
        let contested = usize::from(!self.is_sqlite());
        let firsts: Vec<_> = run.iter().flat_map(|append| rows(append).take(contested)).collect();
        for chunk in firsts.chunks(log::MOST_AT_ONCE) {
            beaten.extend(chunk.iter().map(|(key, _)| *key));
            let ending = " ON CONFLICT DO NOTHING RETURNING game";
            for won in log::insert(&mut self.db, chunk, ending).await.map_err(beaten_or_failed)? {
                beaten.remove(&won);
            }
        }
        let winners = || run.iter().filter(|append| !beaten.contains(&append.key));
        let rest: Vec<_> = winners().flat_map(|append| rows(append).skip(contested)).collect();
        for chunk in rest.chunks(log::MOST_AT_ONCE) {
            log::insert(&mut self.db, chunk, "").await.map_err(beaten_or_failed)?;
        }
        self.entries += winners().map(|append| append.entries.len()).sum::<usize>();
        if !self.is_sqlite() {
            self.notices.extend(winners().map(|append| Notice::Entries(append.game.clone())));
        }
        Ok(beaten)
    }
}

fn rows(append: &Append) -> impl Iterator<Item = log::NewRow<'_>> {
    append.entries.iter().map(|entry| (append.key, entry))
}

/// An entry breaks a constraint when its number is taken, or its game is gone.
fn beaten_or_failed(cause: sqlx::Error) -> Error {
    let breaks_one = cause.as_database_error().is_some_and(|cause| !matches!(cause.kind(), ErrorKind::Other));
    if breaks_one { Error::Beaten } else { cause.into() }
}
