//! How a game stands in a player's list.

use ninefold_core::{Effect, Grid};

use super::{Entry, GameCursor, GameRow, Role};
use crate::time::Time;

pub struct Summary {
    pub game: GameRow,
    pub role: Role,
    pub updated_at: Time,
    pub solved_at: Option<Time>,
    /// The latest effect, which has the status, the clock and the counts, and the number of its entry.
    pub latest: Effect,
    pub latest_number: u32,
    /// The digits as of the entry `game.summary_number`.
    pub values: Grid,
    /// What could not be read stands as it would in a new game, so that this one can be listed and deleted.
    pub damaged: bool,
}

impl Summary {
    pub fn cursor(&self) -> GameCursor {
        GameCursor { updated_at: self.updated_at, key: self.game.key }
    }

    pub fn is_behind(&self) -> bool {
        self.game.summary_number < self.latest_number && !self.damaged
    }

    /// Brings the digits up to the entry that follows them.
    pub fn admit(&mut self, entry: &Entry) {
        for change in entry.effect.iter().flat_map(Effect::changes) {
            self.values.set(change.cell, change.after.value);
        }
        self.game.summary_number = entry.number;
    }
}
