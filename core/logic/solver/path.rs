//! The way through a puzzle that hints would show, for whoever wants to know what it needs or to stop along it.

use crate::logic::finding::{Budget, Finding};
use crate::logic::order::easiest;
use crate::logic::position::Position;
use crate::logic::{Reasoning, Step, Technique};
use crate::{Effort, Grid, Language, OutOfBudget, Rules, SavedPosition};

/// A position, and the step that a hint would give there. It ends on a full board, or where logic does.
pub(crate) struct Path<'a> {
    position: Position<'a>,
    budget: Budget,
    next: Option<Finding>,
}

impl<'a> Path<'a> {
    pub fn new(rules: &'a Rules, givens: &Grid) -> Self {
        let (position, mut budget) = (Position::new(rules, givens), Budget::full(rules));
        Self { next: next(&position, &mut budget), position, budget }
    }

    /// Goes on to where the next step is of `technique`.
    pub fn up_to(mut self, technique: Technique) -> Option<Self> {
        while self.next.as_ref()?.technique != technique {
            self.next();
        }
        Some(self)
    }

    pub fn is_solved(&self) -> bool {
        self.position.empty().is_empty()
    }

    pub fn saved(&self) -> SavedPosition {
        let mut saved = SavedPosition::new(*self.position.values());
        let fitting = self.position.rules().candidates(&saved.values);
        for cell in self.position.empty().iter() {
            saved.struck[cell] = fitting[cell] - self.position.digits(cell);
        }
        saved
    }

    /// Takes the next step, and words it in English.
    pub fn next_step(&mut self) -> Option<Step> {
        let finding = self.next.take()?;
        let (conclusion, step) = (finding.conclusion, finding.into_step(&self.position, Language::ENGLISH));
        self.position.apply(&conclusion);
        self.next = next(&self.position, &mut self.budget);
        Some(step)
    }
}

impl Iterator for Path<'_> {
    type Item = Technique;

    fn next(&mut self) -> Option<Technique> {
        let Finding { technique, conclusion, .. } = self.next.take()?;
        self.position.apply(&conclusion);
        self.next = next(&self.position, &mut self.budget);
        Some(technique)
    }
}

fn next(position: &Position, budget: &mut Budget) -> Option<Finding> {
    (!position.empty().is_empty()).then(|| easiest::next(position, budget))?
}

/// The technique of each step from a position to the end. Where logic ends first, the last is the search.
pub(crate) fn techniques_from(
    rules: &Rules,
    givens: &Grid,
    saved: &SavedPosition,
    effort: Effort,
) -> Result<Vec<Technique>, OutOfBudget> {
    Budget::within(rules, effort, |budget| {
        let (mut position, mut techniques) = (Position::resumed(rules, givens, saved), Vec::new());
        while let Some(finding) = next(&position, budget) {
            position.apply(&finding.conclusion);
            techniques.push(finding.technique);
        }
        techniques.extend((!position.empty().is_empty()).then_some(Technique::Search));
        techniques
    })
}

/// Every instance of a technique in a position of a classic puzzle, the one that a hint would choose first.
pub(crate) fn instances(technique: Technique, givens: &Grid, saved: &SavedPosition) -> Vec<Reasoning> {
    let position = Position::resumed(Rules::classic(), givens, saved);
    let found = easiest::instances(&position, technique, &mut Budget::full(Rules::classic()));
    found.into_iter().map(|finding| finding.into_reasoning(&position)).collect()
}
