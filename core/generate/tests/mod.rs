//! New puzzles are held to their promises by the public search and rating, not by what made them.

mod bank;
mod classic;
mod levels;
mod looks;
mod promises;
mod recipes;

use crate::{Difficulty, Recipe, Size, Variant};

fn recipe(variant: Variant, size: u8, difficulty: Difficulty) -> Recipe {
    Recipe::new(variant, Size::try_from(size).unwrap(), difficulty).unwrap()
}
