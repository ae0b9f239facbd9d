//! The rules of a puzzle, as a value: its size, its houses, its peers and its constraints. Classic Sudoku is one such value.
//!
//! A [`Description`] lists [`Rule`]s as setters know them. Each rule's function in `families` tells a `Builder` what it
//! means, in terms of a few `kinds`. The game, the search and the techniques know only those.

mod builder;
mod conflicts;
mod description;
mod drawing;
mod families;
mod glossary;
mod kinds;
mod peers;
mod rule;
mod shape;
mod size;
#[cfg(test)]
pub(crate) mod tests;
mod variant;
mod weight;

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use builder::Built;
pub use conflicts::Breach;
pub(crate) use description::Description;
pub(crate) use drawing::{Colour, Drawing, Figure, Point};
pub(crate) use kinds::{
    Candidates, Case, Cases, Combination, Constraint, DigitSets, Kind, Pair, Sum, SumPart,
};
pub(crate) use rule::{Maker, Rule};
pub(crate) use shape::*;
pub use size::Size;
pub(crate) use variant::windows;
pub use variant::{ParseVariantError, Variant};

use crate::grid::Area;
use crate::{Cell, CellSet, DigitSet, Grid, Message};

/// The rules of a puzzle. Cloning them is cheap. Their JSON is a stored format that every later release reads.
///
/// A board smaller than 9×9 is the top left corner of a [`Grid`], so a cell is `9 * row + column` on every board.
///
/// ```
/// use ninefold_core::{Effort, Grid, Rules, Solutions};
///
/// let rules: Rules = serde_json::from_str(r#"{"size": 4, "rules": [
///     {"type": "thermometer", "cells": [0, 1, 2, 3]},
///     {"type": "cage", "cells": [9, 18], "sum": 7},
///     {"type": "cage", "cells": [11, 12, 21], "sum": 6}
/// ]}"#)?;
/// assert_eq!(rules.size().cells().len(), 16);
/// assert_ne!(rules.solve(&Grid::EMPTY, Effort::Full), Ok(Solutions::None));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone)]
pub struct Rules(Arc<Built>);

