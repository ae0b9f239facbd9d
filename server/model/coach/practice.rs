//! How a player's exercises of one technique went, and when the next is due.

use std::time::Duration;

use crate::time::Time;

/// From each right answer of a streak to the next exercise. After one more, the technique is no longer weak.
const INTERVAL_DAYS: [u64; 5] = [1, 3, 7, 14, 30];
/// So that "tomorrow" is due from the morning on, for someone who practises in the evening.
const EARLY: Duration = Duration::from_secs(12 * 60 * 60);

pub const NEVER: Time = Time(0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Practice {
    /// Exercises that were answered at the first try.
    pub right: u32,
    /// Those with a miss, or whose answer was asked for.
    pub missed: u32,
    /// The right answers that came when they were due, and the time of the last.
    pub streak: u32,
    pub advanced_at: Time,
    pub missed_at: Time,
    pub practised_at: Time,
}

impl Default for Practice {
    fn default() -> Self {
        Self { right: 0, missed: 0, streak: 0, advanced_at: NEVER, missed_at: NEVER, practised_at: NEVER }
    }
}

impl Practice {
    /// A miss ends a streak, and so does trouble in a game.
    pub fn streak_since(&self, troubled_at: Time) -> u32 {
        if self.advanced_at >= troubled_at.max(self.missed_at) { self.streak } else { 0 }
    }

    /// None once the streak has passed the last interval.
    pub fn due_at(&self, troubled_at: Time) -> Option<Time> {
        match self.streak_since(troubled_at).checked_sub(1) {
            None => Some(troubled_at.max(self.missed_at)),
            Some(passed) => {
                let days = INTERVAL_DAYS.get(passed as usize)?;
                Some(self.advanced_at.plus(Duration::from_secs(days * 24 * 60 * 60)).minus(EARLY))
            }
        }
    }

    /// Ten right answers in one sitting lengthen the interval once.
    pub fn note_right(&mut self, troubled_at: Time, now: Time) {
        if self.due_at(troubled_at).is_some_and(|due_at| due_at <= now) {
            (self.streak, self.advanced_at) = (self.streak_since(troubled_at) + 1, now);
        }
        (self.right, self.practised_at) = (self.right.saturating_add(1), now);
    }

    pub fn note_missed(&mut self, now: Time) {
        (self.missed, self.streak, self.missed_at, self.practised_at) =
            (self.missed.saturating_add(1), 0, now, now);
    }

    /// Of two players who have become one.
    pub fn merged(self, other: Self) -> Self {
        Self {
            right: self.right.saturating_add(other.right),
            missed: self.missed.saturating_add(other.missed),
            missed_at: self.missed_at.max(other.missed_at),
            practised_at: self.practised_at.max(other.practised_at),
            ..if self.advanced_at < other.advanced_at { other } else { self }
        }
    }
}
