//! What a step says and what it draws.

use super::candidate::CandidateSet;
use super::{Candidate, Link, Mark, MarkRole, Rating, Step, Technique};
use crate::telling::{ENGLISH, Phrase, Reasoning, say};
use crate::{CellSet, House};

/// The reasoning and the drawing of a step.
pub(super) struct Lesson {
    name: Option<Phrase>,
    look: Phrase,
    parts: Vec<Phrase>,
    cells: CellSet,
    houses: Vec<House>,
    marks: Vec<Mark>,
    links: Vec<Link>,
}

impl Lesson {
    /// `look` says where to look, without the answer. Each of `parts` is a sentence or two of the argument.
    pub fn new(look: Phrase, parts: impl IntoIterator<Item = Phrase>) -> Self {
        Self {
            name: None,
            look,
            parts: parts.into_iter().collect(),
            cells: CellSet::EMPTY,
            houses: Vec::new(),
            marks: Vec::new(),
            links: Vec::new(),
        }
    }

    /// Goes on with the argument.
    pub fn then(mut self, parts: impl IntoIterator<Item = Phrase>) -> Self {
        self.parts.extend(parts);
        self
    }

    /// Gives it a more exact name than its technique's.
    pub fn named(self, name: Phrase) -> Self {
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
        let name = self.name.unwrap_or_else(|| say!("technique", technique));
        let reasoning = Reasoning { name, look: self.look, parts: self.parts };
        Step {
            technique,
            name: ENGLISH.tell(&reasoning.name),
            rating,
            text: ENGLISH.tell_all(&reasoning.parts),
            look: ENGLISH.tell(&reasoning.look),
            place: Vec::new(),
            eliminate: Vec::new(),
            cells: self.cells,
            houses: self.houses,
            candidates: self.marks,
            links: self.links,
            assumed: Vec::new(),
            warning: None,
            reasoning,
        }
    }
}
