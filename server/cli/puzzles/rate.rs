//! `ninefold rate`.

use std::io::{self, Write};

use ninefold_core::{Effort, Grade};

use super::answer;
use super::input::InputFile;
use super::output::{Failure, Output};
use super::workers::Workers;

const BATCH: usize = 4;

#[derive(clap::Args)]
#[command(after_help = "\
The four columns have tabs between them. Without a single solution, the difficulty is `none`, `many` or `unknown`.

Examples:
  ninefold rate puzzles.sdm | sort -k2,2n
  ninefold rate puzzles.sdm | grep -w x_wing

Exits with 1 if a line is bad or a puzzle has no single solution, and 2 if the input cannot be read.")]
pub struct Rate {
    #[command(flatten)]
    input: InputFile,
    #[command(flatten)]
    workers: Workers,
}

impl Rate {
    pub fn run(self, output: &Output) -> Result<(), Failure> {
        let mut input = self.input.open(output)?;
        let fill = |batch: &mut _| input.fill(batch, BATCH);
        self.workers.run(output, fill, |index, puzzle, text| {
            answer::write_digits(&puzzle.givens, puzzle.rules(), text);
            let solved = answer::solve(index, puzzle, output);
            match solved.and_then(|solved| Ok(puzzle.rules().rate(&solved, Effort::Full)?)) {
                Ok(Grade { rating, technique, .. }) => {
                    let id = serde_json::to_string(&technique).map_err(io::Error::from)?;
                    writeln!(text, "\t{rating}\t{}\t{}", rating.difficulty(), id.trim_matches('"'))?;
                }
                Err(why) => writeln!(text, "\t-\t{}\t-", answer::word(why))?,
            }
            Ok(())
        })
    }
}
