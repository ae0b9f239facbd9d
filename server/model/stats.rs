//! A player's statistics: their results, and beside those the games that they have begun.

use std::collections::BTreeMap;

use jiff::civil::Date;
use ninefold_core::{Difficulty, Rating};
use serde::Serialize;
use utoipa::ToSchema;

use super::daily::{Daily, DailyGame, Slot, progress, streak};
use super::{Kind, Solve};
use crate::secret::Id;

const RECENT: usize = 20;

/// A game that a player is in the middle of.
pub struct UnsolvedGame {
    pub kind: Kind,
    pub difficulty: Option<Difficulty>,
    pub mistakes: u32,
}

/// A player's record. A solve counts for each player who made a Move in the game, and stays when the game is deleted.
/// All but `kinds` is of classic 9×9 puzzles alone.
#[derive(Serialize, ToSchema)]
pub struct Stats {
    #[serde(flatten)]
    #[schema(inline)]
    classic: Record,
    /// Each other variant and size that you have solved or begun.
    kinds: Vec<KindStats>,
    /// How many dates in a row have a solved classic daily puzzle, up to today or yesterday.
    daily_streak: usize,
    /// Those of today's puzzles that you have solved or begun.
    daily: Vec<DailyStats>,
}

#[derive(Serialize, ToSchema)]
struct KindStats {
    #[serde(flatten)]
    #[schema(inline)]
    kind: Kind,
    #[serde(flatten)]
    #[schema(inline)]
    record: Record,
}

#[derive(Serialize, ToSchema)]
struct Record {
    difficulties: Vec<DifficultyStats>,
    /// Puzzles with several solutions or a rule in words, which have no difficulty.
    unrated: Counts,
}

#[derive(Serialize, ToSchema)]
struct Counts {
    /// Those solved, and the unsolved games that you still have.
    started: usize,
    solved: usize,
    mistakes: u64,
}

/// The times are of puzzles with 36 blanks or more in 81 cells, solved alone and with no hint.
#[derive(Serialize, ToSchema)]
struct DifficultyStats {
    difficulty: Difficulty,
    #[serde(flatten)]
    #[schema(inline)]
    counts: Counts,
    #[schema(required)]
    best_ms: Option<u64>,
    #[schema(required)]
    median_ms: Option<u64>,
    /// The latest 20 times, oldest first.
    recent_ms: Vec<u64>,
}

#[derive(Serialize, ToSchema)]
struct DailyStats {
    difficulty: Difficulty,
    solved: bool,
    /// The time of your first solve.
    #[schema(required)]
    elapsed_ms: Option<u64>,
    /// Your game of it, or the friend's that you play in. Null once that is gone.
    #[schema(required)]
    game: Option<Id>,
}

impl Stats {
    /// `todays` are the games of today's puzzles, the furthest played first.
    pub fn of(mut solves: Vec<Solve>, unsolved: &[UnsolvedGame], todays: &[DailyGame], today: Date) -> Self {
        solves.sort_unstable_by_key(|solve| (solve.solved_at, solve.game));
        let mut kinds: BTreeMap<Kind, OfOneKind> = BTreeMap::new();
        solves.iter().for_each(|solve| kinds.entry(solve.kind).or_default().0.push(solve));
        unsolved.iter().for_each(|game| kinds.entry(game.kind).or_default().1.push(game));
        let daily = |difficulty| {
            let daily = Daily { date: today, slot: Slot::Classic(difficulty) };
            DailyStats::of(difficulty, progress(daily, &solves, todays))
        };
        let classic = solves.iter().filter(|solve| solve.kind == Kind::CLASSIC);
        Self {
            classic: Record::of(kinds.remove(&Kind::CLASSIC).unwrap_or_default()),
            kinds: kinds
                .into_iter()
                .map(|(kind, games)| KindStats { kind, record: Record::of(games) })
                .collect(),
            daily_streak: streak(&classic.filter_map(|solve| solve.daily).collect(), today),
            daily: Difficulty::ALL.into_iter().filter_map(daily).collect(),
        }
    }
}

/// Those of one kind.
type OfOneKind<'a> = (Vec<&'a Solve>, Vec<&'a UnsolvedGame>);

impl Record {
    fn of((solves, unsolved): OfOneKind) -> Self {
        let solved = |difficulty| {
            solves.iter().copied().filter(move |solve| solve.rating.map(Rating::difficulty) == difficulty)
        };
        let counts = |difficulty| {
            Counts::of(
                solved(difficulty),
                unsolved.iter().copied().filter(|game| game.difficulty == difficulty),
            )
        };
        let row =
            |difficulty| DifficultyStats::of(difficulty, counts(Some(difficulty)), solved(Some(difficulty)));
        Self { difficulties: Difficulty::ALL.map(row).into(), unrated: counts(None) }
    }
}

impl Counts {
    fn of<'a>(
        solves: impl Iterator<Item = &'a Solve>,
        unsolved: impl Iterator<Item = &'a UnsolvedGame>,
    ) -> Self {
        let mut mistakes: Vec<u32> = solves.map(|solve| solve.mistakes).collect();
        let solved = mistakes.len();
        mistakes.extend(unsolved.map(|game| game.mistakes));
        Self { started: mistakes.len(), solved, mistakes: mistakes.into_iter().map(u64::from).sum() }
    }
}

impl DifficultyStats {
    fn of<'a>(difficulty: Difficulty, counts: Counts, solves: impl Iterator<Item = &'a Solve>) -> Self {
        let mut times: Vec<u64> =
            solves.filter(|solve| solve.is_timed()).map(|solve| solve.elapsed_ms).collect();
        let recent_ms = times[times.len().saturating_sub(RECENT)..].to_vec();
        times.sort_unstable();
        let median_ms = times.get(times.len() / 2).map(|upper| upper.midpoint(times[(times.len() - 1) / 2]));
        Self { difficulty, counts, best_ms: times.first().copied(), median_ms, recent_ms }
    }
}

impl DailyStats {
    fn of(difficulty: Difficulty, (solve, game): (Option<&Solve>, Option<&DailyGame>)) -> Option<Self> {
        let (elapsed_ms, game) = (solve.map(|solve| solve.elapsed_ms), game.map(|game| game.id.clone()));
        (solve.is_some() || game.is_some()).then_some(Self {
            difficulty,
            solved: solve.is_some(),
            elapsed_ms,
            game,
        })
    }
}
