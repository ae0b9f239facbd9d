//! Players: who they are, on which devices, what they have solved, and how two become one or one goes.

mod admission;
mod arriving;
mod callers;
mod dailies;
mod departure;
mod devices;

use jiff::civil::Date;

use self::callers::Callers;
pub use self::callers::{Caller, News};
use super::{Games, Quota, Turns};
use crate::error::Result;
use crate::model::{Player, Profile, Stats};
use crate::secret::{Digest, Id};
use crate::store::{self, Store, Tx, players, results, summaries};

pub struct Accounts {
    store: &'static Store,
    games: &'static Games,
    reading: &'static Turns,
    quota: &'static Quota,
    pub(super) callers: Callers,
}

impl Accounts {
    pub(super) fn new(
        store: &'static Store,
        games: &'static Games,
        reading: &'static Turns,
        quota: &'static Quota,
    ) -> Self {
        Self { store, games, reading, quota, callers: Callers::default() }
    }

    pub async fn caller(&self, token: Digest) -> Result<Caller> {
        self.callers.find(self.store, token).await
    }

    pub async fn player(&self, id: &Id) -> Result<Player> {
        players::get(&mut self.store.read().await?, id).await
    }

    pub async fn profile(&self, id: &Id) -> Result<Profile> {
        players::profile(&mut self.store.read().await?, id).await
    }

    pub async fn update(
        &self,
        player: Id,
        name: Option<String>,
        settings: Option<String>,
    ) -> Result<Profile> {
        let job = async move |tx: &mut Tx| {
            players::update(tx, &player, name.as_deref(), settings.as_deref()).await?;
            players::profile(tx, &player).await
        };
        self.store.write(job).await
    }

    pub async fn stats(&'static self, player: &Id, today: Date) -> Result<Stats> {
        let id = player.clone();
        let read = async move {
            let mut db = self.store.read().await?;
            let solves = results::of(&mut db, &id).await?;
            let unsolved = summaries::unsolved(&mut db, &id).await?;
            let todays = store::dailies::games_of(&mut db, &id, &(today..=today)).await?;
            Ok(Stats::of(solves, &unsolved, &todays, today))
        };
        self.reading.run(player, read).await
    }
}
