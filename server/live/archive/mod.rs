//! All that a player has, read out a slice at a time. Each slice takes the player's turn at the readers and gives it back,
//! and no game is brought into memory, so a download of any size holds up nobody, however slowly it is read.

mod games;

use std::collections::VecDeque;

use serde::Serialize;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;
use utoipa::ToSchema;

pub use self::games::Reel;
use super::accounts::News;
use super::turns::Turn;
use super::{Accounts, Caller, Turns};
use crate::error::{Error, Result};
use crate::model::Solve;
use crate::model::race::Race;
use crate::secret::Id;
use crate::store::{Store, archive, races};

/// How many results, or ids of races or games, are read at a time.
const ROWS: i64 = 256;

pub struct Archives {
    pub(super) store: &'static Store,
    pub(super) accounts: &'static Accounts,
    pub(super) reading: &'static Turns,
    pub(super) stopping: CancellationToken,
}

/// One download, and how far it has come.
pub struct Archive {
    services: &'static Archives,
    caller: Caller,
    last_result: i64,
    /// Those that are still to be read of a slice, and the place after which the next slice begins.
    races: (VecDeque<Id>, Id),
    games: (VecDeque<Id>, i64),
    pub damage: Damage,
    _place: watch::Receiver<News>,
}

/// What is damaged in the database. The host can find it with `ninefold check`.
#[derive(Default, Serialize, ToSchema)]
pub struct Damage {
    /// Each is left out, or else has its log up to the damage.
    games: Vec<Id>,
    /// These are left out.
    races: Vec<Id>,
    /// How many results are left out.
    result_count: usize,
}

impl Archives {
    /// It takes one of the player's places for a stream.
    pub fn open(&'static self, caller: Caller) -> Result<Archive> {
        Ok(Archive {
            services: self,
            _place: self.accounts.callers.open_stream(&caller.player)?,
            caller,
            last_result: 0,
            races: (VecDeque::new(), Id::default()),
            games: (VecDeque::new(), 0),
            damage: Damage::default(),
        })
    }
}

impl Archive {
    /// A download goes on only while the server does, and the token is this player's.
    async fn turn(&self) -> Result<Turn> {
        let Archives { accounts, reading, stopping, .. } = self.services;
        let turn = reading.take(&self.caller.player).await?;
        if stopping.is_cancelled() {
            return Err(Error::Busy);
        }
        let is_theirs = accounts.caller(self.caller.token).await?.player == self.caller.player;
        is_theirs.then_some(turn).ok_or(Error::BAD_TOKEN)
    }

    /// The next results, each with its game's id if that still exists. None after the last.
    pub async fn results(&mut self) -> Result<Option<Vec<(Solve, Option<Id>)>>> {
        let _turn = self.turn().await?;
        let mut db = self.services.store.read().await?;
        let rows = archive::results_after(&mut db, &self.caller.player, self.last_result, ROWS).await?;
        let Some(&(last, _)) = rows.last() else { return Ok(None) };
        self.last_result = last;
        self.damage.result_count += rows.iter().filter(|(_, result)| result.is_none()).count();
        Ok(Some(rows.into_iter().filter_map(|(_, result)| result).collect()))
    }

    /// The next race that the player hosts or is in. None after the last.
    pub async fn race(&mut self) -> Result<Option<Race>> {
        loop {
            let _turn = self.turn().await?;
            let (mut db, (waiting, last)) = (self.services.store.read().await?, &mut self.races);
            if waiting.is_empty() {
                waiting.extend(archive::races_after(&mut db, &self.caller.player, last, ROWS).await?);
            }
            let Some(id) = waiting.pop_front() else { return Ok(None) };
            last.clone_from(&id);
            match races::load(&mut db, &id).await {
                Ok(Some(race)) if race.includes(&self.caller.player) => return Ok(Some(race)),
                Ok(_) => {}
                Err(Error::Damaged(_)) => self.damage.races.push(id),
                Err(other) => return Err(other),
            }
        }
    }
}
