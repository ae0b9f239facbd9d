//! The answer of either search.

use crate::Grid;

/// What the search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// The givens clash, or cannot be completed.
    None,
    /// The only solution.
    One(Grid),
    /// One of several solutions.
    Many(Grid),
}
