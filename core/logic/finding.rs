//! What a technique hands back: its effect at once, and its words only if someone asks.

use std::cmp::Reverse;

use super::candidate::CandidateSet;
use super::position::Position;
use super::{Candidate, Link, Mark, MarkRole, Rating, Step, Technique};
use crate::{CellSet, House};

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
    teach: Box<dyn FnOnce(&Position) -> Lesson>,
}

impl Finding {
    /// `teach` will get the position in which the deduction was found.
    pub fn new(
        technique: Technique,
        tenths: u8,
        effect: impl Into<Effect>,
        teach: impl FnOnce(&Position) -> Lesson + 'static,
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
        let mut step = (self.teach)(position).into_step(self.technique, self.rating);
        match self.effect {
            Effect::Place(candidate) => step.place.push(candidate),
            Effect::Eliminate(candidates) => step.eliminate.extend(candidates.iter()),
        }
        step.eliminate.sort();
        step
    }
}

/// The words and the drawing of a step.
#[derive(Default)]
pub(super) struct Lesson {
    name: Option<String>,
    look: String,
    text: String,
    cells: CellSet,
    houses: Vec<House>,
    marks: Vec<Mark>,
    links: Vec<Link>,
}

impl Lesson {
    pub fn new(look: String, text: String) -> Self {
        Self { look, text, ..Self::default() }
    }

    /// Gives it a more exact name than its technique's.
    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn cells(mut self, cells: impl Into<CellSet>) -> Self {
        self.cells |= cells.into();
        self
    }

    pub fn houses(mut self, houses: impl IntoIterator<Item = House>) -> Self {
        for house in houses {
            if !self.houses.contains(&house) {
                self.houses.push(house);
            }
        }
        self
    }

    /// Adds candidates, and their cells, to the pattern. A candidate keeps the first role that it is given.
    pub fn marks(mut self, role: MarkRole, candidates: impl Into<CandidateSet>) -> Self {
        for Candidate { cell, digit } in candidates.into().iter() {
            self.cells |= cell;
            if !self.marks.iter().any(|mark| (mark.cell, mark.digit) == (cell, digit)) {
                self.marks.push(Mark { cell, digit, role });
            }
        }
        self
    }

    pub fn pattern(self, candidates: impl Into<CandidateSet>) -> Self {
        self.marks(MarkRole::Pattern, candidates)
    }

    pub fn link(mut self, from: Candidate, to: Candidate, strong: bool) -> Self {
        let link = Link { from, to, strong };
        if !self.links.contains(&link) {
            self.links.push(link);
        }
        self
    }

    /// A step that has no effect yet.
    pub fn into_step(self, technique: Technique, rating: Rating) -> Step {
        Step {
            technique,
            name: self.name.unwrap_or_else(|| technique.name().to_owned()),
            rating,
            text: self.text,
            look: self.look,
            place: Vec::new(),
            eliminate: Vec::new(),
            cells: self.cells,
            houses: self.houses,
            candidates: self.marks,
            links: self.links,
            assumed: Vec::new(),
            warning: None,
        }
    }
}
