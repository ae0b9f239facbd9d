//! How many of each thing there can be. Bytes are in `budget`, and rates in `http::limits`.

use crate::error::{Error, Result};

#[derive(Clone, Copy)]
pub struct Cap {
    pub most: usize,
    /// What the message `full` knows it by.
    what: &'static str,
}

pub const ENTRIES: Cap = Cap { most: 100_000, what: "commands" };
pub const PLAYERS: Cap = Cap { most: 16, what: "players" };
pub const SPECTATORS: Cap = Cap { most: 200, what: "spectators" };
/// Each stores two entries, which the game's players would otherwise run out of.
pub const JOINS: Cap = Cap { most: 50, what: "joins" };
pub const INVITES: Cap = Cap { most: 20, what: "invites" };
pub const RACERS: Cap = Cap { most: 50, what: "racers" };
pub const GAMES: Cap = Cap { most: 10_000, what: "games" };
pub const RACES: Cap = Cap { most: 10_000, what: "races" };
pub const DEVICES: Cap = Cap { most: 50, what: "devices" };

impl Cap {
    /// Refuses a total that is past the cap.
    pub fn allow(self, total: usize) -> Result<()> {
        if total > self.most { Err(Error::Full { most: self.most, what: self.what }) } else { Ok(()) }
    }
}

/// How many results a player keeps. Those of the oldest games make room.
pub const RESULTS: usize = 100_000;
/// How many games a player keeps the coach's study of, and how many exercises. The oldest make room.
pub const STUDIES: usize = 500;
pub const EXERCISES: usize = 50;
/// How many bytes of rules the races that a player hosts keep. The oldest finished ones make room.
pub const RACE_RULES: Cap = Cap { most: 8 << 20, what: "race_rules" };
