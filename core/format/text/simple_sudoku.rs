//! The moves that Simple Sudoku saves below its grid: `I171` enters a 1 in cell 17, and `E450023` strikes 2 and 3 from cell 45.

use crate::format::cells::digits_in;
use crate::format::report::Report;
use crate::{Cell, DigitSet};

pub(super) enum SavedMove {
    Enter(Cell, DigitSet),
    Strike(Cell, DigitSet),
}

pub(super) fn read(line: &str) -> Option<SavedMove> {
    let numbers = line.get(1..).filter(|numbers| numbers.bytes().all(|byte| byte.is_ascii_digit()))?;
    let cell = Cell::try_from(numbers.get(..2)?.parse::<u8>().ok()?).ok()?;
    match (&line[..1], numbers.len()) {
        ("I", 3) => Some(SavedMove::Enter(cell, digits_in(&numbers[2..]))),
        ("E", 5..=12) => Some(SavedMove::Strike(cell, digits_in(&numbers[4..]))),
        _ => None,
    }
}

pub(super) fn play(moves: impl Iterator<Item = SavedMove>, on: Option<&mut Report>) {
    let Some(Report::Grid(puzzle)) = on else { return };
    for made in moves {
        match made {
            SavedMove::Enter(cell, _) if puzzle.grid.get(cell).is_some() => {}
            SavedMove::Enter(cell, digit) => puzzle.position().values.set(cell, digit.first()),
            SavedMove::Strike(cell, digits) => puzzle.position().struck[cell] |= digits,
        }
    }
}
