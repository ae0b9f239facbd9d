//! A game's clock: the time that it showed at the last applied command, and when that was.

use super::{Game, Status};

/// The most that counts between two commands that claim no time, so that a game left open overnight is not spoilt.
const LONGEST_GAP_MS: u64 = 15 * 60 * 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Clock {
    started_at: u64,
    read_at: u64,
    elapsed_ms: u64,
}

impl Clock {
    pub(super) fn new(started_at: u64) -> Self {
        Self { started_at, read_at: started_at, elapsed_ms: 0 }
    }

    pub(super) fn set(&mut self, now: u64, elapsed_ms: u64) {
        (self.read_at, self.elapsed_ms) = (now, elapsed_ms);
    }

    fn at(self, now: u64, status: Status, racing: bool) -> u64 {
        let gap = now.saturating_sub(self.read_at);
        self.elapsed_ms.saturating_add(match status {
            Status::Playing if racing => gap,
            Status::Playing => gap.min(LONGEST_GAP_MS),
            Status::Paused | Status::Solved => 0,
        })
    }
}

impl Game {
    /// The clock at `now`. A sender knows how long they played and we only know when we heard of it, so their claim
    /// stands, between the last reading and the game's age.
    pub(super) fn elapsed_ms(&self, now: u64, claimed: Option<u64>) -> u64 {
        let Clock { started_at, elapsed_ms: last, .. } = self.clock;
        // A straggler's command must not cut the time that teammates have played since.
        let outdated = |claimed| self.shared && claimed < last;
        match claimed {
            // Not summed from gaps, so that it comes right again after a system clock has jumped and come back.
            _ if self.racing && self.status == Status::Playing && now >= started_at => now - started_at,
            Some(claimed) if !self.racing && self.status != Status::Solved && !outdated(claimed) => {
                claimed.min(now.saturating_sub(started_at)).max(last)
            }
            _ => self.clock.at(now, self.status, self.racing),
        }
    }
}

impl super::Effect {
    /// The game's clock at `now`, if this effect was made at `made_at` and is its latest.
    pub fn elapsed_ms_at(&self, made_at: u64, now: u64, racing: bool) -> u64 {
        Clock { started_at: 0, read_at: made_at, elapsed_ms: self.elapsed_ms }.at(now, self.status, racing)
    }
}
