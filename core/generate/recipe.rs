//! An order for a new puzzle, which is known to be one that can be met.

use std::fmt;

use super::offers::{is_offered, sizes};
use crate::{Difficulty, Level, Size, Variant};

/// A kind, a size and a difficulty that go together, or a level of classic Sudoku. It is shown as "easy 6×6 killer".
///
/// ```
/// use ninefold_core::{Difficulty, Recipe, Size, Variant};
///
/// let recipe = Recipe::new(Variant::Jigsaw, Size::try_from(7)?, Difficulty::Medium)?;
/// let (rules, puzzle, rating) = recipe.generate(1);
/// assert_eq!(rules.rate(&puzzle, ninefold_core::Effort::Full).unwrap().rating, rating);
/// assert!(Recipe::new(Variant::Classic, Size::try_from(4)?, Difficulty::Diabolical).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Recipe {
    pub(super) variant: Variant,
    pub(super) size: Size,
    pub(super) difficulty: Difficulty,
    pub(super) level: Option<Level>,
}

/// An order that cannot be met. Its message names the nearest that can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct RecipeError(Recipe);

impl Recipe {
    /// Checks an order, at once.
    ///
    /// # Errors
    ///
    /// When no such puzzle exists, or they are too rare to be found quickly.
    pub fn new(variant: Variant, size: Size, difficulty: Difficulty) -> Result<Self, RecipeError> {
        let recipe = Self { variant, size, difficulty, level: None };
        if is_offered(variant, size, difficulty) { Ok(recipe) } else { Err(RecipeError(recipe)) }
    }

    /// For an order that names no difficulty: medium, or easy on a board too small for that.
    ///
    /// # Errors
    ///
    /// When the kind is not made at that size.
    pub fn usual(variant: Variant, size: Size) -> Result<Self, RecipeError> {
        Self::new(variant, size, Difficulty::Medium)
            .or_else(|refusal| Self::new(variant, size, Difficulty::Easy).or(Err(refusal)))
    }

    /// Classic 9×9, which comes in every difficulty.
    pub const fn classic(difficulty: Difficulty) -> Self {
        Self { variant: Variant::Classic, size: Size::NINE, difficulty, level: None }
    }

    /// Classic 9×9 of one level, which is narrower than a difficulty and bounds the number of hard steps too.
    pub fn of_level(level: Level) -> Self {
        Self { level: Some(level), ..Self::classic(level.difficulty()) }
    }

    /// Every recipe of a difficulty: by kind, then from small to large, then from easy to hard.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let boards = Variant::GENERATED.iter().flat_map(|&variant| sizes().map(move |size| (variant, size)));
        boards
            .flat_map(|(variant, size)| Difficulty::ALL.map(|each| Self::new(variant, size, each)))
            .flatten()
    }

    /// The kind of its puzzles.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The size of its puzzles.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The difficulty of its puzzles.
    pub const fn difficulty(self) -> Difficulty {
        self.difficulty
    }

    /// The level of its puzzles, if it asks for one.
    pub const fn level(self) -> Option<Level> {
        self.level
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.difficulty, self.size, self.variant)
    }
}

impl fmt::Display for RecipeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Recipe { variant, size, difficulty, .. } = self.0;
        let kin = Recipe::all().filter(|each| each.variant == variant);
        let difficulties = choice(kin.clone().filter(|each| each.size == size).map(Recipe::difficulty));
        let sizes = choice(kin.filter(|each| each.difficulty == difficulty).map(Recipe::size));
        write!(f, "no {} puzzle can be made: ", self.0)?;
        match (difficulties, sizes) {
            (Some(difficulties), Some(sizes)) => {
                write!(f, "at that size choose {difficulties}, and at that difficulty {sizes}")
            }
            (Some(difficulties), None) => write!(f, "at that size choose {difficulties}"),
            (None, Some(sizes)) => write!(f, "choose a size of {sizes}"),
            (None, None) => {
                write!(f, "choose a variant of {}", choice(Variant::GENERATED.iter()).unwrap_or_default())
            }
        }
    }
}

/// "a, b or c", unless there is nothing to choose from.
fn choice(options: impl Iterator<Item = impl ToString>) -> Option<String> {
    let mut options: Vec<_> = options.map(|option| option.to_string()).collect();
    let last = options.pop()?;
    Some(if options.is_empty() { last } else { format!("{} or {last}", options.join(", ")) })
}
