//! The logic solver's tests, and the puzzles that they share.

mod clues;
mod golden;
mod hints;
mod languages;
mod parts;
mod scale;
mod soundness;
mod teaching;
mod techniques;
mod variants;

use crate::{Cell, Difficulty, Puzzle, generate};

/// A puzzle with no spare given. It has no symmetry and no ceiling, so it may be harder than any new puzzle.
fn minimal_puzzle(seed: u64) -> Puzzle {
    let full = Puzzle::new(*generate(Difficulty::Easy, seed).0.solution()).unwrap();
    (0..81).fold(full, |puzzle, turn| {
        let mut givens = *puzzle.givens();
        givens.set(Cell::at((turn * 37 + (seed % 81) as usize) % 81), None);
        Puzzle::new(givens).unwrap_or(puzzle)
    })
}
