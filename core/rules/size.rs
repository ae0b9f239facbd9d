//! The size of a board, and the geometry that follows from it.

use std::fmt;

use crate::grid::checked_number;
use crate::telling::Argument;
use crate::{Cell, CellSet, DigitSet};

/// The number of cells along a board's side, from 4 to 9. It is shown as 9×9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

checked_number!(Size(u8), 4..=9, "a size, from 4 to 9");

impl Size {
    /// That of classic Sudoku.
    pub const NINE: Self = Self(9);

    /// The cells of a board of this size: the top left corner of the 81.
    pub fn cells(self) -> CellSet {
        self.rectangle(0, 0, self.get(), self.get())
    }

    /// The digits from 1 to this size.
    pub(crate) fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.0) - 1)
    }

    pub(crate) const fn get(self) -> usize {
        self.0 as usize
    }

    /// What the digits of a house add up to.
    pub(crate) const fn house_sum(self) -> i32 {
        self.0 as i32 * (self.0 as i32 + 1) / 2
    }

    /// The height of its usual boxes. It is 1 for a prime size, whose boxes are its rows.
    pub(crate) fn box_height(self) -> usize {
        (1..=self.get().isqrt()).rfind(|&height| self.get().is_multiple_of(height)).unwrap_or(1)
    }

    /// Boxes of a height that divides the size, in reading order.
    pub(crate) fn boxes(self, height: usize) -> Vec<CellSet> {
        let width = self.get() / height;
        let of = |index| self.rectangle(index / height * height, index % height * width, height, width);
        (0..self.get()).map(of).collect()
    }

    pub(crate) fn rectangle(self, top: usize, left: usize, height: usize, width: usize) -> CellSet {
        CellSet::from_bits((top..top + height).map(|row| ((1u128 << width) - 1) << (9 * row + left)).sum())
    }

    /// The cell so many rows down and columns across from `cell`, if the board has it.
    pub(crate) fn step(self, cell: Cell, (down, across): (isize, isize)) -> Option<Cell> {
        let (row, column) = (cell.row().checked_add_signed(down)?, cell.column().checked_add_signed(across)?);
        (row < self.get() && column < self.get()).then(|| Cell::of(row, column))
    }

    /// The cells that share an edge with `cell`.
    pub(crate) fn neighbours(self, cell: Cell) -> CellSet {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(|step| self.step(cell, step)).collect()
    }

    /// Each two cells that share an edge, the earlier one first.
    pub(crate) fn edges(self) -> impl Iterator<Item = [Cell; 2]> {
        let after = move |cell| [(0, 1), (1, 0)].map(|step| Some([cell, self.step(cell, step)?]));
        self.cells().iter().flat_map(after).flatten()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.0)
    }
}

impl From<Size> for Argument {
    fn from(size: Size) -> Self {
        size.to_string().into()
    }
}
