//! What `solve`, `rate` and `explain` all do with a puzzle: solve it, warn of a rule in words, and spell the outcome.

use ninefold_core::{Effort, Grid, NamedGrid, Puzzle, PuzzleError, Rules, Size, Unsolved};

use super::output::Output;

/// Solves a puzzle under its known rules. Unless it has one solution, the exit status becomes 1.
pub fn solve(index: usize, puzzle: &NamedGrid, output: &Output) -> Result<Puzzle, Unsolved> {
    let examination = puzzle.examine(Effort::Full);
    if let Some(words) = &examination.rule_in_words {
        output.warn(format_args!("puzzle {}: {words}", label(index, puzzle)));
    }
    examination.puzzle().inspect_err(|_| output.mark_incomplete())
}

/// A puzzle's number in the input, and its name.
pub fn label(index: usize, puzzle: &NamedGrid) -> String {
    match &puzzle.name {
        Some(name) => format!("{} ({name})", index + 1),
        None => (index + 1).to_string(),
    }
}

/// What stands in place of a solution.
pub fn word(why: Unsolved) -> &'static str {
    match why {
        Unsolved::NoPuzzle(PuzzleError::NoSolution) => "none",
        Unsolved::NoPuzzle(PuzzleError::ManySolutions) => "many",
        _ => "unknown",
    }
}

/// Writes the digits of a board, row by row, with 0 for a blank.
pub fn write_digits(grid: &Grid, rules: &Rules, text: &mut Vec<u8>) {
    let ascii = grid.to_ascii();
    match rules.size() {
        Size::NINE => text.extend_from_slice(&ascii),
        size => text.extend(size.cells().iter().map(|cell| ascii[cell])),
    }
}
