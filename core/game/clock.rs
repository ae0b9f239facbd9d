//! A game's clock: the time that it showed at the last applied command, and when that was.

use serde::{Deserialize, Serialize};

/// The most that counts between two commands that claim no time, so that a game left open overnight is not spoilt.
const LONGEST_GAP_MS: u64 = 15 * 60 * 1000;

/// Whether a game's clock is running.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// The clock runs.
    #[default]
    Playing,
    /// The clock stands until the next Move or `resume`.
    Paused,
    /// Every cell is filled and none is in conflict. This is final.
    Solved,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Clock {
    pub started_at: u64,
    pub read_at: u64,
    pub elapsed_ms: u64,
}

impl Clock {
    pub(super) fn new(started_at: u64) -> Self {
        Self { started_at, read_at: started_at, elapsed_ms: 0 }
    }

    pub(super) fn set(&mut self, now: u64, elapsed_ms: u64) {
        (self.read_at, self.elapsed_ms) = (now, elapsed_ms);
    }

    /// The time at `now`. A sender knows how long they played and we only know when we heard of it, so their claim
    /// stands, between the last reading and the game's age.
    pub(super) fn read(self, now: u64, claimed: Option<u64>, status: Status, racing: bool) -> u64 {
        match claimed {
            // Not summed from gaps, so that it comes right again after a system clock has jumped and come back.
            _ if racing && status == Status::Playing && now >= self.started_at => now - self.started_at,
            Some(claimed) if !racing && status != Status::Solved => {
                claimed.min(now.saturating_sub(self.started_at)).max(self.elapsed_ms)
            }
            _ => self.at(now, status, racing),
        }
    }

    /// The last reading, and as much of the gap since as counts.
    pub(super) fn at(self, now: u64, status: Status, racing: bool) -> u64 {
        let gap = now.saturating_sub(self.read_at);
        self.elapsed_ms.saturating_add(match status {
            Status::Playing if racing => gap,
            Status::Playing => gap.min(LONGEST_GAP_MS),
            Status::Paused | Status::Solved => 0,
        })
    }
}
