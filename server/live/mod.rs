//! The five services, and all that they keep in memory. Memory is only a cache of the store: nothing here is shown
//! before it is stored. They depend on each other one way: `accounts` → `games` → `races` → `puzzles`, and
//! `coach` → `games`.

mod accounts;
mod archive;
mod coach;
pub mod database;
mod finishing;
mod games;
mod puzzles;
mod quota;
mod races;
mod streams;
mod turns;
mod upkeep;

use tokio_util::sync::CancellationToken;

pub use self::accounts::{Accounts, Caller};
pub use self::archive::{Archive, Archives, Damage, Reel};
pub use self::coach::{Coach, Shown};
use self::finishing::finish;
pub use self::games::{CommandResult, ExpectedStep, GameView, Games, Length, Order, Reached, Sight, Source};
pub use self::puzzles::{Asker, Puzzles, one_puzzle, solvable, steps_of};
use self::quota::Quota;
pub use self::races::Races;
pub use self::streams::{Stream, StreamEvent, Streams};
use self::turns::Turns;
use crate::error::Result;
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
