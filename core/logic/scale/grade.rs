//! What rating a puzzle comes to.

use super::rating::Rating;
use crate::logic::Technique;

/// How hard a puzzle is, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The rating of its hardest step.
    pub rating: Rating,
    /// The technique of the first step that is so hard.
    pub technique: Technique,
}
