//! Where a slip may lie in givens that have no solution.

use super::{Solutions, solve};
use crate::{Cell, CellSet, Grid};

/// The givens of which another digit would leave exactly one solution. None, if there is a solution already.
///
/// ```
/// use ninefold_core::{Difficulty, Digit, Solutions, generate, solve, suspects};
///
/// let mut typed = *generate(Difficulty::Easy, 1).0.givens();
/// let cell = typed.filled().first().expect("a puzzle has givens");
/// let slip = Digit::all().find(|&digit| {
///     typed.set(cell, Some(digit));
///     solve(&typed) == Solutions::None
/// });
/// assert!(slip.is_some() && suspects(&typed).contains(cell));
/// ```
pub fn suspects(givens: &Grid) -> CellSet {
    if solve(givens) != Solutions::None {
        return CellSet::EMPTY;
    }
    let is_suspect = |&cell: &Cell| {
        let mut changed = *givens;
        changed.set(cell, None);
        solve(&changed) != Solutions::None
            && changed.candidates()[cell].iter().filter(|&digit| Some(digit) != givens.get(cell)).any(
                |digit| {
                    changed.set(cell, Some(digit));
                    matches!(solve(&changed), Solutions::One(_))
                },
            )
    };
    givens.filled().iter().filter(is_suspect).collect()
}
