//! Daily puzzles: which there are, on which dates, and the streak.

mod calendar;
mod table;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use jiff::ToSpan;
use jiff::civil::{Date, date};
use ninefold_core::{Difficulty, Rating, Recipe, Size, Variant};

pub use self::calendar::{Calendar, DailyGame, DailyRecord, progress};
pub use self::table::{LISTED, Table, Tables, Timed, Try, tabled_dates, time_for_table};
use super::{GameRow, Kind, Solve};
use crate::error::{Error, Result};

/// The variants' turns are counted from here.
const FIRST_TURN: Date = date(2027, 1, 1);

/// One of a date's puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Classic(Difficulty),
    Variant,
}

impl Slot {
    pub fn all() -> impl Iterator<Item = Self> {
        Difficulty::ALL.into_iter().map(Self::Classic).chain([Self::Variant])
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Classic(difficulty) => difficulty.fmt(f),
            Self::Variant => f.write_str("variant"),
        }
    }
}

impl FromStr for Slot {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        Self::all().find(|slot| slot.to_string() == word).ok_or(())
    }
}

/// A puzzle that is the same for everyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Daily {
    pub date: Date,
    pub slot: Slot,
}

impl Daily {
    /// The one that a game or a result is of, if any.
    pub fn of(date: Option<Date>, kind: Kind, difficulty: Option<Difficulty>) -> Option<Self> {
        let slot = if kind == Kind::CLASSIC { Slot::Classic(difficulty?) } else { Slot::Variant };
        Some(Self { date: date?, slot })
    }

    pub fn of_game(game: &GameRow) -> Option<Self> {
        Self::of(game.daily, game.deal.kind, game.deal.difficulty())
    }

    pub fn of_solve(solve: &Solve) -> Option<Self> {
        Self::of(solve.daily, solve.kind, solve.rating.map(Rating::difficulty))
    }

    /// What it is made from. Once it is stored, that stands, even if a later release has more variants to go round.
    pub fn recipe(self) -> Recipe {
        match self.slot {
            Slot::Classic(difficulty) => Recipe::classic(difficulty),
            Slot::Variant => {
                let variants =
                    Vec::from_iter(Variant::GENERATED.iter().filter(|&&each| each != Variant::Classic));
                let turn =
                    (self.date.duration_since(FIRST_TURN).as_hours() / 24).rem_euclid(variants.len() as i64);
                Kind { variant: *variants[turn as usize], size: Size::NINE }.nearest_recipe(Difficulty::Easy)
            }
        }
    }

    /// Its kind and difficulty, given those of the variants that are stored.
    pub fn described(self, made: &BTreeMap<Date, (Kind, Difficulty)>) -> (Kind, Difficulty) {
        let stored = made.get(&self.date).filter(|_| self.slot == Slot::Variant).copied();
        stored.unwrap_or_else(|| (self.recipe().into(), self.recipe().difficulty()))
    }

    /// Refuses a date that has no puzzles.
    pub fn require_offered(self, today: Date) -> Result<()> {
        let (field, dates) =
            (if self.slot == Slot::Variant { "daily_variant" } else { "daily" }, offered_dates(today));
        if !dates.contains(&self.date) {
            return Err(Error::BadRequest(format!(
                "`{field}` must be from {} to {}",
                dates.start(),
                dates.end()
            )));
        }
        Ok(())
    }
}

/// `today` is in UTC, and someone east of that has tomorrow already.
pub fn offered_dates(today: Date) -> RangeInclusive<Date> {
    today.saturating_sub(1.year())..=today.saturating_add(1.day())
}

/// Of the dates that have a solved classic puzzle, whenever it was solved. Today's may still be to come, and someone
/// east of UTC may have solved tomorrow's.
pub fn streak(solved: &BTreeSet<Date>, today: Date) -> usize {
    let ends = [today.tomorrow().ok(), Some(today), today.yesterday().ok()];
    let run = |end| {
        std::iter::successors(end, |date: &Date| date.yesterday().ok())
            .take_while(|date| solved.contains(date))
            .count()
    };
    ends.map(run).into_iter().max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_waits_a_day_and_then_breaks() {
        let solved = [date(2026, 2, 25), date(2026, 2, 27), date(2026, 2, 28), date(2026, 3, 1)].into();
        assert_eq!([1, 2, 3].map(|day| streak(&solved, date(2026, 3, day))), [3, 3, 0]);
    }

    #[test]
    fn every_variant_has_its_turn_as_an_easy_puzzle_before_any_has_another() {
        let others = Variant::GENERATED.iter().filter(|&&variant| variant != Variant::Classic);
        let round: BTreeSet<_> =
            others.map(|&variant| Recipe::new(variant, Size::NINE, Difficulty::Easy).unwrap()).collect();
        let dates = date(2026, 1, 1).series(1.day()).take(800);
        let recipes = Vec::from_iter(dates.map(|date| Daily { date, slot: Slot::Variant }.recipe()));
        assert!(recipes.windows(round.len()).all(|run| BTreeSet::from_iter(run.iter().copied()) == round));
    }
}
