//! The search's bit board: the candidates of all 81 cells, in nine vectors.

use super::lanes::{BOXES, LANES, Lanes, nine};
use crate::{DigitSet, Grid};

pub(super) const ALL_DIGITS: u16 = DigitSet::ALL.bits();

/// A vector for each spot of a box, row by row. Its lanes hold that spot's candidates in every box.
///
/// So work within a box needs no shuffle, and is done for all boxes at once.
#[derive(Clone, Copy)]
pub(super) struct VectorBoard<L>(pub [L; 9]);

/// Where a cell is on a [`VectorBoard`]: its spot, and its box.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Site {
    pub spot: u16,
    pub block: u16,
}

impl Site {
    /// Every cell, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..81)
            .map(|index| Self { spot: index / 9 % 3 * 3 + index % 3, block: index / 27 * 3 + index % 9 / 3 })
    }
}

/// The candidates of a cell by its number. There are 16 so that indexing needs no check.
const CANDIDATES: [u16; 16] = [ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];

impl<L: Lanes> VectorBoard<L> {
    #[inline(always)]
    pub fn new(givens: &Grid) -> Self {
        let mut words = [[0; 16]; 9];
        for spot in 0..9 {
            for (block, lane) in LANES.into_iter().enumerate() {
                words[spot][lane] = CANDIDATES[usize::from(givens.numbers()[cell_index(block, spot)] & 15)];
            }
        }
        // Turning there and back fills in the lanes that repeat others.
        Self(nine!(|spot| L::from_words(words[spot])
            .next_stack()
            .previous_stack()
            .next_band()
            .previous_band()))
    }

    /// Leaves a cell only its lowest candidate, and returns the board on which it has only the others.
    #[inline(always)]
    pub fn guess(&mut self, site: Site) -> Self {
        let spot = usize::from(site.spot);
        let candidates = self.0[spot] & L::from_words(BOXES).equals(L::splat(site.block));
        let others = candidates.without_lowest();
        let mut opposite = *self;
        opposite.0[spot] = self.0[spot].without(candidates) | others;
        self.0[spot] = self.0[spot].without(others);
        opposite
    }

    /// Each cell's number of candidates, row by row.
    #[inline(always)]
    pub fn counts(&self) -> [u8; 81] {
        let mut counts = [0; 81];
        for spot in 0..9 {
            let words = self.0[spot].count().words();
            for (block, lane) in LANES.into_iter().enumerate() {
                counts[cell_index(block, spot)] = words[lane] as u8;
            }
        }
        counts
    }

    /// The digits of a board that has one candidate in each cell.
    #[inline(always)]
    pub fn solution(&self) -> Grid {
        // A digit is the number of bits up to and including its own.
        let up_to_digits = Self(nine!(|spot| self.0[spot] | self.0[spot].plus(L::splat(u16::MAX))));
        Grid::from_numbers(up_to_digits.counts())
    }
}

#[inline(always)]
const fn cell_index(block: usize, spot: usize) -> usize {
    block / 3 * 27 + spot / 3 * 9 + block % 3 * 3 + spot % 3
}
