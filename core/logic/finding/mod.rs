//! What a technique hands back: its conclusion at once, and its story only if someone asks.

mod budget;
mod finds;

pub(crate) use budget::Budget;
pub(crate) use finds::{Enough, Finds};

use crate::logic::position::{Conclusion, Position};
use crate::logic::step::Story;
use crate::logic::{Rating, Reasoning, Step, Technique};
use crate::{CellSet, Language};

/// Writes a story, given the position in which its deduction was found.
pub(crate) type Teach = Box<dyn FnOnce(&Position) -> Story>;

/// A deduction that is not yet put into words, since a rating needs none.
pub(crate) struct Finding {
    pub technique: Technique,
    pub rating: Rating,
    pub conclusion: Conclusion,
    /// The candidates of a chain, or two for each cell of almost locked sets. It is 0 for a pattern of a set shape.
    pub length: u8,
    teach: Teach,
}

/// What makes two findings the same step. A chain has no cells here, since all with one conclusion count as one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Identity {
    technique: Technique,
    conclusion: Conclusion,
    pub cells: CellSet,
}

impl Finding {
    pub fn new(
        technique: Technique,
        tenths: u8,
        conclusion: impl Into<Conclusion>,
        teach: impl FnOnce(&Position) -> Story + 'static,
    ) -> Self {
        Self {
            technique,
            rating: Rating::at(tenths),
            conclusion: conclusion.into(),
            length: 0,
            teach: Box::new(teach),
        }
    }

    pub fn of_length(self, length: usize) -> Self {
        Self { length: length.try_into().unwrap_or(u8::MAX), ..self }
    }

    /// It takes the story to know the cells, so the finding comes back with that written.
    pub fn identified(self, position: &Position) -> (Identity, Self) {
        let identity =
            Identity { technique: self.technique, conclusion: self.conclusion, cells: CellSet::EMPTY };
        if self.length > 0 {
            return (identity, self);
        }
        let story = (self.teach)(position);
        (Identity { cells: story.cells, ..identity }, Self { teach: Box::new(|_| story), ..self })
    }

    pub fn into_reasoning(self, position: &Position) -> Reasoning {
        let story = (self.teach)(position);
        Reasoning::new(position.rules(), self.technique, self.rating, Some(self.conclusion), story)
    }

    pub fn into_step(self, position: &Position, language: Language) -> Step {
        Step::new(self.into_reasoning(position), language)
    }
}
