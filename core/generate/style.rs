//! How a family wants its draft finished: how many givens it gets, and what may be cut from it.

use super::Recipe;
use super::symmetry::Symmetry;
use crate::rules::Rule;
use crate::{CellSet, Difficulty, Variant};

/// No limit on the givens.
const ANY: usize = 81;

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
    pub cuts: Vec<Cutback>,
    /// How many cuts to make for the look of it. More are made only to reach the difficulty.
    pub wanted_cuts: usize,
}

/// Something to take from a draft: givens, or rules, for which weaker ones may come.
#[derive(Clone, Default)]
pub(super) struct Cutback {
    pub givens: CellSet,
    pub rules: Vec<Rule>,
    pub instead: Vec<Rule>,
}

impl Style {
    /// A style with no cuts, and the usual givens of a kind.
    pub fn of(recipe: Recipe) -> Self {
        use Variant::*;
        // The givens of a 9×9 that is easy, medium or harder.
        let [easy, medium, harder] = match recipe.variant {
            Classic | Jigsaw => [36..=ANY, 0..=ANY, 0..=ANY],
            Diagonal | Windoku | AntiKnight => [27..=ANY, 0..=ANY, 0..=ANY],
            OddEven => [24..=ANY, 0..=ANY, 0..=ANY],
            Killer => [10..=20, 0..=4, 0..=0],
            Kropki | Xv => [14..=28, 6..=12, 0..=6],
            Thermo | Arrow | Whispers => [14..=28, 8..=14, 0..=8],
            Renban | Sandwich | Other => [16..=32, 8..=16, 0..=11],
        };
        let (size, cells) = (recipe.size.get(), recipe.size.cells().len());
        let is_bare = matches!(recipe.variant, Classic | Jigsaw);
        // A handful of givens makes no pattern, and the smallest boards have too few puzzles with one.
        let (is_patterned, givens) = match recipe.difficulty {
            Difficulty::Easy => (size > 4 || is_bare, easy),
            Difficulty::Medium => (size > 5, medium),
            _ => (size > 6 && *harder.end() == ANY, harder),
        };
        // On a small board, a larger share than this would leave a further rule nothing to do.
        let fewest = if size > 6 || is_bare { *givens.start() } else { givens.start() * 2 / 3 };
        Self {
            symmetry: if is_patterned { Symmetry::HalfTurn } else { Symmetry::None },
            fewest_givens: fewest * cells / 81,
            most_givens: (givens.end() * cells).div_ceil(81),
            shunned: CellSet::EMPTY,
            cuts: Vec::new(),
            wanted_cuts: 0,
        }
    }

    pub fn shuns(&self, cells: CellSet) -> bool {
        !(cells & self.shunned).is_empty()
    }
}

impl Cutback {
    pub fn of_rules(rules: Vec<Rule>) -> Self {
        Self { rules, ..Self::default() }
    }
}
