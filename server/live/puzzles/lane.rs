//! A queue for work that may take a second or more, which players and callers with no token share.

use std::io;
use std::sync::Arc;

use tokio::sync::Semaphore;

use super::cpu::Queue;
use crate::error::{Error, Result};
use crate::live::turns::Turns;
use crate::secret::Id;

/// Whom some work is for.
#[derive(Clone, Copy)]
pub enum Asker<'a> {
    Player(&'a Id),
    Anyone,
}

/// A player has one place in it at most, and all those with no token have only some between them.
pub struct Lane {
    queue: Queue,
    turns: Turns,
    for_anyone: Arc<Semaphore>,
}

impl Lane {
    pub fn new(queue: io::Result<Queue>, places_for_anyone: usize) -> io::Result<Self> {
        let for_anyone = Arc::new(Semaphore::new(places_for_anyone));
        Ok(Self { queue: queue?, turns: Turns::new(Semaphore::MAX_PERMITS), for_anyone })
    }

    /// Refuses at once when there is no place.
    pub async fn run<T: Send + 'static>(
        &self,
        asker: Asker<'_>,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        match asker {
            Asker::Player(player) => self.queue.run(self.turns.take(player).await?, job).await,
            Asker::Anyone => {
                let place = self.for_anyone.clone().try_acquire_owned().map_err(|_| Error::Busy)?;
                self.queue.run(place, job).await
            }
        }
    }
}
