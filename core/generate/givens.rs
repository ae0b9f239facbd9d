//! Adds givens to a draft, each where logic is stuck and it helps most.

use super::Dice;
use super::draft::{Draft, Style, ceiling};
use super::fill::{count, propagate};
use crate::logic::Progress;
use crate::{CellSet, Difficulty, DigitSet};

/// How many places are compared for each given.
const TRIED: usize = 10;

/// Adds givens until logic finishes the draft, and it has as many as its style wants. Chains are too slow for this, so
/// a diabolical puzzle starts as a hard one.
pub(super) fn supply(
    draft: &mut Draft,
    style: &Style,
    difficulty: Difficulty,
    dice: &mut Dice,
) -> Option<()> {
    let (rules, size) = (draft.rules.clone(), draft.rules.size());
    if draft.given == rules.cells() {
        return Some(());
    }
    let mut progress = Progress::new(&rules, &draft.givens());
    while progress.advance(ceiling(difficulty.min(Difficulty::Hard))).is_none() {
        let welcome = Some(progress.empty() - style.shunned).filter(|cells| !cells.is_empty());
        let places = dice.shuffled(welcome.unwrap_or(progress.empty()).iter());
        let orbits = places.into_iter().take(TRIED).map(|cell| style.symmetry.orbit(size, cell));
        let best = orbits.min_by_key(|&orbit| left_after(orbit, draft, &progress))?;
        for cell in (best & progress.empty()).iter() {
            progress.give(cell, draft.solution.get(cell)?);
        }
        draft.given |= best;
    }
    while draft.given.len() < style.fewest_givens {
        let crowding = |orbit: &CellSet| {
            orbit.iter().map(|cell| (rules.peers(cell) & draft.given).len()).max().unwrap_or_default()
        };
        let free = style.symmetry.orbits(size, rules.cells() - draft.given - style.shunned);
        draft.given |= dice.shuffled(free).into_iter().min_by_key(crowding)?;
    }
    Some(())
}

/// How many candidates would soon be left if `cells` were given.
fn left_after(cells: CellSet, draft: &Draft, progress: &Progress) -> usize {
    let mut board = progress.possibilities();
    cells.iter().for_each(|cell| board[cell] = DigitSet::from_iter(draft.solution.get(cell)));
    propagate(&draft.rules, &mut board, cells);
    count(&board)
}
