//! Clues that are a list of cases, such as a sandwich: a candidate that is in none of those that still fit goes.

use super::{Deduction, Lens, introduce, ways};
use crate::DigitSet;
use crate::logic::position::Position;
use crate::rules::{Cases, Kind, Rule, Shape};

fn cases<'a>(position: &Position<'a>, index: usize) -> Option<(&'a Cases, &'a Rule)> {
    let constraint = &position.rules().constraints()[index];
    let Kind::Cases(cases) = &constraint.kind else { return None };
    (!(constraint.cells & position.empty()).is_empty())
        .then(|| (cases, position.rules().rule(constraint.rule)))
}

/// A clue outside the board counts only with up to `most` cases. People see through the others at once, however many they have.
pub fn fitting(position: &Position, index: usize, lens: Lens, most: usize) -> Option<Deduction> {
    let (_, rule) = cases(position, index)?;
    let most = if matches!(rule.shape(), Shape::Outside(_)) { most } else { usize::MAX };
    narrow(position, index, lens, most, DigitSet::ALL)
}

/// Where a sandwich's crusts can be, by how many cells its sum takes. With `beside_one`, one of them is placed.
pub fn crusts(position: &Position, index: usize, beside_one: bool) -> Option<Deduction> {
    let (cases, Rule::Sandwich(_)) = cases(position, index)? else { return None };
    let crusts = ways::crusts(position.rules());
    let placed = cases
        .cells
        .iter()
        .filter_map(|&cell| position.values().get(cell))
        .filter(|&digit| crusts.contains(digit));
    (usize::from(beside_one)..2)
        .contains(&placed.count())
        .then(|| narrow(position, index, Lens::Bare, usize::MAX, crusts))?
}

/// The same, given the places that each crust has left. The candidates of other digits are left out of it.
pub fn noted_crusts(position: &Position, index: usize) -> Option<Deduction> {
    let (_, Rule::Sandwich(_)) = cases(position, index)? else { return None };
    narrow(position, index, Lens::Noted, usize::MAX, ways::crusts(position.rules()))
}

/// Only `digits` go, and only their candidates count.
fn narrow(position: &Position, index: usize, lens: Lens, most: usize, digits: DigitSet) -> Option<Deduction> {
    let ((cases, _), cells) = (cases(position, index)?, position.rules().constraints()[index].cells);
    let mut open = lens.of(position, cells);
    if lens.is_noted() && digits != DigitSet::ALL {
        let bare = Lens::Bare.of(position, cells);
        cells.iter().for_each(|cell| open[cell] |= bare[cell] - digits);
    }
    (most == usize::MAX || cases.count(&open) <= most).then_some(())?;
    let mut kept = open;
    cases.narrow(&mut kept)?;
    Deduction::keeping(
        position,
        lens,
        cells,
        |cell| kept[cell] | !digits,
        move |position, gone| {
            let parts = self::cases(position, index)
                .map(|(cases, rule)| ways::tell(position.rules(), rule, cases, &open, gone));
            let parts = parts.into_iter().flatten().map(|part| part.with("noted", lens.is_noted()));
            introduce(position, index, cells).then(parts)
        },
    )
}
