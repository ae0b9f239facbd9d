//! Cages that tile the board. Where logic is stuck they are cut anew, and where it has it too easy they are merged.

use super::{boxed, clued};
use crate::generate::draft::{Draft, ceiling};
use crate::generate::fill::{count, fill};
use crate::generate::style::{Cut, Style};
use crate::generate::tiling::Tiler;
use crate::generate::{Dice, Recipe};
use crate::logic::Progress;
use crate::rules::{Cage, Rule};
use crate::{CellSet, Difficulty, Grid, Rules};

/// How often to cut some cages anew, before givens have to do the rest.
const RECUTS: usize = 40;
/// How often to try to tile some cells.
const TILINGS: usize = 10;

pub fn lay_out(recipe: Recipe, dice: &mut Dice) -> Option<(Draft, Style)> {
    let (size, solution) = (recipe.size, fill(&Rules::plain(recipe.size), dice)?);
    let (areas, wanted_cuts): (&[_], _) = match recipe.difficulty {
        Difficulty::Easy => (&[2, 2, 3, 2, 3], 0),
        Difficulty::Medium => (&[2, 2, 3, 2, 3, 4], 1),
        _ => (&[2, 3, 4, 2, 3], size.get() / 3),
    };
    let tiler = Tiler { size, solution: &solution, areas };
    let cages = (0..TILINGS).find_map(|_| tiler.tile(size.cells(), dice))?;
    let mut cages = mended(cages, &tiler, recipe.difficulty.min(Difficulty::Hard), dice)?;
    cages.sort_by_key(|cage| cage.first());
    let cuts = dice.shuffled(merges(&cages, &tiler));
    Some((clued(size, rules(&cages, &tiler), solution)?, Style { cuts, wanted_cuts, ..Style::of(recipe) }))
}

/// Cuts the cages round an unsolved cell anew, again and again, and keeps the cut if logic gets no less far for it.
fn mended(
    mut cages: Vec<CellSet>,
    tiler: &Tiler,
    difficulty: Difficulty,
    dice: &mut Dice,
) -> Option<Vec<CellSet>> {
    let outcome = |cages: &[CellSet]| {
        let rules = boxed(tiler.size, rules(cages, tiler))?;
        let mut progress = Progress::new(&rules, &Grid::EMPTY);
        progress.advance(ceiling(difficulty));
        Some((count(&progress.possibilities()), progress.empty()))
    };
    let (mut left, mut unsolved) = outcome(&cages)?;
    for _ in 0..RECUTS {
        let Some(cell) = dice.pick(unsolved.iter()) else { break };
        let spot = tiler.size.neighbours(cell) | cell;
        let (loose, mut recut): (Vec<_>, Vec<_>) =
            cages.iter().partition(|&&cage| !(cage & (spot | tiler.twin(spot))).is_empty());
        let free = loose.iter().fold(CellSet::EMPTY, |free, &cage| free | cage);
        let is_new = |tiles: &Vec<CellSet>| tiles.iter().any(|tile| !loose.contains(tile));
        let Some(tiles) = (0..TILINGS).find_map(|_| tiler.tile(free, dice).filter(is_new)) else { continue };
        recut.extend(tiles);
        if let Some(no_worse) = outcome(&recut).filter(|&(now_left, _)| now_left <= left) {
            (cages, (left, unsolved)) = (recut, no_worse);
        }
    }
    Some(cages)
}

/// Each way to make one cage of two neighbours, and of their twins.
fn merges(cages: &[CellSet], tiler: &Tiler) -> Vec<Cut> {
    let unions =
        cages.iter().enumerate().flat_map(|(at, &one)| cages[..at].iter().map(move |&other| one | other));
    let is_first_twin = |&union: &CellSet| {
        let twin = tiler.twin(union);
        twin == union || (twin & union).is_empty() && union.first() < twin.first()
    };
    let merge = |union: CellSet| {
        let both = union | tiler.twin(union);
        let parts: Vec<_> = cages.iter().copied().filter(|&cage| (cage - both).is_empty()).collect();
        Cut { instead: rules(&tiler.twins(union), tiler), ..Cut::of_rules(rules(&parts, tiler)) }
    };
    unions.filter(is_first_twin).filter(|&union| tiler.is_fit(union)).map(merge).collect()
}

fn rules(cages: &[CellSet], tiler: &Tiler) -> Vec<Rule> {
    cages
        .iter()
        .map(|&cells| Rule::Cage(Cage { cells, sum: Some(tiler.digits(cells).sum() as u16) }))
        .collect()
}
