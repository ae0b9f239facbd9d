//! Lanes in one AVX2 register, and the search compiled for the processors that have them.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr};

use super::lanes::{Lanes, Words};
use super::search::search;
use crate::{Grid, Solutions};

/// Solves with AVX2, if this processor has it.
pub(super) fn solve_with_avx2(givens: &Grid) -> Option<Solutions> {
    #[target_feature(enable = "avx2")]
    fn solve(givens: &Grid) -> Solutions {
        search::<Avx2>(givens)
    }

    // SAFETY: the feature that `solve` enables has just been detected.
    is_x86_feature_detected!("avx2").then(|| unsafe { solve(givens) })
}

/// Solves with AVX-512, if this processor has it. The lanes are the same, but the compiler has twice the
/// registers and three-way logic to work with.
pub(super) fn solve_with_avx512(givens: &Grid) -> Option<Solutions> {
    #[target_feature(enable = "avx2,avx512vl,avx512bw")]
    fn solve(givens: &Grid) -> Solutions {
        search::<Avx2>(givens)
    }

    let detected = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("avx512vl")
        && is_x86_feature_detected!("avx512bw");
    // SAFETY: the features that `solve` enables have just been detected.
    detected.then(|| unsafe { solve(givens) })
}

/// Private to this file, so that nothing can use it without detecting AVX2 first.
#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// Runs AVX2 instructions that touch no memory, in a method of `Avx2`.
macro_rules! avx2 {
    ($instructions:expr) => {
        // SAFETY: only the two functions above use `Avx2`, and each has detected AVX2.
        unsafe { $instructions }
    };
}

/// Shuffles of four places, two bits for each from the right: 1, 2, 0, 1 and 2, 0, 1, 2.
const NEXT: i32 = 0b01_00_10_01;
const PREVIOUS: i32 = 0b10_01_00_10;

impl BitAnd for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(avx2!(_mm256_and_si256(self.0, other.0)))
    }
}

impl BitOr for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(avx2!(_mm256_or_si256(self.0, other.0)))
    }
}

impl Lanes for Avx2 {
    #[inline(always)]
    fn from_words(words: Words) -> Self {
        // SAFETY: both types are 32 bytes, and any bits are a value of either.
        Self(unsafe { transmute::<Words, __m256i>(words) })
    }

    #[inline(always)]
    fn words(self) -> Words {
        // SAFETY: both types are 32 bytes, and any bits are a value of either.
        unsafe { transmute::<__m256i, Words>(self.0) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(avx2!(_mm256_add_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn times(self, factor: u16) -> Self {
        Self(avx2!(_mm256_mullo_epi16(self.0, Self::splat(factor).0)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(avx2!(_mm256_min_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(avx2!(_mm256_cmpeq_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn count(self) -> Self {
        Self(avx2!({
            let counts =
                _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
            let nibble = _mm256_set1_epi16(15);
            let low = _mm256_shuffle_epi8(counts, _mm256_and_si256(self.0, nibble));
            let high = _mm256_shuffle_epi8(counts, _mm256_and_si256(_mm256_srli_epi16::<4>(self.0), nibble));
            _mm256_add_epi16(_mm256_add_epi16(low, high), _mm256_srli_epi16::<8>(self.0))
        }))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) != 0
    }

    #[inline(always)]
    fn next_stack(self) -> Self {
        Self(avx2!(_mm256_shufflehi_epi16::<NEXT>(_mm256_shufflelo_epi16::<NEXT>(self.0))))
    }

    #[inline(always)]
    fn previous_stack(self) -> Self {
        Self(avx2!(_mm256_shufflehi_epi16::<PREVIOUS>(_mm256_shufflelo_epi16::<PREVIOUS>(self.0))))
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        Self(avx2!(_mm256_permute4x64_epi64::<NEXT>(self.0)))
    }

    #[inline(always)]
    fn previous_band(self) -> Self {
        Self(avx2!(_mm256_permute4x64_epi64::<PREVIOUS>(self.0)))
    }
}
