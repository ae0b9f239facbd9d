//! Keeping a room's presence true: as streams come and go here, and as the other servers tell of theirs.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Games;
use super::room::Room;
use crate::error::log_failure;
use crate::secret::Id;
use crate::store::Notice;

/// How often a server repeats who is connected to it. One that falls silent for two rounds counts as gone.
pub const ROUND: Duration = Duration::from_secs(15);
const RETRY: Duration = Duration::from_millis(500);

/// A player's presence in a room, for as long as it is kept.
pub struct Attendance {
    games: &'static Games,
    pub room: Arc<Room>,
    player: Id,
}

impl Drop for Attendance {
    fn drop(&mut self) {
        let was_last = self.room.presence.send_if_modified(|presence| {
            let streams = presence.here.remove(&self.player).unwrap_or(1) - 1;
            if streams > 0 {
                presence.here.insert(self.player.clone(), streams);
            }
            streams == 0
        });
        if was_last {
            self.games.announce(&self.room.id, false);
        }
    }
}

impl Games {
    pub(super) fn attend(&'static self, room: Arc<Room>, player: Id) -> Attendance {
        let is_first = room.presence.send_if_modified(|presence| {
            let streams = presence.here.entry(player.clone()).or_default();
            *streams += 1;
            *streams == 1
        });
        if is_first {
            self.announce(&room.id, true);
        }
        Attendance { games: self, room, player }
    }

    fn announce(&self, game: &Id, ask: bool) {
        if self.store.is_shared() {
            *self.announcer.waiting.lock().entry(game.clone()).or_default() |= ask;
            self.announcer.wake.notify_one();
        }
    }

    pub(in crate::live) async fn send_announcements(&self) {
        loop {
            self.announcer.wake.notified().await;
            let waiting = std::mem::take(&mut *self.announcer.waiting.lock());
            for (game, ask) in waiting {
                let players =
                    self.rooms.get(&game).map(|room| room.presence.borrow().here.keys().cloned().collect());
                let notice = Notice::Presence { game, players: players.unwrap_or_default(), ask };
                while let failure @ Err(_) = self.store.tell_peers(&notice).await {
                    log_failure("tell the other servers who is connected", failure);
                    tokio::time::sleep(RETRY).await;
                }
            }
        }
    }

    pub(in crate::live) fn hear_presence(&self, server: Id, game: &Id, players: Vec<Id>, ask: bool) {
        let Some(room) = self.rooms.get(game) else { return };
        room.presence
            .send_modify(|presence| drop(presence.elsewhere.insert(server, (players, Instant::now()))));
        if ask && room.has_listeners() {
            self.announce(game, false);
        }
    }

    /// Repeats this server's part wherever another server has listeners too, and forgets servers that fell silent.
    pub(in crate::live) fn renew_presence(&self) {
        for room in self.rooms.those(|room| !room.presence.borrow().elsewhere.is_empty()) {
            room.presence.send_modify(|presence| {
                presence
                    .elsewhere
                    .retain(|_, (players, heard)| !players.is_empty() && heard.elapsed() < ROUND * 2);
            });
            if room.has_listeners() {
                self.announce(&room.id, false);
            }
        }
    }

    /// After notices were lost, starts over wherever there are listeners.
    pub(in crate::live) fn ask_for_presence(&self) {
        for room in self.rooms.those(Room::has_listeners) {
            self.announce(&room.id, true);
        }
    }
}
