//! Whose token this is. Answers are remembered, so that a move costs no read, until a player's devices change.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use ninefold_core::{Language, Message};
use parking_lot::Mutex;
use tokio::sync::watch;

use crate::error::{Error, Result};
use crate::secret::{Digest, Id};
use crate::store::{Store, devices};
use crate::time::Time;

/// Bounds the memory, and the harm of a notice from another server that is lost unnoticed.
const REMEMBERED: Duration = Duration::from_secs(60);
/// How far a device's `last_seen` may lag.
const SEEN_WITHIN: Duration = Duration::from_secs(5 * 60);
const STREAMS_PER_PLAYER: usize = 32;

/// A player, on one of their devices.
#[derive(Clone)]
pub struct Caller {
    pub player: Id,
    pub device: Id,
    pub read_only: bool,
    /// What this request is to be answered in.
    pub language: Language,
    pub(in crate::live) token: Digest,
}

impl Caller {
    pub fn require_full_key(&self) -> Result<()> {
        if self.read_only { Err(Error::READ_ONLY) } else { Ok(()) }
    }
}

/// How often a player's name or settings, their list of races and their results have changed while they have had a stream open.
#[derive(Clone, Copy, Default)]
pub struct News {
    pub profile: u64,
    pub races: u64,
    pub results: u64,
}

#[derive(Default)]
pub struct Callers(Mutex<Memory>);

#[derive(Default)]
struct Memory {
    known: HashMap<Digest, (Caller, Instant)>,
    /// Counts the times that something was forgotten, so that a lookup which began earlier is not remembered.
    generation: u64,
    /// Each open stream holds a receiver, and checks its token when that is woken.
    streams: HashMap<Id, watch::Sender<News>>,
    /// Devices whose `last_seen` is due.
    seen: Vec<Id>,
}

impl Callers {
    pub async fn find(&self, store: &Store, token: Digest) -> Result<Caller> {
        let generation = {
            let state = self.0.lock();
            if let Some((caller, _)) = state.known.get(&token) {
                return Ok(caller.clone());
            }
            state.generation
        };
        let device = Box::pin(async { devices::with_token(&mut store.read().await?, &token).await });
        let device = device.await?.ok_or(Error::BAD_TOKEN)?;
        let caller = Caller {
            player: device.player,
            device: device.id,
            read_only: device.read_only,
            language: Language::ENGLISH,
            token,
        };
        let mut state = self.0.lock();
        if state.generation == generation {
            state.known.insert(token, (caller.clone(), Instant::now()));
        }
        if device.last_seen < Time::now().minus(SEEN_WITHIN) {
            state.seen.push(caller.device.clone());
        }
        Ok(caller)
    }

    /// Has the tokens of one player, or of all, looked up again, by open streams too.
    pub fn forget(&self, player: Option<&Id>) {
        let concerns = |other: &Id| player.is_none_or(|player| player == other);
        let mut state = self.0.lock();
        state.generation += 1;
        state.known.retain(|_, (caller, _)| !concerns(&caller.player));
        for (_, streams) in state.streams.iter().filter(|(owner, _)| concerns(owner)) {
            streams.send_modify(|_| ());
        }
    }

    /// Has the streams of one player, or of all, hear of a change.
    pub fn tell(&self, player: Option<&Id>, change: fn(&mut News)) {
        let state = self.0.lock();
        match player {
            Some(player) => {
                state.streams.get(player).into_iter().for_each(|streams| streams.send_modify(change))
            }
            None => state.streams.values().for_each(|streams| streams.send_modify(change)),
        }
    }

    /// The devices whose `last_seen` is due.
    pub fn take_seen(&self) -> Vec<Id> {
        std::mem::take(&mut self.0.lock().seen)
    }

    /// Takes one of a player's places for a stream. Dropping the receiver gives it back.
    pub fn open_stream(&self, player: &Id) -> Result<watch::Receiver<News>> {
        let mut state = self.0.lock();
        let streams = state.streams.entry(player.clone()).or_default();
        if streams.receiver_count() >= STREAMS_PER_PLAYER {
            let limit = Message::new("rate-of-streams").number("most", STREAMS_PER_PLAYER);
            return Err(Error::RateLimited { limit, retry_after: Duration::from_secs(5) });
        }
        Ok(streams.subscribe())
    }

    /// Drops what has expired. Returns the number of open streams.
    pub fn sweep(&self) -> usize {
        let (mut state, now) = (self.0.lock(), Instant::now());
        state.known.retain(|_, (_, since)| now - *since < REMEMBERED);
        state.streams.retain(|_, streams| streams.receiver_count() > 0);
        state.streams.values().map(watch::Sender::receiver_count).sum()
    }
}
