//! Puzzles of a level. A rating tells only of the hardest step, so the hard steps are counted too: two puzzles of a
//! level should take about as long.

use std::ops::RangeInclusive;

use super::draft::Draft;
use super::{Dice, thin};
use crate::logic::Progress;
use crate::{Level, Rating};

/// From this rating on, a step needs notes and counts as hard.
pub(super) const HARD: Rating = Rating::at(25);
/// With more, a solve sets no time.
const MOST_GIVENS: usize = 45;
const ANY: RangeInclusive<usize> = 0..=usize::MAX;

pub(super) struct Demands {
    /// Digging stops here.
    pub fewest_givens: usize,
    /// How many steps rate within the level.
    pub own: RangeInclusive<usize>,
    /// How many are hard, those among them.
    pub hard: RangeInclusive<usize>,
}

pub(super) fn demands(level: Level) -> Demands {
    let (fewest_givens, own, hard) = match u8::from(level) {
        1 => (Level::FEWEST_GIVENS_OF_THE_FIRST, ANY, 0..=0),
        2 => (36, ANY, 0..=0),
        3 => (0, 3..=6, 0..=0),
        4 => (0, 1..=3, 1..=3),
        5 => (0, 1..=2, 2..=5),
        6 => (0, 1..=2, 3..=7),
        7 => (0, 1..=2, 4..=9),
        8 => (0, 1..=3, 6..=12),
        _ => (0, 1..=4, 10..=20),
    };
    Demands { fewest_givens, own, hard }
}

/// A draft and its rating, unless this attempt misses.
pub(super) fn attempt(level: Level, dice: &mut Dice) -> Option<(Draft, Rating)> {
    let Demands { fewest_givens, own, hard } = demands(level);
    let draft = thin::dug_classic(fewest_givens, dice)?;
    let (ratings, givens) = (level.ratings(), draft.givens());
    let (mut owns, mut hards) = (0, 0);
    let grade = Progress::new(&draft.rules, &givens).advance_while(*ratings.end(), |rating| {
        owns += usize::from(ratings.contains(&rating));
        hards += usize::from(rating >= HARD);
        owns <= *own.end() && hards <= *hard.end()
    })?;
    let is_typical = own.contains(&owns) && hard.contains(&hards) && givens.filled().len() <= MOST_GIVENS;
    (is_typical && Level::of(grade.rating, &givens) == Some(level)).then_some((draft, grade.rating))
}
