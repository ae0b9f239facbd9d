//! What is known of a game without its log.

use jiff::civil::Date;
use ninefold_core::{Game, Rules};

use super::Deal;
use crate::secret::Id;
use crate::time::Time;

#[derive(Clone)]
pub struct GameRow {
    pub key: i64,
    pub id: Id,
    pub deal: Deal,
    pub started_at: Time,
    pub daily: Option<Date>,
    pub race: Option<Id>,
    /// It still counts in its race.
    pub racing: bool,
    /// The room that its log has been given.
    pub bytes: u64,
    /// Its log is known to have reached this entry.
    pub summary_number: u32,
}

impl GameRow {
    /// The game before its first entry.
    pub fn start(&self, rules: Rules) -> Game {
        let game =
            Game::new(self.deal.givens, self.deal.solution, self.started_at.millis()).with_rules(rules);
        if self.racing { game.racing() } else { game }
    }
}

/// How a game begins, whatever its puzzle.
#[derive(Clone)]
pub struct Opening {
    pub id: Id,
    pub started_at: Time,
}

/// Why a game is made, when it is not just for its own sake.
#[derive(Clone, Copy)]
pub enum Occasion<'a> {
    None,
    Daily(Date),
    Race(&'a Id),
}
