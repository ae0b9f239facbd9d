//! Reads puzzles as people bring them, and writes them in the common forms.
//!
//! `decode` and `plain` turn bytes into lines. `text`, `json` and `opensudoku` cut those into tokens, of which `cells`
//! makes grids. `kin` tells which grids are about the same puzzle, and `sieve` keeps the puzzles.

mod cells;
mod decode;
mod error;
mod finding;
mod form;
mod json;
mod kin;
mod label;
mod opensudoku;
mod plain;
mod reader;
mod reading;
mod sieve;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use error::ReadError;
pub use form::{Form, ParseFormError};
pub use reader::{Reader, read};
pub use reading::{Found, NamedGrid, Reading};
pub use write::{write_grid, write_grids, write_hodoku, write_pencil_marks};
