//! Puzzles: making and reading them, and all other work that takes a core for long.

mod cpu;
mod stock;

use ninefold_core::{Difficulty, Grid, Puzzle, rate, read};
use tokio::sync::Semaphore;

use self::cpu::Queue;
use self::stock::Stock;
use super::turns::{Turn, Turns};
use crate::error::{Error, Result};
use crate::model::Deal;
use crate::secret::Id;

const PLAYERS_WAITING: usize = 1024;
const OTHERS_WAITING: usize = 64;

pub struct Puzzles {
    stock: Stock,
    /// Work for a player: hints, imports, new puzzles.
    for_players: Queue,
    turns: Turns,
    /// Work for the routes that need no token.
    for_anyone: Queue,
    /// Reading a large file takes many times its size in memory, so one is read at a time however many cores there are.
    large_files: Semaphore,
}

/// The givens of a file that must hold exactly one puzzle. One that cannot be read may be the one that was meant.
pub fn one_puzzle(file: &[u8]) -> Result<Grid> {
    let reading = read(file)?;
    match (&reading.puzzles[..], reading.bad_line) {
        ([_], Some(bad_line)) => Err(bad_line.into()),
        ([only], None) => Ok(only.givens),
        (several, _) => Err(Error::ManyPuzzles(several.len())),
    }
}

pub fn solvable(givens: Grid) -> Result<Puzzle> {
    Puzzle::new(givens).map_err(|cause| Error::unsolvable(cause, givens.conflicts()))
}

impl Puzzles {
    pub(super) fn start() -> std::io::Result<Self> {
        let cores = std::thread::available_parallelism().map_or(1, std::num::NonZero::get);
        Ok(Self {
            stock: Stock::start()?,
            for_players: Queue::start("games", cores.max(2), PLAYERS_WAITING, 5)?,
            turns: Turns::new(PLAYERS_WAITING),
            for_anyone: Queue::start("puzzles", cores.div_ceil(2), OTHERS_WAITING, 15)?,
            large_files: Semaphore::new(1),
        })
    }

    /// Runs a job in a player's turn.
    pub async fn work<T: Send + 'static>(
        &self,
        player: &Id,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.work_in(self.turn(player).await?, job).await
    }

    pub(super) async fn turn(&self, player: &Id) -> Result<Turn> {
        self.turns.take(player).await
    }

    pub(super) async fn work_in<T: Send + 'static>(
        &self,
        turn: Turn,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.for_players.run(turn, job).await
    }

    /// Runs a job that no game waits behind.
    pub async fn work_for_anyone<T: Send + 'static>(
        &'static self,
        is_large: bool,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let alone = if is_large { self.large_files.acquire().await.ok() } else { None };
        self.for_anyone.run(alone, job).await
    }

    /// A fresh puzzle: a ready one, or else one made now.
    pub async fn deal(&self, player: &Id, difficulty: Difficulty) -> Result<Deal> {
        match self.stock.take(difficulty) {
            Some(deal) => Ok(deal),
            None => self.work(player, move || stock::fresh(difficulty)).await,
        }
    }

    pub async fn import(&self, player: &Id, text: String, allow_ambiguous: bool) -> Result<Deal> {
        let job = move || {
            let givens = one_puzzle(text.as_bytes())?;
            match solvable(givens) {
                Ok(puzzle) if puzzle.solution() == &givens => Err(Error::Unreadable(
                    "this grid is solved already: send the puzzle, with its blanks".to_owned(),
                )),
                Ok(puzzle) => Ok((puzzle, rate(&puzzle).rating).into()),
                Err(Error::ManySolutions) if allow_ambiguous => {
                    Ok(Deal { givens, solution: None, rating: None })
                }
                Err(error) => Err(error),
            }
        };
        self.work(player, job).await?
    }
}
