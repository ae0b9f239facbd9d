//! What `solve`, `rate`, `explain` and `steps` do with a puzzle: solve it, warn of a rule in words, and spell the outcome.

use std::io::{self, Write};

use ninefold_core::{Effort, Examination, Grid, NamedGrid, Puzzle, PuzzleError, Rules, Size, Step, Unsolved};

use super::output::Output;

/// Solves a puzzle under its known rules. Unless it has one solution, the exit status becomes 1.
pub fn solve(index: usize, puzzle: &NamedGrid, output: &Output) -> Result<Puzzle, Unsolved> {
    examine(index, puzzle, output).puzzle().inspect_err(|_| output.mark_incomplete())
}

/// Warns of a rule in words.
pub fn examine(index: usize, puzzle: &NamedGrid, output: &Output) -> Examination {
    let examination = puzzle.examine(Effort::Full);
    if let Some(words) = &examination.rule_in_words {
        output.warn(format_args!("puzzle {}: {words}", label(index, puzzle)));
    }
    examination
}

pub fn write_steps(steps: &[Step], text: &mut Vec<u8>) -> io::Result<()> {
    (1..).zip(steps).try_for_each(|(number, step)| {
        writeln!(text, "{number:3}. {} ({}): {}", step.name, step.rating, step.text)
    })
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
