//! Locked candidates: a house's places for a digit all lie where it crosses a second house, so the rest of
//! that second house loses the digit.

use crate::logic::candidate::CandidateSet;
use crate::logic::finding::Finding;
use crate::logic::geometry::{BOXES, LINES, houses_holding, only};
use crate::logic::lesson::Lesson;
use crate::logic::position::Position;
use crate::logic::{Candidate, MarkRole, Technique};
use crate::telling::{or, say};
use crate::{CellSet, Digit, House};

#[derive(Clone, Copy)]
struct Lock {
    digit: Digit,
    /// The house that needs the digit.
    base: House,
    /// The house that holds all of its places.
    cover: House,
    places: CellSet,
    /// The other places in `cover`.
    targets: CellSet,
}

pub fn pointing(position: &Position) -> Option<Finding> {
    locks(position, BOXES).next().map(|lock| lock.eliminating(Technique::Pointing, 26))
}

pub fn claiming(position: &Position) -> Option<Finding> {
    locks(position, LINES).next().map(|lock| lock.eliminating(Technique::Claiming, 28))
}

pub fn direct_pointing(position: &Position) -> Option<Finding> {
    locks(position, BOXES).find_map(|lock| lock.placing(position, BOXES, Technique::DirectPointing, 17))
}

pub fn direct_claiming(position: &Position) -> Option<Finding> {
    locks(position, LINES).find_map(|lock| lock.placing(position, LINES, Technique::DirectClaiming, 19))
}

fn locks(position: &Position, bases: &'static [(House, CellSet)]) -> impl Iterator<Item = Lock> {
    bases.iter().flat_map(move |&(base, cells)| {
        Digit::all().filter_map(move |digit| {
            let places = position.places(digit) & cells;
            let cover = houses_holding(places).find(|&house| house != base)?;
            let targets = position.places_in(digit, cover) - cells;
            (!targets.is_empty()).then_some(Lock { digit, base, cover, places, targets })
        })
    })
}

impl Lock {
    fn eliminating(self, technique: Technique, tenths: u8) -> Finding {
        let gone = CandidateSet::of(self.digit, self.targets);
        Finding::new(technique, tenths, gone, move |_| {
            self.teach(self.base).then([say!(
                "locked-cover-removing",
                digit = self.digit,
                cover = self.cover,
                gone
            )])
        })
    }

    /// The hidden single that the lock leaves in a house of the same kind as its base.
    fn placing(
        self,
        position: &Position,
        houses: &[(House, CellSet)],
        technique: Technique,
        tenths: u8,
    ) -> Option<Finding> {
        let digit = self.digit;
        let (house, cell) = houses.iter().find_map(|&(house, cells)| {
            let touched = house.kind() == self.base.kind() && !(cells & self.targets).is_empty();
            only((position.places(digit) & cells) - self.targets)
                .filter(|_| touched)
                .map(|cell| (house, cell))
        })?;
        Some(Finding::new(technique, tenths, Candidate { cell, digit }, move |_| {
            let ending =
                [say!("locked-cover", digit, cover = self.cover), say!("leaves-single", house, cell, digit)];
            let excluded = CandidateSet::of(digit, self.targets & house.cells());
            self.teach(house).then(ending).marks(MarkRole::Off, excluded).cells(cell).houses([house])
        }))
    }

    fn teach(self, also: House) -> Lesson {
        let Self { digit, base, cover, places, .. } = self;
        let look = say!("where-digit-look", digit, houses = vec![base, also]);
        Lesson::new(look, [say!("locked-places", base, digit, places = or(places.iter()))])
            .pattern(CandidateSet::of(digit, places))
            .houses([base, cover])
    }
}
