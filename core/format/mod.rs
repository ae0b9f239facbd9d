//! Reads puzzles as people bring them, and writes them in the common forms.
//!
//! `decode` turns bytes into lines. `text`, `json` and `opensudoku` turn those into findings, and `sieve`
//! keeps the findings that are puzzles.

mod decode;
mod error;
mod finding;
mod form;
mod json;
mod normalize;
mod opensudoku;
mod reader;
mod rows;
mod sieve;
mod symbol;
#[cfg(test)]
mod tests;
mod text;
mod write;

use serde::Serialize;

pub use error::ReadError;
pub use form::{Form, ParseFormError};
pub use reader::{Found, Reader};
pub use write::{write_grid, write_grids, write_hodoku, write_pencil_marks};

use crate::Grid;
use finding::Quota;

const MAX_WARNINGS: usize = 100;

/// All that a text holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Reading {
    /// The puzzles in the text's order: at least one.
    pub puzzles: Vec<NamedGrid>,
    /// How the first puzzle was written: `line`, `grid`, `csv`, `pencil_marks`, `hodoku`, `link`, `json` or
    /// `opensudoku`. More may be added.
    pub format: &'static str,
    /// What was left out or assumed: the first 100, then a count of the rest.
    pub warnings: Vec<String>,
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
}

/// Reads the puzzles in a file or a paste, whatever its format and encoding. For a long list, see [`Reader`].
///
/// ```
/// let rows = "1 2 . | . . . | . . .\n".repeat(9);
/// let reading = ninefold_core::read(format!("Puzzle 7\n{rows}").as_bytes())?;
/// assert_eq!(reading.puzzles[0].name.as_deref(), Some("Puzzle 7"));
///
/// let error = ninefold_core::read(&[b'1'; 80]).unwrap_err();
/// assert_eq!(error.to_string(), "line 1 has 80 cells, not 81");
/// # Ok::<(), ninefold_core::ReadError>(())
/// ```
///
/// # Errors
///
/// When no puzzle can be read for sure, the text describes a variant, or it is past one of the limits that bound memory.
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    let mut reader = Reader::within(Quota::of(bytes.len()));
    let found = reader.push(bytes)?;
    let (rest, totals) = reader.finish_with_totals()?;

    let (mut puzzles, mut warnings) = (Vec::with_capacity(found.len() + rest.len()), Vec::new());
    for each in found.into_iter().chain(rest) {
        match each {
            Found::Puzzle(puzzle) => puzzles.push(puzzle),
            _ if warnings.len() == MAX_WARNINGS => {}
            Found::BadLine(error) => warnings.push(error.to_string()),
            Found::Remark(remark) => warnings.push(remark),
        }
    }
    if totals.warnings > MAX_WARNINGS {
        warnings.push(format!("and {} more", totals.warnings - MAX_WARNINGS));
    }
    Ok(Reading { puzzles, format: totals.first_format.id(), warnings })
}
