//! How someone is asked into a game or a race.

use ninefold_core::Rating;

use super::race::RaceStatus;
use super::{Kind, Role};
use crate::secret::Id;

/// What an invite's code stands for.
pub struct Invite {
    pub target: InviteTarget,
    /// The name of the game's owner or the race's host.
    pub host: String,
    pub kind: Kind,
    pub rating: Option<Rating>,
    pub admits: bool,
    pub host_can_replay: bool,
}

pub enum InviteTarget {
    Game(Id, Role),
    Race(Id, RaceStatus),
}
