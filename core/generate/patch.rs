//! The shape of a patch of cells, such as a cage or a region.

use crate::{Cell, CellSet, House, HouseKind};

const FIRST_COLUMN: u128 = House::at(HouseKind::Column, 0).cells().bits();

/// The cells that share an edge with one of `cells`, on the largest board.
pub(super) fn around(cells: CellSet) -> CellSet {
    let bits = cells.bits();
    CellSet::from_bits(bits << 9 | bits >> 9 | (bits << 1 & !FIRST_COLUMN) | (bits & !FIRST_COLUMN) >> 1)
}

pub(super) fn is_connected(cells: CellSet) -> bool {
    let grow = |&reached: &CellSet| Some(reached | (around(reached) & cells)).filter(|&more| more != reached);
    std::iter::successors(cells.first().map(CellSet::from), grow).last() == Some(cells)
}

/// How many edges lie between two of `cells`. The more there are, the more compact the patch is.
pub(super) fn inner_edges(cells: CellSet) -> usize {
    let bits = cells.bits();
    ((bits & bits << 9).count_ones() + (bits & bits << 1 & !FIRST_COLUMN).count_ones()) as usize
}

/// The height and the width of the smallest rectangle round `cells`.
pub(super) fn extent(cells: CellSet) -> (usize, usize) {
    let span = |place: fn(Cell) -> usize| {
        let places = cells.iter().map(place);
        places.clone().max().zip(places.min()).map_or(0, |(last, first)| last + 1 - first)
    };
    (span(Cell::row), span(Cell::column))
}
