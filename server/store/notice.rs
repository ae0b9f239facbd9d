//! What a server hears of changes, its own and those of servers that share its database. A notice is only a nudge to
//! read the database again.

use serde::{Deserialize, Serialize};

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
