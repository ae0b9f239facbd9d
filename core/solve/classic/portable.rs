//! Lanes for any processor. The crate `wide` uses what the target always has (SSE2, NEON), or else plain integers.

use std::ops::{BitAnd, BitOr};

use wide::bytemuck::cast;
use wide::{i16x16, u16x8, u16x16};

use super::lanes::{Lanes, Words};

#[derive(Clone, Copy)]
pub(super) struct Portable(u16x16);

impl Portable {
    #[inline(always)]
    fn turn_stacks(self, [a, b, c, d]: [usize; 4]) -> Self {
        let [low, high]: [[u16; 8]; 2] = cast(self.0);
        let turn =
            |w: [u16; 8]| u16x8::from([w[a], w[b], w[c], w[d], w[4 + a], w[4 + b], w[4 + c], w[4 + d]]);
        Self(cast([turn(low), turn(high)]))
    }
}

impl BitAnd for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Lanes for Portable {
    #[inline(always)]
    fn from_words(words: Words) -> Self {
        Self(cast(words))
    }

    #[inline(always)]
    fn words(self) -> Words {
        cast(self.0)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline(always)]
    fn times(self, factor: u16) -> Self {
        Self(self.0 * u16x16::splat(factor))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        // SSE2 has only the signed form.
        Self(cast(i16x16::min(cast(self.0), cast(other.0))))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(self.0.simd_eq(other.0))
    }

    #[inline(always)]
    fn count(self) -> Self {
        let pairs = self.0 - (self.0 >> 1 & u16x16::splat(0x55));
        let nibbles = (pairs & u16x16::splat(0x133)) + (pairs >> 2 & u16x16::splat(0x33));
        // The product's top nibble is the sum of all four.
        Self((nibbles * u16x16::splat(0x1111)) >> 12)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        let [low, high]: [u16x8; 2] = cast(self.0);
        (low | high) == u16x8::ZERO
    }

    #[inline(always)]
    fn next_stack(self) -> Self {
        self.turn_stacks([1, 2, 0, 1])
    }

    #[inline(always)]
    fn previous_stack(self) -> Self {
        self.turn_stacks([2, 0, 1, 2])
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        let [a, b, c, _]: [u64; 4] = cast(self.0);
        Self(cast([b, c, a, b]))
    }

    #[inline(always)]
    fn previous_band(self) -> Self {
        let [a, b, c, _]: [u64; 4] = cast(self.0);
        Self(cast([c, a, b, c]))
    }
}
