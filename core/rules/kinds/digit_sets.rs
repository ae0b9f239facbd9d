//! Sets of sets of digits. There are 512 sets of digits, so a bit for each lets one operation try them all.

use std::ops::{BitAnd, BitOr};

use crate::{Digit, DigitSet};

/// A set of [`DigitSet`]s. The digits up to 6 choose the bit, and 7, 8 and 9 the word.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct DigitSets([u64; 8]);

/// For each digit up to 6, the bits of a word whose sets lack it.
const LACKING: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0F0F_0F0F_0F0F_0F0F,
    0x00FF_00FF_00FF_00FF,
    0x0000_FFFF_0000_FFFF,
    0x0000_0000_FFFF_FFFF,
];

/// All sets, by the sum of what their digits are worth.
const fn by_worth<const N: usize>(worth: [usize; 9]) -> [DigitSets; N] {
    let (mut table, mut set) = ([DigitSets([0; 8]); N], 0);
    while set < 512 {
        let (mut total, mut index) = (0, 0);
        while index < 9 {
            total += (set >> index & 1) * worth[index];
            index += 1;
        }
        table[total].0[set / 64] |= 1 << (set % 64);
        set += 1;
    }
    table
}

static BY_SIZE: [DigitSets; 10] = by_worth([1; 9]);
static BY_SUM: [DigitSets; 46] = by_worth([1, 2, 3, 4, 5, 6, 7, 8, 9]);

impl DigitSets {
    /// Only the empty set.
    pub const START: Self = Self([1, 0, 0, 0, 0, 0, 0, 0]);

    pub fn of_size(size: usize) -> Self {
        BY_SIZE.get(size).copied().unwrap_or_default()
    }

    #[inline(always)]
    pub fn of_sum(sum: i32) -> Self {
        usize::try_from(sum).ok().and_then(|sum| BY_SUM.get(sum)).copied().unwrap_or_default()
    }

    /// The sets that cells with these candidates can hold, with no digit twice.
    #[inline(always)]
    pub fn held_by(cells: impl IntoIterator<Item = DigitSet>) -> Self {
        cells.into_iter().fold(Self::START, Self::adding)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn iter(self) -> impl Iterator<Item = DigitSet> + Clone {
        (0..8u16).flat_map(move |word| {
            let rests = std::iter::successors(Some(self.0[usize::from(word)]), |rest| {
                Some(rest & rest.wrapping_sub(1))
            });
            rests
                .take_while(|&rest| rest != 0)
                .map(move |rest| DigitSet::from_bits(word * 64 + rest.trailing_zeros() as u16))
        })
    }

    /// Each set that lacks the digit at `index`, with it.
    #[inline(always)]
    fn with(self, index: usize) -> Self {
        Self(std::array::from_fn(|word| match index.checked_sub(6) {
            None => (self.0[word] & LACKING[index]) << (1 << index),
            Some(bit) if word >> bit & 1 == 1 => self.0[word ^ 1 << bit],
            Some(_) => 0,
        }))
    }

    /// Each set that has the digit at `index`, without it.
    #[inline(always)]
    fn without(self, index: usize) -> Self {
        Self(std::array::from_fn(|word| match index.checked_sub(6) {
            None => self.0[word] >> (1 << index) & LACKING[index],
            Some(bit) if word >> bit & 1 == 0 => self.0[word ^ 1 << bit],
            Some(_) => 0,
        }))
    }

    /// Itself if `digits` has the digit at `index`, and else nothing. It has no branch to mispredict.
    #[inline(always)]
    fn given(self, digits: DigitSet, index: usize) -> Self {
        let mask = u64::from(digits.bits() >> index & 1).wrapping_neg();
        Self(self.0.map(|word| word & mask))
    }

    /// Each set, with each of `digits` that it lacks in turn.
    #[inline(always)]
    pub fn adding(self, digits: DigitSet) -> Self {
        (0..9).fold(Self::default(), |all, index| all | self.with(index).given(digits, index))
    }

    /// For up to nine `cells` that hold one of these sets, keeps the candidates that are part of some way to do so.
    #[inline(always)]
    pub fn arrange(self, cells: &mut [DigitSet]) {
        let mut before = [Self::START; 9];
        for at in 1..cells.len() {
            before[at] = before[at - 1].adding(cells[at - 1]);
        }
        let mut wanted = self;
        for (digits, before) in cells.iter_mut().zip(before).rev() {
            let (mut rest, mut kept) = (Self::default(), 0);
            for index in 0..9 {
                let earlier = wanted.without(index).given(*digits, index) & before;
                kept |= u16::from(!earlier.is_empty()) << index;
                rest = rest | earlier;
            }
            (*digits, wanted) = (DigitSet::from_bits(kept), rest);
        }
    }

    /// The digits that every one of the sets has.
    pub fn common(self) -> DigitSet {
        Digit::all().filter(|digit| self.with(digit.index()).is_empty()).collect()
    }
}

impl BitOr for DigitSets {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for DigitSets {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl FromIterator<DigitSet> for DigitSets {
    fn from_iter<I: IntoIterator<Item = DigitSet>>(sets: I) -> Self {
        let mut all = Self::default();
        sets.into_iter().for_each(|set| all.0[usize::from(set.bits() / 64)] |= 1 << (set.bits() % 64));
        all
    }
}
