//! Lanes in one AVX2 register, and the search compiled for the processors that have it.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::lanes::{LANES, LaneSet, Vector};
use super::search::{Outcome, Task};

/// Searches with AVX2, if this processor has it.
pub(super) fn search_with_avx2(task: &Task) -> Option<Outcome> {
    #[target_feature(enable = "avx2")]
    fn search(task: &Task) -> Outcome {
        task.search::<Avx2>()
    }

    // SAFETY: the feature that `search` enables has just been detected.
    is_x86_feature_detected!("avx2").then(|| unsafe { search(task) })
}

/// Private to this file, so that nothing can use it without detecting AVX2 first.
#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// Methods of `Avx2` that run instructions which touch no memory.
macro_rules! methods {
    ($($name:ident($($parameters:tt)*) -> $result:ty = $instructions:expr;)*) => {$(
        #[inline(always)]
        fn $name($($parameters)*) -> $result {
            // SAFETY: only the function above uses `Avx2`, and it has detected AVX2.
            unsafe { $instructions }
        }
    )*};
}

impl Vector for Avx2 {
    methods! {
        splat(number: i16) -> Self = Self(_mm256_set1_epi16(number));
        and(self, other: Self) -> Self = Self(_mm256_and_si256(self.0, other.0));
        or(self, other: Self) -> Self = Self(_mm256_or_si256(self.0, other.0));
        xor(self, other: Self) -> Self = Self(_mm256_xor_si256(self.0, other.0));
        plus(self, other: Self) -> Self = Self(_mm256_add_epi16(self.0, other.0));
        minus(self, other: Self) -> Self = Self(_mm256_sub_epi16(self.0, other.0));
        times(self, other: Self) -> Self = Self(_mm256_mullo_epi16(self.0, other.0));
        min(self, other: Self) -> Self = Self(_mm256_min_epi16(self.0, other.0));
        max(self, other: Self) -> Self = Self(_mm256_max_epi16(self.0, other.0));
        equals(self, other: Self) -> Self = Self(_mm256_cmpeq_epi16(self.0, other.0));
        exceeds(self, other: Self) -> Self = Self(_mm256_cmpgt_epi16(self.0, other.0));
        right(self, places: i32) -> Self = Self(_mm256_srl_epi16(self.0, _mm_cvtsi32_si128(places)));
        signs(self) -> LaneSet = {
            let bytes = _mm_packs_epi16(_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
            _mm_movemask_epi8(bytes) as LaneSet
        };
    }

    #[inline(always)]
    fn numbers(&self) -> &[i16; LANES] {
        wide::bytemuck::cast_ref(&self.0)
    }

    #[inline(always)]
    fn numbers_mut(&mut self) -> &mut [i16; LANES] {
        wide::bytemuck::cast_mut(&mut self.0)
    }
}
