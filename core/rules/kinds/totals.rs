//! The numbers that some terms of a sum can add up to.

/// Every number from `low` to `high`, or only those with a bit in `bits` if the range is short enough to have one for each.
#[derive(Clone, Copy)]
pub(super) struct Totals {
    low: i32,
    high: i32,
    bits: u128,
}

impl Totals {
    pub const ZERO: Self = Self { low: 0, high: 0, bits: 1 };

    /// `weight` times each number whose bit is in `sums`, which has some.
    pub fn of(sums: u64, weight: i32) -> Self {
        let ends = [sums.trailing_zeros(), sums.ilog2()].map(|sum| sum as i32 * weight);
        let (low, high) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
        let bit = |sum: i32| 1u128.unbounded_shl((sum * weight - low) as u32);
        Self { low, high, bits: members(sums.into()).fold(0, |bits, sum| bits | bit(sum)) }
    }

    /// Each of these plus each of the others.
    pub fn plus(self, other: Self) -> Self {
        let bits = members(other.bits).fold(0, |bits, offset| bits | self.bits << offset);
        Self { low: self.low + other.low, high: self.high + other.high, bits }
    }

    pub fn contains(self, total: i32) -> bool {
        let is_exact = self.high - self.low < 128;
        (self.low..=self.high).contains(&total) && (!is_exact || self.bits >> (total - self.low) & 1 != 0)
    }
}

/// The places of the bits that are set.
pub(super) fn members(mut bits: u128) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as i32);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
