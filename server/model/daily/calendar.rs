//! A month of daily puzzles, and how far a player is with each.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use jiff::ToSpan;
use jiff::civil::Date;
use ninefold_core::Difficulty;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Daily, Slot, offered_dates};
use crate::model::{Kind, Role, Scope, Solve};
use crate::secret::Id;

/// A game of a daily puzzle that a player plays in.
pub struct DailyGame {
    pub key: i64,
    pub id: Id,
    pub daily: Daily,
    pub kind: Kind,
    pub difficulty: Difficulty,
    pub role: Role,
    pub is_solved: bool,
}

/// A player's first solve of a puzzle, and the game to open: that solve's, or with none the one that they are in the
/// middle of. `solves` are in the order of solving, and `games` the furthest played first.
pub fn progress<'a>(
    daily: Daily,
    solves: &'a [Solve],
    games: &'a [DailyGame],
) -> (Option<&'a Solve>, Option<&'a DailyGame>) {
    let solve = solves.iter().find(|solve| Daily::of_solve(solve) == Some(daily));
    let mut games = games.iter().filter(|game| game.daily == daily);
    (solve, games.find(|game| solve.map_or(!game.is_solved, |solve| game.key == solve.game)))
}

/// The dates that have puzzles. Each has a classic one of every difficulty, and one variant.
#[derive(Serialize, ToSchema)]
pub struct Calendar {
    /// A year ago, in UTC.
    #[schema(value_type = String, format = Date)]
    first: Date,
    /// Tomorrow, in UTC.
    #[schema(value_type = String, format = Date)]
    last: Date,
    /// One for each date of the month from `first` to `last`.
    variants: Vec<Dated>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = DailyPuzzle)]
struct Dated {
    #[schema(value_type = String, format = Date)]
    date: Date,
    #[serde(flatten)]
    #[schema(inline)]
    kind: Kind,
    difficulty: Difficulty,
}

impl Calendar {
    /// `made` are those of the month's variants that are stored.
    pub fn of(month: RangeInclusive<Date>, today: Date, made: &BTreeMap<Date, (Kind, Difficulty)>) -> Self {
        let offered = offered_dates(today);
        let dates = month.start().series(1.day()).take_while(|date| month.contains(date));
        let variant = |date| {
            let (kind, difficulty) = Daily { date, slot: Slot::Variant }.described(made);
            Dated { date, kind, difficulty }
        };
        let variants = dates.filter(|date| offered.contains(date)).map(variant).collect();
        Self { first: *offered.start(), last: *offered.end(), variants }
    }
}

/// A player's month of daily puzzles.
#[derive(Serialize, ToSchema)]
pub struct DailyRecord {
    /// Whether you have chosen to be in the tables of times.
    show_times: bool,
    /// The `daily_streak` of your statistics.
    streak: usize,
    /// Those that you have solved or begun, by date.
    puzzles: Vec<Played>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = PlayedDaily)]
struct Played {
    #[serde(flatten)]
    #[schema(inline)]
    puzzle: Dated,
    solved: bool,
    /// The time of your first solve.
    #[schema(required)]
    elapsed_ms: Option<u64>,
    /// Your game of it, or the friend's that you play in. Null once that is gone.
    #[schema(required)]
    game: Option<Id>,
}

impl DailyRecord {
    pub fn of(solves: &[Solve], games: &[DailyGame], streak: usize, show_times: bool, scope: Scope) -> Self {
        let played = |daily: Daily| {
            let (solve, game) = progress(daily, solves, games);
            let (kind, difficulty) = match solve {
                Some(solve) => (solve.kind, solve.rating?.difficulty()),
                None => game.map(|game| (game.kind, game.difficulty))?,
            };
            scope.admit(kind).ok()?;
            Some(Played {
                puzzle: Dated { date: daily.date, kind, difficulty },
                solved: solve.is_some(),
                elapsed_ms: solve.map(|solve| solve.elapsed_ms),
                game: game.map(|game| game.id.clone()),
            })
        };
        let met = solves.iter().filter_map(Daily::of_solve).chain(games.iter().map(|game| game.daily));
        Self {
            show_times,
            streak,
            puzzles: BTreeSet::from_iter(met).into_iter().filter_map(played).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use ninefold_core::Variant;

    use super::*;

    #[test]
    fn a_month_has_only_the_dates_on_offer_and_a_stored_variant_stands() {
        let small = Kind { variant: Variant::Killer, size: 6.try_into().unwrap() };
        let made = [(date(2027, 2, 28), (small, Difficulty::Hard))].into();
        let dates_on = |today| Calendar::of(date(2027, 2, 1)..=date(2027, 2, 28), today, &made).variants;
        let counts = [date(2027, 1, 30), date(2027, 2, 3), date(2028, 2, 27), date(2028, 3, 1)];
        assert_eq!(counts.map(|today| dates_on(today).len()), [0, 4, 2, 0]);
        let leap_day = dates_on(date(2028, 2, 29));
        assert_eq!(Vec::from_iter(leap_day.iter().map(|each| each.kind)), [small]);
    }
}
