//! What `solve`, `rate`, `explain` and `steps` do with a puzzle: solve it, warn of a rule in words, and spell the outcome.

use std::io::{self, Write};

use ninefold_core::{
    Effort, Examination, Grid, Message, NamedGrid, Puzzle, PuzzleError, Rules, Size, Step, Unsolved,
    write_board, write_rules,
};

use super::output::Output;

/// Solves a puzzle under its known rules. Unless it has one solution, the exit status becomes 1.
pub fn solve(index: usize, puzzle: &NamedGrid, output: &Output) -> Result<Puzzle, Unsolved> {
    examine(index, puzzle, output).puzzle().inspect_err(|_| output.mark_incomplete())
}

/// Warns of a rule in words.
pub fn examine(index: usize, puzzle: &NamedGrid, output: &Output) -> Examination {
    let examination = puzzle.examine(Effort::Full);
    if let Some(words) = &examination.rule_in_words {
        let warning = Message::new("puzzle-warning").text("label", label(index, puzzle));
        output.warn(output.word(&warning.message("warning", words.message())));
    }
    examination
}

/// A heading, which gets the puzzle's label, then a board and its steps.
pub fn write_section(
    index: usize,
    puzzle: &NamedGrid,
    (heading, digits): (Message, &Grid),
    steps: &[Step],
    output: &Output,
    text: &mut Vec<u8>,
) -> io::Result<()> {
    let (gap, heading) = (if index == 0 { "" } else { "\n" }, heading.text("label", label(index, puzzle)));
    let board = write_board(digits, puzzle.rules()) + &write_rules(puzzle.rules());
    write!(text, "{gap}{}\n{board}", output.word(&heading))?;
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
