//! One of the nine digits.

use std::fmt;

use super::checked_number;

/// A digit from 1 to 9. An empty cell is `None`, never a zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

checked_number!(Digit(u8), 1..=9, "a digit, from 1 to 9");

impl Digit {
    /// 1 to 9, in rising order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..10).map(Self)
    }

    /// The digit at an index that the caller knows to be below 9. Index 0 is the digit 1.
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(index as u8 + 1)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// For doing sums with.
    pub(crate) const fn number(self) -> i32 {
        self.0 as i32
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
