//! What a server hears of changes, its own and those of servers that share its database. A notice is only a nudge to
//! read the database again.

use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

use super::Store;
use crate::error::Result;
use crate::secret::Id;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// A game has new entries.
    Entries(Id),
    /// A game's members have changed, or its race has ended.
    Members(Id),
    /// A game was deleted, or has another start.
    Game(Id),
    Race(Id),
    /// A player lost a device, or is gone.
    Devices(Id),
    /// A player's name or settings have changed.
    Profile(Id),
    /// A player's name has changed, wherever it shows.
    Renamed(Id),
    /// A player's list of races has changed.
    RacesOf(Id),
    /// A player has a new result, or all that another had.
    ResultsOf(Id),
    /// These players have a stream open on the sender. With `ask`, it wants to hear the same from the others.
    Presence {
        game: Id,
        players: Vec<Id>,
        ask: bool,
    },
    /// Notices may have been lost, or the host has changed something, so anything in memory may be behind.
    Missed,
}

impl Store {
    /// Hands this server's own notices to `listener`, on the writer's thread and before their jobs are answered.
    /// So memory follows the store even when whoever asked for a change has hung up.
    pub fn on_own_notice(&self, listener: impl Fn(Notice) + Send + Sync + 'static) {
        self.writer.shared.listener.get_or_init(|| Box::new(listener));
    }

    /// The other servers' notices, each with the server that it is from, and those of the host's commands.
    pub fn notices(&self) -> mpsc::UnboundedReceiver<(Id, Notice)> {
        let (sender, receiver) = mpsc::unbounded_channel();
        match self.writer.shared.peers.clone() {
            Some(peers) => drop(tokio::spawn(peers.listen(sender))),
            None => self.watch_edits(sender),
        }
        receiver
    }

    /// Sends a notice that goes with no write.
    pub async fn tell_peers(&self, notice: &Notice) -> Result<()> {
        if let Some(peers) = &self.writer.shared.peers {
            peers.notify(&mut self.read().await?, std::slice::from_ref(notice)).await?;
        }
        Ok(())
    }
}
