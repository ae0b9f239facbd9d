//! What a command comes to, and the reasons for which it may come to nothing.

use serde::Serialize;

use super::Effect;
use crate::Step;

/// What a command comes to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Decision {
    /// What to store and then advance by. None when the command is ignored.
    pub effect: Option<Effect>,
    /// Why it is ignored, or [`Reason::Superseded`] beside an effect.
    pub reason: Option<Reason>,
    /// The step that `hint` offers or `take_hint` takes.
    pub hint: Option<Step>,
}

/// Why a command did nothing, or less than it might have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The game is over.
    Solved,
    /// A pause or any help in a race, a rewind on a shared board, a hint in a game that gives none, or a cell or digit
    /// beyond the board.
    NotAllowed,
    /// The edit has no cells.
    NoSelection,
    /// Every cell is a given.
    Given,
    /// No cell is empty.
    Filled,
    /// The seat has no Move in force.
    NothingToUndo,
    /// The seat has no undone Move.
    NothingToRedo,
    /// `of` names another Move than the next, or another step was expected than the next.
    NotNext,
    /// The game would stay as it is.
    NoChange,
    /// The undo or redo was applied, and left a teammate's later work alone.
    Superseded,
    /// Singles alone do not solve the board as it stands.
    MoreThanSingles,
}
