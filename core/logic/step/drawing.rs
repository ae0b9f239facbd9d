//! What is drawn of a step, and which words go with it.

use serde::Serialize;

use crate::logic::Candidate;
use crate::{Cell, CellSet, Digit};

/// A sentence or two of a step's reasoning, and what they add to its drawing. Each of the step's candidates and links
/// is in exactly one part. What the step places or eliminates belongs to the last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Part {
    /// The words.
    pub text: String,
    /// The cells that they are about.
    pub cells: CellSet,
    /// The candidates that it adds, as indexes into the step's.
    pub candidates: Vec<usize>,
    /// The links that it adds, as indexes into the step's.
    pub links: Vec<usize>,
    /// Whether it opens a later case of a forcing chain, so that the drawing starts again.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub anew: bool,
    /// Those of its `candidates` that this case takes the other way than their role says.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub turned: Vec<usize>,
}

/// A candidate to draw, and the part that it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Mark {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
    /// Why.
    pub role: MarkRole,
}

impl Mark {
    pub(crate) fn candidate(self) -> Candidate {
        Candidate { cell: self.cell, digit: self.digit }
    }
}

/// The part that a candidate plays in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MarkRole {
    /// It belongs to the pattern.
    Pattern,
    /// The reasoning takes it as true.
    On,
    /// The reasoning takes it as false.
    Off,
}

/// An inference from one candidate to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Link {
    /// The cause.
    pub from: Candidate,
    /// The effect.
    pub to: Candidate,
    /// A strong link says: if `from` is false, `to` is true. A weak one: if `from` is true, `to` is false.
    pub strong: bool,
}
