//! Cages that tile the board. They are cut anew, a few at a time, until logic finds them as hard as was asked.

use std::cmp::Reverse;

use crate::generate::draft::{Draft, ceiling};
use crate::generate::fill::{count, fill};
use crate::generate::style::{Cutback, Style};
use crate::generate::tiling::Tiler;
use crate::generate::{Dice, Recipe};
use crate::logic::Progress;
use crate::rules::{Cage, Rule};
use crate::{CellSet, Difficulty, Grid, Rating, Rules};

/// How often to cut some cages anew. An easy puzzle has givens to do the rest, and stops sooner.
const RECUTS: usize = 100;
/// How often to try to tile some cells.
const TILINGS: usize = 10;

pub fn lay_out(recipe: Recipe, dice: &mut Dice) -> Option<(Draft, Style)> {
    let (size, solution) = (recipe.size, fill(&Rules::plain(recipe.size), dice)?);
    // Small boards are easy by nature, and need the help of large cages to be anything else.
    let (areas, wanted_cuts): (&[_], _) = match (recipe.difficulty, size.get()) {
        (Difficulty::Easy, _) => (&[2, 2, 3, 2, 3], 0),
        (Difficulty::Medium, 6..) => (&[2, 2, 3, 2, 3, 4], 1),
        (Difficulty::Hard, 8..) => (&[2, 3, 4, 2, 3], 3),
        _ => (&[4, 3, 5, 3, 4, 2], 0),
    };
    let tiler = Tiler { size, solution: &solution, areas };
    let cages = (0..TILINGS).find_map(|_| tiler.tile(size.cells(), dice))?;
    let (cages, shortfall) = steered(cages, &tiler, recipe.difficulty, dice)?;
    // From hard up there are no givens to fall back on.
    if recipe.difficulty >= Difficulty::Hard && matches!(shortfall, Shortfall::Stuck(_)) {
        return None;
    }
    let cuts = dice.shuffled(merges(&cages, &tiler));
    Some((
        Draft::clued(size, rules(&cages, &tiler), solution)?,
        Style { cuts, wanted_cuts, ..Style::of(recipe) },
    ))
}

/// Cuts the cages round some cell anew, again and again, and keeps each cut that is no further from the difficulty.
fn steered(
    mut cages: Vec<CellSet>,
    tiler: &Tiler,
    difficulty: Difficulty,
    dice: &mut Dice,
) -> Option<(Vec<CellSet>, Shortfall)> {
    let (mut shortfall, mut suspects) = judge(&cages, tiler, difficulty)?;
    let recuts = if difficulty == Difficulty::Easy { RECUTS / 4 } else { RECUTS };
    for _ in 0..recuts {
        let Some(cell) = dice.pick(suspects.iter()) else { break };
        let spot = tiler.size.neighbours(cell) | cell;
        let (loose, mut recut): (Vec<_>, Vec<_>) =
            cages.iter().partition(|&&cage| !(cage & (spot | tiler.twin(spot))).is_empty());
        let free = loose.iter().fold(CellSet::EMPTY, |free, &cage| free | cage);
        let is_new = |tiles: &Vec<CellSet>| tiles.iter().any(|tile| !loose.contains(tile));
        let Some(tiles) = (0..TILINGS).find_map(|_| tiler.tile(free, dice).filter(is_new)) else { continue };
        recut.extend(tiles);
        recut.sort_by_key(|cage| cage.first());
        if let Some(no_worse) = judge(&recut, tiler, difficulty).filter(|&(now, _)| now <= shortfall) {
            (cages, (shortfall, suspects)) = (recut, no_worse);
        }
    }
    Some((cages, shortfall))
}

/// How far cages with no givens are from a difficulty, from the nearest to the furthest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shortfall {
    None,
    TooEasy(Reverse<Rating>),
    /// Logic sticks with so many candidates left.
    Stuck(usize),
}

/// How cages miss a difficulty, and the cells round which they could do better.
fn judge(cages: &[CellSet], tiler: &Tiler, difficulty: Difficulty) -> Option<(Shortfall, CellSet)> {
    let draft = Draft::clued(tiler.size, rules(cages, tiler), *tiler.solution)?;
    let mut progress = Progress::new(&draft.rules, &Grid::EMPTY);
    let mut grade = progress.advance(ceiling(difficulty.min(Difficulty::Hard)));
    // Chains are slow to give up, so they are tried only where they can succeed.
    if grade.is_none() && difficulty == Difficulty::Diabolical && draft.has_one_solution() {
        grade = progress.advance(ceiling(difficulty));
    }
    Some(match grade {
        None => (Shortfall::Stuck(count(&progress.possibilities())), progress.empty()),
        Some(grade) if grade.rating.difficulty() < difficulty => {
            (Shortfall::TooEasy(Reverse(grade.rating)), draft.rules.cells())
        }
        Some(_) => (Shortfall::None, CellSet::EMPTY),
    })
}

/// Each way to make one cage of two neighbours, and of their twins.
fn merges(cages: &[CellSet], tiler: &Tiler) -> Vec<Cutback> {
    let unions =
        cages.iter().enumerate().flat_map(|(at, &one)| cages[..at].iter().map(move |&other| one | other));
    let is_first_twin = |&union: &CellSet| {
        let twin = tiler.twin(union);
        twin == union || (twin & union).is_empty() && union.first() < twin.first()
    };
    let merge = |union: CellSet| {
        let both = union | tiler.twin(union);
        let parts: Vec<_> = cages.iter().copied().filter(|&cage| (cage - both).is_empty()).collect();
        Cutback { instead: rules(&tiler.twins(union), tiler), ..Cutback::of_rules(rules(&parts, tiler)) }
    };
    unions.filter(is_first_twin).filter(|&union| tiler.is_fit(union)).map(merge).collect()
}

fn rules(cages: &[CellSet], tiler: &Tiler) -> Vec<Rule> {
    cages
        .iter()
        .map(|&cells| Rule::Cage(Cage { cells, sum: Some(tiler.digits(cells).sum() as u16) }))
        .collect()
}
