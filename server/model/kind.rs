//! Kinds of puzzle, and which of them a caller knows.

use std::fmt;

use ninefold_core::{Difficulty, Grid, Level, Rating, Recipe, Rules, Size, Variant};
use serde::Serialize;
use utoipa::ToSchema;

use crate::error::{Error, Result};

/// What players would call a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
pub struct Kind {
    pub variant: Variant,
    pub size: Size,
}

impl Kind {
    pub const CLASSIC: Self = Self { variant: Variant::Classic, size: Size::NINE };

    pub fn cells(self) -> usize {
        self.size.cells().len()
    }

    /// Only classic 9×9 puzzles have one.
    pub fn level(self, rating: Option<Rating>, givens: &Grid) -> Option<Level> {
        Level::of(rating.filter(|_| self == Self::CLASSIC)?, givens)
    }

    /// The fresh puzzles that are most like one of this kind. For a kind that is never made, they are classic.
    pub fn nearest_recipe(self, difficulty: Difficulty) -> Recipe {
        let rank = |difficulty| Difficulty::ALL.iter().position(|&each| each == difficulty).unwrap_or(0);
        let distance = |recipe: &Recipe| {
            (
                (recipe.variant() != self.variant, recipe.variant() != Variant::Classic),
                u8::from(recipe.size()).abs_diff(self.size.into()),
                rank(recipe.difficulty()).abs_diff(rank(difficulty)),
            )
        };
        Recipe::all().min_by_key(distance).unwrap_or(Recipe::classic(difficulty))
    }
}

impl From<&Rules> for Kind {
    fn from(rules: &Rules) -> Self {
        Self { variant: rules.variant(), size: rules.size() }
    }
}

impl From<Recipe> for Kind {
    fn from(recipe: Recipe) -> Self {
        Self { variant: recipe.variant(), size: recipe.size() }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.variant {
            Variant::Other => write!(f, "{} puzzle with rules of its own", self.size),
            variant => write!(f, "{} {variant} puzzle", self.size),
        }
    }
}

/// The kinds that a caller may be handed without having named one. A program that knows only classic Sudoku would
/// take a killer for that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Classic,
    Any,
}

impl Scope {
    pub fn admit(self, kind: Kind) -> Result<()> {
        if self == Self::Any || kind == Kind::CLASSIC {
            Ok(())
        } else {
            Err(Error::OtherRules(kind.to_string()))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_recipe_keeps_the_variant_then_the_size_then_the_difficulty() {
        for recipe in Recipe::all() {
            assert_eq!(Kind::from(recipe).nearest_recipe(recipe.difficulty()), recipe);
        }
        let small = Kind { variant: Variant::Classic, size: 4.try_into().unwrap() };
        assert_eq!(Kind::from(small.nearest_recipe(Difficulty::Diabolical)), small);
        let mixed = Kind { variant: Variant::Other, ..Kind::CLASSIC };
        assert_eq!(mixed.nearest_recipe(Difficulty::Hard), Recipe::classic(Difficulty::Hard));
    }
}
