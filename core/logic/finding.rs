//! What a technique hands back: its effect at once, and its story only if someone asks.

use std::cmp::Reverse;

use super::candidate::CandidateSet;
use super::position::Position;
use super::story::Story;
use super::{Candidate, Rating, Step, Technique};

/// What a step does to the position.
#[derive(Clone, Copy)]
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
    teach: Box<dyn FnOnce(&Position) -> Story>,
}

impl Finding {
    /// `teach` will get the position in which the deduction was found.
    pub fn new(
        technique: Technique,
        tenths: u8,
        effect: impl Into<Effect>,
        teach: impl FnOnce(&Position) -> Story + 'static,
    ) -> Self {
        Self { technique, rating: Rating::at(tenths), effect: effect.into(), teach: Box::new(teach) }
    }

    /// The lowest rated of `findings`; among those, the first that eliminates the most.
    pub fn easiest(findings: Vec<Self>) -> Option<Self> {
        findings.into_iter().min_by_key(|finding| match finding.effect {
            Effect::Place(_) => (finding.rating, Reverse(usize::MAX)),
            Effect::Eliminate(candidates) => (finding.rating, Reverse(candidates.len())),
        })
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
