//! How each kind of puzzle is laid out: its board, its clues, and a solution that keeps to them.

mod dots;
mod houses;
mod jigsaw;
mod killer;
mod lines;
mod odd_even;
mod sandwich;

use super::draft::Draft;
use super::style::Style;
use super::{Dice, Recipe};
use crate::Variant;

/// A first draft and the way to finish it, unless this attempt finds none.
pub(super) fn lay_out(recipe: Recipe, dice: &mut Dice) -> Option<(Draft, Style)> {
    match recipe.variant {
        Variant::Classic => houses::classic(recipe, dice),
        Variant::Killer => killer::lay_out(recipe, dice),
        Variant::Jigsaw => jigsaw::lay_out(recipe, dice),
        Variant::Diagonal => houses::diagonal(recipe, dice),
        Variant::Windoku => houses::windoku(recipe, dice),
        Variant::AntiKnight => houses::anti_knight(recipe, dice),
        Variant::OddEven => odd_even::lay_out(recipe, dice),
        Variant::Thermo => lines::thermo(recipe, dice),
        Variant::Arrow => lines::arrow(recipe, dice),
        Variant::Kropki => dots::kropki(recipe, dice),
        Variant::Xv => dots::xv(recipe, dice),
        Variant::Whispers => lines::whispers(recipe, dice),
        Variant::Renban => lines::renban(recipe, dice),
        Variant::Sandwich => sandwich::lay_out(recipe, dice),
        Variant::Other => None,
    }
}
