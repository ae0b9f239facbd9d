//! Rates a puzzle by the hardest step that it needs.

use super::progress::Progress;
use crate::logic::finding::Budget;
use crate::logic::{Grade, Rating, Technique};
use crate::{Effort, OutOfBudget, Puzzle, Rules};

const SEARCHED: Grade = Grade { rating: Rating::HIGHEST, technique: Technique::Search };

/// Rates a classic puzzle by its hardest step. It agrees with [`explain`](crate::explain), and is faster because it writes no text.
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
    Progress::new(Rules::classic(), puzzle.givens()).advance(Rating::HIGHEST).unwrap_or(SEARCHED)
}

impl Rules {
    /// What [`rate`] does, for a puzzle that was made under these rules, as by [`Rules::puzzle`].
    ///
    /// # Errors
    ///
    /// When the effort is brief and it takes more, which it never does under the classic rules.
    pub fn rate(&self, puzzle: &Puzzle, effort: Effort) -> Result<Grade, OutOfBudget> {
        Budget::within(self, effort, |budget| {
            Progress::new(self, puzzle.givens()).finish_on(budget).unwrap_or(SEARCHED)
        })
    }
}
