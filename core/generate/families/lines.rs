//! Kinds with lines. The lines come first, so that they can make a pattern, and a solution is found to fit them.

use crate::generate::draft::{Draft, boxed};
use crate::generate::fill::fill;
use crate::generate::sketch::Sketch;
use crate::generate::style::{Cutback, Style};
use crate::generate::{Dice, Recipe};
use crate::rules::{Arrow, GapLine, Line, Rule};
use crate::{Cell, Difficulty};

/// How often to try for a further line, with its copies.
const TRIES: usize = 24;
/// The share of the cells, in percent, that lines must go through, and at which no more are added.
const COVER: std::ops::Range<usize> = 40..55;

pub fn thermo(recipe: Recipe, dice: &mut Dice) -> Option<(Draft, Style)> {
    let lengths = by_size(recipe, [&[2, 3, 3], &[3, 3, 4], &[4, 4, 5, 5, 6], &[4, 5, 5, 6, 6, 7]]);
    lay_out(recipe, lengths, |cells| Rule::Thermometer(Line { cells }), dice)
}

/// The first cell of a line is the bulb.
pub fn arrow(recipe: Recipe, dice: &mut Dice) -> Option<(Draft, Style)> {
    let lengths = by_size(recipe, [&[3], &[3, 3, 3, 4], &[3, 3, 4], &[3, 4, 4]]);
    let arrow = |cells: Vec<Cell>| Rule::Arrow(Arrow { bulb: cells[0].into(), lines: vec![cells] });
    let (draft, style) = lay_out(recipe, lengths, arrow, dice)?;
    // A digit would hide a thin shaft, and above all its tip. The shape lists the bulb twice, and then the shaft.
    let shafts = draft.rules.description().rules.iter().flat_map(|arrow| arrow.shape().cells().split_off(2));
    let shunned = shafts.collect();
    Some((draft, Style { shunned, ..style }))
}

pub fn whispers(recipe: Recipe, dice: &mut Dice) -> Option<(Draft, Style)> {
    let lengths = by_size(recipe, [&[3, 4], &[3, 4, 5], &[4, 5, 6, 7], &[4, 5, 6, 7, 8, 9]]);
    let gap = recipe.size.get().div_ceil(2) as u16;
    lay_out(recipe, lengths, |cells| Rule::Whisper(GapLine { cells, gap }), dice)
}

pub fn renban(recipe: Recipe, dice: &mut Dice) -> Option<(Draft, Style)> {
    let lengths = by_size(recipe, [&[2, 3], &[3, 3, 4], &[3, 4, 4, 5], &[3, 4, 4, 5, 5, 6]]);
    lay_out(recipe, lengths, |cells| Rule::Renban(Line { cells }), dice)
}

/// The lengths to choose from on a board of 4, of 5 or 6, of 7 or 8, or of 9.
fn by_size(recipe: Recipe, lengths: [&[usize]; 4]) -> &[usize] {
    lengths[(recipe.size.get() - 3) / 2]
}

fn lay_out(
    recipe: Recipe,
    lengths: &[usize],
    rule: impl Fn(Vec<Cell>) -> Rule,
    dice: &mut Dice,
) -> Option<(Draft, Style)> {
    let (mut sketch, cells) = (Sketch::new(recipe.size, dice)?, recipe.size.cells().len());
    let (mut rules, mut cuts, mut solution) = (Vec::new(), Vec::new(), None);
    for _ in 0..TRIES {
        if 100 * sketch.covered() >= COVER.end * cells {
            break;
        }
        let Some(lines) = sketch.propose(*dice.pick(lengths.iter())?, dice) else { continue };
        let added: Vec<_> = lines.iter().cloned().map(&rule).collect();
        let all = [&rules[..], &added].concat();
        let Some(grid) = fill(&boxed(recipe.size, all.clone())?, dice) else { continue };
        sketch.keep(&lines);
        // The last lines were fitted into the gaps, so they are the first to be cut.
        cuts.insert(0, Cutback::of_rules(added));
        (rules, solution) = (all, Some(grid));
    }
    let solution =
        solution.filter(|_| 100 * sketch.covered() >= COVER.start * cells && sketch.is_spread())?;
    let wanted_cuts = if recipe.difficulty == Difficulty::Easy { 0 } else { cuts.len() };
    Some((Draft::clued(recipe.size, rules, solution)?, Style { cuts, wanted_cuts, ..Style::of(recipe) }))
}
