//! Ninefold's server under load, on loopback. Each figure is taken beside its yardstick in the same run.
//! It reads memory from /proc, so it needs Linux.

mod bare;
mod browser;
mod events;
mod flood;
mod http;
mod memory;
mod moves;
mod play;
mod race;
mod scale;
mod server;
mod timings;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, ValueEnum};

#[derive(Parser)]
#[command(about)]
pub struct Options {
    /// What to measure; left out, everything but the soak
    parts: Vec<Part>,
    /// The binary to measure
    #[arg(long, default_value = "target/release/ninefold")]
    binary: PathBuf,
    /// The binary of 0.1.0, to measure in turns with it
    #[arg(long, value_name = "BINARY")]
    peer: Option<PathBuf>,
    /// A local PostgreSQL whose user may create databases, to measure one and two servers on it too
    #[arg(long, value_name = "URL")]
    postgres: Option<url::Url>,
    /// A list of puzzles, whose first is the one to flood the server with
    #[arg(long, value_name = "FILE")]
    hard: Option<PathBuf>,
    /// Be the bare server, on this file
    #[arg(long, hide = true)]
    bare: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// Stored moves a second
    Moves,
    /// The CPU and the bytes of a browser's select and enter
    Play,
    /// The bytes of one move in a race of 50
    Race,
    /// From a command to its event at the last listener
    Events,
    /// The memory of an open game with its stream
    Memory,
    /// A large database, and a long game
    Scale,
    /// A move while /puzzles/explain is flooded
    Flood,
    /// Memory over six minutes of games that come and go
    Soak,
}

fn main() -> Result<()> {
    let options = Options::parse();
    if let Some(file) = &options.bare {
        return tokio::runtime::Runtime::new()?.block_on(bare::serve(file));
    }
    // One thread, to leave the server most of a small machine.
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let usual =
            [Part::Moves, Part::Play, Part::Race, Part::Events, Part::Memory, Part::Scale, Part::Flood];
        for part in if options.parts.is_empty() { &usual[..] } else { &options.parts } {
            match part {
                Part::Moves => moves::run(&options).await?,
                Part::Play => play::run(&options).await?,
                Part::Race => race::run(&options).await?,
                Part::Events => events::run(&options).await?,
                Part::Memory => memory::open_games(&options).await?,
                Part::Scale => scale::run(&options).await?,
                Part::Flood => flood::run(&options).await?,
                Part::Soak => memory::soak(&options).await?,
            }
        }
        Ok(())
    })
}
