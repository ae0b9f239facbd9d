//! `ninefold steps`.

use std::io::{self, Write};

use ninefold_core::{CellSet, Message, NamedGrid, SavedPosition, Step};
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
            let steps = match puzzle.rules().conflicts(&position.values) {
                CellSet::EMPTY => {
                    Ok(Vec::from_iter(puzzle.rules().steps(&puzzle.givens, &position, output.language())))
                }
                clashing => Err(Message::new("digits-clash").cells("cells", clashing)),
            };
            if steps.is_err() {
                output.mark_incomplete();
            }
            if self.json {
                return Ok(write_json(steps.map_err(|why| output.word(&why)), text)?);
            }
            let (heading, steps) = match steps {
                Ok(steps) => (Message::new("position-listed").number("count", steps.len()), steps),
                Err(why) => (Message::new("position-unlisted").message("why", why), Vec::new()),
            };
            Ok(answer::write_section(index, puzzle, (heading, &position.values), &steps, output, text)?)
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
