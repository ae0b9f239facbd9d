//! A step as people get it: what it does, why, and how to draw it.

use serde::Serialize;

use super::reasoning::Reasoning;
use super::{Candidate, Rating, Technique};
use crate::{Cell, CellSet, Digit, House};

/// One deduction, explained.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Step {
    /// How it was found.
    pub technique: Technique,
    /// The technique's name, with its variant if it has one: "Unique rectangle, type 2".
    pub name: String,
    /// The id of the lesson that teaches it. A mistake has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<&'static str>,
    /// How hard it is.
    pub rating: Rating,
    /// The reasoning, in terms of this board.
    pub text: String,
    /// The same reasoning in parts of at most 40 words, to be shown one at a time. There is at least one.
    pub parts: Vec<Part>,
    /// Where to look, without the answer.
    pub look: String,
    /// The digit to enter, if any.
    pub place: Vec<Candidate>,
    /// The candidates to strike.
    pub eliminate: Vec<Candidate>,
    /// The cells of the pattern.
    pub cells: CellSet,
    /// The rows, columns and 3×3 boxes that the reasoning is about.
    pub houses: Vec<House>,
    /// The cells of each other house or area that it is about: a region, a diagonal, a smaller box, a cage.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub areas: Vec<CellSet>,
    /// The rules that it uses, as indexes into the puzzle's list of them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub rules: Vec<usize>,
    /// The candidates that the reasoning is about.
    pub candidates: Vec<Mark>,
    /// The links of a chain, in the order of the reasoning.
    pub links: Vec<Link>,
    /// In a hint, the candidates that it takes as gone because the player's notes leave them out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub assumed: Vec<Candidate>,
    /// In a hint, the notes that would lead the player astray.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warning: Option<Warning>,
    /// What `name`, `look` and `text` were worded from.
    #[serde(skip)]
    pub(crate) reasoning: Reasoning,
}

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

/// Cells whose notes lack the digit that belongs there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Warning {
    /// Which.
    pub cells: CellSet,
    /// The same, in words.
    pub text: String,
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
