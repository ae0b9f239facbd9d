//! A race, as a state machine: [`Race::decide`] is the only way in which one changes.

mod decide;
mod list;
mod standings;
#[cfg(test)]
mod tests;

use ninefold_core::{Difficulty, Game, Level, Status};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::decide::Event;
pub use self::list::RaceSummary;
pub use self::standings::Standing;
use super::{Kind, Player};
use crate::error::{Error, Result};
use crate::secret::Id;
use crate::time::Time;

/// What a mistake adds to a racer's time.
pub const PENALTY_MS: u64 = 30_000;

/// Where a race stands. It finishes when every racer has solved or left, or when its host says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RaceStatus {
    Waiting,
    Running,
    Finished,
}

impl RaceStatus {
    pub fn of(started_at: Option<Time>, finished_at: Option<Time>) -> Self {
        match (started_at, finished_at) {
            (_, Some(_)) => Self::Finished,
            (Some(_), None) => Self::Running,
            (None, None) => Self::Waiting,
        }
    }
}

/// It has no place for the puzzle, which only the racers' games get.
#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    pub id: Id,
    /// Its invite's code.
    pub code: Id,
    /// Good until it is finished. A race of 0.1.0 has none.
    pub short_code: Option<Id>,
    /// False once the server's host has withdrawn its codes' power to let someone new into a closed server.
    pub admits: bool,
    /// Its racers were told that the host may replay their games after the end.
    pub host_can_replay: bool,
    pub host: Player,
    pub kind: Kind,
    pub difficulty: Option<Difficulty>,
    pub level: Option<Level>,
    pub blanks: usize,
    pub started_at: Option<Time>,
    pub finished_at: Option<Time>,
    pub rematch: Option<Rematch>,
    /// In the order of joining, with those who were removed, or left after the start.
    pub racers: Vec<Racer>,
}

/// The race that follows another.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Rematch {
    pub id: Id,
    /// Its invite's code.
    pub code: Id,
    pub status: RaceStatus,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Racer {
    pub player: Player,
    /// What the host has named them.
    pub alias: Option<String>,
    /// The key and the id of their game: from the start, until it is deleted.
    pub game: Option<(i64, Id)>,
    /// Someone else has come into that game since the end.
    pub has_company: bool,
    pub joined_at: Time,
    pub left_at: Option<Time>,
    /// It was the host who made them leave.
    pub removed: bool,
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The right digits entered.
    pub filled: u32,
    pub mistakes: u32,
    /// Once solved: the time from the start, with the penalties.
    pub time_ms: Option<u64>,
}

impl Progress {
    pub fn of(game: &Game) -> Self {
        // The time is of no account, since the clock is read only once it has stopped.
        let view = game.view(0);
        Self {
            filled: (view.values.filled() - view.givens.filled() - view.wrong).len() as u32,
            mistakes: view.mistakes,
            time_ms: (view.status == Status::Solved)
                .then(|| view.elapsed_ms + PENALTY_MS * u64::from(view.mistakes)),
        }
    }
}

impl Racer {
    pub fn name(&self) -> &str {
        self.alias.as_deref().unwrap_or(&self.player.name)
    }

    pub fn is_solving(&self) -> bool {
        self.left_at.is_none() && self.progress.time_ms.is_none()
    }
}

impl Race {
    pub fn status(&self) -> RaceStatus {
        RaceStatus::of(self.started_at, self.finished_at)
    }

    /// The racers who have not left.
    pub fn field(&self) -> impl Iterator<Item = &Racer> {
        self.racers.iter().filter(|racer| racer.left_at.is_none())
    }

    pub fn racer(&self, player: &Id) -> Option<&Racer> {
        self.field().find(|racer| racer.player.id == *player)
    }

    /// Those who can see it: its host and its field.
    pub fn people(&self) -> impl Iterator<Item = &Id> {
        [&self.host.id].into_iter().chain(self.field().map(|racer| &racer.player.id))
    }

    pub fn includes(&self, player: &Id) -> bool {
        self.people().any(|other| other == player)
    }

    pub fn has_removed(&self, player: &Id) -> bool {
        self.host.id != *player && self.racers.iter().any(|racer| racer.removed && racer.player.id == *player)
    }

    /// To someone who is not in it, a race does not exist. Only whoever was removed is told more.
    pub fn require_sight(&self, player: &Id) -> Result<()> {
        match self.includes(player) {
            true => Ok(()),
            false if self.has_removed(player) => Err(Error::NotFound("removed-from-race")),
            false => Err(Error::NO_RACE),
        }
    }

    /// The games that count in it now.
    pub fn racing_games(&self) -> impl Iterator<Item = &(i64, Id)> {
        self.field().filter(|_| self.status() == RaceStatus::Running).filter_map(|racer| racer.game.as_ref())
    }

    /// A racer's game, if this player may replay it. Whoever else has come into it was not told of that.
    pub fn replay_for<'a>(&self, viewer: &Id, racer: &'a Racer) -> Option<&'a Id> {
        let may = self.host_can_replay
            && self.finished_at.is_some()
            && self.host.id == *viewer
            && !racer.has_company;
        racer.game.as_ref().filter(|_| may).map(|(_, id)| id)
    }
}
