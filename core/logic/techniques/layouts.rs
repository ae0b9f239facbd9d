//! A filter for the costly techniques on one digit. A layout is a way to put the digit in every house that
//! needs it; no argument about that digit alone can remove a place that is part of one.

use crate::grid::Area;
use crate::logic::position::Position;
use crate::{CellSet, Digit, DigitSet, Rules};

/// The digits that have a stray place.
pub(super) fn stray_digits(position: &Position) -> DigitSet {
    Digit::all().filter(|&digit| !stray_places(position, digit).is_empty()).collect()
}

/// The places for `digit` that are part of no layout.
pub(super) fn stray_places(position: &Position, digit: Digit) -> CellSet {
    let (rules, places) = (position.rules(), position.places(digit));
    // A digit in each row is in each column and region too, but it may miss a diagonal.
    let extra = rules.extra_houses().iter().map(Area::cells).filter(|&house| !(house & places).is_empty());
    let layouts = Layouts { rules, rows: rules.rows(), extra: extra.collect() };
    let (mut unsettled, mut stray) = (places, CellSet::EMPTY);
    while let Some(cell) = unsettled.first() {
        let rows = places - layouts.rows[cell.row()].cells();
        match layouts.layout(cell.into(), rows, rows - rules.peers(cell)) {
            Some(layout) => unsettled -= layout,
            None => stray |= cell,
        }
        unsettled -= cell;
    }
    stray
}

struct Layouts<'a> {
    rules: &'a Rules,
    rows: &'a [Area],
    /// The extra houses that need the digit.
    extra: Vec<CellSet>,
}

impl Layouts<'_> {
    /// `chosen`, and one cell of `free` for each row that `rows` touches, of which no two see each other.
    fn layout(&self, chosen: CellSet, rows: CellSet, free: CellSet) -> Option<CellSet> {
        if self.extra.iter().any(|&house| (house & (chosen | free)).is_empty()) {
            return None;
        }
        let Some(first) = rows.first() else { return Some(chosen) };
        let row = self.rows[first.row()].cells();
        (free & row)
            .iter()
            .find_map(|cell| self.layout(chosen | cell, rows - row, free - row - self.rules.peers(cell)))
    }
}
