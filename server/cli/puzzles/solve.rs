//! `ninefold solve`.

use std::io::Write;

use ninefold_core::write_board;

use super::answer;
use super::input::InputFile;
use super::output::{Failure, Output};
use super::workers::Workers;

/// A puzzle takes microseconds, so it takes many to outweigh a lock and a write.
const BATCH: usize = 256;

#[derive(clap::Args)]
#[command(after_help = "\
A solution is its digits, row by row. `unknown` means that the search gave up, which it never does on a classic puzzle.

Examples:
  ninefold solve --grid newspaper.txt
  ninefold generate --count 1000 | ninefold solve

Exits with 1 if a line is bad or a puzzle has no single solution, and 2 if the input cannot be read.")]
pub struct Solve {
    #[command(flatten)]
    input: InputFile,
    /// Print each solution in boxes
    #[arg(long)]
    grid: bool,
    #[command(flatten)]
    workers: Workers,
}

impl Solve {
    pub fn run(self, output: &Output) -> Result<(), Failure> {
        let mut input = self.input.open(output)?;
        let fill = |batch: &mut _| input.fill(batch, BATCH);
        self.workers.run(output, fill, |index, puzzle, text| {
            if self.grid && index > 0 {
                text.push(b'\n');
            }
            match answer::solve(index, puzzle, output) {
                Ok(solved) if self.grid => {
                    text.extend(write_board(solved.solution(), puzzle.rules()).bytes())
                }
                Ok(solved) => {
                    answer::write_digits(solved.solution(), puzzle.rules(), text);
                    text.push(b'\n');
                }
                Err(why) => writeln!(text, "{}", answer::word(why))?,
            }
            Ok(())
        })
    }
}
