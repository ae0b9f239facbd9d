//! Adds givens to a draft, each where logic is stuck and it helps most.

use super::Dice;
use super::draft::{Draft, ceiling};
use super::fill::{count, propagate};
use super::style::Style;
use crate::logic::Progress;
use crate::{Cell, CellSet, Difficulty, DigitSet};

/// How many places are compared for each given.
const TRIED: usize = 12;

/// Adds givens until logic finishes the draft, and it has as many as its style wants. Chains are too slow for this, so
/// a diabolical puzzle starts as a hard one.
pub(super) fn supply(
    draft: &mut Draft,
    style: &Style,
    difficulty: Difficulty,
    dice: &mut Dice,
) -> Option<()> {
    let rules = draft.rules.clone();
    if draft.given == rules.cells() || style.most_givens == 0 {
        return Some(());
    }
    let mut progress = Progress::new(&rules, &draft.givens());
    while progress.advance(ceiling(difficulty.min(Difficulty::Hard))).is_none() {
        let tried = places(progress.empty(), draft, style, dice).take(TRIED);
        let best = tried.min_by_key(|&orbit| (style.shuns(orbit), left_after(orbit, draft, &progress)))?;
        for cell in (best & progress.empty()).iter() {
            progress.give(cell, draft.solution.get(cell)?);
        }
        draft.given |= best;
    }
    while draft.given.len() < style.fewest_givens {
        let free = places(rules.cells() - draft.given, draft, style, dice);
        draft.given |= free.min_by_key(|&orbit| {
            (style.shuns(orbit), orbit.iter().map(|cell| crowding(cell, draft)).max())
        })?;
    }
    Some(())
}

/// Each of `cells` that may be given, together with its images, in random order.
pub(super) fn places<'a>(
    cells: CellSet,
    draft: &'a Draft,
    style: &'a Style,
    dice: &mut Dice,
) -> impl Iterator<Item = CellSet> + use<'a> {
    let orbits =
        dice.shuffled(cells.iter()).into_iter().map(|cell| style.symmetry.orbit(draft.rules.size(), cell));
    orbits.filter(|&orbit| !draft.would_bury_a_clue(orbit))
}

/// How many candidates would soon be left if `cells` were given.
fn left_after(cells: CellSet, draft: &Draft, progress: &Progress) -> usize {
    let mut board = progress.possibilities();
    cells.iter().for_each(|cell| board[cell] = DigitSet::from_iter(draft.solution.get(cell)));
    propagate(&draft.rules, &mut board, cells);
    count(&board)
}

/// How many givens a cell sees, or shares its digit with.
fn crowding(cell: Cell, draft: &Draft) -> usize {
    let is_twin = |other| draft.solution.get(other) == draft.solution.get(cell);
    draft.given.iter().filter(|&other| draft.rules.peers(cell).contains(other) || is_twin(other)).count()
}
