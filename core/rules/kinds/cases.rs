//! Up to nine cells that must fit one of a list of cases. This holds whatever is no pair, sum or combination.

use super::candidates::{Candidates, keep};
use crate::{Cell, CellSet, Digit, DigitSet};

/// A set of digits for each of the cells, in their order. Any way to fill them from those sets meets the rule.
pub(crate) type Case = [DigitSet; 9];

#[derive(Clone)]
pub(crate) struct Cases {
    pub cells: Vec<Cell>,
    /// For each 64 cases, each cell and each digit: a bit for each case that allows it.
    blocks: Vec<[[u64; 9]; 9]>,
    /// The digits that need a place among the cells: all, if those are a house.
    needed: DigitSet,
}

impl Cases {
    /// A cell may come several times among the `listed`.
    pub fn new(listed: &[Cell], cases: Vec<Case>, digits: DigitSet, peers: &[CellSet; 81]) -> Self {
        let all: CellSet = listed.iter().copied().collect();
        let is_house =
            all.len() == digits.len() && all.iter().all(|cell| (all - cell - peers[cell]).is_empty());
        let mut cells = Vec::new();
        let mut slot_of = |cell: &Cell| {
            cells.iter().position(|known| known == cell).unwrap_or_else(|| {
                cells.push(*cell);
                cells.len() - 1
            })
        };
        let slots: Vec<usize> = listed.iter().map(&mut slot_of).collect();
        let merged = cases.into_iter().map(|case| {
            let mut merged = [digits; 9];
            slots.iter().zip(case).for_each(|(&slot, digits)| merged[slot] &= digits);
            merged
        });
        let mut blocks = Vec::new();
        for (index, case) in merged
            .filter_map(|case| if is_house { Some(case) } else { tighten(&cells, case, peers) })
            .enumerate()
        {
            blocks.resize(index / 64 + 1, [[0; 9]; 9]);
            for (allowing, digits) in blocks[index / 64].iter_mut().zip(&case[..cells.len()]) {
                digits.iter().for_each(|digit| allowing[digit.index()] |= 1 << (index % 64));
            }
        }
        Self { cells, blocks, needed: if is_house { digits } else { DigitSet::EMPTY } }
    }

    /// How many times 64 cases it has, which is what narrowing costs.
    pub fn blocks(&self) -> usize {
        self.blocks.len()
    }

    /// The cases that leave each cell a candidate, and each needed digit a place.
    #[inline]
    fn alive(&self, block: &[[u64; 9]; 9], candidates: &Candidates) -> u64 {
        let (mut alive, mut placed) = (u64::MAX, [0; 9]);
        for (&cell, allowing) in self.cells.iter().zip(block) {
            let mut fitting = 0;
            for digit in candidates[cell].iter() {
                fitting |= allowing[digit.index()];
                placed[digit.index()] |= allowing[digit.index()];
            }
            alive &= fitting;
            if alive == 0 {
                return 0;
            }
        }
        self.needed.iter().fold(alive, |alive, digit| alive & placed[digit.index()])
    }

    /// How many cases are still possible.
    pub fn count(&self, candidates: &Candidates) -> usize {
        self.blocks.iter().map(|block| self.alive(block, candidates).count_ones() as usize).sum()
    }

    /// The cases that are still possible, whole.
    pub fn possible(&self, candidates: &Candidates) -> Vec<Case> {
        let of_block = |block: &[[u64; 9]; 9]| {
            let (alive, block) = (self.alive(block, candidates), *block);
            let cases = (0..64).filter(move |index| alive >> index & 1 != 0);
            cases.map(move |index| block.map(|allowing| allowed(&allowing, 1 << index)))
        };
        self.blocks.iter().flat_map(of_block).collect()
    }

    pub fn narrow(&self, candidates: &mut Candidates) -> Option<CellSet> {
        let mut kept = [DigitSet::EMPTY; 9];
        for block in &self.blocks {
            let alive = self.alive(block, candidates);
            if alive != 0 {
                kept.iter_mut().zip(block).for_each(|(kept, allowing)| *kept |= allowed(allowing, alive));
            }
        }
        keep(candidates, self.cells.iter().copied().zip(kept))
    }
}

/// The digits that some of `cases` allow in a cell.
#[inline]
fn allowed(allowing: &[u64; 9], cases: u64) -> DigitSet {
    DigitSet::from_bits(
        Digit::all().map(|digit| u16::from(allowing[digit.index()] & cases != 0) << digit.index()).sum(),
    )
}

/// A case without the digits that it fixes in a peer. None if some peers are more than the digits that they have between them.
fn tighten(cells: &[Cell], mut case: Case, peers: &[CellSet; 81]) -> Option<Case> {
    for (slot, &cell) in cells.iter().enumerate() {
        let (digits, mut seeing, mut crowd) = (case[slot], peers[cell], 1);
        for (other, &peer) in cells.iter().enumerate() {
            if seeing.contains(peer) && (case[other] - digits).is_empty() {
                (seeing, crowd) = (seeing & peers[peer], crowd + 1);
            } else if digits.len() == 1 && peers[cell].contains(peer) {
                case[other] -= digits;
            }
        }
        if crowd > digits.len() {
            return None;
        }
    }
    Some(case)
}
