//! What a player can ask of a game.

use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};
use serde_path_to_error::Track;

use super::Marker;
use crate::{Candidate, CellSet, Digit, SavedPosition};

/// Declares [`Command`], and the same variants again as `ByName`, for reading one.
macro_rules! commands {
    ($($variants:tt)*) => {
        /// What a player can ask of a game. Where `cells` is left out, it is the seat's selection.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
        #[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
        #[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
        #[non_exhaustive]
        pub enum Command { $($variants)* }

        #[derive(Deserialize)]
        #[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
        #[serde(remote = "Command", rename_all = "snake_case", deny_unknown_fields)]
        enum ByName { $($variants)* }
    };
}

commands! {
    /// Sets the seat's selection.
    Select {
        /// The cells to select. None at all clears the selection.
        cells: CellSet,
    },
    /// Sets the seat's notes mode, in which `enter` writes notes.
    NotesMode {
        /// Left out, it toggles.
        #[serde(skip_serializing_if = "Option::is_none")]
        on: Option<bool>,
    },
    /// Writes or removes a value or a pencil mark.
    Enter {
        /// The digit.
        digit: Digit,
        /// Where. Givens are passed over, and so are filled cells for a pencil mark.
        #[serde(skip_serializing_if = "Option::is_none")]
        cells: Option<CellSet>,
        /// As what. Left out, it is a note in notes mode and a value otherwise.
        #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
        layer: Option<Layer>,
        /// True writes and false removes. Left out, it removes if every cell has the digit and writes otherwise.
        #[serde(skip_serializing_if = "Option::is_none")]
        on: Option<bool>,
        /// Unless false, a value that clashes with nothing leaves its peers' pencil marks.
        #[serde(skip_serializing_if = "Option::is_none")]
        clean: Option<bool>,
    },
    /// Clears the first of these that any of the cells has: values, pencil marks, struck digits, markers.
    Erase {
        /// Where.
        #[serde(skip_serializing_if = "Option::is_none")]
        cells: Option<CellSet>,
    },
    /// Strikes a candidate from empty cells, and takes it out of their pencil marks.
    Disqualify {
        /// The candidate.
        digit: Digit,
        /// Where.
        #[serde(skip_serializing_if = "Option::is_none")]
        cells: Option<CellSet>,
        /// False restores the candidate.
        #[serde(skip_serializing_if = "Option::is_none")]
        on: Option<bool>,
    },
    /// Disqualifies several candidates as one Move, as `take_hint` does with those of its step.
    DisqualifyCandidates {
        /// Those in filled cells are passed over.
        #[serde(deserialize_with = "candidates")]
        #[cfg_attr(feature = "openapi", schema(max_items = 729))]
        candidates: Vec<Candidate>,
    },
    /// Gives cells one colour, in the place of any that they have.
    Mark {
        /// The colour.
        marker: Marker,
        /// Where.
        #[serde(skip_serializing_if = "Option::is_none")]
        cells: Option<CellSet>,
    },
    /// Gives cells a colour beside the one that they have. A third takes the place of the second.
    AddMarker {
        /// The colour.
        marker: Marker,
        /// Where.
        #[serde(skip_serializing_if = "Option::is_none")]
        cells: Option<CellSet>,
        /// True adds and false removes. Left out, it removes if every cell has the colour and adds otherwise.
        #[serde(skip_serializing_if = "Option::is_none")]
        on: Option<bool>,
    },
    /// Colours one candidate of empty cells.
    MarkCandidate {
        /// The candidate.
        digit: Digit,
        /// The colour.
        marker: Marker,
        /// Where.
        #[serde(skip_serializing_if = "Option::is_none")]
        cells: Option<CellSet>,
    },
    /// Clears every marker, of cells and of candidates.
    ClearMarkers {},
    /// Sets every empty cell's notes to its candidates.
    FillNotes {},
    /// Goes back to the givens, as one Move. The mistakes and the clock stay.
    Restart {},
    /// Replaces all digits and pencil marks with those of a position from elsewhere, as one Move.
    SetPosition {
        /// What the board is to hold. Givens and markers stay, and marks in a filled cell are passed over.
        position: Box<SavedPosition>,
    },
    /// Takes back the seat's last Move, leaving alone what a teammate has written since.
    Undo {
        /// Applies only if the command with this id made that Move.
        #[serde(skip_serializing_if = "Option::is_none")]
        of: Option<CommandId>,
    },
    /// Makes the seat's last undone Move again.
    Redo {
        /// Applies only if the command with this id made that Move.
        #[serde(skip_serializing_if = "Option::is_none")]
        of: Option<CommandId>,
    },
    /// Undoes until no digit is wrong. Not on a shared board.
    Rewind {},
    /// Stops the clock.
    Pause {},
    /// Starts the clock again.
    Resume {},
    /// Asks for the next step from this position.
    Hint {},
    /// Makes that step, as one Move.
    TakeHint {},
    /// Fills in the rest of the board as one Move, if naked and hidden singles solve it. It counts as a hint.
    FinishSingles {},
}

/// An error names the field that is wrong. Under a `tag` serde loses track of that, so the fields are read under their type's name.
impl<'de> Deserialize<'de> for Command {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut fields = Map::deserialize(deserializer)?;
        let name = fields.remove("type").ok_or_else(|| Error::missing_field("type"))?;
        let name = String::deserialize(name).map_err(|cause| Error::custom(format!("`type`: {cause}")))?;
        let (by_name, mut track) = (Value::from_iter([(name, fields)]), Track::new());
        let command = ByName::deserialize(serde_path_to_error::Deserializer::new(by_name, &mut track));
        command.map_err(|cause| match Vec::from_iter(&track.path())[..] {
            [] => Error::custom(format!("`type`: {cause}")),
            [_] => Error::custom(cause),
            [_, field, ..] => Error::custom(format!("`{field}`: {cause}")),
        })
    }
}

fn candidates<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Candidate>, D::Error> {
    let candidates = Vec::deserialize(deserializer)?;
    if candidates.len() > 729 {
        return Err(D::Error::custom(format!("{} are more than a board's 729", candidates.len())));
    }
    Ok(candidates)
}

/// What `enter` writes a digit as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Layer {
    /// The cell's digit.
    Value,
    /// A pencil mark in the middle.
    Note,
    /// A pencil mark at the edge.
    Corner,
}

/// A sender's own name for a command: 1 to 64 printable ASCII characters.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct CommandId(Arc<str>);

#[cfg(feature = "openapi")]
crate::grid::schema::describe!(
    CommandId,
    utoipa::openapi::ObjectBuilder::new()
        .schema_type(utoipa::openapi::Type::String)
        .pattern(Some("^[ -~]{1,64}$"))
        .description(Some("the sender's own name for a command: 1 to 64 printable ASCII characters"))
);

/// A text that cannot be a [`CommandId`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an id is 1 to 64 printable ASCII characters")]
#[non_exhaustive]
pub struct InvalidCommandId;

impl TryFrom<String> for CommandId {
    type Error = InvalidCommandId;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let fits = (1..=64).contains(&text.len()) && text.bytes().all(|byte| (b' '..=b'~').contains(&byte));
        fits.then(|| Self(text.into())).ok_or(InvalidCommandId)
    }
}

impl AsRef<str> for CommandId {
    fn as_ref(&self) -> &str {
        &self.0
    }
}
