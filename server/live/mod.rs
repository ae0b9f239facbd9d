//! The five services, and all that they keep in memory. Memory is only a cache of the store: nothing here is shown
//! before it is stored. They depend on each other one way: `accounts` → `games` → `races` → `puzzles`, and
//! `coach` → `games`.

mod accounts;
mod archive;
mod coach;
pub mod database;
mod games;
mod puzzles;
mod quota;
mod races;
mod streams;
mod turns;
mod upkeep;

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use scopeguard::ScopeGuard;
use tokio_util::sync::CancellationToken;

pub use self::accounts::{Accounts, Caller};
pub use self::archive::{Archive, Archives, Damage, Reel};
pub use self::coach::{Coach, Shown};
pub use self::games::{ExpectedStep, GameView, Games, Length, Order, Reached, Sight, Source, Verdict};
pub use self::puzzles::{Asker, Puzzles, one_puzzle, solvable, steps_of};
use self::quota::Quota;
pub use self::races::Races;
pub use self::streams::{Event, Stream, Streams};
use self::turns::Turns;
use crate::error::{Error, Result};
use crate::model::Budgets;
use crate::store::Store;

/// How many reads whose cost grows with what a player has may run at once. The other readers stay free for the rest.
const LONG_READS: usize = 2;

/// A running server's services. There is one, for the life of the process.
pub struct Live {
    pub accounts: &'static Accounts,
    pub coach: &'static Coach,
    pub games: &'static Games,
    pub races: &'static Races,
    pub puzzles: &'static Puzzles,
    pub streams: Streams,
    pub archives: Archives,
    /// Cancelled when the server is told to stop, which ends every stream.
    pub stopping: CancellationToken,
    store: &'static Store,
}

impl Live {
    pub fn start(database: database::Database, budgets: Budgets) -> std::io::Result<&'static Self> {
        let (store, reading, quota) =
            (kept(database.store), kept(Turns::new(LONG_READS)), kept(Quota::new(budgets)));
        let puzzles = kept(Puzzles::start()?);
        let races = kept(Races::new(store, puzzles, reading, quota));
        let games = kept(Games::new(store, puzzles, reading, quota));
        let accounts = kept(Accounts::new(store, games, reading, quota));
        let coach = kept(Coach { store, puzzles, reading, quota });
        let stopping = CancellationToken::new();
        let streams = Streams { accounts, games, races, stopping: stopping.clone() };
        let archives = Archives { store, accounts, reading, stopping: stopping.clone() };
        let live = kept(Self { accounts, coach, games, races, puzzles, streams, archives, stopping, store });
        live.start_upkeep();
        Ok(live)
    }

    pub async fn health(&self) -> Result<()> {
        self.store.health().await
    }

    pub async fn close(&self) {
        self.store.close().await;
    }
}

fn kept<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

/// Runs a job to its end even if the handler that awaits it is dropped, as it is when its client hangs up.
/// Whatever writes to the store and then to memory runs in here, so that the two cannot be left disagreeing.
/// Only what is left when the handler goes gets a task, which spares each move one.
fn finish<T: Send + 'static>(
    job: impl Future<Output = Result<T>> + Send + 'static,
) -> impl Future<Output = Result<T>> {
    let job = Box::pin(AssertUnwindSafe(job).catch_unwind());
    let mut job = scopeguard::guard(job, |unfinished| drop(tokio::spawn(unfinished)));
    async move {
        let outcome = job.as_mut().await;
        drop(ScopeGuard::into_inner(job));
        outcome.unwrap_or(Err(Error::Internal))
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::oneshot;

    use super::*;

    #[tokio::test]
    async fn a_job_that_is_dropped_halfway_still_ends() {
        let ((go_on, told), (end, ended)) = (oneshot::channel(), oneshot::channel());
        let job = finish(async move { Ok(end.send(told.await)) });
        assert!(job.now_or_never().is_none());
        go_on.send("the rest").unwrap();
        assert_eq!(ended.await, Ok(Ok("the rest")));
    }

    #[tokio::test]
    async fn a_job_that_panics_is_an_error() {
        assert!(matches!(finish::<()>(async { panic!("on purpose") }).await, Err(Error::Internal)));
    }
}
