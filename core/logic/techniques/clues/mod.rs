//! What the clues themselves say. The reasoning is written once for each kind of constraint, and each technique looks
//! at one clue at a time, so that a plan can pick the few deductions that lead to a digit.

pub mod cases;
pub mod combinations;
mod deduction;
mod equation;
pub mod forty_five;
pub mod leftovers;
pub mod lines;
pub mod narrowed;
pub mod pairs;
pub mod ranges;
pub mod required;
pub mod sums;
mod survey;
mod view;
mod ways;

pub use deduction::Deduction;
pub use survey::Survey;
pub use view::View;

use crate::CellSet;
use crate::logic::position::Position;
use crate::logic::story::Story;
use crate::rules::{Constraint, Rule, Rules, Shape};
use crate::telling::{clue, say};

fn rule_of<'a>(rules: &'a Rules, constraint: &Constraint) -> &'a Rule {
    &rules.description().rules[constraint.rule]
}

/// Whether its rule is drawn somewhere, which tells a player where to look.
fn is_drawn(rules: &Rules, constraint: &Constraint) -> bool {
    !matches!(rule_of(rules, constraint).shape(), Shape::Everywhere(_))
}

/// The constraints of one rule, from the one at an index on.
fn whole_rule(rules: &Rules, first: usize) -> &[Constraint] {
    rules.constraints()[first..].chunk_by(|one, next| one.rule == next.rule).next().unwrap_or_default()
}

/// Starts a story about `cells` by saying what the rule of a constraint asks.
fn introduce(position: &Position, index: usize, cells: CellSet) -> Story {
    let (rules, constraint) = (position.rules(), &position.rules().constraints()[index]);
    let look = match is_drawn(rules, constraint) {
        true => say!("clue-look", clue = clue(constraint.rule)),
        false => say!("clue-cells-look", clue = clue(constraint.rule), cells),
    };
    let is_cage = matches!(rule_of(rules, constraint).shape(), Shape::Cage(_));
    Story::new(look, [rules.statement(constraint.rule)])
        .cells(cells)
        .areas(is_cage.then_some(constraint.cells))
        .rules([constraint.rule])
}
