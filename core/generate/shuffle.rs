//! The same classic puzzle in another guise: other digits, and its lines in another order. Givens that look the same
//! after a half turn still do.

use super::Dice;
use crate::{Cell, Digit, Grid};

pub(super) fn shuffled(grid: &Grid, dice: &mut Dice) -> Grid {
    let (digits, rows, columns) = (dice.shuffled(Digit::all()), lines(dice), lines(dice));
    let is_turned = dice.below(2) == 1;
    let mut other = Grid::EMPTY;
    for cell in Cell::all() {
        let (row, column) = (rows[cell.row()], columns[cell.column()]);
        let place = if is_turned { Cell::of(column, row) } else { Cell::of(row, column) };
        other.set(place, grid.get(cell).map(|digit| digits[digit.index()]));
    }
    other
}

/// Where each of nine lines goes. Bands stay together, and opposite lines stay opposite.
fn lines(dice: &mut Dice) -> [usize; 9] {
    let (band, within, middle) = (6 * dice.below(2), dice.shuffled(0..3), 3 + 2 * dice.below(2));
    let half = [band + within[0], band + within[1], band + within[2], middle, 4];
    std::array::from_fn(|line| if line < 5 { half[line] } else { 8 - half[8 - line] })
}
