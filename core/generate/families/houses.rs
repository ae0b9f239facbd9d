//! Kinds whose only clues are givens. They start full, and are dug out in opposite pairs.

use crate::generate::draft::{Draft, Style};
use crate::generate::fill::fill;
use crate::generate::symmetry::Symmetry;
use crate::generate::{Dice, Recipe};
use crate::rules::{Description, Everywhere, Patch, Rule, windows};
use crate::{CellSet, Difficulty, Rules, Size};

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
    full(Rules::new(Description { rules, ..Description::plain(recipe.size) }).ok()?, recipe, dice)
}

/// A draft with every cell given.
pub fn full(rules: Rules, recipe: Recipe, dice: &mut Dice) -> Option<(Draft, Style)> {
    let draft = Draft { solution: fill(&rules, dice)?, given: rules.cells(), rules };
    // An easy classic keeps 36 of 81. A further rule has to stand in for some of them, or it would be idle.
    let ninths = match recipe.difficulty {
        Difficulty::Easy if draft.is_bare() => 4,
        Difficulty::Easy if recipe.size.get() > 6 => 3,
        _ => 0,
    };
    let fewest_givens = draft.given.len() * ninths / 9;
    let (symmetry, shunned) = (Symmetry::HalfTurn, CellSet::EMPTY);
    Some((draft, Style { symmetry, fewest_givens, shunned, cuts: Vec::new(), wanted_cuts: 0 }))
}
