//! The avoidable rectangle: the player has filled two or three of its cells, and must not complete the pattern.

use super::{Rectangle, rectangles, typed};
use crate::logic::finding::{Enough, Finding, Finds};
use crate::logic::position::{CandidateSet, Position};
use crate::logic::step::Story;
use crate::logic::{Candidate, MarkRole, Technique};
use crate::telling::{and, or, say};
use crate::{Digit, DigitSet};

pub fn avoidable(position: &Position, finds: &mut Finds) -> Option<Enough> {
    let (entered, empty) = (position.entered(), position.empty());
    rectangles(position.rules(), entered, entered | empty).find_map(|rectangle| {
        let open = rectangle.cells() & empty;
        // Each is seen from its first filled cell only.
        if !(1..=2).contains(&open.len()) || (rectangle.cells() - open).first() != Some(rectangle.corner) {
            return None;
        }
        let [own, others] = [[rectangle.corner, rectangle.opposite], rectangle.sides]
            .map(|[one, other]| position.possible(one) & position.possible(other));
        let digit = own.first()?;
        (others - digit).iter().find_map(|other| finds.offer(rectangle.avoid(position, digit, other)?))
    })
}

impl Rectangle {
    /// It must not come to have `digit` at its corner and opposite, and `other` at its sides.
    fn avoid(self, position: &Position, digit: Digit, other: Digit) -> Option<Finding> {
        let open = self.cells() & position.empty();
        let mut fatal = CandidateSet::of(digit, open - self.sides());
        fatal.add(other, open & self.sides());
        let left = |cell| position.digits(cell) - fatal.digits_at(cell);
        let extras = open.iter().fold(DigitSet::EMPTY, |extras, cell| extras | left(cell));
        let (first, extra) = (open.first()?, extras.first()?);
        let gone = match open.len() {
            1 => fatal,
            _ if open.iter().all(|cell| left(cell) == extra.into()) => {
                position.seeing(extra, open).if_any()?
            }
            _ => return None,
        };
        Some(Finding::new(Technique::AvoidableRectangle, 47, gone, move |position| {
            let (filled, pair) = (self.cells() - open, DigitSet::from(digit) | other);
            let completing =
                fatal.iter().map(|Candidate { cell, digit }| say!("avoidable-were", cell, digit));
            let story = Story::new(say!("avoidable-look", cell = first), [say!("avoidable", filled, open)])
                .then([say!("avoidable-completed", completing = and(completing), pair)])
                .claim(fatal, [])
                .pattern(fatal)
                .cells(filled)
                .named(typed(Technique::AvoidableRectangle, open.len() as u8));
            match open.len() {
                1 => story.then([say!("so-remove", gone)]),
                _ => story
                    .then([say!("rectangle-one-extra", digit = extra, holders = open)])
                    .then([say!("so-one-of-them", holders = or(open.iter()), digit = extra, gone)])
                    .marks(MarkRole::On, position.candidates(extra, open)),
            }
        }))
    }
}
