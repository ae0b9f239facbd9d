//! Counting wrong codes, so that none can be guessed, while a room that shares an address does not pay for one
//! person's typos.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use ninefold_core::Message;
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::site::Address;
use crate::error::{Error, Result};
use crate::secret::Id;

const MINUTE: Duration = Duration::from_secs(60);
/// In multiples of the rate. Nobody types fast enough to use up a room's short codes alone.
const ROOM: usize = 6;
const SERVER: usize = 60;

/// Whoever tries an invite's code, who need not be a player yet.
pub(super) struct Guesser {
    pub address: Address,
    pub player: Option<Id>,
}

/// What a count is of. All but the first are of short codes.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Count {
    Secrets(Address),
    Player(Id),
    /// Players and strangers are counted apart, so that neither can shut the others out.
    Room {
        address: Address,
        are_players: bool,
    },
    Server,
    Repeats(Address, Id),
}

impl Count {
    fn limit(&self, rate: usize) -> (usize, &'static str) {
        match self {
            Self::Secrets(_) => (rate, "address"),
            Self::Player(_) => (rate, "player"),
            Self::Room { .. } => (ROOM * rate, "room"),
            Self::Server => (SERVER * rate, "server"),
            Self::Repeats(..) => (rate, "repeats"),
        }
    }
}

/// When each of the last minute's wrong tries was made.
type Misses = VecDeque<Instant>;

pub(super) struct Guesses {
    rate: usize,
    counts: parking_lot::Mutex<HashMap<Count, Arc<Mutex<Misses>>>>,
}

impl Guesses {
    pub fn new(rate: usize) -> Self {
        Self { rate, counts: parking_lot::Mutex::default() }
    }

    /// Tries take turns, so that a burst cannot outrun the count.
    async fn turn(&self, count: Count) -> Result<OwnedMutexGuard<Misses>> {
        let (most, what) = count.limit(self.rate);
        let misses = self.counts.lock().entry(count).or_default().clone();
        let mut misses = misses.lock_owned().await;
        misses.retain(|at| at.elapsed() < MINUTE);
        match misses.front().filter(|_| misses.len() >= most) {
            Some(oldest) => Err(Error::RateLimited {
                limit: Message::new("rate-of-guesses").number("most", most).text("what", what),
                retry_after: MINUTE.saturating_sub(oldest.elapsed()),
            }),
            None => Ok(misses),
        }
    }

    pub async fn secret<T>(&self, address: Address, attempt: impl Future<Output = Result<T>>) -> Result<T> {
        let mut misses = self.turn(Count::Secrets(address)).await?;
        let result = attempt.await;
        misses.extend(is_wrong(&result).then(Instant::now));
        result
    }

    /// No rate would let a link be guessed, so a right one never waits.
    pub async fn link<T>(&self, address: Address, attempt: impl Future<Output = Result<T>>) -> Result<T> {
        let result = attempt.await;
        if is_wrong(&result) {
            self.turn(Count::Secrets(address)).await?.push_back(Instant::now());
        }
        result
    }

    pub async fn short_code<T>(
        &self,
        Guesser { address, player }: Guesser,
        code: &Id,
        attempt: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let room = Count::Room { address, are_players: player.is_some() };
        let mut own = Vec::new();
        if let Some(player) = player {
            own.push(self.turn(Count::Player(player)).await?);
        }
        let shared = [self.turn(room).await?, self.turn(Count::Server).await?];
        let repeats = self.turn(Count::Repeats(address, code.clone())).await?;
        let result = attempt.await;
        if is_wrong(&result) {
            // The same typo again, as from a key held down, is no new guess and costs the others nothing.
            let is_new = repeats.is_empty();
            let counts = own.into_iter().chain([repeats]).chain(shared.into_iter().filter(|_| is_new));
            counts.for_each(|mut misses| misses.push_back(Instant::now()));
        }
        result
    }

    pub fn sweep(&self) {
        self.counts.lock().retain(|_, misses| {
            let is_recent = |misses: &Misses| misses.back().is_some_and(|at| at.elapsed() < MINUTE);
            Arc::strong_count(misses) > 1 || misses.try_lock().is_ok_and(|misses| is_recent(&misses))
        });
    }
}

fn is_wrong<T>(result: &Result<T>) -> bool {
    matches!(result, Err(Error::NotFound(_) | Error::Unauthorized(_)))
}
