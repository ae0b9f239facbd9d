//! What the reader gives.

use serde::Serialize;

use super::error::ReadError;
use crate::{Grid, Message, Rules, SavedPosition};

const MAX_NAME_BYTES: usize = 120;

/// All that a text holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Reading {
    /// The puzzles in the text's order: at least one.
    pub puzzles: Vec<NamedGrid>,
    /// How the first puzzle was written: `line`, `grid`, `csv`, `pencil_marks`, `hodoku`, `link`, `json`,
    /// `opensudoku`, `fpuzzles`, `jigsaw`, `killer` or `tatham`. More may be added.
    pub format: &'static str,
    /// What was left out or assumed: the first 100, then a count of the rest.
    pub warnings: Vec<String>,
    /// The same, one for one, for a program to tell apart. A `remark` loses no puzzle.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub reasons: Vec<Message>,
    /// The first of those that is about a puzzle that could not be read.
    #[serde(skip)]
    pub bad_line: Option<ReadError>,
}

/// A puzzle's givens as they were read. They may clash, or have no solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct NamedGrid {
    /// The clues.
    pub givens: Grid,
    /// Its title, id or comment in the text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// How far a player had got, if the text has their digits or candidates.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<Box<SavedPosition>>,
    /// Its size and rules. Left out, it is a classic 9×9 puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) rules: Option<Rules>,
    /// The solution that a link carries. Only [`NamedGrid::examine`] gives it out.
    #[serde(skip)]
    pub(super) own_solution: Option<Box<Grid>>,
}

impl NamedGrid {
    pub(super) fn with_rules(givens: Grid, rules: Rules) -> Self {
        let (name, rules) =
            (rules.title().and_then(name), Some(rules).filter(|rules| rules != Rules::classic()));
        Self { givens, name, position: None, rules, own_solution: None }
    }

    /// Its size and rules. They are the classic ones unless it came from [`Reader::any_rules`](crate::Reader::any_rules).
    #[inline]
    pub fn rules(&self) -> &Rules {
        self.rules.as_ref().unwrap_or_else(|| Rules::classic())
    }
}

/// The start of a text, as a puzzle's name.
pub(super) fn name(text: &str) -> Option<String> {
    let text = &text.trim()[..text.trim().floor_char_boundary(MAX_NAME_BYTES)];
    (!text.is_empty()).then(|| text.to_owned())
}

/// What a [`Reader`](crate::Reader) came across.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Found {
    /// The next puzzle.
    Puzzle(NamedGrid),
    /// Something that was meant as a puzzle, and is left out.
    BadLine(ReadError),
    /// An assumption that the person should hear of. No puzzle is lost by it.
    Remark(String),
}
