//! Cells that are marked odd or even, in an ornament.

use crate::generate::draft::Draft;
use crate::generate::fill::fill;
use crate::generate::patch::inner_edges;
use crate::generate::style::Style;
use crate::generate::symmetry::Symmetry;
use crate::generate::{Dice, Recipe};
use crate::rules::{Rule, Spot};
use crate::{Cell, CellSet, Rules, Size};

pub fn lay_out(recipe: Recipe, dice: &mut Dice) -> Option<(Draft, Style)> {
    let solution = fill(&Rules::plain(recipe.size), dice)?;
    let mark = |cell: Cell| [Rule::Even, Rule::Odd][usize::from(solution.numbers()[cell] % 2)](Spot { cell });
    let marks = ornament(recipe.size, dice)?.iter().map(mark).collect();
    Some((Draft::clued(recipe.size, marks, solution)?, Style::of(recipe)))
}

/// About a third of the board, with no heaps.
fn ornament(size: Size, dice: &mut Dice) -> Option<CellSet> {
    let symmetry = dice.pick([Symmetry::QuarterTurn, Symmetry::Mirrors].into_iter())?;
    let mut marked = CellSet::EMPTY;
    for orbit in dice.shuffled(symmetry.orbits(size, size.cells())) {
        let more = marked | orbit;
        if 3 * marked.len() < size.cells().len() && 2 * inner_edges(more) <= more.len() {
            marked = more;
        }
    }
    Some(marked)
}
