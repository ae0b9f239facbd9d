//! The ways in which a layout can look the same from another side.

use crate::{Cell, CellSet, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symmetry {
    None,
    HalfTurn,
}

impl Symmetry {
    /// Where `cell` lies in each view of the board, its own first.
    pub fn images(self, size: Size, cell: Cell) -> Vec<Cell> {
        let (row, column, last) = (cell.row(), cell.column(), size.get() - 1);
        match self {
            Self::None => vec![cell],
            Self::HalfTurn => vec![cell, Cell::of(last - row, last - column)],
        }
    }

    /// A cell with its images.
    pub fn orbit(self, size: Size, cell: Cell) -> CellSet {
        self.images(size, cell).into_iter().collect()
    }

    /// Each orbit of `cells` once, in reading order.
    pub fn orbits(self, size: Size, cells: CellSet) -> impl Iterator<Item = CellSet> + Clone {
        cells.iter().filter_map(move |cell| {
            Some(self.orbit(size, cell) & cells).filter(|orbit| orbit.first() == Some(cell))
        })
    }
}
