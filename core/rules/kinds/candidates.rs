//! What every kind of constraint narrows.

use crate::{Cell, CellSet, DigitSet};

/// The digits that each cell may hold. For a constraint, a filled cell has just its own.
pub(crate) type Candidates = [DigitSet; 81];

/// Keeps only these digits in these cells, and gives the cells that lost some. None if one is left with none.
#[inline]
pub(super) fn keep(
    candidates: &mut Candidates,
    kept: impl IntoIterator<Item = (Cell, DigitSet)>,
) -> Option<CellSet> {
    let mut changed = CellSet::EMPTY;
    for (cell, digits) in kept {
        if !(candidates[cell] - digits).is_empty() {
            changed |= cell;
            candidates[cell] &= digits;
        }
        if candidates[cell].is_empty() {
            return None;
        }
    }
    Some(changed)
}
