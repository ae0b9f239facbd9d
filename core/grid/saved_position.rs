//! What a player has made of a puzzle, as it travels between programs.

use serde::{Deserialize, Serialize};

use super::{DigitSet, Grid};

/// A board part of the way through a puzzle. In JSON, a layer that holds nothing is left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Position))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SavedPosition {
    /// Every digit on the board, givens included.
    pub values: Grid,
    /// Each cell's pencil marks in the middle.
    #[serde(with = "layer", default = "layer::empty", skip_serializing_if = "layer::is_empty")]
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<DigitSet>, min_items = 81, max_items = 81))]
    pub notes: [DigitSet; 81],
    /// Each cell's pencil marks at the edge.
    #[serde(with = "layer", default = "layer::empty", skip_serializing_if = "layer::is_empty")]
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<DigitSet>, min_items = 81, max_items = 81))]
    pub corner: [DigitSet; 81],
    /// Each cell's disqualified digits.
    #[serde(with = "layer", default = "layer::empty", skip_serializing_if = "layer::is_empty")]
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<DigitSet>, min_items = 81, max_items = 81))]
    pub struck: [DigitSet; 81],
}

impl SavedPosition {
    /// A position with these digits, and no marks.
    pub fn new(values: Grid) -> Self {
        Self { values, notes: layer::empty(), corner: layer::empty(), struck: layer::empty() }
    }
}

/// Serde stops at arrays of 32.
mod layer {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::DigitSet;

    pub fn empty() -> [DigitSet; 81] {
        [DigitSet::EMPTY; 81]
    }

    pub fn is_empty(layer: &[DigitSet; 81]) -> bool {
        *layer == empty()
    }

    pub fn serialize<S: Serializer>(layer: &[DigitSet; 81], serializer: S) -> Result<S::Ok, S::Error> {
        layer[..].serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<[DigitSet; 81], D::Error> {
        let masks = Vec::<DigitSet>::deserialize(deserializer)?;
        masks.try_into().map_err(|masks: Vec<_>| D::Error::invalid_length(masks.len(), &"81 masks"))
    }
}
