//! Which houses cells lie in, and which cells see each other.

use super::Rules;
use crate::grid::Area;
use crate::{Cell, CellSet};

impl Rules {
    /// The houses that are boxes or a jigsaw's regions. A board may have none.
    #[inline]
    pub(crate) fn region_houses(&self) -> &[Area] {
        &self.houses()[..self.0.regions]
    }

    /// The other houses: columns, rows, and those that rules add.
    #[inline]
    pub(crate) fn line_houses(&self) -> &[Area] {
        &self.houses()[self.0.regions..]
    }

    pub(crate) fn columns(&self) -> &[Area] {
        &self.line_houses()[..self.size().get()]
    }

    pub(crate) fn rows(&self) -> &[Area] {
        &self.line_houses()[self.size().get()..2 * self.size().get()]
    }

    /// The houses that rules add, such as diagonals.
    pub(crate) fn extra_houses(&self) -> &[Area] {
        &self.line_houses()[2 * self.size().get()..]
    }

    /// A bit for each of [`Self::houses`] that holds `cell`.
    #[inline]
    pub(crate) fn house_bits(&self, cell: Cell) -> u64 {
        self.0.house_bits[cell]
    }

    /// The houses of a cell: those that rules add, then its row, its column and its region.
    #[inline]
    pub(crate) fn houses_of(&self, cell: Cell) -> impl Iterator<Item = Area> + Clone {
        self.houses_in(self.house_bits(cell))
    }

    /// The houses that hold all of `cells`, which must be at least one.
    #[inline]
    pub(crate) fn houses_holding(&self, cells: CellSet) -> impl Iterator<Item = Area> + Clone {
        let bits = cells.first().map_or(0, |cell| self.house_bits(cell));
        self.houses_in(bits).filter(move |house| (cells - house.cells()).is_empty())
    }

    #[inline]
    fn houses_in(&self, mut bits: u64) -> impl Iterator<Item = Area> + Clone {
        let houses = self.houses();
        std::iter::from_fn(move || {
            let index = bits.checked_ilog2()?;
            bits ^= 1 << index;
            Some(houses[index as usize])
        })
    }

    /// The peers of each cell.
    pub(crate) fn all_peers(&self) -> &[CellSet; 81] {
        &self.0.peers
    }

    /// The cells that see every one of `cells`.
    #[inline]
    pub(crate) fn seeing_all(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.cells(), |seeing, cell| seeing & self.peers(cell))
    }

    /// Whether some cells see each other without sharing a row, a column or a region that is a house.
    pub(crate) fn has_far_peers(&self) -> bool {
        !(self.extra_houses().is_empty() && self.groups().is_empty() && self.0.moves.is_empty())
    }

    /// The rule, by its index, that makes peers of two cells, unless they share a row, a column or a region.
    pub(crate) fn bond(&self, one: Cell, other: Cell) -> Option<usize> {
        let areas = self.areas();
        let shared = areas.filter(|area| area.cells().contains(one) && area.cells().contains(other));
        shared.map(|area| area.kind.rule()).min().unwrap_or_else(|| self.rule_between(one, other))
    }
}
