//! `ninefold explain`.

use std::io::{self, Write};

use ninefold_core::{Effort, Explanation, Message, NamedGrid, PuzzleError, Unsolved};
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
            let solved = answer::solve(index, puzzle, output);
            let explained = solved
                .and_then(|solved| Ok(puzzle.rules().explain(&solved, Effort::Full, output.language())?));
            Ok(if self.json {
                write_json(explained, output, text)
            } else {
                write_words(index, puzzle, explained, output, text)
            }?)
        })
    }
}

fn code_and_message(why: Unsolved) -> (&'static str, Message) {
    match why {
        Unsolved::NoPuzzle(PuzzleError::NoSolution) => ("no_solution", Message::new("no-solution")),
        Unsolved::NoPuzzle(PuzzleError::ManySolutions) => {
            ("many_solutions", Message::new("several-solutions"))
        }
        _ => ("too_hard", Message::new("too-hard")),
    }
}

fn write_json(
    explained: Result<Explanation, Unsolved>,
    output: &Output,
    text: &mut Vec<u8>,
) -> io::Result<()> {
    match explained.map_err(code_and_message) {
        Ok(explanation) => serde_json::to_writer(&mut *text, &explanation)?,
        Err((code, why)) => {
            serde_json::to_writer(&mut *text, &json!({"code": code, "detail": output.word(&why)}))?
        }
    }
    writeln!(text)
}

fn write_words(
    index: usize,
    puzzle: &NamedGrid,
    explained: Result<Explanation, Unsolved>,
    output: &Output,
    text: &mut Vec<u8>,
) -> io::Result<()> {
    let (heading, steps) = match explained.map_err(code_and_message) {
        Ok(Explanation { rating, difficulty, steps, .. }) => {
            (Message::new("puzzle-explained").text("difficulty", difficulty).text("rating", rating), steps)
        }
        Err((_, why)) => (Message::new("puzzle-unexplained").message("why", why), Vec::new()),
    };
    answer::write_section(index, puzzle, (heading, &puzzle.givens), &steps, output, text)
}
