//! A puzzle that logic is part way through, for the generator to see where it sticks and to help it on.

use crate::logic::finding::{Budget, Finding};
use crate::logic::order::by_rating::rows_up_to;
use crate::logic::order::row::Row;
use crate::logic::position::Position;
use crate::logic::{Candidate, Grade, Rating, Technique};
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
        self.advance_while(ceiling, |_| true)
    }

    /// The same, but it gives up once `goes_on` says no to a step's rating.
    pub fn advance_while(
        &mut self,
        ceiling: Rating,
        mut goes_on: impl FnMut(Rating) -> bool,
    ) -> Option<Grade> {
        let rows = rows_up_to(&self.position, ceiling);
        while !self.position.empty().is_empty() {
            let step =
                rows.iter().find_map(|row| self.take(row, ceiling))?.filter(|step| goes_on(step.rating))?;
            if step.rating > self.grade.rating {
                self.grade = step;
            }
        }
        Some(self.grade)
    }

    /// Takes every step that it can, on another budget than its own.
    pub(crate) fn finish_on(mut self, budget: &mut Budget) -> Option<Grade> {
        std::mem::swap(&mut self.budget, budget);
        let grade = self.advance(Rating::HIGHEST);
        *budget = self.budget;
        grade
    }

    /// None if the row finds nothing. Else it takes the step and grades it, unless that is above `ceiling`.
    fn take(&mut self, row: &Row, ceiling: Rating) -> Option<Option<Grade>> {
        // A rating need not choose between the deductions from clues, and takes them all at once.
        if row.is_for_clues() {
            let grade = Grade { rating: Rating::at(row.lowest), technique: row.techniques[0] };
            return row.sweep(&mut self.position, |_, _| true).then_some(Some(grade));
        }
        let found = row.try_on(&self.position, &mut self.budget);
        let &Finding { rating, technique, ref conclusion, .. } = found.as_ref()?;
        Some((rating <= ceiling).then(|| {
            self.position.apply(conclusion);
            Grade { rating, technique }
        }))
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
