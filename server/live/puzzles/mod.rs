//! Puzzles: making and reading them, and all other work that takes a core for long.

mod cpu;
mod lane;
mod reading;
mod stock;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use ninefold_core::{Effort, Rules};
use tokio::sync::Semaphore;

use self::cpu::Queue;
pub use self::lane::Asker;
use self::lane::Lane;
pub use self::reading::{one_puzzle, solvable, steps_of};
pub(super) use self::reading::{require_effort_to_list, require_givens};
use self::stock::Stock;
use super::turns::{Turn, Turns};
use crate::error::{Error, Result};
use crate::model::{Handout, RulesText, Wanted};
use crate::secret::Id;

const PLAYERS_WAITING: usize = 1024;
const OTHERS_WAITING: usize = 64;
/// For each thread. A job there may take seconds, so nobody is helped by waiting behind more.
const HARD_WAITING: usize = 4;

pub struct Puzzles {
    stock: Stock,
    /// Work for a player: hints, imports, new classic puzzles.
    for_players: Queue,
    turns: Turns,
    /// Work for the routes that need no token.
    for_anyone: Queue,
    /// New puzzles of the other kinds, of a level, or for a technique.
    making: Lane,
    /// What a brief effort was not enough for.
    hard: Lane,
    /// Reading a large file takes many times its size in memory, so one is read at a time however many cores there are.
    large_files: Semaphore,
}

/// Stored rules, built, with the bytes of their text. Building many takes milliseconds, so no async thread does it.
pub(super) async fn build(text: RulesText) -> Result<(Rules, u64)> {
    if text.0.is_none() {
        return Ok((Rules::classic().clone(), 0));
    }
    tokio::task::spawn_blocking(move || Ok((text.open()?, text.bytes())))
        .await
        .map_err(|_| Error::Internal)?
}

impl Puzzles {
    pub(super) fn start() -> std::io::Result<Self> {
        Self::for_cores(std::thread::available_parallelism().map_or(1, std::num::NonZero::get))
    }

    fn for_cores(cores: usize) -> std::io::Result<Self> {
        let (all, half) = (cores.max(2), cores.div_ceil(2));
        Ok(Self {
            stock: Stock::start()?,
            for_players: Queue::start("games", all, PLAYERS_WAITING, 5)?,
            turns: Turns::new(PLAYERS_WAITING),
            for_anyone: Queue::start("puzzles", half, OTHERS_WAITING, 15)?,
            making: Lane::new(Queue::start("making", all, OTHERS_WAITING + 2 * all, 10), 2 * all)?,
            hard: Lane::new(Queue::start("hard", half, half * HARD_WAITING, 18), half * HARD_WAITING / 2)?,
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

    /// Runs a job that may take seconds, where only its like wait for it.
    pub(super) async fn work_hard<T: Send + 'static>(
        &self,
        asker: Asker<'_>,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.hard.run(asker, job).await
    }

    /// Runs a job with a brief effort on the usual queue, and if that is [`Error::TooHard`], again with the full one.
    pub async fn persevere<T: Send + 'static>(
        &'static self,
        asker: Asker<'_>,
        job: impl Fn(Effort) -> Result<T> + Send + Sync + 'static,
    ) -> Result<T> {
        let job = Arc::new(job);
        let again = job.clone();
        match self.work_for(asker, move || job(Effort::Brief)).await? {
            Err(Error::TooHard(_)) => self.work_hard(asker, move || again(Effort::Full)).await?,
            done => done,
        }
    }

    /// Runs a short job on the asker's usual queue.
    pub async fn work_for<T: Send + 'static>(
        &self,
        asker: Asker<'_>,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        match asker {
            Asker::Player(player) => self.work(player, job).await,
            Asker::Anyone => self.for_anyone.run((), job).await,
        }
    }

    /// Runs a job that makes such a puzzle. A classic one of a difficulty takes milliseconds, and others up to a second or so.
    pub async fn make<T: Send + 'static>(
        &self,
        asker: Asker<'_>,
        wanted: Wanted,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        match wanted {
            Wanted::Recipe(recipe) if stock::is_classic(recipe) => self.work_for(asker, job).await,
            _ => self.making.run(asker, job).await,
        }
    }

    /// A fresh puzzle: a ready one, or else one made now.
    pub async fn deal(&self, player: &Id, wanted: Wanted) -> Result<Handout> {
        if let Wanted::Recipe(recipe) = wanted
            && let Some(handout) = self.stock.take(recipe)
        {
            return Ok(handout);
        }
        self.make(Asker::Player(player), wanted, move || Handout::generate(wanted, rand::random())).await?
    }

    pub async fn import(&'static self, player: &Id, text: String, allow_ambiguous: bool) -> Result<Handout> {
        self.persevere(Asker::Player(player), move |effort| reading::playable(&text, allow_ambiguous, effort))
            .await
    }
}
