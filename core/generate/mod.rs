//! New puzzles. A family lays out a board and its clues, with a solution. That draft is then given what logic needs to
//! finish it, and thinned until it rates as asked. An attempt that misses is dropped for a new one.

mod dice;
mod draft;
mod drill;
mod families;
mod fill;
mod givens;
mod levels;
mod offers;
mod patch;
mod recipe;
mod shuffle;
mod sketch;
mod style;
mod symmetry;
#[cfg(test)]
mod tests;
mod thin;
mod tiling;

use crate::{Difficulty, Puzzle, Rating, Rules};
use dice::Dice;
pub use drill::{Drill, DrillError};
pub use recipe::{Recipe, RecipeError};

/// Makes a classic puzzle of a difficulty, and tells its rating. A [`Recipe`] makes other kinds and sizes.
///
/// Its givens look the same after a half turn. An easy one has at least 36 of them, and a diabolical one rates
/// at most 7.5. A seed gives the same puzzle on any machine, though not in every version of this crate.
///
/// ```
/// use ninefold_core::{Difficulty, generate};
///
/// let (puzzle, rating) = generate(Difficulty::Medium, 7);
/// assert_eq!(rating.difficulty(), Difficulty::Medium);
/// assert_eq!(generate(Difficulty::Medium, 7).0, puzzle);
/// ```
pub fn generate(difficulty: Difficulty, seed: u64) -> (Puzzle, Rating) {
    let (_, puzzle, rating) = Recipe::classic(difficulty).generate(seed);
    (puzzle, rating)
}

impl Recipe {
    /// Makes a puzzle, and tells its rules and its rating.
    ///
    /// It has one solution, which logic finds with no search, and it has several without the rule of its kind.
    /// A seed gives the same puzzle on any machine, though not in every version of this crate.
    pub fn generate(self, seed: u64) -> (Rules, Puzzle, Rating) {
        let mut dice = Dice::new(self, seed);
        // A recipe is offered only if a fair share of its attempts succeed.
        loop {
            if let Some(made) = self.attempt(&mut dice) {
                return made;
            }
        }
    }

    fn attempt(self, dice: &mut Dice) -> Option<(Rules, Puzzle, Rating)> {
        if let Some(level) = self.level {
            return levels::attempt(level, dice)
                .map(|(draft, rating)| (draft.rules.clone(), draft.puzzle(), rating));
        }
        let (mut draft, style) = families::lay_out(self, dice)?;
        givens::supply(&mut draft, &style, self.difficulty(), dice)?;
        let rating = thin::thin(&mut draft, &style, self.difficulty(), dice)?;
        let is_as_ordered = rating.difficulty() == self.difficulty && draft.rules.variant() == self.variant;
        (is_as_ordered && draft.is_spread() && draft.needs_its_rules())
            .then(|| (draft.rules.clone(), draft.puzzle(), rating))
    }
}
