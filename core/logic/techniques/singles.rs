//! Singles: a house with one empty cell, a digit with one place, a cell with one candidate.

use crate::logic::finding::Finding;
use crate::logic::geometry::{BOXES, HOUSES, LINES, only};
use crate::logic::lesson::Lesson;
use crate::logic::position::Position;
use crate::logic::{Candidate, Technique};
use crate::telling::{clauses, say};
use crate::{Cell, CellSet, Digit, DigitSet, House};

/// The easiest single of any kind.
pub fn any(position: &Position) -> Option<Finding> {
    full_house(position)
        .or_else(|| hidden_in_box(position))
        .or_else(|| hidden_in_line(position))
        .or_else(|| naked(position))
}

pub fn full_house(position: &Position) -> Option<Finding> {
    HOUSES.iter().find_map(|&(house, cells)| {
        let cell = only(position.empty() & cells)?;
        let digit = position.digits(cell).first()?;
        Some(Finding::new(Technique::FullHouse, 10, Candidate { cell, digit }, move |_| {
            let text = say!("full-house", cell, digit, house);
            Lesson::new(say!("full-house-look", house), [text]).cells(cell).houses([house])
        }))
    })
}

pub fn hidden_in_box(position: &Position) -> Option<Finding> {
    hidden(position, BOXES, 12)
}

pub fn hidden_in_line(position: &Position) -> Option<Finding> {
    hidden(position, LINES, 15)
}

fn hidden(position: &Position, houses: &[(House, CellSet)], tenths: u8) -> Option<Finding> {
    houses.iter().find_map(|&(house, cells)| {
        let single = |digit| Some(Candidate { cell: only(position.places(digit) & cells)?, digit });
        let single = Digit::all().find_map(single)?;
        Some(Finding::new(Technique::HiddenSingle, tenths, single, move |position| {
            teach_hidden(position, house, single)
        }))
    })
}

fn teach_hidden(position: &Position, house: House, Candidate { cell, digit }: Candidate) -> Lesson {
    let others = (position.empty() & house.cells()) - cell;
    let (blockers, unexplained) = blockers(position, digit, others);
    let mut parts = vec![say!("hidden-single-need", house, digit)];
    if blockers.is_empty() {
        parts.push(say!("hidden-single-all-removed", cell, digit));
    } else {
        let all = unexplained.is_empty();
        parts.extend((!all).then(|| say!("hidden-single-removed", cells = unexplained)));
        parts.push(say!("hidden-single-blocked", blockers, all, cell, digit));
    }
    Lesson::new(say!("hidden-single-look", house, digit), parts).cells(blockers | cell).houses([house])
}

/// A few cells that hold `digit` and between them see `cells`, and those of `cells` that none sees.
fn blockers(position: &Position, digit: Digit, mut cells: CellSet) -> (CellSet, CellSet) {
    let holders = Cell::all().filter(|&cell| position.values().get(cell) == Some(digit));
    let mut blockers = CellSet::EMPTY;
    while let Some(holder) = holders.clone().max_by_key(|holder| (holder.peers() & cells).len()) {
        if (holder.peers() & cells).is_empty() {
            break;
        }
        blockers |= holder;
        cells -= holder.peers();
    }
    (blockers, cells)
}

pub fn naked(position: &Position) -> Option<Finding> {
    let cell = position.cells_with(1).first()?;
    let digit = position.digits(cell).first()?;
    Some(Finding::new(Technique::NakedSingle, 23, Candidate { cell, digit }, move |position| {
        let seen: DigitSet = cell.peers().iter().filter_map(|peer| position.values().get(peer)).collect();
        let removed = !seen - digit;
        let mut reasons = Vec::new();
        if !seen.is_empty() {
            reasons.push(say!("naked-single-seen", digits = seen));
        }
        if !removed.is_empty() {
            reasons.push(say!("naked-single-removed", digits = removed));
        }
        let text = say!("naked-single", cell, digit, reasons = clauses(reasons));
        Lesson::new(say!("naked-single-look", cell), [text]).cells(cell).houses(cell.houses())
    }))
}
