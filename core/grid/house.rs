//! Rows, columns and boxes, and the peers that they give a cell.

use std::fmt;

use serde::Serialize;

use super::{Cell, CellSet};

/// Which way a house lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum HouseKind {
    /// Nine cells across.
    Row,
    /// Nine cells down.
    Column,
    /// Three by three cells.
    Box,
}

/// A row, a column or a box: nine cells that hold each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct House {
    kind: HouseKind,
    /// 0–8, from the top left. Boxes count across, then down.
    #[cfg_attr(feature = "openapi", schema(maximum = 8))]
    index: u8,
}

impl House {
    /// The nine rows, then the columns, then the boxes.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [HouseKind::Row, HouseKind::Column, HouseKind::Box]
            .into_iter()
            .flat_map(|kind| (0..9).map(move |index| Self::at(kind, index)))
    }

    /// The house of a kind at an index that the caller knows to be below 9.
    pub(crate) const fn at(kind: HouseKind, index: usize) -> Self {
        debug_assert!(index < 9);
        Self { kind, index: index as u8 }
    }

    /// Whether it is a row, a column or a box.
    pub const fn kind(self) -> HouseKind {
        self.kind
    }

    /// Its nine cells.
    pub const fn cells(self) -> CellSet {
        const FIRST_ROW: u128 = 0o777;
        const FIRST_COLUMN: u128 = 0o001_001_001_001_001_001_001_001_001;
        const FIRST_BOX: u128 = 0o007_007_007;
        CellSet::from_bits(match self.kind {
            HouseKind::Row => FIRST_ROW << (9 * self.index),
            HouseKind::Column => FIRST_COLUMN << self.index,
            HouseKind::Box => FIRST_BOX << (self.index / 3 * 27 + self.index % 3 * 3),
        })
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box => "box",
        };
        write!(f, "{kind} {}", self.index + 1)
    }
}

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, block] = Cell::at(index).houses();
        let seen = row.cells().bits() | column.cells().bits() | block.cells().bits();
        peers[index] = CellSet::from_bits(seen & !(1 << index));
        index += 1;
    }
    peers
};

impl Cell {
    /// The cell's row, column and box, in that order.
    pub const fn houses(self) -> [House; 3] {
        let (row, column) = (self.row(), self.column());
        [
            House::at(HouseKind::Row, row),
            House::at(HouseKind::Column, column),
            House::at(HouseKind::Box, row / 3 * 3 + column / 3),
        ]
    }

    /// The 20 other cells of its row, column and box.
    pub fn peers(self) -> CellSet {
        PEERS[self]
    }
}
