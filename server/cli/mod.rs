//! The command line: a file for each subcommand.

mod backup;
mod budgets;
mod check;
mod completions;
mod console;
mod daily_backups;
mod database;
mod health;
mod logging;
mod players;
mod puzzles;
mod serve;
mod transfer;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

/// A Sudoku server, web client and command line in one binary.
///
/// With no command, it serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, max_term_width = 110, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Serve,
}

const EXAMPLES: &str = "Examples:
  ninefold                                 play at http://127.0.0.1:8080
  ninefold --listen 0.0.0.0:8080           let phones on your network play too
  ninefold generate | ninefold explain     see a puzzle solved step by step";

#[derive(Subcommand)]
enum Command {
    Serve(Box<serve::Serve>),
    #[command(flatten)]
    Puzzles(puzzles::PuzzleCommand),
    Players(players::Players),
    Backup(backup::Backup),
    Check(check::Check),
    Transfer(transfer::Transfer),
    Health(health::Health),
    Completions(completions::Completions),
}

pub fn run() -> ExitCode {
    let mut command = without_empty_variables(Cli::command());
    let cli = Cli::from_arg_matches(&command.get_matches_mut())
        .unwrap_or_else(|cause| cause.format(&mut command).exit());
    let (outcome, status) = match cli.command.unwrap_or_else(|| Command::Serve(cli.serve.into())) {
        Command::Puzzles(command) => return command.run(),
        Command::Serve(serve) => (block_on(serve.run()), 2),
        Command::Players(players) => (block_on(players.run()), 2),
        Command::Backup(backup) => (block_on(backup.run()), 2),
        Command::Check(check) => match block_on(check.run()) {
            Ok(status) => return status,
            Err(message) => (Err(message), 2),
        },
        Command::Transfer(transfer) => (block_on(transfer.run()), 2),
        // A container's health check may only fail with 1.
        Command::Health(health) => (health.run(), 1),
        Command::Completions(completions) => (completions.run(Cli::command()), 2),
    };
    outcome.map_or_else(
        |message| {
            let _ = writeln!(std::io::stderr(), "ninefold: {message}");
            ExitCode::from(status)
        },
        |()| ExitCode::SUCCESS,
    )
}

/// A line such as `NINEFOLD_PUBLIC_URL=` in a file of settings means that it is not set. To clap it would be a value.
fn without_empty_variables(command: clap::Command) -> clap::Command {
    let is_empty = |name| std::env::var(name).is_ok_and(|value: String| value.trim().is_empty());
    command
        .mut_args(|arg| {
            if arg.get_env().map(ToOwned::to_owned).is_some_and(is_empty) { arg.env(None) } else { arg }
        })
        .mut_subcommands(without_empty_variables)
}

fn block_on<T>(command: impl Future<Output = Result<T, String>>) -> Result<T, String> {
    let runtime = tokio::runtime::Runtime::new().map_err(|cause| format!("cannot start: {cause}"))?;
    let outcome = runtime.block_on(command);
    runtime.shutdown_background();
    outcome
}
