//! Who has a game's stream open now, on this server or another. It is never stored.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::Instant;

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::secret::Id;

#[derive(Default)]
pub struct Presence {
    /// Each player's number of streams on this server.
    pub here: BTreeMap<Id, usize>,
    pub elsewhere: HashMap<Id, (Vec<Id>, Instant)>,
}

impl Presence {
    pub fn connected(&self) -> BTreeSet<Id> {
        self.here.keys().chain(self.elsewhere.values().flat_map(|(players, _)| players)).cloned().collect()
    }
}

/// Games whose presence the other servers should hear, and whether to ask for theirs. One task sends them, so they
/// keep their order, and a game waits only once, however long the database is away.
#[derive(Default)]
pub struct Announcer {
    pub waiting: Mutex<HashMap<Id, bool>>,
    pub wake: Notify,
}
