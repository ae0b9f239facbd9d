//! What a player keeps of a solved game, for good.

use std::collections::BTreeMap;

use jiff::civil::Date;
use ninefold_core::{Grid, Rating, Technique};

use super::Kind;
use crate::time::Time;

/// A puzzle with fewer blanks in 81 cells is a position part of the way through one, and its time says nothing.
const FEWEST_TIMED_BLANKS: usize = 36;

/// Only this sets the first level apart from the second, and a result has no givens to ask [`Kind::level`] with.
const MOST_BLANKS_AT_LEVEL_1: usize = 36;

/// One player's result.
#[derive(Clone)]
pub struct Solve {
    /// The game's key.
    pub game: i64,
    pub solved_at: Time,
    pub kind: Kind,
    pub rating: Option<Rating>,
    pub daily: Option<Date>,
    /// Less those that a position from elsewhere filled.
    pub blanks: usize,
    pub elapsed_ms: u64,
    pub mistakes: u32,
    pub alone: bool,
    /// The server's time did not go back during it.
    pub steady: bool,
    /// The game's hints, whoever asked for them.
    pub hints: u32,
    /// This player's own.
    pub techniques: BTreeMap<Technique, u32>,
}

impl Solve {
    /// Whether its time stands beside others of its kind and difficulty.
    pub fn is_timed(&self) -> bool {
        self.alone
            && self.steady
            && self.hints == 0
            && self.blanks * 81 >= FEWEST_TIMED_BLANKS * self.kind.cells()
    }

    /// Whether two are of one kind and difficulty, and of one level if they have levels.
    pub fn is_as_hard_as(&self, other: &Self) -> bool {
        let class = |solve: &Self| {
            let level = solve.kind.level(solve.rating, &Grid::EMPTY).map(u8::from);
            let is_first = level == Some(2) && solve.blanks <= MOST_BLANKS_AT_LEVEL_1;
            (solve.kind, solve.rating.map(Rating::difficulty), level, is_first)
        };
        class(self) == class(other)
    }
}
