//! An almost locked set: some cells of a house with one more candidate than cells. If it loses one digit, it has all
//! the others.

use std::collections::HashSet;

use crate::grid::Area;
use crate::logic::position::Position;
use crate::logic::techniques::subsets::{Extent, find_cells};
use crate::{CellSet, Digit, DigitSet};

/// The most sets that are looked at, the smallest first.
const MOST_SETS: usize = 800;

#[derive(Clone, Copy)]
pub struct Set {
    pub house: Area,
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// A set, with what the search asks of it again and again.
pub struct Surveyed {
    pub set: Set,
    /// By digit, its places in the set.
    places: [CellSet; 9],
    /// By digit, its places that see all of those.
    pub rivals: [CellSet; 9],
}

impl Surveyed {
    /// The digits that both have, and that only one of them can hold.
    pub fn links(&self, other: &Self) -> DigitSet {
        let is_linked = |digit: &Digit| (other.places[digit.index()] - self.rivals[digit.index()]).is_empty();
        (self.set.digits & other.set.digits).iter().filter(is_linked).collect()
    }

    /// What goes if one of the two holds `digit`.
    pub fn common_rivals(&self, other: &Self, digit: Digit) -> CellSet {
        self.rivals[digit.index()] & other.rivals[digit.index()]
    }
}

/// The smallest come first.
pub fn all(position: &Position) -> Vec<Surveyed> {
    let (rules, mut sets, mut seen) = (position.rules(), Vec::new(), HashSet::new());
    for size in 1..rules.size().get() {
        for &house in rules.houses().iter().rev().chain(rules.groups()) {
            find_cells(
                position,
                house.cells() & position.empty(),
                Extent { size, width: size + 1 },
                |cells, digits| {
                    sets.extend(seen.insert(cells).then_some(Set { house, cells, digits }));
                    None::<()>
                },
            );
        }
    }
    let survey = |set: Set| {
        let places = std::array::from_fn(|at| position.places(Digit::at(at)) & set.cells);
        let rivals = position.seeing_each(set.digits, set.cells);
        Surveyed { set, places, rivals: std::array::from_fn(|at| rivals.places(Digit::at(at))) }
    };
    sets.into_iter().take(MOST_SETS).map(survey).collect()
}
