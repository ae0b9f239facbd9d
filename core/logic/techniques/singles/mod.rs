//! Singles: a house with one empty cell, a digit with one place, a cell with one candidate.

mod by_clues;
mod stories;

pub use by_clues::{hidden_by, naked_by};

use super::clues::narrowed::is_narrowed;
use crate::grid::Area;
use crate::logic::finding::{Budget, Enough, Finding, Finds};
use crate::logic::position::Position;
use crate::logic::step::Story;
use crate::logic::{Candidate, Technique};
use crate::telling::say;
use crate::{Cell, CellSet, Digit, DigitSet};

/// The easiest single of any kind.
pub fn any(position: &Position) -> Option<Finding> {
    let singles = [Technique::FullHouse, Technique::HiddenSingle, Technique::NakedSingle];
    Finds::best(
        &singles,
        |_| true,
        &mut Budget::full(position.rules()),
        |finds| {
            [full_house, hidden_in_box, hidden_in_line, naked].iter().find_map(|find| find(position, finds))
        },
    )
}

pub fn full_house(position: &Position, finds: &mut Finds) -> Option<Enough> {
    position.rules().houses().iter().find_map(|&house| {
        let cell = (position.empty() & house.cells()).only()?;
        let digit = position.digits(cell).first()?;
        finds.offer(Finding::new(Technique::FullHouse, 10, Candidate { cell, digit }, move |_| {
            let text = say!("full-house", cell, digit, house);
            Story::new(say!("full-house-look", house), [text]).cells(cell).houses([house])
        }))
    })
}

/// On a board with no boxes or regions, lines are the first thing that anyone scans, and rate as boxes do.
pub fn hidden_in_box(position: &Position, finds: &mut Finds) -> Option<Enough> {
    let regions = position.rules().region_houses();
    hidden(position, if regions.is_empty() { position.rules().houses() } else { regions }, 12, finds)
}

pub fn hidden_in_line(position: &Position, finds: &mut Finds) -> Option<Enough> {
    hidden(position, position.rules().line_houses(), 15, finds)
}

fn hidden(position: &Position, houses: &[Area], tenths: u8, finds: &mut Finds) -> Option<Enough> {
    houses.iter().filter(|house| !(house.cells() & position.empty()).is_empty()).find_map(|&house| {
        let single = |digit| Some(Candidate { cell: position.places_in(digit, house).only()?, digit });
        Digit::all().filter_map(single).find_map(|single| {
            finds.offer(Finding::new(Technique::HiddenSingle, tenths, single, move |position| {
                stories::hidden(position, house, single, CellSet::EMPTY)
            }))
        })
    })
}

pub fn naked(position: &Position, finds: &mut Finds) -> Option<Enough> {
    position.cells_with(1).iter().find_map(|cell| naked_at(position, cell, 23, finds))
}

/// A naked single where clues leave few digits to check.
pub fn narrowed(position: &Position, finds: &mut Finds) -> Option<Enough> {
    let mut cells = position.cells_with(1).iter().filter(|&cell| is_narrowed(position, cell));
    cells.find_map(|cell| naked_at(position, cell, 14, finds))
}

fn naked_at(position: &Position, cell: Cell, tenths: u8, finds: &mut Finds) -> Option<Enough> {
    let single = Candidate { cell, digit: position.digits(cell).first()? };
    finds.offer(Finding::new(Technique::NakedSingle, tenths, single, move |position| {
        stories::naked(position, single, DigitSet::EMPTY)
    }))
}
