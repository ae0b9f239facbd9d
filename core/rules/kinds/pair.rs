//! A relation between the digits of two cells.

use super::candidates::{Candidates, keep};
use crate::{Cell, CellSet, Digit, DigitSet};

#[derive(Clone)]
pub(crate) struct Pair {
    pub cells: [Cell; 2],
    /// For each of the cells, and each digit there, the digits that the other may hold.
    partners: [[DigitSet; 9]; 2],
}

impl Pair {
    pub fn new(cells: [Cell; 2], mut forward: [DigitSet; 9], are_peers: bool) -> Self {
        let mut backward = [DigitSet::EMPTY; 9];
        for digit in Digit::all() {
            if are_peers {
                forward[digit.index()] -= digit;
            }
            forward[digit.index()].iter().for_each(|partner| backward[partner.index()] |= digit);
        }
        Self { cells, partners: [forward, backward] }
    }

    /// The digits that the other cell may hold when the one at `side`, 0 or 1, holds one of `digits`.
    #[inline]
    pub fn partners(&self, side: usize, digits: impl Into<DigitSet>) -> DigitSet {
        digits.into().iter().fold(DigitSet::EMPTY, |all, digit| all | self.partners[side][digit.index()])
    }

    pub fn narrow(&self, candidates: &mut Candidates) -> Option<CellSet> {
        let [one, other] = self.cells;
        let kept = [(other, self.partners(0, candidates[one])), (one, self.partners(1, candidates[other]))];
        keep(candidates, kept)
    }
}