impl Rules {
    /// Nine rows, columns and boxes, and nothing else.
    pub fn classic() -> &'static Self {
        static CLASSIC: LazyLock<Rules> = LazyLock::new(|| Rules::plain(Size::NINE));
        &CLASSIC
    }

    /// Rows, columns and the usual boxes of a size.
    pub(crate) fn plain(size: Size) -> Self {
        Self::new(Description::plain(size)).expect("the usual boxes fit their board")
    }

    /// The error says why the description is refused.
    pub(crate) fn new(description: Description) -> Result<Self, Message> {
        description.check()?;
        builder::build(description, families::constrain).map(|built| Self(Arc::new(built)))
    }

    /// Whether a program that knows only classic 9×9 Sudoku would play this rightly.
    pub fn is_classic(&self) -> bool {
        self.variant() == Variant::Classic && self.size() == Size::NINE
    }

    /// The number of cells along a side.
    pub fn size(&self) -> Size {
        self.0.description.size
    }

    /// The kind of puzzle that players would call it.
    pub fn variant(&self) -> Variant {
        self.0.variant
    }

    /// The name that its setter gave it.
    pub(crate) fn title(&self) -> Option<&str> {
        self.0.description.title.as_deref()
    }

    /// Whether some rule is known to stand only in the setter's words, so that the engine cannot reason about the puzzle.
    pub fn has_rule_in_words(&self) -> bool {
        self.0.description.rule_in_words
    }

    /// Whether its setter drew something that no known rule accounts for.
    pub fn has_drawings(&self) -> bool {
        !self.0.description.drawings.is_empty()
    }

    /// The same rules, with the knowledge that they are not all, and of whether the words change what one means.
    pub(crate) fn with_words(&self, reworded: bool) -> Self {
        let description = Description { rule_in_words: true, reworded, ..self.0.description.clone() };
        Self(Arc::new(Built { variant: Variant::of(&description), description, ..Built::clone(&self.0) }))
    }

    /// Only their rows, columns and regions.
    pub(crate) fn bare(&self) -> Self {
        let description =
            Description { regions: self.description().regions.clone(), ..Description::plain(self.size()) };
        Self::new(description).expect("the regions have been checked")
    }

    pub(crate) fn description(&self) -> &Description {
        &self.0.description
    }

    pub(crate) fn rule(&self, index: usize) -> &Rule {
        &self.description().rules[index]
    }

    /// The cells of the board.
    pub(crate) fn cells(&self) -> CellSet {
        self.0.cells
    }

    pub(crate) fn digits(&self) -> DigitSet {
        self.size().digits()
    }

    /// The areas that hold each digit once, in the order in which people scan them: boxes or regions, columns, rows, the rest.
    pub(crate) fn houses(&self) -> &[Area] {
        &self.0.houses
    }

    /// The smaller areas in which no digit repeats, such as cages.
    pub(crate) fn groups(&self) -> &[Area] {
        &self.0.groups
    }

    /// Its houses, and then its groups.
    pub(crate) fn areas(&self) -> impl Iterator<Item = &Area> {
        self.houses().iter().chain(self.groups())
    }

    /// The cells that cannot hold the same digit as `cell`.
    #[inline]
    pub(crate) fn peers(&self, cell: Cell) -> CellSet {
        self.0.peers[cell]
    }

    /// The rule, by its index, that makes peers of two cells which share no house or group.
    pub(crate) fn rule_between(&self, one: Cell, other: Cell) -> Option<usize> {
        self.0.moves.iter().find(|(_, reach)| reach[one].contains(other)).map(|&(rule, _)| rule)
    }

    /// The digits that a cell may hold whatever else is on the board. A cell beyond the board has none.
    pub(crate) fn allowed(&self) -> &Candidates {
        &self.0.allowed
    }

    /// The rules, by their indexes, that narrow a cell.
    pub(crate) fn rules_at(&self, cell: Cell) -> impl Iterator<Item = usize> + Clone {
        self.0.narrowed.iter().filter(move |&&(_, narrowed, _)| narrowed == cell).map(|&(rule, ..)| rule)
    }

    /// All that is no house, peer or narrowed cell, in the order of the rules.
    pub(crate) fn constraints(&self) -> &[Constraint] {
        &self.0.constraints
    }

    /// The same, with those of each rule together.
    pub(crate) fn constraints_by_rule(&self) -> impl Iterator<Item = &[Constraint]> {
        self.constraints().chunk_by(|one, next| one.rule == next.rule)
    }

    /// For each empty cell, its allowed digits that no peer holds. A filled cell has none.
    pub(crate) fn candidates(&self, values: &Grid) -> Candidates {
        let mut seen = [CellSet::EMPTY; 10];
        for cell in Cell::all() {
            seen[usize::from(values.numbers()[cell])] |= self.peers(cell);
        }
        let mut candidates = [DigitSet::EMPTY; 81];
        for cell in (self.cells() - values.filled()).iter() {
            let open = (1..10).map(|number| u16::from(!seen[number].contains(cell)) << (number - 1)).sum();
            candidates[cell] = self.allowed()[cell] & DigitSet::from_bits(open);
        }
        candidates
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.description() == other.description()
    }
}

impl Eq for Rules {}

impl std::fmt::Debug for Rules {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| std::fmt::Error)?)
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.description().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(Description::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

#[cfg(feature = "openapi")]
impl utoipa::PartialSchema for Rules {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        Description::schema()
    }
}

#[cfg(feature = "openapi")]
impl utoipa::ToSchema for Rules {
    fn schemas(schemas: &mut Vec<(String, utoipa::openapi::RefOr<utoipa::openapi::Schema>)>) {
        Description::schemas(schemas);
    }
}
