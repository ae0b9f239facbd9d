//! Solves a puzzle step by step, to rate it or to explain it.

use serde::Serialize;

use super::budget::Budget;
use super::finding::Finding;
use super::plan;
use super::position::Position;
use super::techniques::search;
use super::{Difficulty, Progress, Rating, Step, Technique};
use crate::{Effort, Grid, OutOfBudget, Puzzle, Rules};

/// How hard a puzzle is, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The rating of its hardest step.
    pub rating: Rating,
    /// The technique of the first step that is so hard.
    pub technique: Technique,
}

const SEARCHED: Grade = Grade { rating: Rating::HIGHEST, technique: Technique::Search };

/// The whole way from the givens to the solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Explanation {
    /// The rating of the hardest step.
    pub rating: Rating,
    /// The band of that rating.
    pub difficulty: Difficulty,
    /// The steps, in order. Together they place every missing digit.
    pub steps: Vec<Step>,
}

/// Rates a classic puzzle by its hardest step. It agrees with [`explain`], and is faster because it writes no text.
///
/// ```
/// use ninefold_core::{Difficulty, generate, rate};
///
/// let (puzzle, _) = generate(Difficulty::Hard, 1);
/// let grade = rate(&puzzle);
/// assert_eq!(grade.rating.difficulty(), Difficulty::Hard);
/// println!("{}, for its {}", grade.rating, grade.technique);
/// ```
pub fn rate(puzzle: &Puzzle) -> Grade {
    Rules::classic().rate(puzzle)
}

/// What [`Rules::rate`] gives, unless that is above `ceiling` or needs the search. It gives up as soon as it knows.
pub(super) fn rate_up_to(rules: &Rules, puzzle: &Puzzle, ceiling: Rating) -> Option<Grade> {
    Progress::new(rules, puzzle.givens()).advance(ceiling)
}

/// Solves a classic puzzle as a person would, always with the easiest technique that applies.
///
/// ```
/// use ninefold_core::{Difficulty, explain, generate};
///
/// let (puzzle, _) = generate(Difficulty::Medium, 1);
/// let mut grid = *puzzle.givens();
/// for step in explain(&puzzle).steps {
///     println!("{}: {}", step.name, step.text);
///     step.place.iter().for_each(|placed| grid.set(placed.cell, Some(placed.digit)));
/// }
/// assert_eq!(&grid, puzzle.solution());
/// ```
pub fn explain(puzzle: &Puzzle) -> Explanation {
    Rules::classic().explain(puzzle)
}

impl Rules {
    /// What [`rate`] does, for a puzzle that was made under these rules, as by [`Rules::puzzle`].
    pub fn rate(&self, puzzle: &Puzzle) -> Grade {
        rate_up_to(self, puzzle, Rating::HIGHEST).unwrap_or(SEARCHED)
    }

    /// The same, with a choice of effort.
    ///
    /// # Errors
    ///
    /// When it takes more than a brief effort, which it never does under the classic rules.
    pub fn rate_with(&self, puzzle: &Puzzle, effort: Effort) -> Result<Grade, OutOfBudget> {
        Budget::within(self, effort, |budget| {
            Progress::new(self, puzzle.givens()).finish_on(budget).unwrap_or(SEARCHED)
        })
    }

    /// What [`explain`] does, for a puzzle that was made under these rules.
    pub fn explain(&self, puzzle: &Puzzle) -> Explanation {
        self.explain_on(puzzle, &mut Budget::full(self))
    }

    /// The same, with a choice of effort.
    ///
    /// # Errors
    ///
    /// When it takes more than a brief effort, which it never does under the classic rules.
    pub fn explain_with(&self, puzzle: &Puzzle, effort: Effort) -> Result<Explanation, OutOfBudget> {
        Budget::within(self, effort, |budget| self.explain_on(puzzle, budget))
    }

    fn explain_on(&self, puzzle: &Puzzle, budget: &mut Budget) -> Explanation {
        let mut position = Position::new(self, puzzle.givens());
        let mut steps = Vec::new();
        while let Some(finding) = next_finding(&position, puzzle.solution(), budget) {
            let effect = finding.effect;
            steps.push(finding.into_step(&position));
            position.apply(&effect);
        }
        let rating = steps.iter().map(|step| step.rating).max().unwrap_or(Rating::LOWEST);
        Explanation { rating, difficulty: rating.difficulty(), steps }
    }
}

/// The next step by logic, or else by the search. Only a full board has none.
pub(super) fn next_finding(position: &Position, solution: &Grid, budget: &mut Budget) -> Option<Finding> {
    if position.empty().is_empty() {
        return None;
    }
    plan::next(position, Rating::HIGHEST, budget).or_else(|| search::reveal(position, solution))
}
