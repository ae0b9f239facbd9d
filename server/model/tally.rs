//! Who has done what in a game, and so who gets a result of it.

use std::collections::BTreeMap;
use std::time::Duration;

use ninefold_core::{Seat, Status, Technique};

use super::daily::{Daily, time_for_table};
use super::{Entry, GameRow, Solve};
use crate::time::Time;

/// A race's clock runs for days if nobody ends it. No more than this counts between two of a racer's commands.
const LONGEST_GAP_MS: u64 = 15 * 60 * 1000;

/// How far back the time may seem to go between two entries, when the clocks of several servers differ.
const SKEW: Duration = Duration::from_secs(5);

/// A seat's claim to a result. If the seat was left, it holds only for a player who has another, as after a merge.
pub struct Claim {
    pub seat: Seat,
    pub was_left: bool,
    pub solve: Solve,
    /// For a fair solve of a daily puzzle, its time in the table.
    pub daily_time: Option<(Daily, u64)>,
}

/// Who has done what in a game so far.
#[derive(Clone, Default)]
pub struct Tally {
    seats: BTreeMap<Seat, Share>,
    clock_ms: u64,
    /// The clock, less what went past the longest gap.
    played_ms: u64,
    /// For how long the server saw it run after its first entry, whatever was claimed.
    watched_ms: u64,
    is_paused: bool,
    /// When the first entry and the latest were made.
    span: Option<(Time, Time)>,
    went_back: bool,
    digits_brought: usize,
    end: Option<End>,
}

#[derive(Clone, Default)]
struct Share {
    first_moved_at: Option<Time>,
    has_left: bool,
    techniques: BTreeMap<Technique, u32>,
}

#[derive(Clone, Copy)]
struct End {
    at: Time,
    mistakes: u32,
    hints: u32,
    alone: bool,
}

impl Tally {
    /// Nothing that follows the solve counts.
    pub fn note(&mut self, entry: &Entry) {
        let Some(effect) = entry.effect.as_ref().filter(|_| self.end.is_none()) else { return };
        let share = self.seats.entry(entry.seat).or_default();
        share.has_left = entry.command == Entry::LEAVE;
        if entry.changes_the_board() {
            share.first_moved_at.get_or_insert(entry.at);
        }
        if let Some(technique) = effect.technique() {
            *share.techniques.entry(technique).or_default() += 1;
        }
        self.digits_brought += entry.digits_brought();
        self.played_ms += effect.elapsed_ms().saturating_sub(self.clock_ms).min(LONGEST_GAP_MS);
        self.clock_ms = effect.elapsed_ms();
        let (first, latest) = self.span.unwrap_or((entry.at, entry.at));
        self.watched_ms += if self.is_paused { 0 } else { gap_ms(latest, entry.at) };
        self.is_paused = effect.status() == Status::Paused;
        (self.span, self.went_back) =
            (Some((first, entry.at)), self.went_back || entry.at < latest.minus(SKEW));
        if effect.status() == Status::Solved {
            let (mistakes, hints) = (effect.mistakes(), effect.hints_used());
            self.end = Some(End { at: entry.at, mistakes, hints, alone: !effect.shared() });
        }
    }

    pub fn solved_at(&self) -> Option<Time> {
        self.end.map(|end| end.at)
    }

    /// Each seat that has made a Move, and when it first did.
    pub fn movers(&self) -> impl Iterator<Item = (Seat, Time)> {
        self.seats.iter().filter_map(|(seat, share)| Some((*seat, share.first_moved_at?)))
    }

    /// Once the game is solved, a claim for each seat that made a Move in it.
    pub fn claims(&self, row: &GameRow) -> Vec<Claim> {
        let Some(End { at, mistakes, hints, alone }) = self.end else { return Vec::new() };
        let solve = |share: &Share| Solve {
            game: row.key,
            solved_at: at,
            kind: row.deal.kind,
            rating: row.deal.rating,
            daily: row.daily,
            blanks: row.deal.blanks().saturating_sub(self.digits_brought),
            elapsed_ms: if row.race.is_some() { self.played_ms.min(self.clock_ms) } else { self.clock_ms },
            mistakes,
            alone,
            steady: !self.went_back
                && self.span.is_some_and(|(first, _)| first >= row.started_at.minus(SKEW)),
            hints,
            techniques: share.techniques.clone(),
        };
        let movers = self.seats.iter().filter(|(_, share)| share.first_moved_at.is_some());
        let watched_ms = self.watched_ms + self.span.map_or(0, |(first, _)| gap_ms(row.started_at, first));
        let claim = |(&seat, share): (&Seat, &Share)| {
            let solve = solve(share);
            let daily_time = Daily::of_game(row).zip(time_for_table(&solve, &row.deal, watched_ms));
            Claim { seat, was_left: share.has_left, solve, daily_time }
        };
        movers.map(claim).collect()
    }
}

fn gap_ms(from: Time, to: Time) -> u64 {
    to.millis().saturating_sub(from.millis()).min(LONGEST_GAP_MS)
}
