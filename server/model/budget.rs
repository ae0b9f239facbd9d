//! How many bytes a game, a player and the server may store. A log is given its room a step at a time, so that nearly
//! every move finds room already, and counts nothing.

use bytesize::ByteSize;

use crate::error::{Error, Result};

/// The room that a game starts with, and grows by.
pub const STEP: u64 = 32 * 1024;
/// More than a game played by hand needs. Up to this, a game grows past its owner's budget and the server's, so that
/// one which has been begun can be finished.
pub const ASSURED: u64 = 256 * 1024;

#[derive(Clone, Copy)]
pub struct Budgets {
    pub game: u64,
    /// For all the games that a player owns.
    pub player: u64,
    pub server: u64,
    /// For all the games in memory.
    pub memory: u64,
}

/// The room that has been given to an owner's games, and to all.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub player: u64,
    pub server: u64,
}

impl Budgets {
    /// The room to give a log that has come to need this many bytes.
    pub fn room_for(&self, needed: u64) -> Result<u64> {
        allow(needed, self.game, "game")?;
        Ok(needed.next_multiple_of(STEP).min(self.game))
    }

    pub fn allow_more(&self, used: Usage, more: u64) -> Result<()> {
        allow(used.player + more, self.player, "player")?;
        self.allow_on_server(used.server, more)
    }

    pub fn allow_on_server(&self, used: u64, more: u64) -> Result<()> {
        allow(used + more, self.server, "server")
    }

    /// Even what is assured ends somewhere, so that a host knows how large a disk is enough.
    pub fn allow_assured(&self, used: u64, more: u64) -> Result<()> {
        self.allow_on_server((used + more).div_ceil(2), 0)
    }
}

/// The room for a log that was stored before there were budgets. A long one gets enough more to be finished.
pub fn inherited_room(bytes: u64, is_solved: bool) -> u64 {
    bytes.max(1).next_multiple_of(STEP) + if bytes > ASSURED && !is_solved { ASSURED } else { 0 }
}

fn allow(total: u64, most: u64, what: &'static str) -> Result<()> {
    if total > most { Err(Error::OverBudget { most: ByteSize(most), what }) } else { Ok(()) }
}
