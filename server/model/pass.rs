//! What lets someone new into a closed server.

use crate::secret::{Digest, Id};

/// A code that a newcomer has shown, by what it turned out to be.
pub enum Pass {
    /// The host's invite.
    Host(Digest),
    /// A member's invite to a board, by its code.
    Board(Id),
    /// Either code of the race with this id.
    Race(Id),
}
