//! Every step of a position.

use crate::logic::finding::{Budget, Finding};
use crate::logic::order::by_teaching::{self, LAST_LISTED};
use crate::logic::order::easiest;
use crate::logic::order::row::only_houses;
use crate::logic::position::Position;
use crate::logic::{Candidate, Step, Technique, Warning};
use crate::{Cell, Effort, Grid, Language, Rules, SavedPosition};

/// The most steps in a list.
const MOST_STEPS: usize = 2_000;

/// Findings that are put into words as they are taken.
pub(crate) struct Steps<'a> {
    position: Position<'a>,
    findings: std::vec::IntoIter<Finding>,
    assumed: Vec<Candidate>,
    warning: Option<Warning>,
    language: Language,
}

impl Rules {
    /// Every step that can be made in a position, in the teaching order. It reads the position's values and struck
    /// digits, and not its notes.
    ///
    /// There is each instance of each technique but nishio and the forcing chains. Of chains and almost locked sets
    /// there is the smallest for each conclusion. Techniques that rely on one solution are left out unless `givens` have
    /// just one, and the position agrees with it. The work is bounded on any board, and the list ends at 2,000 steps.
    ///
    /// A step is put into words only when it is taken, so `len`, `skip` and `take` give a page cheaply.
    ///
    /// ```
    /// use ninefold_core::{Difficulty, Language, Rules, SavedPosition, generate};
    ///
    /// let (puzzle, _) = generate(Difficulty::Easy, 1);
    /// let start = SavedPosition::new(*puzzle.givens());
    /// let steps = Rules::classic().steps(puzzle.givens(), &start, Language::ENGLISH);
    /// println!("The first 3 of {}:", steps.len());
    /// steps.take(3).for_each(|step| println!("{}", step.text));
    /// ```
    pub fn steps(
        &self,
        givens: &Grid,
        position: &SavedPosition,
        language: Language,
    ) -> impl ExactSizeIterator<Item = Step> + use<'_> {
        let SavedPosition { values, struck, .. } = position;
        let agrees_with = |solution: &Grid| {
            Cell::all().all(|cell| match values.get(cell) {
                None => {
                    givens.get(cell).is_none()
                        && solution.get(cell).is_none_or(|right| !struck[cell].contains(right))
                }
                value => value == solution.get(cell),
            })
        };
        let is_unique = only_houses(self)
            && self.puzzle(*givens, Effort::Brief).is_ok_and(|puzzle| agrees_with(puzzle.solution()));
        Steps::of(Position::resumed(self, givens, position), is_unique, None, language)
    }
}

impl<'a> Steps<'a> {
    /// A `hint` comes first, whether or not it would be listed.
    pub(crate) fn of(
        position: Position<'a>,
        is_unique: bool,
        hint: Option<Finding>,
        language: Language,
    ) -> Self {
        let rows = by_teaching::rows().filter(|row| row.lowest <= LAST_LISTED);
        let is_sound = |technique: Technique| is_unique || !technique.needs_one_solution();
        let mut found = easiest::gather(&position, rows, is_sound, &mut Budget::full(position.rules()));
        if let Some(hint) = hint.map(|hint| hint.identified(&position)) {
            found.retain(|(identity, _)| *identity != hint.0);
            found.insert(0, hint);
        }
        let findings = Vec::from_iter(found.into_iter().take(MOST_STEPS).map(|(_, finding)| finding));
        Self { position, findings: findings.into_iter(), assumed: Vec::new(), warning: None, language }
    }

    pub(crate) fn none(rules: &'a Rules) -> Self {
        let (position, findings) = (Position::new(rules, &Grid::EMPTY), Vec::new().into_iter());
        Self { position, findings, assumed: Vec::new(), warning: None, language: Language::ENGLISH }
    }

    pub(crate) fn assuming(self, assumed: Vec<Candidate>) -> Self {
        Self { assumed, ..self }
    }

    pub(crate) fn warning(self, warning: Option<Warning>) -> Self {
        Self { warning, ..self }
    }
}

impl Iterator for Steps<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Step> {
        let step = self.findings.nth(skipped)?.into_step(&self.position, self.language);
        Some(Step { assumed: self.assumed.clone(), warning: self.warning.clone(), ..step })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.findings.size_hint()
    }
}

impl ExactSizeIterator for Steps<'_> {}
