//! How a family wants its draft finished: how many givens it gets, and what may be cut from it.

use super::Recipe;
use super::symmetry::Symmetry;
use crate::rules::Rule;
use crate::{CellSet, Difficulty, Variant};

pub(super) struct Style {
    /// That of the givens.
    pub symmetry: Symmetry,
    /// With no more givens than it needs, a puzzle's steps are hard to find, however easy each is.
    pub fewest_givens: usize,
    /// A draft that needs more is dropped.
    pub most_givens: usize,
    /// Where a given would be hard to read.
    pub shunned: CellSet,
    /// Ways to make the clues say less, in the order in which to try them.
    pub cuts: Vec<Cut>,
    /// How many cuts to make for the look of it. More are made only to reach the difficulty.
    pub wanted_cuts: usize,
}

/// Something to take from a draft: givens, or rules, for which weaker ones may come.
#[derive(Clone, Default)]
pub(super) struct Cut {
    pub givens: CellSet,
    pub rules: Vec<Rule>,
    pub instead: Vec<Rule>,
}

impl Style {
    /// A style with no cuts, and the usual givens of a kind.
    pub fn of(recipe: Recipe) -> Self {
        use Variant::*;
        // On a 9×9: the fewest givens when easy and when medium, the most when medium, and the most when harder.
        let [easy, medium, most_medium, most] = match recipe.variant {
            Classic | Jigsaw => [36, 0, 81, 81],
            Diagonal | Windoku | AntiKnight => [27, 0, 81, 81],
            OddEven => [24, 0, 81, 81],
            Killer => [10, 0, 4, 0],
            Kropki | Xv => [14, 6, 12, 6],
            Thermo | Arrow | Whispers => [14, 8, 14, 8],
            _ => [16, 8, 16, 11],
        };
        let (fewest, most) = match recipe.difficulty {
            Difficulty::Easy => (easy, 81.min(2 * easy).max(most)),
            Difficulty::Medium => (medium, most_medium),
            _ => (0, most),
        };
        let (size, cells) = (recipe.size.get(), recipe.size.cells().len());
        // A handful of givens makes no pattern, and the smallest boards have too few puzzles with one.
        let is_patterned = match recipe.difficulty {
            Difficulty::Easy => size > 4 || easy >= 36,
            Difficulty::Medium => size > 5,
            _ => size > 6 && most == 81,
        };
        Self {
            symmetry: if is_patterned { Symmetry::HalfTurn } else { Symmetry::None },
            // Any rule takes the place of more givens on a small board.
            fewest_givens: if size > 6 || easy >= 36 { fewest * cells / 81 } else { fewest * cells / 120 },
            most_givens: (most * cells).div_ceil(81),
            shunned: CellSet::EMPTY,
            cuts: Vec::new(),
            wanted_cuts: 0,
        }
    }

    pub fn shuns(&self, cells: CellSet) -> bool {
        !(cells & self.shunned).is_empty()
    }
}

impl Cut {
    pub fn of_rules(rules: Vec<Rule>) -> Self {
        Self { rules, ..Self::default() }
    }
}
