//! Kinds with marks on the edges between cells, which are read off a solution.

use crate::generate::draft::Draft;
use crate::generate::fill::fill;
use crate::generate::style::{Cutback, Style};
use crate::generate::{Dice, Recipe};
use crate::rules::{Dot, Everywhere, Rule};
use crate::{Cell, Difficulty, Grid, Rules};

/// It starts with every dot, and keeps those that it needs. So an edge with no dot says nothing.
pub fn kropki(recipe: Recipe, dice: &mut Dice) -> Option<(Draft, Style)> {
    let solution = rich_in(dot, 3, recipe, dice)?;
    let dots = marks(dot, recipe, &solution);
    let cuts = dice.shuffled(dots.iter().map(|dot| Cutback::of_rules(vec![dot.clone()])));
    // Spare dots give a player several places to go on.
    let wanted_cuts = match recipe.difficulty {
        Difficulty::Easy => cuts.len() / 4,
        Difficulty::Medium => cuts.len() / 3,
        _ => cuts.len(),
    };
    Some((Draft::clued(recipe.size, dots, solution)?, Style { cuts, wanted_cuts, ..Style::of(recipe) }))
}

/// Every X and V is marked, and the rules say so. There are too few of them to leave any out.
pub fn xv(recipe: Recipe, dice: &mut Dice) -> Option<(Draft, Style)> {
    let solution = rich_in(letter, if recipe.difficulty < Difficulty::Hard { 3 } else { 1 }, recipe, dice)?;
    let mut rules = marks(letter, recipe, &solution);
    rules.first()?;
    rules.push(Rule::NegativeXv(Everywhere {}));
    Some((Draft::clued(recipe.size, rules, solution)?, Style::of(recipe)))
}

/// The mark, if any, between two cells with a lower and a higher digit.
type Marking = fn([Cell; 2], u8, u8) -> Option<Rule>;

fn dot(cells: [Cell; 2], low: u8, high: u8) -> Option<Rule> {
    let black = (high == 2 * low).then_some(Rule::Ratio(Dot { cells, value: 2 }));
    black.or((high == low + 1).then_some(Rule::Difference(Dot { cells, value: 1 })))
}

fn letter(cells: [Cell; 2], low: u8, high: u8) -> Option<Rule> {
    matches!(low + high, 5 | 10).then_some(Rule::Xv(Dot { cells, value: (low + high).into() }))
}

fn marks(mark: Marking, recipe: Recipe, solution: &Grid) -> Vec<Rule> {
    let of_edge = |cells: [Cell; 2]| {
        let [one, other] = cells.map(|cell| solution.numbers()[cell]);
        mark(cells, one.min(other), one.max(other))
    };
    recipe.size.edges().filter_map(of_edge).collect()
}

/// Of `count` random solutions, the one with the most marks, which then needs the fewest givens.
fn rich_in(mark: Marking, count: usize, recipe: Recipe, dice: &mut Dice) -> Option<Grid> {
    let plain = Rules::plain(recipe.size);
    (0..count).filter_map(|_| fill(&plain, dice)).max_by_key(|grid| marks(mark, recipe, grid).len())
}
