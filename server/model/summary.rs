//! How a game stands in a player's list, and a place in that list.

use std::fmt;
use std::str::FromStr;

use ninefold_core::{Effect, Grid};

use super::{Entry, GameRow, Role};
use crate::error::{Error, Result};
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
    pub fn cursor(&self) -> Cursor {
        Cursor { updated_at: self.updated_at, key: self.game.key }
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

/// A place in a player's list of games.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub updated_at: Time,
    pub key: i64,
}

impl Cursor {
    pub(super) fn unknown() -> Error {
        Error::bad_request("`cursor` must be the `next_cursor` of an earlier page")
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}-{:x}", self.updated_at.0, self.key)
    }
}

impl FromStr for Cursor {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = |text| i64::from_str_radix(text, 16).ok();
        let cursor = text
            .split_once('-')
            .and_then(|(at, key)| Some(Self { updated_at: Time(number(at)?), key: number(key)? }));
        cursor.ok_or_else(Self::unknown)
    }
}
