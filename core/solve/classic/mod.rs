//! The vector search, which knows only classic 9×9 Sudoku.

mod board;
mod dead_ends;
mod guess;
mod lanes;
mod portable;
mod propagate;
mod search;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod x86;

use crate::{Grid, Solutions};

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
