//! All that one cell holds, and a change to it.

use serde::{Serialize, Serializer};

use super::{CandidateMarkers, Marker};
use crate::{Cell, Digit, DigitSet};

/// All that one cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Square {
    /// Its digit; in JSON, 0 when it is empty.
    #[serde(serialize_with = "digit_or_zero")]
    #[cfg_attr(feature = "openapi", schema(value_type = u8, maximum = 9))]
    pub value: Option<Digit>,
    /// The pencil marks in its middle.
    pub notes: DigitSet,
    /// The pencil marks at its edge.
    pub corner: DigitSet,
    /// The digits that the player has disqualified.
    pub struck: DigitSet,
    /// Its colour.
    pub marker: Marker,
    /// Another colour beside that one. Left out when it has none.
    #[serde(skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub second_marker: Marker,
    /// The colours of its candidates. Left out when they have none.
    #[serde(skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub candidate_markers: CandidateMarkers,
}

/// One cell before and after a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Change {
    /// Which cell.
    pub cell: Cell,
    /// What it held.
    pub before: Square,
    /// What it holds now.
    pub after: Square,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn digit_or_zero<S: Serializer>(value: &Option<Digit>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u8(value.map_or(0, u8::from))
}

impl Square {
    pub(super) fn without_pencil_mark(self, digit: Digit) -> Self {
        Self { notes: self.notes - digit, corner: self.corner - digit, ..self }
    }

    /// Everything but the colours. Undo treats the two as separate aspects.
    pub(super) fn unmarked(self) -> Self {
        self.marked_as(Self::default())
    }

    /// With all the colours of another square.
    pub(super) fn marked_as(self, Self { marker, second_marker, candidate_markers, .. }: Self) -> Self {
        Self { marker, second_marker, candidate_markers, ..self }
    }

    pub(super) fn has_marker(self, marker: Marker) -> bool {
        self.marker == marker || self.second_marker == marker
    }

    /// With a colour beside its first, in the place of any second.
    pub(super) fn with_marker(self, marker: Marker) -> Self {
        match self.marker {
            _ if marker == Marker::NONE || self.has_marker(marker) => self,
            Marker::NONE => Self { marker, ..self },
            _ => Self { second_marker: marker, ..self },
        }
    }

    /// A colour that is left alone becomes the first.
    pub(super) fn without_marker(self, marker: Marker) -> Self {
        let kept = if self.marker == marker { self.second_marker } else { self.marker };
        if self.has_marker(marker) {
            Self { marker: kept, second_marker: Marker::NONE, ..self }
        } else {
            self
        }
    }

    /// The stored form of all but the candidates' colours. From the lowest bit up: value (4 bits), notes (9),
    /// corner (9), struck (9), marker (4), second marker (4).
    pub(super) fn pack(self) -> u64 {
        let mask = |digits: DigitSet| u64::from(digits.bits());
        u64::from(self.value.map_or(0, u8::from))
            | mask(self.notes) << 4
            | mask(self.corner) << 13
            | mask(self.struck) << 22
            | u64::from(u8::from(self.marker)) << 31
            | u64::from(u8::from(self.second_marker)) << 35
    }

    pub(super) fn unpack(bits: u64, candidate_markers: CandidateMarkers) -> Option<Self> {
        let mask = |shift: u32| DigitSet::from_bits((bits >> shift) as u16);
        let marker = |shift: u32| Marker::try_from((bits >> shift) as u8 & 15).ok();
        let square = Self {
            value: Digit::try_from(bits as u8 & 15).ok(),
            notes: mask(4),
            corner: mask(13),
            struck: mask(22),
            marker: marker(31)?,
            second_marker: marker(35)?,
            candidate_markers,
        };
        (square.pack() == bits).then_some(square)
    }
}
