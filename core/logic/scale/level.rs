//! Nine steps up the scale, for classic puzzles. Each lies within one difficulty.

use std::fmt;
use std::ops::RangeInclusive;

use super::difficulty::Difficulty;
use super::rating::Rating;
use crate::Grid;
use crate::grid::checked_number;

/// How hard a classic puzzle is, from 1 to 9, by the hardest step that it needs.
///
/// ```
/// use ninefold_core::{Level, Recipe};
///
/// let level = Level::try_from(5)?;
/// let (_, puzzle, rating) = Recipe::of_level(level).generate(1);
/// assert_eq!(Level::of(rating, puzzle.givens()), Some(level));
/// # Ok::<(), ninefold_core::OutOfRange>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

checked_number!(Level(u8), 1..=9, "a level, from 1 to 9");

/// Each level's ratings, in tenths.
const BANDS: [(u8, u8); 9] =
    [(10, 12), (10, 14), (15, 24), (25, 29), (30, 39), (40, 49), (50, 64), (65, 75), (76, 90)];

impl Level {
    /// What sets the first level apart from the second.
    pub(crate) const FEWEST_GIVENS_OF_THE_FIRST: usize = 45;

    /// All nine, easiest first.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=9).map(Self)
    }

    /// The level of a classic puzzle. One that rates above 9.0 has none.
    pub fn of(rating: Rating, givens: &Grid) -> Option<Self> {
        let skipped = usize::from(givens.filled().len() < Self::FEWEST_GIVENS_OF_THE_FIRST);
        Self::all().skip(skipped).find(|level| level.ratings().contains(&rating))
    }

    /// The difficulty of its puzzles.
    pub(crate) fn difficulty(self) -> Difficulty {
        self.ratings().end().difficulty()
    }

    pub(crate) fn ratings(self) -> RangeInclusive<Rating> {
        let (lowest, highest) = BANDS[usize::from(self.0) - 1];
        Rating::at(lowest)..=Rating::at(highest)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
