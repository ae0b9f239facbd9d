//! `ninefold steps`.

use std::io::{self, Write};

use ninefold_core::{NamedGrid, SavedPosition, Step, write_board, write_rules};
use serde_json::json;

use super::answer;
use super::input::InputFile;
use super::output::{Failure, Output};
use super::workers::Workers;

#[derive(clap::Args)]
#[command(after_help = "\
Lists each instance of each technique up to the chains. It goes by a position's own digits and struck candidates, where
the input has those, as a HoDoKu line or a grid of candidates does.

Examples:
  ninefold steps stuck.txt
  ninefold steps --json stuck.txt | jq -r '.steps[].technique' | uniq -c

Exits with 1 if a line is bad or a position's digits clash, and 2 if the input cannot be read.")]
pub struct Steps {
    #[command(flatten)]
    input: InputFile,
    /// Print a line of JSON for each position: {"steps": […]}
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    workers: Workers,
}

impl Steps {
    pub fn run(self, output: &Output) -> Result<(), Failure> {
        let mut input = self.input.open(output)?;
        let fill = |batch: &mut _| input.fill(batch, 1);
        self.workers.run(output, fill, |index, puzzle: &NamedGrid, text| {
            answer::examine(index, puzzle, output);
            let position = puzzle.position.as_deref().cloned().unwrap_or(SavedPosition::new(puzzle.givens));
            let clashing = Vec::from_iter(
                puzzle.rules().conflicts(&position.values).iter().map(|cell| cell.to_string()),
            );
            let steps = match clashing.is_empty() {
                true => Ok(Vec::from_iter(puzzle.rules().steps(&puzzle.givens, &position))),
                false => Err(format!("the digits clash in {}", clashing.join(", "))),
            };
            if steps.is_err() {
                output.mark_incomplete();
            }
            Ok(if self.json {
                write_json(steps, text)
            } else {
                write_words(index, puzzle, &position, steps, text)
            }?)
        })
    }
}

#[derive(serde::Serialize)]
struct Listed {
    steps: Vec<Step>,
}

fn write_json(steps: Result<Vec<Step>, String>, text: &mut Vec<u8>) -> io::Result<()> {
    match steps {
        Ok(steps) => serde_json::to_writer(&mut *text, &Listed { steps })?,
        Err(detail) => serde_json::to_writer(&mut *text, &json!({"code": "no_solution", "detail": detail}))?,
    }
    writeln!(text)
}

fn write_words(
    index: usize,
    puzzle: &NamedGrid,
    position: &SavedPosition,
    steps: Result<Vec<Step>, String>,
    text: &mut Vec<u8>,
) -> io::Result<()> {
    let heading = format!("{}Position {}", if index == 0 { "" } else { "\n" }, answer::label(index, puzzle));
    let board = write_board(&position.values, puzzle.rules()) + &write_rules(puzzle.rules());
    match steps {
        Err(cause) => write!(text, "{heading}: {cause}\n{board}"),
        Ok(steps) => {
            write!(
                text,
                "{heading}: {} step{}\n{board}",
                steps.len(),
                if steps.len() == 1 { "" } else { "s" }
            )?;
            answer::write_steps(&steps, text)
        }
    }
}
