//! A puzzle that logic is part way through, for the generator to see where it sticks and to help it on.

use super::budget::Budget;
use super::order::first_finding;
use super::position::Position;
use super::{Candidate, Grade, Rating, Technique};
use crate::rules::Candidates;
use crate::{Cell, CellSet, Digit, Grid, Rules};

pub(crate) struct Progress<'a> {
    position: Position<'a>,
    budget: Budget,
    grade: Grade,
}

impl<'a> Progress<'a> {
    pub fn new(rules: &'a Rules, givens: &Grid) -> Self {
        let grade = Grade { rating: Rating::LOWEST, technique: Technique::FullHouse };
        Self { position: Position::new(rules, givens), budget: Budget::full(rules), grade }
    }

    /// Takes steps that rate up to `ceiling` while there are any. If they fill the board, it gives the hardest so far.
    pub fn advance(&mut self, ceiling: Rating) -> Option<Grade> {
        while !self.position.empty().is_empty() {
            let finding = first_finding(&self.position, ceiling, &mut self.budget)
                .filter(|found| found.rating <= ceiling)?;
            if finding.rating > self.grade.rating {
                self.grade = Grade { rating: finding.rating, technique: finding.technique };
            }
            self.position.apply(&finding.effect);
        }
        Some(self.grade)
    }

    /// Takes every step that it can, on another budget than its own.
    pub(super) fn finish_on(mut self, budget: &mut Budget) -> Option<Grade> {
        std::mem::swap(&mut self.budget, budget);
        let grade = self.advance(Rating::HIGHEST);
        *budget = self.budget;
        grade
    }

    /// Fills an empty cell with no step.
    pub fn give(&mut self, cell: Cell, digit: Digit) {
        self.position.apply(&Candidate { cell, digit }.into());
    }

    pub fn empty(&self) -> CellSet {
        self.position.empty()
    }

    /// What each cell may hold. A filled cell has just its own digit.
    pub fn possibilities(&self) -> Candidates {
        self.position.possibilities()
    }
}
