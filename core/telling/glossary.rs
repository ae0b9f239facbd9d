//! What it takes to speak of one board's clues, and of the houses that they make.

use super::Phrase;
use crate::CellSet;
use crate::grid::Area;

/// A board's rules, as far as words need them. A `rule` is an index into their list.
pub(crate) trait Glossary {
    /// Whether a cell sees just its row, its column and its box.
    fn is_plain(&self) -> bool;

    /// The rule's type, for a message to select by.
    fn kind(&self, rule: usize) -> &'static str;

    /// "the cage at r1c1", "the sandwich sum of row 3".
    fn name(&self, rule: usize) -> Phrase;

    /// The cells that the rule is drawn on.
    fn drawn_on(&self, rule: usize) -> CellSet;

    /// Whether there are other areas of its kind, so that it needs a number.
    fn has_siblings(&self, area: Area) -> bool;
}
