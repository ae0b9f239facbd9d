//! Following a race. Its listeners share one reading after each change.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use tokio::sync::{Mutex, watch};
use tokio::time::{Instant, sleep_until};

use crate::error::{Error, Result};
use crate::model::race::Race;
use crate::secret::Id;
use crate::store::{Store, races};

/// However fast a class plays, its race is read no more often than this.
const SHORTEST_GAP: Duration = Duration::from_millis(100);

/// Kept only while the race has listeners.
struct RaceRoom {
    id: Id,
    changes: watch::Sender<u64>,
    /// The last reading: after how many changes, when, and what it found.
    last: Mutex<Option<(u64, Instant, Arc<Race>)>>,
}

impl RaceRoom {
    fn nudge(&self) {
        self.changes.send_modify(|changes| *changes += 1);
    }

    async fn read(&self, store: &Store) -> Result<Arc<Race>> {
        let wanted = *self.changes.borrow();
        let mut last = self.last.lock().await;
        if let Some((changes, read_at, race)) = &*last {
            if *changes >= wanted {
                return Ok(race.clone());
            }
            sleep_until(*read_at + SHORTEST_GAP).await;
        }
        let changes = *self.changes.borrow();
        let race = Arc::new(races::load(&mut store.read().await?, &self.id).await?.ok_or(Error::NO_RACE)?);
        *last = Some((changes, Instant::now(), race.clone()));
        Ok(race)
    }
}

#[derive(Default)]
pub struct RaceRooms(parking_lot::Mutex<HashMap<Id, Weak<RaceRoom>>>);

impl RaceRooms {
    fn enter(&self, id: &Id) -> Arc<RaceRoom> {
        let mut rooms = self.0.lock();
        rooms.retain(|_, room| room.strong_count() > 0);
        let room = rooms.get(id).and_then(Weak::upgrade);
        let room = room.unwrap_or_else(|| {
            Arc::new(RaceRoom { id: id.clone(), changes: Default::default(), last: Mutex::default() })
        });
        rooms.insert(id.clone(), Arc::downgrade(&room));
        room
    }

    pub fn follow(&self, store: &'static Store, id: &Id) -> RaceFeed {
        let room = self.enter(id);
        let changes = room.changes.subscribe();
        // A newcomer counts as a change, so that their first event is read after they asked.
        room.nudge();
        RaceFeed { store, room, changes }
    }

    pub fn nudge(&self, id: &Id) {
        self.0.lock().get(id).and_then(Weak::upgrade).inspect(|room| room.nudge());
    }

    /// Nudges the races that a player may be in. One that is being read just now counts.
    pub fn nudge_racer(&self, player: &Id) {
        for room in self.0.lock().values().filter_map(Weak::upgrade) {
            if !room
                .last
                .try_lock()
                .is_ok_and(|last| last.as_ref().is_some_and(|(.., race)| !race.includes(player)))
            {
                room.nudge();
            }
        }
    }

    pub fn nudge_all(&self) {
        self.0.lock().values().filter_map(Weak::upgrade).for_each(|room| room.nudge());
    }
}

pub struct RaceFeed {
    store: &'static Store,
    room: Arc<RaceRoom>,
    changes: watch::Receiver<u64>,
}

impl RaceFeed {
    /// Safe to drop, and to ask again after a failure.
    pub async fn next(&mut self, player: &Id) -> Result<Arc<Race>> {
        // Left unseen until its event is ready.
        let mut peek = self.changes.clone();
        peek.changed().await.map_err(|_| Error::NO_RACE)?;
        let race = Box::pin(self.room.read(self.store)).await?;
        self.changes = peek;
        if race.includes(player) { Ok(race) } else { Err(Error::NO_RACE) }
    }
}
