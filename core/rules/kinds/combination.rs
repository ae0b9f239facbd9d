//! Cells that all differ, and between them hold one of some sets of digits.

use super::DigitSets;
use super::candidates::{Candidates, keep};
use crate::{CellSet, DigitSet};

#[derive(Clone)]
pub(crate) struct Combination {
    /// At most nine.
    pub cells: CellSet,
    pub sets: DigitSets,
}

impl Combination {
    pub fn narrow(&self, candidates: &mut Candidates) -> Option<CellSet> {
        let mut digits = [DigitSet::EMPTY; 9];
        digits.iter_mut().zip(self.cells.iter()).for_each(|(digits, cell)| *digits = candidates[cell]);
        self.sets.arrange(&mut digits[..self.cells.len()]);
        keep(candidates, self.cells.iter().zip(digits))
    }
}
