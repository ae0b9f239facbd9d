//! What a technique hands back: its effect at once, and its story only if someone asks.

use super::candidate::CandidateSet;
use super::position::Position;
use super::story::Story;
use super::{Candidate, Rating, Step, Technique};
use crate::CellSet;

/// What a step does to the position.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Effect {
    Place(Candidate),
    Eliminate(CandidateSet),
}

impl From<Candidate> for Effect {
    fn from(candidate: Candidate) -> Self {
        Self::Place(candidate)
    }
}

impl From<CandidateSet> for Effect {
    fn from(candidates: CandidateSet) -> Self {
        Self::Eliminate(candidates)
    }
}

/// A deduction that is not yet put into words, since a rating needs none.
pub(super) struct Finding {
    pub technique: Technique,
    pub rating: Rating,
    pub effect: Effect,
    /// The candidates of a chain, or two for each cell of almost locked sets. It is 0 for a pattern of a set shape.
    pub length: u8,
    teach: Box<dyn FnOnce(&Position) -> Story>,
}

/// What makes two findings the same step. A chain has no cells here, since all with one effect count as one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Identity {
    technique: Technique,
    effect: Effect,
    pub cells: CellSet,
}

impl Finding {
    /// `teach` will get the position in which the deduction was found.
    pub fn new(
        technique: Technique,
        tenths: u8,
        effect: impl Into<Effect>,
        teach: impl FnOnce(&Position) -> Story + 'static,
    ) -> Self {
        Self {
            technique,
            rating: Rating::at(tenths),
            effect: effect.into(),
            length: 0,
            teach: Box::new(teach),
        }
    }

    pub fn of_length(self, length: usize) -> Self {
        Self { length: length.try_into().unwrap_or(u8::MAX), ..self }
    }

    /// It takes the story to know the cells, so the finding comes back with that written.
    pub fn identified(self, position: &Position) -> (Identity, Self) {
        let identity = Identity { technique: self.technique, effect: self.effect, cells: CellSet::EMPTY };
        if self.length > 0 {
            return (identity, self);
        }
        let story = (self.teach)(position);
        (Identity { cells: story.all_cells(), ..identity }, Self { teach: Box::new(|_| story), ..self })
    }

    pub fn into_step(self, position: &Position) -> Step {
        let mut step = (self.teach)(position).into_step(position.rules(), self.technique, self.rating);
        match self.effect {
            Effect::Place(candidate) => step.place.push(candidate),
            Effect::Eliminate(candidates) => step.eliminate.extend(candidates.iter()),
        }
        step.eliminate.sort();
        step
    }
}
