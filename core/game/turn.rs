//! The circumstances of a command.

use super::{CommandId, Seat};

/// Who gives a command, and when.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Whose command it is.
    pub seat: Seat,
    /// The time, in milliseconds.
    pub now: u64,
    /// The sender's name for the command, by which `undo` and `redo` can name its Move.
    pub id: Option<CommandId>,
    /// The sender's own reading of the clock, which stands however late the command arrives.
    pub elapsed_ms: Option<u64>,
}

impl Turn {
    /// A turn with no id and no claim on the clock.
    pub fn new(seat: Seat, now: u64) -> Self {
        Self { seat, now, id: None, elapsed_ms: None }
    }
}
