//! What the clues themselves say. The reasoning is written once for each kind of constraint, and each technique looks
//! at one clue at a time, so that a plan can pick the few deductions that lead to a digit.

pub mod cases;
pub mod combinations;
mod cut;
mod deduction;
mod equation;
pub mod forty_five;
pub mod leftovers;
mod lens;
pub mod lines;
pub mod narrowed;
pub mod pairs;
pub mod ranges;
pub mod required;
pub mod sums;
mod ways;

pub use deduction::Deduction;
pub use lens::Lens;

use crate::CellSet;
use crate::logic::position::Position;
use crate::logic::step::Story;
use crate::rules::{Constraint, Rules, Shape};
use crate::telling::{clue, say};

/// The constraints of one rule, from the one at an index on.
fn whole_rule(rules: &Rules, first: usize) -> &[Constraint] {
    rules.constraints()[first..].chunk_by(|one, next| one.rule == next.rule).next().unwrap_or_default()
}

/// Starts a story about `cells` by saying what the rule of a constraint asks.
fn introduce(position: &Position, index: usize, cells: CellSet) -> Story {
    let (rules, constraint) = (position.rules(), &position.rules().constraints()[index]);
    let look = match rules.rule(constraint.rule).is_drawn() {
        true => say!("clue-look", clue = clue(constraint.rule)),
        false => say!("clue-cells-look", clue = clue(constraint.rule), cells),
    };
    let is_cage = matches!(rules.rule(constraint.rule).shape(), Shape::Cage(_));
    Story::new(look, [rules.statement(constraint.rule)])
        .cells(cells)
        .areas(is_cage.then_some(constraint.cells))
        .rules([constraint.rule])
}
