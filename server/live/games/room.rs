//! A room holds one live game and its listeners. Whoever holds the room is, for that time, the game's one owner:
//! nobody else reads or changes it, and holders take their turns in the order of asking.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, AtomicUsize, Ordering};
use std::time::Duration;

use tokio::sync::{Mutex, watch};
use tokio::time::Instant;

use super::game::LiveGame;
use super::presence::Presence;
use super::snapshot::Snapshot;
use crate::error::{Error, Result};
use crate::secret::Id;

/// How long a game with no listener stays in memory after its last use.
const IDLE: Duration = Duration::from_secs(60);

/// How much of a game in memory may be out of date. Each includes those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Stale {
    Entries = 1,
    Members = 2,
    Everything = 3,
}

pub struct Room {
    pub id: Id,
    pub game: Arc<Mutex<Option<Box<LiveGame>>>>,
    /// About how much memory the game took when it was last let go.
    pub weight: AtomicUsize,
    stale: AtomicU8,
    /// Its members as they were last read. None while they are being read.
    pub members: parking_lot::Mutex<Option<Vec<Id>>>,
    /// The newest state, for listeners. None tells them that the game is gone.
    pub feed: watch::Sender<Option<Arc<Snapshot>>>,
    pub presence: watch::Sender<Presence>,
}

impl Room {
    pub fn has_listeners(&self) -> bool {
        self.feed.receiver_count() > 0
    }

    /// Tells whether it was thought to be current until now.
    pub fn mark(&self, stale: Stale) -> bool {
        self.stale.fetch_max(stale as u8, Ordering::SeqCst) == 0
    }

    /// For the holder, who then brings the game up to date.
    pub fn take_mark(&self) -> Option<Stale> {
        let mark = self.stale.swap(0, Ordering::SeqCst);
        [Stale::Entries, Stale::Members, Stale::Everything].into_iter().find(|stale| *stale as u8 == mark)
    }

    pub fn is_stale(&self) -> bool {
        self.stale.load(Ordering::SeqCst) != 0
    }

    /// Runs a read that brings its game up to date. If that fails, or its handler is dropped on the way,
    /// the next holder has to finish it.
    pub async fn read<T>(&self, read: impl Future<Output = Result<T>>) -> Result<T> {
        let unfinished = scopeguard::guard((), |()| {
            self.mark(Stale::Members);
        });
        let result = read.await;
        match result {
            Ok(_) => scopeguard::ScopeGuard::into_inner(unfinished),
            Err(Error::NotFound(_) | Error::DamagedGame(_) | Error::Newer) => {
                self.mark(Stale::Everything);
                self.feed.send_replace(None);
            }
            Err(_) => {}
        }
        result
    }
}

#[derive(Default)]
pub struct Rooms(parking_lot::Mutex<HashMap<Id, (Arc<Room>, Instant)>>);

impl Rooms {
    pub fn enter(&self, id: &Id) -> Arc<Room> {
        let mut rooms = self.0.lock();
        if let Some((room, used)) = rooms.get_mut(id) {
            *used = Instant::now();
            return room.clone();
        }
        let (game, weight, stale, members, feed, presence) = Default::default();
        let room = Arc::new(Room { id: id.clone(), game, weight, stale, members, feed, presence });
        rooms.insert(id.clone(), (room.clone(), Instant::now()));
        room
    }

    pub fn get(&self, id: &Id) -> Option<Arc<Room>> {
        self.0.lock().get(id).map(|(room, _)| room.clone())
    }

    pub fn those(&self, test: impl Fn(&Room) -> bool) -> Vec<Arc<Room>> {
        self.0.lock().values().filter(|(room, _)| test(room)).map(|(room, _)| room.clone()).collect()
    }

    /// Drops the rooms that nobody is in, once they are idle or of no more use. Returns how many are left.
    pub fn sweep(&self) -> usize {
        let now = Instant::now();
        let mut rooms = self.0.lock();
        let gone: Vec<_> = rooms
            .extract_if(|_, (room, used)| {
                let worthless = room.stale.load(Ordering::SeqCst) == Stale::Everything as u8;
                Arc::strong_count(room) == 1 && (worthless || now - *used >= IDLE)
            })
            .collect();
        let left = rooms.len();
        // Freeing long histories takes a while, and needs no lock.
        drop(rooms);
        drop(gone);
        left
    }

    /// Drops games that nobody holds, the heaviest first, until the rest fit in this many bytes, and returns what they
    /// take. A room keeps its listeners, and its next holder loads the game again.
    pub fn shed(&self, most: u64) -> u64 {
        let weigh = |room: Arc<Room>| (room.weight.load(Ordering::Relaxed) as u64, room);
        let mut rooms: Vec<_> = self.those(|_| true).into_iter().map(weigh).collect();
        let mut total: u64 = rooms.iter().map(|(weight, _)| weight).sum();
        rooms.sort_unstable_by_key(|(weight, _)| *weight);
        while total > most
            && let Some((weight, room)) = rooms.pop()
        {
            if let Ok(mut game) = room.game.try_lock() {
                *game = None;
                room.weight.store(0, Ordering::Relaxed);
                total -= weight;
            }
        }
        total
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_game_leaves_memory_once_it_is_idle_and_nobody_is_in_its_room() {
        let rooms = Rooms::default();
        let (idle, played, watched) = (Id::random(), Id::random(), Id::random());
        rooms.enter(&idle);
        rooms.enter(&played);
        let listener = rooms.enter(&watched);
        tokio::time::advance(IDLE / 2).await;
        rooms.enter(&played);
        assert_eq!(rooms.sweep(), 3);

        tokio::time::advance(IDLE / 2).await;
        assert_eq!(rooms.sweep(), 2);
        assert!(rooms.get(&idle).is_none());

        drop(listener);
        tokio::time::advance(IDLE / 2).await;
        assert_eq!(rooms.sweep(), 0);
    }
}
