//! Lanes for any processor. The crate `wide` uses what the target always has (SSE2, NEON), or else plain integers.

use wide::bytemuck::{cast, cast_mut, cast_ref};
use wide::{i16x16, u16x16};

use super::lanes::{LANES, LaneSet, Vector};

#[derive(Clone, Copy)]
pub(super) struct Portable(i16x16);

macro_rules! lane_by_lane {
    ($($name:ident $method:path,)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            Self($method(self.0, other.0))
        }
    )*};
}

impl Vector for Portable {
    lane_by_lane! {
        and std::ops::BitAnd::bitand,
        or std::ops::BitOr::bitor,
        xor std::ops::BitXor::bitxor,
        plus std::ops::Add::add,
        minus std::ops::Sub::sub,
        times std::ops::Mul::mul,
        min i16x16::min,
        max i16x16::max,
        equals i16x16::simd_eq,
        exceeds i16x16::simd_gt,
    }

    #[inline(always)]
    fn splat(number: i16) -> Self {
        Self(i16x16::splat(number))
    }

    #[inline(always)]
    fn numbers(&self) -> &[i16; LANES] {
        cast_ref(&self.0)
    }

    #[inline(always)]
    fn numbers_mut(&mut self) -> &mut [i16; LANES] {
        cast_mut(&mut self.0)
    }

    #[inline(always)]
    fn right(self, places: i32) -> Self {
        Self(cast(cast::<_, u16x16>(self.0) >> places))
    }

    #[inline(always)]
    fn signs(self) -> LaneSet {
        self.0.to_bitmask() as LaneSet
    }
}
