//! The boards that are searched at once: for each cell, its candidates in each lane.

use std::ops::{Index, IndexMut};

use super::lanes::{Lanes, Vector};
use crate::CellSet;

/// The candidates of one board.
pub(super) type Masks = [i16; 81];

/// A cell that is always empty. It fills up the houses of a small board.
pub(super) const NOWHERE: u8 = 81;

/// It has a power of two of cells, so that a lookup needs no check.
pub(super) struct Boards<V>([Lanes<V>; 128]);

/// Cells by their numbers, which is how [`Boards`] knows them.
pub(super) fn listed(cells: CellSet) -> Vec<u8> {
    cells.iter().map(u8::from).collect()
}

impl<V: Vector> Boards<V> {
    #[inline(always)]
    pub fn empty() -> Box<Self> {
        Box::new(Self([Lanes::zero(); 128]))
    }

    /// The digits that some of `cells` may hold.
    #[inline(always)]
    pub fn digits_in(&self, cells: &[u8]) -> Lanes<V> {
        let mut digits = Lanes::zero();
        for &cell in cells {
            digits |= self[cell];
        }
        digits
    }

    #[inline(always)]
    pub fn keep(&mut self, cells: &[u8], digits: Lanes<V>) {
        for &cell in cells {
            self[cell] &= digits;
        }
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> Masks {
        std::array::from_fn(|cell| self.0[cell].at(lane))
    }

    #[inline(always)]
    pub fn place(&mut self, lane: usize, cell: u8, digits: i16) {
        self[cell].0.numbers_mut()[lane] = digits;
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, masks: &Masks) {
        for (lanes, &digits) in self.0.iter_mut().zip(masks) {
            lanes.0.numbers_mut()[lane] = digits;
        }
    }
}

impl<V> Index<u8> for Boards<V> {
    type Output = Lanes<V>;

    #[inline(always)]
    fn index(&self, cell: u8) -> &Lanes<V> {
        &self.0[usize::from(cell % 128)]
    }
}

impl<V> IndexMut<u8> for Boards<V> {
    #[inline(always)]
    fn index_mut(&mut self, cell: u8) -> &mut Lanes<V> {
        &mut self.0[usize::from(cell % 128)]
    }
}

/// Runs a block for each number from 0 to 8, written out so that the number is a constant.
macro_rules! nine_times {
    (|$index:ident| $block:block) => { nine_times!($index $block 0 1 2 3 4 5 6 7 8) };
    ($index:ident $block:block $($number:literal)*) => { $({ let $index: usize = $number; $block })* };
}
pub(super) use nine_times;
