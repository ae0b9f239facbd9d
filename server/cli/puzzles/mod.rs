//! The subcommands that work on puzzles, and need no server.

mod answer;
mod convert;
mod explain;
mod generate;
mod input;
mod output;
mod progress;
mod rate;
mod solve;
mod steps;
mod workers;

use std::process::ExitCode;

use output::{Failure, Output};

#[derive(clap::Subcommand)]
pub enum PuzzleCommand {
    /// Solve puzzles: prints each one's solution, `none`, `many` or `unknown`
    Solve(solve::Solve),
    /// Rate puzzles: prints each one's givens, rating, difficulty and hardest technique
    Rate(rate::Rate),
    /// Explain how a person would solve puzzles, step by step
    Explain(explain::Explain),
    /// List every step that can be made in a position, the easiest to find first
    Steps(steps::Steps),
    /// Make new puzzles that have one solution
    Generate(generate::Generate),
    /// Rewrite puzzles in another form
    Convert(convert::Convert),
}

impl PuzzleCommand {
    pub fn run(self) -> ExitCode {
        let output = Output::default();
        let result: Result<(), Failure> = match self {
            Self::Solve(command) => command.run(&output),
            Self::Rate(command) => command.run(&output),
            Self::Explain(command) => command.run(&output),
            Self::Steps(command) => command.run(&output),
            Self::Generate(command) => command.run(&output),
            Self::Convert(command) => command.run(&output),
        };
        output.finish(result)
    }
}
