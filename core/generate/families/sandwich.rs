//! A sum above each column and before each row, read off a solution.

use crate::generate::draft::Draft;
use crate::generate::fill::fill;
use crate::generate::style::{Cutback, Style};
use crate::generate::{Dice, Recipe};
use crate::rules::{Direction, Outside, Rule};
use crate::{Cell, Grid, Rules, Size};

/// Sums are left out only where the puzzle would be too easy with them all.
pub fn lay_out(recipe: Recipe, dice: &mut Dice) -> Option<(Draft, Style)> {
    let (size, solution) = (recipe.size, fill(&Rules::plain(recipe.size), dice)?);
    let starts = (0..size.get())
        .flat_map(|at| [(Cell::of(0, at), Direction::Down), (Cell::of(at, 0), Direction::Right)]);
    let sums: Vec<_> = starts.map(|(cell, direction)| sum(cell, direction, size, &solution)).collect();
    let cuts = dice.shuffled(sums.iter().map(|sum| Cutback::of_rules(vec![sum.clone()])));
    Some((Draft::clued(size, sums, solution)?, Style { cuts, ..Style::of(recipe) }))
}

fn sum(cell: Cell, direction: Direction, size: Size, solution: &Grid) -> Rule {
    let clue = Outside { cell, direction, value: None };
    let digits = clue.ray(size).into_iter().map(|cell| u16::from(solution.numbers()[cell]));
    let is_inner = |&digit: &u16| digit != 1 && usize::from(digit) != size.get();
    let value = Some(digits.skip_while(is_inner).skip(1).take_while(is_inner).sum());
    Rule::Sandwich(Outside { value, ..clue })
}
