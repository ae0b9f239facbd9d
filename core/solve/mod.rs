//! The search: finds a solution, and tells none, one or many.

mod backtrack;
mod classic;
mod effort;
mod general;
mod puzzle;
mod solutions;
mod suspects;

pub(crate) use backtrack::backtrack_by;
pub use backtrack::{Trial, backtrack};
pub use classic::solve;
pub use effort::{Effort, OutOfBudget};
pub use puzzle::{Puzzle, PuzzleError, Unsolved};
pub use solutions::Solutions;
pub use suspects::suspects;

use crate::{Grid, Rules};

impl Rules {
    /// Solves a grid under these rules, and checks whether it has a second solution.
    ///
    /// # Errors
    ///
    /// When that takes more than `effort`, which it never does under the classic rules.
    pub fn solve(&self, givens: &Grid, effort: Effort) -> Result<Solutions, OutOfBudget> {
        if self.is_classic() { Ok(solve(givens)) } else { general::solve(self, givens, effort.work()) }
    }
}
