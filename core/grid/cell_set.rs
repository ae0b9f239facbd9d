//! A set of cells as an 81-bit mask.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Cell;
use super::bit_set::bit_set;

/// A set of cells; in JSON, a list in rising order. `|`, `&` and `-` take a set or one cell.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u128);

bit_set!(CellSet(u128), Cell, 81);

impl CellSet {
    /// How many members come before `cell`.
    pub(crate) fn rank(self, cell: Cell) -> usize {
        Self(self.0 & ((1 << cell.index()) - 1)).len()
    }

    /// Its member, if it has just one.
    #[inline]
    pub(crate) fn only(self) -> Option<Cell> {
        self.first().filter(|_| self.0 & self.0.wrapping_sub(1) == 0)
    }
}

impl Serialize for CellSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for CellSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<Cell>::deserialize(deserializer)?.into_iter().collect())
    }
}

#[cfg(feature = "openapi")]
super::schema::describe!(
    CellSet,
    utoipa::openapi::ArrayBuilder::new().items(Cell::schema()).description(Some("cells, in rising order"))
);
