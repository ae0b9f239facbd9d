//! How near an answer came.

use serde::Serialize;

use crate::CellSet;
use crate::telling::Phrase;

/// How an answer stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// It is an instance of the technique.
    Right,
    /// It is part of one, or true for another reason.
    Near,
    /// It is neither.
    Wrong,
}

/// A verdict that is not yet worded: why, and the cells to blame.
pub(super) type Miss = (Verdict, Phrase, CellSet);
