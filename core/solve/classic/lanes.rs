//! The vector that the search is written in: a 16-bit lane for each of the nine boxes.

use std::ops::{BitAnd, BitOr};

/// Four groups of four lanes: a group for each band, and in it a lane for each stack.
///
/// The fourth band and the fourth stack repeat the first. Every operation keeps that so, and so none needs a mask.
pub(super) type Words = [u16; 16];

/// The box of each lane.
pub(super) const BOXES: Words = [0, 1, 2, 0, 3, 4, 5, 3, 6, 7, 8, 6, 0, 1, 2, 0];

/// The first lane of each box.
pub(super) const LANES: [usize; 9] = [0, 1, 2, 4, 5, 6, 8, 9, 10];

/// The array of `$value` for `$index` from 0 to 2.
///
/// The vectors stay in registers only if each is named by a constant, and a loop may not be unrolled.
macro_rules! three {
    (|$index:ident| $value:expr) => {
        $crate::solve::classic::lanes::three!(@ $index, $value, 0 1 2)
    };
    (@ $index:ident, $value:expr, $($number:literal)*) => {
        [$({
            let $index: usize = $number;
            $value
        }),*]
    };
}

/// As [`three`], from 0 to 8.
macro_rules! nine {
    (|$index:ident| $value:expr) => {
        $crate::solve::classic::lanes::three!(@ $index, $value, 0 1 2 3 4 5 6 7 8)
    };
}

pub(super) use {nine, three};

/// Lane-by-lane arithmetic. Each implementation gives the same bits, so the search takes the same course on all.
///
/// Code that is generic over this is `#[inline(always)]` and free of closures, because it gets the vector
/// instructions only by becoming part of the function that enables them.
pub(super) trait Lanes: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    fn from_words(words: Words) -> Self;
    fn words(self) -> Words;
    /// The bits that `other` lacks.
    fn without(self, other: Self) -> Self;
    /// The wrapping sum.
    fn plus(self, other: Self) -> Self;
    /// The wrapping product.
    fn times(self, factor: u16) -> Self;
    /// The lower of two lanes that are both below 2¹⁵.
    fn min(self, other: Self) -> Self;
    /// All ones in the lanes that are equal, and zero in the others.
    fn equals(self, other: Self) -> Self;
    /// The number of bits in lanes that are below 2⁹.
    fn count(self) -> Self;
    fn is_zero(self) -> bool;
    /// Each box gets the lane of the box to its right, wrapping round.
    fn next_stack(self) -> Self;
    /// Each box gets the lane of the box to its left, wrapping round.
    fn previous_stack(self) -> Self;
    /// Each box gets the lane of the box below it, wrapping round.
    fn next_band(self) -> Self;
    /// Each box gets the lane of the box above it, wrapping round.
    fn previous_band(self) -> Self;

    #[inline(always)]
    fn splat(word: u16) -> Self {
        Self::from_words([word; 16])
    }

    /// All ones in the lanes that are zero, and zero in the others.
    #[inline(always)]
    fn zeros(self) -> Self {
        self.equals(Self::splat(0))
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.plus(Self::splat(u16::MAX))
    }
}

/// The lowest of nine, lane by lane.
#[inline(always)]
pub(super) fn least<L: Lanes>([a, b, c, d, e, f, g, h, i]: [L; 9]) -> L {
    a.min(b).min(c).min(d.min(e).min(f)).min(g.min(h).min(i))
}
