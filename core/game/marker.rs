//! The colours that a player gives to cells and to candidates.

use crate::Digit;
use crate::grid::checked_number;

/// A colour, from 1 to 9, or 0 for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Marker(u8);

checked_number!(Marker(u8), 0..=9, "a marker, from 1 to 9, or 0 for none");

impl Marker {
    pub(super) const NONE: Self = Self(0);
}

/// A colour for each digit of a cell. As a number, its ones are the marker of the 1, its tens that of the 2, and so on.
// Every Move in memory holds two squares for each change, and a u32's alignment would pad them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(Rust, packed(2))]
pub struct CandidateMarkers(u32);

checked_number!(
    CandidateMarkers(u32),
    0..=999_999_999,
    "a marker for each digit: the ones are that of the 1, the tens that of the 2, and so on"
);

impl CandidateMarkers {
    /// The colour of one digit.
    pub fn get(self, digit: Digit) -> Marker {
        Marker((self.0 / place(digit) % 10) as u8)
    }

    pub(super) fn with(self, digit: Digit, marker: Marker) -> Self {
        Self(self.0 - u32::from(self.get(digit).0) * place(digit) + u32::from(marker.0) * place(digit))
    }
}

fn place(digit: Digit) -> u32 {
    10u32.pow(u32::from(u8::from(digit)) - 1)
}
