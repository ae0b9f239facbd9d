//! Fair shares of something that all wait for. A player has one piece of work in it at a time, so whoever floods it
//! queues behind themselves, and others wait for one of their pieces at most.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use crate::error::{Error, Result};
use crate::secret::Id;

/// How long to wait for a turn. On a database that hangs, each holder in a queue takes long to fail.
pub const QUEUEING: Duration = Duration::from_secs(15);

pub struct Turns {
    players: Mutex<HashMap<Id, Arc<Semaphore>>>,
    places: Arc<Semaphore>,
}

/// It goes with the work, and not with the request, or hanging up would jump the queue.
pub struct Turn(#[expect(dead_code, reason = "they are only held")] [OwnedSemaphorePermit; 2]);

impl Turns {
    /// For this many players at once.
    pub fn new(places: usize) -> Self {
        Self { players: Mutex::default(), places: Arc::new(Semaphore::new(places)) }
    }

    pub async fn take(&self, player: &Id) -> Result<Turn> {
        let own = {
            let mut players = self.players.lock();
            players.retain(|_, own| Arc::strong_count(own) > 1);
            players.entry(player.clone()).or_insert_with(|| Arc::new(Semaphore::new(1))).clone()
        };
        let both = async {
            Some([own.acquire_owned().await.ok()?, self.places.clone().acquire_owned().await.ok()?])
        };
        timeout(QUEUEING, both).await.ok().flatten().map(Turn).ok_or(Error::Busy)
    }

    pub async fn run<T: Send + 'static>(
        &self,
        player: &Id,
        job: impl Future<Output = Result<T>> + Send + 'static,
    ) -> Result<T> {
        let turn = self.take(player).await?;
        // In a task of its own, so that a stream which nobody reads cannot keep a turn.
        let task = tokio::spawn(async move {
            let _turn = turn;
            job.await
        });
        task.await.unwrap_or(Err(Error::Internal))
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn whoever_floods_waits_behind_themselves_and_then_is_refused() {
        let (turns, flooder, other) = (Turns::new(2), Id::random(), Id::random());
        let _first = turns.take(&flooder).await.unwrap();
        let mut second = Box::pin(turns.take(&flooder));
        assert!(second.as_mut().now_or_never().is_none());
        assert!(turns.take(&other).now_or_never().is_some_and(|turn| turn.is_ok()));
        assert!(matches!(second.await, Err(Error::Busy)));
    }
}
