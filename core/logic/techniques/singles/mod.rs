//! Singles: a house with one empty cell, a digit with one place, a cell with one candidate.

mod by_clues;
mod stories;

pub use by_clues::{hidden_by, naked_by};

use super::clues::narrowed::is_narrowed;
use crate::logic::finding::Finding;
use crate::logic::position::Position;
use crate::logic::story::Story;
use crate::logic::{Candidate, Technique};
use crate::rules::Area;
use crate::telling::say;
use crate::{Cell, CellSet, Digit, DigitSet};

/// The easiest single of any kind.
pub fn any(position: &Position) -> Option<Finding> {
    full_house(position)
        .or_else(|| hidden_in_box(position))
        .or_else(|| hidden_in_line(position))
        .or_else(|| naked(position))
}

pub fn full_house(position: &Position) -> Option<Finding> {
    position.rules().houses().iter().find_map(|&house| {
        let cell = (position.empty() & house.cells()).only()?;
        let digit = position.digits(cell).first()?;
        Some(Finding::new(Technique::FullHouse, 10, Candidate { cell, digit }, move |_| {
            let text = say!("full-house", cell, digit, house);
            Story::new(say!("full-house-look", house), [text]).cells(cell).houses([house])
        }))
    })
}

/// On a board with no boxes or regions, lines are the first thing that anyone scans, and rate as boxes do.
pub fn hidden_in_box(position: &Position) -> Option<Finding> {
    let regions = position.rules().region_houses();
    hidden(position, if regions.is_empty() { position.rules().houses() } else { regions }, 12)
}

pub fn hidden_in_line(position: &Position) -> Option<Finding> {
    hidden(position, position.rules().line_houses(), 15)
}

fn hidden(position: &Position, houses: &[Area], tenths: u8) -> Option<Finding> {
    houses.iter().filter(|house| !(house.cells() & position.empty()).is_empty()).find_map(|&house| {
        let single = |digit| Some(Candidate { cell: position.places_in(digit, house).only()?, digit });
        let single = Digit::all().find_map(single)?;
        Some(Finding::new(Technique::HiddenSingle, tenths, single, move |position| {
            stories::hidden(position, house, single, CellSet::EMPTY)
        }))
    })
}

pub fn naked(position: &Position) -> Option<Finding> {
    naked_at(position, position.cells_with(1).first()?, 23)
}

/// A naked single where clues leave few digits to check.
pub fn narrowed(position: &Position) -> Option<Finding> {
    naked_at(position, position.cells_with(1).iter().find(|&cell| is_narrowed(position, cell))?, 14)
}

fn naked_at(position: &Position, cell: Cell, tenths: u8) -> Option<Finding> {
    let single = Candidate { cell, digit: position.digits(cell).first()? };
    Some(Finding::new(Technique::NakedSingle, tenths, single, move |position| {
        stories::naked(position, single, DigitSet::EMPTY)
    }))
}
