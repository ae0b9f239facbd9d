//! Cells in which no digit repeats.

use super::CellSet;

/// Cells in which no digit repeats. With as many cells as there are digits, it is a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Area {
    pub kind: AreaKind,
    /// Its place among those of its kind, or of its rule, from 0.
    pub index: u8,
    bits: u128,
}

/// What an area is to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum AreaKind {
    Row,
    Column,
    /// One of regions that are all rectangles.
    Box,
    /// One of a jigsaw's.
    Region,
    /// Made by the rule with this index: a diagonal, an extra region, a cage, a line.
    Rule(u16),
}

impl Area {
    pub fn new(kind: AreaKind, index: usize, cells: CellSet) -> Self {
        Self { kind, index: index as u8, bits: cells.bits() }
    }

    #[inline]
    pub fn cells(&self) -> CellSet {
        CellSet::from_bits(self.bits)
    }

    /// The cells that some areas have between them.
    #[inline]
    pub fn union(areas: impl IntoIterator<Item = Self>) -> CellSet {
        areas.into_iter().fold(CellSet::EMPTY, |cells, area| cells | area.cells())
    }
}

impl AreaKind {
    /// Whether it is a box, or one of a jigsaw's regions.
    pub fn is_region(self) -> bool {
        matches!(self, Self::Box | Self::Region)
    }

    /// Whether it is a row or a column.
    pub fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }

    /// The index of the rule that made it.
    pub fn rule(self) -> Option<usize> {
        if let Self::Rule(rule) = self { Some(rule.into()) } else { None }
    }
}
