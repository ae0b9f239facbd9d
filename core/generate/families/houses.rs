//! Kinds whose only clues are givens. They start full, and are dug out.

use crate::generate::draft::{Draft, boxed};
use crate::generate::fill::fill;
use crate::generate::style::Style;
use crate::generate::{Dice, Recipe};
use crate::rules::{Everywhere, Patch, Rule, windows};
use crate::{Rules, Size};

pub fn classic(recipe: Recipe, dice: &mut Dice) -> Option<(Draft, Style)> {
    let rules = if recipe.size == Size::NINE { Rules::classic().clone() } else { Rules::plain(recipe.size) };
    full(rules, recipe, dice)
}

pub fn diagonal(recipe: Recipe, dice: &mut Dice) -> Option<(Draft, Style)> {
    with(vec![Rule::RisingDiagonal(Everywhere {}), Rule::FallingDiagonal(Everywhere {})], recipe, dice)
}

pub fn windoku(recipe: Recipe, dice: &mut Dice) -> Option<(Draft, Style)> {
    let windows = windows(recipe.size).into_iter().map(|cells| Rule::ExtraRegion(Patch { cells }));
    with(windows.collect(), recipe, dice)
}

pub fn anti_knight(recipe: Recipe, dice: &mut Dice) -> Option<(Draft, Style)> {
    with(vec![Rule::AntiKnight(Everywhere {})], recipe, dice)
}

fn with(rules: Vec<Rule>, recipe: Recipe, dice: &mut Dice) -> Option<(Draft, Style)> {
    full(boxed(recipe.size, rules)?, recipe, dice)
}

/// A draft with every cell given.
pub fn full(rules: Rules, recipe: Recipe, dice: &mut Dice) -> Option<(Draft, Style)> {
    Some((Draft { solution: fill(&rules, dice)?, given: rules.cells(), rules }, Style::of(recipe)))
}
