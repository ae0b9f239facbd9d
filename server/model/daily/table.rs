//! The tables of a day's times: which time stands in one, and what others see of it.

use std::ops::RangeInclusive;

use jiff::ToSpan;
use jiff::civil::Date;
use ninefold_core::Difficulty;
use serde::Serialize;
use utoipa::ToSchema;

use super::Daily;
use crate::model::race::PENALTY_MS;
use crate::model::{Deal, Kind, Solve};
use crate::secret::Id;
use crate::time::Time;

/// How many times a table lists.
pub const LISTED: usize = 50;
/// A game's clock may lag behind the server's count by a quarter of that, up to this: a page takes a while to load, and
/// holds the clock while a variant's rules are read.
const MOST_LAG_MS: u64 = 2 * 60 * 1000;

/// Today and yesterday, in any time zone. `today` is in UTC.
pub fn tabled_dates(today: Date) -> RangeInclusive<Date> {
    today.saturating_sub(2.days())..=today.saturating_add(1.day())
}

/// What a solve would count as, at a first try. The game's clock is what its player claims, so it stands only if it is
/// near `watched_ms`, for which the server saw the game run. Mistakes cost what they do in a race, or guessing would pay.
pub fn time_for_table(solve: &Solve, deal: &Deal, watched_ms: u64) -> Option<u64> {
    let is_fair = solve.is_timed() && solve.blanks == deal.blanks();
    is_fair.then(|| vouched(solve.elapsed_ms, watched_ms) + PENALTY_MS * u64::from(solve.mistakes))
}

fn vouched(clock_ms: u64, watched_ms: u64) -> u64 {
    if watched_ms.saturating_sub(clock_ms) <= MOST_LAG_MS.min(watched_ms / 4) { clock_ms } else { watched_ms }
}

/// A player's first sight of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Try {
    pub seen_at: Time,
    /// They have seen it only in one game of their own, whose time can still come to count.
    pub is_fresh: bool,
    pub time_ms: Option<u64>,
}

impl Try {
    /// Of someone who has seen a puzzle as each of two players. Only a time that the first sight has given stands.
    pub fn and(self, other: Self) -> Self {
        Self { is_fresh: false, ..if other.seen_at < self.seen_at { other } else { self } }
    }
}

/// A time that its player has chosen to show.
pub struct Timed {
    pub player: Id,
    pub name: String,
    pub time_ms: u64,
}

#[derive(Serialize, ToSchema)]
#[schema(as = DailyTimes)]
pub struct Tables {
    /// Whether you have chosen to be in them.
    pub show_times: bool,
    /// One for each of the date's puzzles.
    pub tables: Vec<Table>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = DailyTable)]
pub struct Table {
    #[serde(flatten)]
    #[schema(inline)]
    kind: Kind,
    difficulty: Difficulty,
    /// The fastest 50.
    times: Vec<Row>,
    /// Your time, whether or not it is shown. Null unless you have one that counts.
    #[schema(required)]
    your_time_ms: Option<u64>,
    /// Why your solve has no time that counts: it was `shared`, took `hints`, or is `not_comparable`, as a second try is.
    #[schema(required, inline)]
    left_out: Option<LeftOut>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = DailyTime)]
struct Row {
    /// From 1. Those with the same whole seconds share one.
    place: usize,
    /// It may be empty, or the same as another.
    name: String,
    /// With 30 seconds for each mistake.
    time_ms: u64,
    you: bool,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum LeftOut {
    Shared,
    Hints,
    /// It was not your first sight of the puzzle, or its time says nothing.
    NotComparable,
}

impl Table {
    /// `fastest` and `solves` are in order, and the latter are the viewer's.
    pub fn of(
        (daily, kind, difficulty): (Daily, Kind, Difficulty),
        fastest: &[Timed],
        viewer: &Id,
        solves: &[Solve],
        your_time_ms: Option<u64>,
    ) -> Self {
        let row = |timed: &Timed| Row {
            place: 1 + fastest.partition_point(|other| other.time_ms / 1000 < timed.time_ms / 1000),
            name: timed.name.clone(),
            time_ms: timed.time_ms,
            you: timed.player == *viewer,
        };
        let first = solves.iter().find(|solve| Daily::of_solve(solve) == Some(daily));
        let left_out = first.filter(|_| your_time_ms.is_none()).map(|solve| match solve {
            Solve { alone: false, .. } => LeftOut::Shared,
            Solve { hints: 1.., .. } => LeftOut::Hints,
            _ => LeftOut::NotComparable,
        });
        Self { kind, difficulty, times: fastest.iter().map(row).collect(), your_time_ms, left_out }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_stands_unless_it_is_far_behind_what_the_server_saw() {
        let seconds = |(clock, watched): (u64, u64)| vouched(clock * 1000, watched * 1000) / 1000;
        assert_eq!([(300, 290), (300, 400), (1080, 1200)].map(seconds), [300, 300, 1080]);
        assert_eq!([(0, 3), (299, 400), (1079, 1200)].map(seconds), [3, 400, 1200]);
    }

    #[test]
    fn of_two_sights_the_first_keeps_its_time_and_neither_can_get_one() {
        let first = Try { seen_at: Time(1), is_fresh: true, time_ms: None };
        let later = Try { seen_at: Time(2), is_fresh: false, time_ms: Some(5) };
        assert_eq!([first.and(later), later.and(first)], [Try { is_fresh: false, ..first }; 2]);
        assert_eq!(later.and(Try { seen_at: Time(3), ..first }), later);
    }
}
