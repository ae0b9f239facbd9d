//! Which cells the clues have narrowed so far that a player would check their few digits.

use super::Lens;
use crate::logic::position::Position;
use crate::rules::Constraint;
use crate::{Cell, CellSet};

/// Whether its marks and clues, with only the digits on them, leave a cell about half of the digits or fewer.
pub fn is_narrowed(position: &Position, cell: Cell) -> bool {
    let rules = position.rules();
    let mut left = rules.allowed()[cell];
    for whole in rules.constraints_by_rule() {
        if whole.iter().any(|each| each.cells.contains(cell)) {
            let is_drawn = rules.rule(whole[0].rule).is_drawn();
            let near = whole.iter().filter(|each| is_drawn || each.cells.contains(cell));
            let mut open =
                Lens::Bare.of(position, near.clone().fold(CellSet::EMPTY, |all, each| all | each.cells));
            Constraint::settle(near, &mut open);
            left &= open[cell];
        }
    }
    left.len() <= rules.size().get().div_ceil(2)
}
