//! What a player keeps of a solved game, for good, and who gets one.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::civil::Date;
use ninefold_core::{Grid, Rating, Seat, Status, Technique};

use super::daily::{Daily, time_for_table};
use super::{Entry, GameRow, Kind};
use crate::time::Time;

/// A puzzle with fewer blanks in 81 cells is a position part of the way through one, and its time says nothing.
const FEWEST_TIMED_BLANKS: usize = 36;
/// A race's clock runs for days if nobody ends it. No more than this counts between two of a racer's commands.
const LONGEST_GAP_MS: u64 = 15 * 60 * 1000;

/// How far back the time may seem to go between two entries, when the clocks of several servers differ.
const SKEW: Duration = Duration::from_secs(5);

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
    pub fn daily_puzzle(&self) -> Option<Daily> {
        Daily::of(self.daily, self.kind, self.rating.map(Rating::difficulty))
    }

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
            // Only its few blanks set the first level apart from the second.
            let level = solve.kind.level(solve.rating, &Grid::EMPTY).map(u8::from);
            let is_first = level == Some(2) && solve.blanks <= FEWEST_TIMED_BLANKS;
            (solve.kind, solve.rating.map(Rating::difficulty), level, is_first)
        };
        class(self) == class(other)
    }
}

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
    seats: BTreeMap<Seat, Part>,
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
struct Part {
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
        let part = self.seats.entry(entry.seat).or_default();
        part.has_left = entry.command == Entry::LEAVE;
        if entry.changes_the_board() {
            part.first_moved_at.get_or_insert(entry.at);
        }
        if let Some(technique) = effect.technique() {
            *part.techniques.entry(technique).or_default() += 1;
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
        self.seats.iter().filter_map(|(seat, part)| Some((*seat, part.first_moved_at?)))
    }

    /// Once the game is solved, a claim for each seat that made a Move in it.
    pub fn claims(&self, row: &GameRow) -> Vec<Claim> {
        let Some(End { at, mistakes, hints, alone }) = self.end else { return Vec::new() };
        let solve = |part: &Part| Solve {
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
            techniques: part.techniques.clone(),
        };
        let movers = self.seats.iter().filter(|(_, part)| part.first_moved_at.is_some());
        let watched_ms = self.watched_ms + self.span.map_or(0, |(first, _)| gap_ms(row.started_at, first));
        let claim = |(&seat, part): (&Seat, &Part)| {
            let solve = solve(part);
            let daily_time = row.daily_puzzle().zip(time_for_table(&solve, &row.deal, watched_ms));
            Claim { seat, was_left: part.has_left, solve, daily_time }
        };
        movers.map(claim).collect()
    }
}

fn gap_ms(from: Time, to: Time) -> u64 {
    to.millis().saturating_sub(from.millis()).min(LONGEST_GAP_MS)
}
