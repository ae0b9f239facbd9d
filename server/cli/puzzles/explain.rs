//! `ninefold explain`.

use std::io::{self, Write};

use ninefold_core::{Explanation, NamedGrid, PuzzleError, Unsolved, write_board, write_rules};
use serde_json::json;

use super::answer;
use super::input::InputFile;
use super::output::{Failure, Output};
use super::workers::Workers;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold explain newspaper.txt
  ninefold explain --json puzzles.sdm | jq -r '.steps[].technique'

Exits with 1 if a line is bad or a puzzle has no single solution, and 2 if the input cannot be read.")]
pub struct Explain {
    #[command(flatten)]
    input: InputFile,
    /// Print a line of JSON for each puzzle: its rating, difficulty and steps
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    workers: Workers,
}

impl Explain {
    pub fn run(self, output: &Output) -> Result<(), Failure> {
        let mut input = self.input.open(output)?;
        let fill = |batch: &mut _| input.fill(batch, 1);
        self.workers.run(output, fill, |index, puzzle, text| {
            let explained =
                answer::solve(index, puzzle, output).map(|solved| puzzle.rules().explain(&solved));
            Ok(if self.json {
                write_json(explained, text)
            } else {
                write_words(index, puzzle, explained, text)
            }?)
        })
    }
}

fn write_json(explained: Result<Explanation, Unsolved>, text: &mut Vec<u8>) -> io::Result<()> {
    match explained {
        Ok(explanation) => serde_json::to_writer(&mut *text, &explanation)?,
        Err(error) => {
            let code = match error {
                Unsolved::NoPuzzle(PuzzleError::NoSolution) => "no_solution",
                Unsolved::NoPuzzle(PuzzleError::ManySolutions) => "many_solutions",
                _ => "too_hard",
            };
            serde_json::to_writer(&mut *text, &json!({"code": code, "detail": error.to_string()}))?;
        }
    }
    writeln!(text)
}

fn write_words(
    index: usize,
    puzzle: &NamedGrid,
    explained: Result<Explanation, Unsolved>,
    text: &mut Vec<u8>,
) -> io::Result<()> {
    let gap = if index == 0 { "" } else { "\n" };
    let heading = format!("{gap}Puzzle {}", answer::label(index, puzzle));
    let board = write_board(&puzzle.givens, puzzle.rules()) + &write_rules(puzzle.rules());
    let Explanation { rating, difficulty, steps, .. } = match explained {
        Ok(explanation) => explanation,
        Err(error) => return write!(text, "{heading}: {error}\n{board}"),
    };
    write!(text, "{heading}: {difficulty}, rated {rating}\n{board}")?;
    answer::write_steps(&steps, text)
}
