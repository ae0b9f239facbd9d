//! A number for each of the boards that are searched at once, and the arithmetic on all of them together.

use std::ops::{Add, AddAssign, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Sub, SubAssign};

/// The same on every processor, so that the search takes the same path on each.
pub(super) const LANES: usize = 16;

/// A bit for each lane.
pub(super) type LaneSet = u16;

pub(super) fn members(lanes: LaneSet) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(lanes), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// What a processor does to 16 numbers at once. Sums wrap, and a test gives all ones or all zeros.
pub(super) trait Vector: Copy {
    fn splat(number: i16) -> Self;
    fn numbers(&self) -> &[i16; LANES];
    fn numbers_mut(&mut self) -> &mut [i16; LANES];
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn equals(self, other: Self) -> Self;
    fn exceeds(self, other: Self) -> Self;
    /// Zeros come in from the left.
    fn right(self, places: i32) -> Self;
    /// A bit for each lane that is negative, as one that passed a test is.
    fn signs(self) -> LaneSet;
}

/// A number in each lane. Most are sets of digits, with bit 0 for the digit 1.
#[derive(Clone, Copy)]
pub(super) struct Lanes<V>(pub V);

macro_rules! operators {
    ($($name:ident $method:ident $by:ident $(, $assign:ident $assign_method:ident)?;)*) => {$(
        impl<V: Vector> $name for Lanes<V> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$by(other.0))
            }
        }

        $(impl<V: Vector> $assign for Lanes<V> {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                self.0 = self.0.$by(other.0);
            }
        })?
    )*};
}

operators! {
    BitAnd bitand and, BitAndAssign bitand_assign;
    BitOr bitor or, BitOrAssign bitor_assign;
    BitXor bitxor xor;
    Add add plus, AddAssign add_assign;
    Sub sub minus, SubAssign sub_assign;
}

impl<V: Vector> Not for Lanes<V> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::of(-1)
    }
}

impl<V: Vector> Lanes<V> {
    #[inline(always)]
    pub fn of(number: i16) -> Self {
        Self(V::splat(number))
    }

    #[inline(always)]
    pub fn zero() -> Self {
        Self::of(0)
    }

    #[inline(always)]
    pub fn at(&self, lane: usize) -> i16 {
        self.0.numbers()[lane]
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    #[inline(always)]
    pub fn times(self, factor: i16) -> Self {
        Self(self.0.times(V::splat(factor)))
    }

    #[inline(always)]
    pub fn right(self, places: i32) -> Self {
        Self(self.0.right(places))
    }

    #[inline(always)]
    pub fn equals(self, other: Self) -> Self {
        Self(self.0.equals(other.0))
    }

    #[inline(always)]
    pub fn exceeds(self, other: Self) -> Self {
        Self(self.0.exceeds(other.0))
    }

    #[inline(always)]
    pub fn is_zero(self) -> Self {
        self.equals(Self::zero())
    }

    /// Tests for any of `digits`.
    #[inline(always)]
    pub fn has(self, digits: i16) -> Self {
        (self & Self::of(digits)).exceeds(Self::zero())
    }

    /// Of a test: `passed` where it did, and else `failed`.
    #[inline(always)]
    pub fn pick(self, passed: Self, failed: Self) -> Self {
        self & passed | !self & failed
    }

    /// Of a test: a bit for each lane that passed.
    #[inline(always)]
    pub fn passed(self) -> LaneSet {
        self.0.signs()
    }

    /// The set itself where it has one digit, and else nothing.
    #[inline(always)]
    pub fn single(self) -> Self {
        (self & (self - Self::of(1))).is_zero() & self
    }

    /// The size of a set.
    #[inline(always)]
    pub fn count(self) -> Self {
        let pairs = self - (self.right(1) & Self::of(0x5555));
        let nibbles = (pairs & Self::of(0x3333)) + (pairs.right(2) & Self::of(0x3333));
        // The product's top nibble is the sum of all four.
        nibbles.times(0x1111).right(12)
    }

    /// The lowest digit of a set, or 10 if it has none.
    #[inline(always)]
    pub fn lowest(self) -> Self {
        let digits = self | Self::of(1 << 9);
        (digits ^ (digits - Self::of(1))).count()
    }

    /// The highest digit of a set, or 0 if it has none.
    #[inline(always)]
    pub fn highest(mut self) -> Self {
        for places in [1, 2, 4, 8] {
            self |= self.right(places);
        }
        self.count()
    }

    /// The set of the digits up to this number.
    #[inline(always)]
    pub fn digits_up_to(self) -> Self {
        let (number, mut power) = (self.max(Self::zero()).min(Self::of(9)), Self::of(1));
        for (bit, factor) in [(1, 2), (2, 4), (4, 16), (8, 256)] {
            power = number.has(bit).pick(power.times(factor), power);
        }
        power - Self::of(1)
    }
}
