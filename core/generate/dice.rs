//! The generator's randomness, which must be the same on every machine.
//!
//! rand promises that of its named generators' output, but its ranges and shuffles change with its version and
//! its features, so those two are worked out here.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::Recipe;

pub(super) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Each recipe has its own dice, or a seed's easy puzzle would give away the solution of its hard one.
    pub fn new(recipe: Recipe, seed: u64) -> Self {
        let kind = (recipe.variant as u64) << 8 | (9 - recipe.size.get() as u64) << 4;
        Self::salted(
            seed,
            u64::from(recipe.level.map_or(0, u8::from)) << 16 | kind | recipe.difficulty as u64,
        )
    }

    pub fn salted(seed: u64, salt: u64) -> Self {
        let scrambled = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(scrambled ^ salt))
    }

    pub fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = items.clone().count();
        items.nth(self.below(count))
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }

    /// A number below `bound`, or 0 if that is 0. The bias is `bound` in 2⁶⁴.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }
}
