//! The ways in which a layout can look the same from another side.

use crate::{Cell, CellSet, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symmetry {
    None,
    HalfTurn,
    QuarterTurn,
    /// Left and right are mirrored, and so are top and bottom.
    Mirrors,
}

impl Symmetry {
    /// Where `cell` lies after a half turn.
    pub fn opposite(size: Size, cell: Cell) -> Cell {
        Cell::at(10 * (size.get() - 1) - cell.index())
    }

    /// Where `cell` lies in each view of the board, its own first.
    pub fn images(self, size: Size, cell: Cell) -> Vec<Cell> {
        let (row, column, last) = (cell.row(), cell.column(), size.get() - 1);
        let opposite = Self::opposite(size, cell);
        match self {
            Self::None => vec![cell],
            Self::HalfTurn => vec![cell, opposite],
            Self::QuarterTurn => {
                vec![cell, opposite, Cell::of(column, last - row), Cell::of(last - column, row)]
            }
            Self::Mirrors => vec![cell, opposite, Cell::of(row, last - column), Cell::of(last - row, column)],
        }
    }

    /// Where some cells lie in each view of the board, in their order.
    pub fn copies(self, size: Size, cells: impl IntoIterator<Item = Cell>) -> Vec<Vec<Cell>> {
        let images: Vec<_> = cells.into_iter().map(|cell| self.images(size, cell)).collect();
        let views = images.first().map_or(0, Vec::len);
        (0..views).map(|view| images.iter().map(|each| each[view]).collect()).collect()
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
