//! Cells whose digit says where in a house another digit is.

use crate::rules::Patch;
use crate::rules::builder::Builder;
use crate::{Cell, CellSet, Digit, DigitSet};

pub fn column(patch: &Patch, board: &mut Builder) {
    let size = board.size();
    patch.cells.iter().for_each(|cell| index(cell, size.rectangle(cell.row(), 0, 1, size.get()), board));
}

pub fn row(patch: &Patch, board: &mut Builder) {
    let size = board.size();
    patch.cells.iter().for_each(|cell| index(cell, size.rectangle(0, cell.column(), size.get(), 1), board));
}

pub fn region(patch: &Patch, board: &mut Builder) {
    for region in board.regions() {
        (patch.cells & region).iter().for_each(|cell| index(cell, region, board));
    }
}

/// A case for each place of the house: the indexer holds its number, and it holds the number of the indexer's place.
fn index(indexer: Cell, house: CellSet, board: &mut Builder) {
    let (cells, own) =
        (Vec::from_iter(house.iter()), house.iter().take_while(|&cell| cell != indexer).count());
    let case = |target| {
        let mut case = [DigitSet::ALL - Digit::at(own) - Digit::at(target); 9];
        (case[own], case[target]) = (Digit::at(target).into(), Digit::at(own).into());
        case
    };
    board.cases(&cells, (0..cells.len()).map(case));
}
