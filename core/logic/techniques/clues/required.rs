//! Digits that a clue has to hold, because it needs them or because a house has no other place for them.

use super::deduction::any_of;
use super::{Deduction, Lens, introduce};
use crate::logic::Candidate;
use crate::logic::position::{CandidateSet, Position};
use crate::logic::step::Story;
use crate::rules::{Constraint, Shape};
use crate::telling::{or, say};
use crate::{CellSet, Digit, DigitSet};

/// Each of `digits` is in one of `cells`, as `teach` shows. So it is in its only place, or in no cell that sees all.
pub(super) fn among(
    position: &Position,
    digits: DigitSet,
    cells: CellSet,
    teach: impl FnOnce(&Position, DigitSet) -> Story + 'static,
) -> Option<Deduction> {
    let digits = digits & position.digits_among(cells);
    let single = |digit| Some(Candidate { cell: (position.places(digit) & cells).only()?, digit });
    if let Some(single @ Candidate { cell, digit }) = digits.iter().find_map(single) {
        return Some(Deduction::placing(single, move |position| {
            teach(position, digit.into()).then([say!(
                "required-once",
                digit,
                cell,
                others = or((cells - cell).iter())
            )])
        }));
    }
    Deduction::removing(position.seeing_each(digits, cells), move |position, gone| {
        let (mut story, mut left) = (teach(position, gone.digits()), gone.digits());
        while let Some(first) = left.first() {
            let places = position.places(first) & cells;
            let digits: DigitSet =
                left.iter().filter(|&digit| position.places(digit) & cells == places).collect();
            let victims = digits.iter().fold(CellSet::EMPTY, |all, digit| all | gone.places(digit));
            story = match position.rules().houses_holding(places | victims).next() {
                Some(house) => story
                    .then([say!("required-in-house", digits, places = or(places.iter()), house)])
                    .houses([house]),
                None => story.then([say!("required-seen", digits, places = or(places.iter()))]),
            };
            story = story.pattern(position.candidates(digits, places));
            left -= digits;
        }
        story
    })
}

/// The digits that are written on a clue, as on a quadruple.
pub fn listed(position: &Position, index: usize) -> Option<Deduction> {
    let constraint = &position.rules().constraints()[index];
    let Shape::Corner(corner) = position.rules().rule(constraint.rule).shape() else { return None };
    let (cells, filled) = (constraint.cells, constraint.cells - position.empty());
    let is_missing = |&digit: &Digit| {
        let held = filled.iter().filter(|&cell| position.values().get(cell) == Some(digit));
        held.count() < corner.digits.iter().filter(|&&each| each == digit).count()
    };
    let digits = corner.digits.iter().copied().filter(is_missing).collect();
    among(position, digits, cells - filled, move |position, _| introduce(position, index, cells))
}

/// Whether a constraint cannot be met without `digit` in one of `places`.
fn needs(position: &Position, constraint: &Constraint, digit: Digit, places: CellSet) -> bool {
    let mut open = Lens::Noted.of(position, constraint.cells);
    places.iter().for_each(|cell| open[cell] -= digit);
    constraint.narrow(&mut open).is_none()
}

/// A digit without which a clue cannot be met. With `partly`, some of its cells are enough to need it.
pub fn needed(position: &Position, index: usize, partly: bool) -> Option<Deduction> {
    let constraint = &position.rules().constraints()[index];
    let cells = constraint.cells;
    let (digit, places) = position.digits_among(cells).iter().find_map(|digit| {
        let all = position.places(digit) & cells;
        needs(position, constraint, digit, all).then_some(())?;
        let mut tried = Vec::new();
        let mut seen = (position.places(digit) - cells).iter().map(|cell| position.peers(cell) & all);
        let places = seen.find(|&places| {
            let is_new = places.len() > 1 && (partly || places == all) && !tried.contains(&places);
            tried.extend(is_new.then_some(places));
            is_new && needs(position, constraint, digit, places)
        })?;
        Some((digit, places))
    })?;
    among(position, digit.into(), places, move |position, _| {
        let open = cells & position.empty();
        introduce(position, index, cells).then([say!(
            "required-by-trial",
            digit,
            cells = open,
            places = or(places.iter()),
            partly
        )])
    })
}

/// A house's places for a digit all lie on a clue, which has to be met with the digit in one of them.
pub fn given_by_house(position: &Position, index: usize) -> Option<Deduction> {
    let (rules, constraint) = (position.rules(), &position.rules().constraints()[index]);
    let (cells, empty) = (constraint.cells, constraint.cells & position.empty());
    let houses = rules.houses().iter().filter(|house| (house.cells() & empty).len() > 1);
    let mut needs = houses.flat_map(|&house| {
        position.digits_among(house.cells() & empty).iter().map(move |digit| (house, digit))
    });
    needs.find_map(|(house, digit)| {
        let places = Some(position.places_in(digit, house)).filter(|&places| (places - cells).is_empty())?;
        let (open, mut kept) = (Lens::Noted.of(position, cells), [DigitSet::EMPTY; 81]);
        for place in places.iter() {
            let mut supposed = open;
            (position.peers(place) & empty).iter().for_each(|peer| supposed[peer] -= digit);
            supposed[place] = digit.into();
            if constraint.narrow(&mut supposed).is_some() {
                empty.iter().for_each(|cell| kept[cell] |= supposed[cell]);
            }
        }
        Deduction::keeping(
            position,
            Lens::Noted,
            cells,
            |cell| kept[cell],
            move |position, gone| {
                let parts = [
                    say!("required-by-house", house, digit, places = or(places.iter())),
                    say!("required-by-house-barring", victims = any_of(gone)),
                ];
                introduce(position, index, cells)
                    .then(parts)
                    .pattern(CandidateSet::of(digit, places))
                    .houses([house])
            },
        )
    })
}
