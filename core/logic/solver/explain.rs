//! Solves a puzzle step by step, and says why each step holds.

use serde::Serialize;

use crate::logic::finding::{Budget, Finding};
use crate::logic::order::plan;
use crate::logic::position::Position;
use crate::logic::techniques::search;
use crate::logic::{Difficulty, Rating, Step};
use crate::{Effort, Grid, Language, OutOfBudget, Puzzle, Rules};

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
    explain_on(Rules::classic(), puzzle, Language::ENGLISH, &mut Budget::full(Rules::classic()))
}

impl Rules {
    /// What [`explain`] does, in any language, for a puzzle that was made under these rules.
    ///
    /// # Errors
    ///
    /// When the effort is brief and it takes more, which it never does under the classic rules.
    pub fn explain(
        &self,
        puzzle: &Puzzle,
        effort: Effort,
        language: Language,
    ) -> Result<Explanation, OutOfBudget> {
        Budget::within(self, effort, |budget| explain_on(self, puzzle, language, budget))
    }
}

fn explain_on(rules: &Rules, puzzle: &Puzzle, language: Language, budget: &mut Budget) -> Explanation {
    let mut position = Position::new(rules, puzzle.givens());
    let mut steps = Vec::new();
    while let Some(finding) = next_finding(&position, puzzle.solution(), budget) {
        let conclusion = finding.conclusion;
        steps.push(finding.into_step(&position, language));
        position.apply(&conclusion);
    }
    let rating = steps.iter().map(|step| step.rating).max().unwrap_or(Rating::LOWEST);
    Explanation { rating, difficulty: rating.difficulty(), steps }
}

/// The next step by logic, or else by the search. Only a full board has none.
pub(crate) fn next_finding(position: &Position, solution: &Grid, budget: &mut Budget) -> Option<Finding> {
    if position.empty().is_empty() {
        return None;
    }
    plan::next(position, Rating::HIGHEST, budget).or_else(|| search::reveal(position, solution))
}
