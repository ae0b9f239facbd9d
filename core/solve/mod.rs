//! The search: finds a solution, and tells none, one or many.

mod backtrack;
mod board;
mod dead_ends;
mod guess;
mod lanes;
mod portable;
mod propagate;
mod puzzle;
mod search;
mod suspects;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(crate) use backtrack::backtrack_by;
pub use backtrack::{Trial, backtrack};
pub use puzzle::{Puzzle, PuzzleError};
pub use suspects::suspects;

use crate::Grid;

/// What the search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// The givens clash, or cannot be completed.
    None,
    /// The only solution.
    One(Grid),
    /// One of several solutions.
    Many(Grid),
}

/// Solves a grid, and checks whether it has a second solution.
///
/// It uses the vector instructions that the processor has, and gives the same answer on every processor.
///
/// ```
/// use ninefold_core::{Difficulty, Grid, Solutions, generate, solve};
///
/// let (puzzle, _) = generate(Difficulty::Easy, 1);
/// assert_eq!(solve(puzzle.givens()), Solutions::One(*puzzle.solution()));
/// assert!(matches!(solve(&Grid::EMPTY), Solutions::Many(_)));
/// ```
pub fn solve(givens: &Grid) -> Solutions {
    #[cfg(target_arch = "x86_64")]
    if let Some(solutions) = x86::solve_with_avx512(givens).or_else(|| x86::solve_with_avx2(givens)) {
        return solutions;
    }
    search::search::<portable::Portable>(givens)
}
