//! One of the 81 cells.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::checked_number;

/// A cell, numbered 0–80 row by row and shown as r1c1–r9c9. It indexes any array of 81.
///
/// ```
/// use ninefold_core::Cell;
///
/// let cell = Cell::try_from(12)?;
/// assert_eq!(cell.to_string(), "r2c4");
/// assert_eq!(cell.peers().iter().count(), 20);
/// assert!(Cell::try_from(81).is_err());
/// # Ok::<(), ninefold_core::OutOfRange>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

checked_number!(Cell(u8), 0..=80, "a cell, from 0 to 80");

impl Cell {
    /// Every cell, in rising order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// The cell at an index that the caller knows to be below 81.
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The cell in a row and a column that the caller knows to be below 9.
    pub(crate) const fn of(row: usize, column: usize) -> Self {
        Self::at(9 * row + column)
    }

    pub(crate) const fn row(self) -> usize {
        self.index() / 9
    }

    pub(crate) const fn column(self) -> usize {
        self.index() % 9
    }
}

impl<T> Index<Cell> for [T; 81] {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self[cell.index()]
    }
}

impl<T> IndexMut<Cell> for [T; 81] {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self[cell.index()]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
