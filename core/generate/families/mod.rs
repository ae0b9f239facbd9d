//! How each kind of puzzle is laid out: its board, its clues, and a solution that keeps to them.

mod houses;
mod jigsaw;

use super::draft::{Draft, Style};
use super::{Dice, Recipe};
use crate::Variant;

/// A first draft and the way to finish it, unless this attempt finds none.
pub(super) fn lay_out(recipe: Recipe, dice: &mut Dice) -> Option<(Draft, Style)> {
    match recipe.variant {
        Variant::Classic => houses::classic(recipe, dice),
        Variant::Jigsaw => jigsaw::lay_out(recipe, dice),
        Variant::Diagonal => houses::diagonal(recipe, dice),
        Variant::Windoku => houses::windoku(recipe, dice),
        Variant::AntiKnight => houses::anti_knight(recipe, dice),
        _ => None,
    }
}
