//! A set of digits as a 9-bit mask.

use super::bit_set::bit_set;
use super::{Digit, checked_number};

/// A set of digits. As a number, bit 0 is the digit 1. `|`, `&` and `-` take a set or one digit.
///
/// ```
/// use ninefold_core::{Digit, DigitSet};
///
/// let notes = DigitSet::try_from(137)?;
/// assert_eq!(notes.iter().map(u8::from).collect::<Vec<_>>(), [1, 4, 8]);
/// assert_eq!(u16::from(notes - Digit::try_from(8)?), 9);
/// # Ok::<(), ninefold_core::OutOfRange>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u16);

bit_set!(DigitSet(u16), Digit, 9);
checked_number!(DigitSet(u16), 0..=511, "a mask of digits, from 0 to 511, where bit 0 is the digit 1");

impl DigitSet {
    /// What its digits add up to.
    #[inline]
    pub(crate) fn sum(self) -> i32 {
        static SUMS: [u8; 512] = {
            let (mut sums, mut set) = ([0; 512], 1usize);
            while set < 512 {
                sums[set] = sums[set & (set - 1)] + set.trailing_zeros() as u8 + 1;
                set += 1;
            }
            sums
        };
        SUMS[usize::from(self.0 & 511)].into()
    }

    /// The highest member.
    #[inline]
    pub(crate) fn last(self) -> Option<Digit> {
        self.0.checked_ilog2().map(|index| Digit::at(index as usize))
    }
}
