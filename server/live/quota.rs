//! What a player may still add to the store. Finding that out takes the writer longer the more they have, so such
//! writes take turns.

use tokio::sync::Semaphore;

use super::turns::{Turn, Turns};
use crate::error::Result;
use crate::model::{Budgets, budget, caps};
use crate::secret::Id;
use crate::store::{Store, Tx, members, players, races, space};

pub struct Quota {
    pub budgets: Budgets,
    turns: Turns,
}

impl Quota {
    pub fn new(budgets: Budgets) -> Self {
        Self { budgets, turns: Turns::new(Semaphore::MAX_PERMITS) }
    }

    pub async fn turn(&self, player: &Id) -> Result<Turn> {
        self.turns.take(player).await
    }

    /// Runs a job in the player's turn.
    pub async fn write<T: Send + 'static>(
        &self,
        store: &Store,
        player: &Id,
        job: impl AsyncFnOnce(&mut Tx) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let turn = self.turn(player).await?;
        store
            .write(async move |tx| {
                let _turn = turn;
                job(tx).await
            })
            .await
    }

    /// Refuses a seat in one more game.
    pub async fn allow_seat(&self, tx: &mut Tx, player: &Id) -> Result<()> {
        players::get(tx, player).await?;
        caps::GAMES.allow(members::count_games(tx, [player; 2]).await? + 1)
    }

    /// Refuses one more game of their own. Each lobby that they wait in counts as one.
    pub async fn allow_game(&self, tx: &mut Tx, player: &Id) -> Result<()> {
        players::get(tx, player).await?;
        let more = races::count_lobbies(tx, player).await? + 1;
        caps::GAMES.allow(members::count_games(tx, [player; 2]).await? + more)?;
        self.budgets.allow_more(space::usage(tx, player).await?, more as u64 * budget::STEP)
    }
}
