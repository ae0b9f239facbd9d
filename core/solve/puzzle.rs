//! Givens that are known to have exactly one solution.

use super::{Effort, OutOfBudget, Solutions, solve};
use crate::{Grid, Rules};

/// Givens with exactly one solution, and that solution. One from [`Rules::puzzle`] means something only beside those rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    givens: Grid,
    solution: Grid,
}

/// Why givens are not a [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    /// The givens clash, or cannot be completed.
    #[error("this puzzle has no solution")]
    NoSolution,
    /// The givens can be completed in several ways.
    #[error("this puzzle has more than one solution")]
    ManySolutions,
}

/// Why givens are not known to be a [`Puzzle`] under some [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsolved {
    /// They are none.
    #[error(transparent)]
    NoPuzzle(#[from] PuzzleError),
    /// The search could not tell.
    #[error(transparent)]
    OutOfBudget(#[from] OutOfBudget),
}

impl Rules {
    /// Solves `givens` under these rules.
    ///
    /// # Errors
    ///
    /// Unless there is exactly one solution, and `effort` is enough to tell.
    pub fn puzzle(&self, givens: Grid, effort: Effort) -> Result<Puzzle, Unsolved> {
        Ok(Puzzle::of(givens, self.solve(&givens, effort)?)?)
    }
}

impl Puzzle {
    /// Solves `givens`, and refuses them unless there is exactly one solution.
    pub fn new(givens: Grid) -> Result<Self, PuzzleError> {
        Self::of(givens, solve(&givens))
    }

    pub(crate) fn of(givens: Grid, solutions: Solutions) -> Result<Self, PuzzleError> {
        match solutions {
            Solutions::None => Err(PuzzleError::NoSolution),
            Solutions::One(solution) => Ok(Self { givens, solution }),
            Solutions::Many(_) => Err(PuzzleError::ManySolutions),
        }
    }

    /// The clues.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The only way to complete them.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }
}
