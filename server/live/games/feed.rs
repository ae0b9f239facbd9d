//! Following a game. A follower holds only a place in a feed of the newest state, so one that is slow skips ahead and
//! costs nobody else time or memory.

use std::collections::BTreeSet;
use std::sync::Arc;

use tokio::sync::watch;

use super::Games;
use super::attendance::Attendance;
use super::presence::Presence;
use super::snapshot::{Sight, Snapshot};
use crate::error::Result;
use crate::secret::Id;

pub enum GameEvent {
    State(Sight),
    Presence(BTreeSet<Id>),
}

pub struct GameFeed {
    first: Option<Arc<Snapshot>>,
    states: watch::Receiver<Option<Arc<Snapshot>>>,
    presence: watch::Receiver<Presence>,
    /// Who was last said to be connected. None until the game has had company.
    connected: Option<BTreeSet<Id>>,
    _attendance: Attendance,
}

impl Games {
    pub(in crate::live) async fn follow(&'static self, id: &Id, player: &Id) -> Result<GameFeed> {
        let held = self.hold_as_member(id, player).await?;
        let feed = GameFeed {
            first: Some(held.snapshot()),
            states: held.room.feed.subscribe(),
            presence: held.room.presence.subscribe(),
            connected: None,
            _attendance: self.attend(held.room.clone(), player.clone()),
        };
        // News that came while the game was being read found no listener to bring it to.
        if held.room.is_stale() {
            self.refresh(held.room.clone());
        }
        Ok(feed)
    }
}

impl GameFeed {
    /// None once the follower is no member any more. Safe to drop and ask again.
    pub async fn next(&mut self, player: &Id) -> Option<GameEvent> {
        loop {
            let state = match self.first.take() {
                Some(first) => first,
                None => tokio::select! {
                    changed = self.states.changed() => changed.ok().and(self.states.borrow_and_update().clone())?,
                    _ = self.presence.changed(), if self.connected.is_some() => {
                        let connected = self.presence.borrow_and_update().connected();
                        if self.connected.replace(connected.clone()).as_ref() == Some(&connected) {
                            continue;
                        }
                        return Some(GameEvent::Presence(connected));
                    }
                },
            };
            if state.has_company() && self.connected.is_none() {
                self.connected = Some(BTreeSet::new());
                self.presence.mark_changed();
            }
            return Some(GameEvent::State(state.seen_by(player)?));
        }
    }
}
