//! Reads puzzles as people bring them, and writes them in the common forms.
//!
//! `decode` and `plain` turn bytes into lines. `text`, `json` and `opensudoku` cut those into tokens, of which `cells`
//! makes grids. `related` tells which grids are about the same puzzle, and `sieve` keeps the puzzles.
//! A puzzle of another size or with other rules is `ruled`, and needs no other grid to be understood.

mod allowance;
mod cells;
mod decode;
mod draw;
mod error;
mod examine;
mod form;
mod fpuzzles;
mod intake;
mod jigsaw;
mod json;
mod label;
mod legend;
mod opensudoku;
mod plain;
mod reader;
mod reading;
mod related;
mod report;
mod ruled;
mod sieve;
mod small;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use draw::write_board;
pub use error::ReadError;
pub use examine::{Examination, RuleInWords};
pub use form::{Form, ParseFormError};
pub use legend::write_rules;
pub use reader::{Reader, read};
pub use reading::{Found, NamedGrid, Reading};
pub use write::{
    WriteError, write_grid, write_grids, write_hodoku, write_pencil_marks, write_puzzle, write_puzzles,
};
