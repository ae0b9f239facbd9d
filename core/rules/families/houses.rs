//! Rules that only add areas in which no digit repeats.

use crate::Cell;
use crate::rules::Patch;
use crate::rules::builder::Builder;

pub fn rising_diagonal(board: &mut Builder) {
    let last = board.size().get() - 1;
    board.distinct((0..=last).map(|column| Cell::of(last - column, column)).collect());
}

pub fn falling_diagonal(board: &mut Builder) {
    board.distinct((0..board.size().get()).map(|column| Cell::of(column, column)).collect());
}

pub fn disjoint_groups(board: &mut Builder) {
    let regions = board.regions();
    for place in 0..board.size().get() {
        board.distinct(regions.iter().filter_map(|region| region.iter().nth(place)).collect());
    }
}

pub fn extra_region(patch: &Patch, board: &mut Builder) {
    board.distinct(patch.cells);
}
