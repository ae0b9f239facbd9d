//! The one writer. It takes whatever is waiting, commits it as a group, and then answers all: so a write of any kind
//! costs the others its statements, and never a sync of its own.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{io, thread};

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::postgres::Peers;
use super::work::{Work, Written};
use super::{Notice, Pool, commit};
use crate::error::{Error, Result};

const LARGEST_GROUP: usize = 1024;
/// While several write at once, commits begin no closer than this, since a sync costs the cores more than a move does.
/// Someone who writes alone never waits.
const SHORTEST_GAP: Duration = Duration::from_millis(2);

type Waiting = (Work, oneshot::Sender<Written>);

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

    pub(super) async fn submit<T: 'static>(&self, work: Work) -> Result<T> {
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

    async fn commit(&self, mut group: Vec<Waiting>) -> Vec<(oneshot::Sender<Written>, Written)> {
        // Servers that take their games in one order do not deadlock.
        group.sort_by_key(|(work, _)| match work {
            Work::Append(append) => Some(append.key),
            Work::Job(key, _) => *key,
        });
        let (works, answers): (Vec<_>, Vec<_>) = group.into_iter().unzip();
        let (committed, notices) = commit::group(&self.pool, self.peers.as_ref(), works).await;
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
