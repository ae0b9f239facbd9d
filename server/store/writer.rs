//! The one writer. It takes whatever is waiting, commits it as a group, and then answers all: so a write of any kind
//! costs the others its statements, and never a sync of its own.

use std::any::Any;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{io, thread};

use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::commit::{self, Tx};
use super::postgres::Peers;
use super::{Notice, Pool, Store};
use crate::error::{Error, Result};
use crate::model::{Entry, GameRow};
use crate::secret::Id;

const LARGEST_GROUP: usize = 1024;
/// While several write at once, commits begin no closer than this, since a sync costs the cores more than a move does.
/// Someone who writes alone never waits.
const SHORTEST_GAP: Duration = Duration::from_millis(2);

type Waiting = (Work, oneshot::Sender<Outcome>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Appended {
    Stored,
    /// Something else came first: another server's entry, the game's deletion, its race's end. Nothing was stored.
    Beaten,
}

/// One game's next entries, which go in whole or not at all.
pub(super) struct Append {
    pub key: i64,
    pub game: Id,
    pub entries: Arc<[Entry]>,
}

pub(super) type Outcome = Result<Box<dyn Any + Send>>;
pub(super) type Job = Box<dyn for<'t> FnOnce(&'t mut Tx) -> LocalBoxFuture<'t, Outcome> + Send>;

pub(super) enum Work {
    Append(Append),
    /// With the key of the game whose log it adds to, if any.
    Job(Option<i64>, Job),
}

pub(super) struct Writer {
    pub shared: Arc<Shared>,
    queue: mpsc::UnboundedSender<Waiting>,
}

pub(super) struct Shared {
    /// Of one connection.
    pub pool: Pool,
    /// The way to the other servers, on PostgreSQL.
    pub peers: Option<Peers>,
    pub listener: OnceLock<Box<dyn Fn(Notice) + Send + Sync>>,
    /// A write has failed since the last probe. A later commit proves nothing, since it may have changed nothing.
    pub suspect: AtomicBool,
}

impl Store {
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
}

fn erased<T: Send + 'static>(job: impl AsyncFnOnce(&mut Tx) -> Result<T> + Send + 'static) -> Job {
    Box::new(|tx| async move { Ok(Box::new(job(tx).await?) as Box<dyn Any + Send>) }.boxed_local())
}

impl Writer {
    /// It has a thread of its own. Among the request tasks, each step of a commit would queue behind them all.
    pub(super) fn start(pool: Pool, peers: Option<Peers>) -> io::Result<Self> {
        let shared =
            Arc::new(Shared { pool, peers, listener: OnceLock::new(), suspect: AtomicBool::new(false) });
        let (queue, waiting) = mpsc::unbounded_channel();
        let its = shared.clone();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        thread::Builder::new()
            .name("writer".to_owned())
            .spawn(move || runtime.block_on(its.serve(waiting)))?;
        Ok(Self { shared, queue })
    }

    async fn submit<T: 'static>(&self, work: Work) -> Result<T> {
        let (answer, answered) = oneshot::channel();
        self.queue.send((work, answer)).map_err(|_| Error::Busy)?;
        answered.await.map_err(|_| Error::Busy)??.downcast().map(|value| *value).map_err(|_| Error::Internal)
    }
}

impl Shared {
    async fn serve(&self, mut waiting: mpsc::UnboundedReceiver<Waiting>) {
        let mut group = Vec::new();
        while waiting.recv_many(&mut group, LARGEST_GROUP).await > 0 {
            let began = Instant::now();
            let answers = self.commit(std::mem::take(&mut group)).await;
            // Before the answers, or a lone writer's next would pass for company.
            let has_company = answers.len() > 1 || !waiting.is_empty();
            for (answer, outcome) in answers {
                let _ = answer.send(outcome);
            }
            if has_company {
                sleep_until(began + SHORTEST_GAP).await;
            }
        }
    }

    async fn commit(&self, mut group: Vec<Waiting>) -> Vec<(oneshot::Sender<Outcome>, Outcome)> {
        // Servers that take their games in one order do not deadlock.
        group.sort_by_key(|(work, _)| match work {
            Work::Append(append) => Some(append.key),
            Work::Job(key, _) => *key,
        });
        let (works, answers): (Vec<_>, Vec<_>) = group.into_iter().unzip();
        let (committed, notices) = commit::group(self, works).await;
        let outcomes = committed.unwrap_or_else(|cause| answers.iter().map(|_| Err(cause.clone())).collect());
        if outcomes.iter().any(|outcome| matches!(outcome, Err(Error::Database(_)))) {
            self.suspect.store(true, Ordering::SeqCst);
        }
        // After a failure too, since that commit may have gone through. Whoever appends advances their own game.
        if let Some(listener) = self.listener.get() {
            notices.into_iter().filter(|notice| !matches!(notice, Notice::Entries(_))).for_each(listener);
        }
        answers.into_iter().zip(outcomes).collect()
    }
}
