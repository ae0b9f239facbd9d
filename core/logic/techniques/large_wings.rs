//! The wings from WXYZ up: n − 1 cells of a house with n candidates between them, and a cell with two of
//! those. If that cell takes one digit from them, they must use all the others.

use super::subsets::{Extent, find_cells};
use crate::grid::Area;
use crate::logic::finding::{Enough, Finding, Finds};
use crate::logic::position::{CandidateSet, Position};
use crate::logic::step::Story;
use crate::logic::{Candidate, Technique};
use crate::telling::{or, say, spelled};
use crate::{Cell, CellSet, Digit, DigitSet};

#[derive(Clone, Copy)]
struct Wing {
    house: Area,
    body: CellSet,
    digits: DigitSet,
    /// The cell with two candidates.
    tip: Cell,
    /// The tip's candidates that it sees everywhere in the body.
    linked: DigitSet,
}

/// The wings of `width` digits.
pub fn find(position: &Position, width: usize, finds: &mut Finds) -> Option<Enough> {
    let (bivalue, rules) = (position.cells_with(2), position.rules());
    for &house in rules.areas() {
        let empty = house.cells() & position.empty();
        // A house has as many digits left as empty cells.
        if empty.len() < width && house.cells().len() == rules.size().get() {
            continue;
        }
        find_cells(position, empty, Extent { size: width - 1, width }, |body, digits| {
            let tips = (!digits).iter().fold(bivalue - body, |tips, digit| tips - position.places(digit));
            for tip in tips.iter() {
                let is_linked =
                    |&digit: &Digit| ((position.places(digit) & body) - position.peers(tip)).is_empty();
                let linked: DigitSet = position.digits(tip).iter().filter(is_linked).collect();
                if !linked.is_empty()
                    && let Some(found) = (Wing { house, body, digits, tip, linked }).finding(position)
                {
                    finds.weigh(found);
                }
            }
            None::<()>
        });
    }
    None
}

impl Wing {
    fn finding(self, position: &Position) -> Option<Finding> {
        // With both of the tip's digits linked, the pattern holds each of its digits exactly once.
        let certain =
            if self.linked.len() == 2 { self.digits } else { position.digits(self.tip) - self.linked };
        let gone = position.seeing_each(certain, self.body | self.tip).if_any()?;
        // The scale takes a wing whose fullest cell is of middling size as the hardest to see.
        let fullest = self.body.iter().map(|cell| position.digits(cell).len()).max()?;
        let (technique, tenths) = match (self.digits.len(), fullest) {
            (4, 3) => (Technique::WxyzWing, 56),
            (4, _) => (Technique::WxyzWing, 55),
            (5, 3) => (Technique::VwxyzWing, 64),
            (5, 5) => (Technique::VwxyzWing, 62),
            (5, _) => (Technique::VwxyzWing, 63),
            _ => (Technique::UvwxyzWing, 66),
        };
        Some(Finding::new(technique, tenths, gone, move |position| self.teach(position, gone)))
    }

    fn holders(self, position: &Position, digit: Digit) -> CellSet {
        position.places(digit) & (self.body | self.tip)
    }

    fn teach(self, position: &Position, gone: CandidateSet) -> Story {
        let Self { house, body, digits, tip, linked } = self;
        let (size, width) = (|| spelled(body.len()), || spelled(digits.len()));
        let (taken, seen) = (or(linked.iter()), position.candidates(linked, body));
        let [taking, outcome, removal] = match (position.digits(tip) - linked).first() {
            Some(digit) => [
                say!(
                    "large-wing-one-link",
                    tip,
                    taken = taken.clone(),
                    size = size(),
                    rest = digits - linked
                ),
                say!(
                    "large-wing-either-way",
                    tip,
                    digit,
                    places = or((position.places(digit) & body).iter())
                ),
                say!("chain-ends-removing", holders = self.holders(position, digit), digit, gone),
            ],
            None => [
                say!("large-wing-two-links", tip, size = size()),
                say!("large-wing-locked", width = width(), cells = body | tip),
                say!("large-wing-removing", gone),
            ],
        };
        let pattern = [
            say!("large-wing", house, body, size = size(), width = width(), digits),
            say!("cell-options", cell = tip, digits = or(position.digits(tip).iter())),
            say!("large-wing-seen", size = size(), seen = seen.cells(), taken, tip),
        ];
        let look = say!("large-wing-look", tip, house, size = size(), width = width());
        let story = Story::new(look, pattern)
            .then([taking.with("cells", seen.cells() | tip), outcome, removal])
            .pattern(position.candidates(digits, body | tip))
            .houses([house]);
        let victims = digits.iter().map(|digit| (self.holders(position, digit), gone.places(digit)));
        let story = story.bonds(position.rules(), victims.chain([(tip.into(), seen.cells())]));
        seen.iter().fold(story, |story, to| story.link(Candidate { cell: tip, digit: to.digit }, to, false))
    }
}
