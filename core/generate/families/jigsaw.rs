//! A jigsaw's regions: the usual boxes trade cells until all are crooked, and none is straggly.

use super::houses;
use crate::generate::draft::Draft;
use crate::generate::patch::{around, extent, inner_edges, is_connected};
use crate::generate::style::Style;
use crate::generate::symmetry::Symmetry;
use crate::generate::{Dice, Recipe};
use crate::rules::Description;
use crate::{Cell, CellSet, Rules, Size};

/// Enough trades to leave no trace of the boxes, and the most to wait for good shapes.
const TRADES: std::ops::Range<usize> = 400..2000;

pub fn lay_out(recipe: Recipe, dice: &mut Dice) -> Option<(Draft, Style)> {
    let regions = Some(regions(recipe.size, dice)?);
    houses::full(Rules::new(Description { regions, ..Description::plain(recipe.size) }).ok()?, recipe, dice)
}

fn regions(size: Size, dice: &mut Dice) -> Option<Vec<CellSet>> {
    // The smallest boards have too few symmetric layouts.
    let symmetry = if size.get() < 6 { Symmetry::None } else { Symmetry::HalfTurn };
    let flaws_of = |regions: &[CellSet]| regions.iter().map(|&region| flaws(region)).sum::<usize>();
    let mut regions = size.boxes(size.box_height());
    let mut left = flaws_of(&regions);
    for trade in 0..TRADES.end {
        if trade >= TRADES.start && left == 0 {
            return Some(regions);
        }
        let Some(traded) = traded(&regions, size, symmetry, dice) else { continue };
        // A trade for the worse is the only way out of some layouts.
        if flaws_of(&traded) <= left || dice.below(12) == 0 {
            (left, regions) = (flaws_of(&traded), traded);
        }
    }
    None
}

/// The regions after two that touch have swapped a cell each, unless that tears one apart.
fn traded(regions: &[CellSet], size: Size, symmetry: Symmetry, dice: &mut Dice) -> Option<Vec<CellSet>> {
    let owner = |cell: Cell| regions.iter().position(|region| region.contains(cell));
    let own = regions[dice.below(regions.len())];
    let taken = dice.pick(((around(own) & size.cells()) - own).iter())?;
    let ceded = dice.pick((around(regions[owner(taken)?] - taken) & own).iter())?;
    let mut traded = regions.to_vec();
    for (one, other) in symmetry.images(size, taken).into_iter().zip(symmetry.images(size, ceded)) {
        traded[owner(one)?] = (traded[owner(one)?] - one) | other;
        traded[owner(other)?] = (traded[owner(other)?] - other) | one;
    }
    let covered = traded.iter().fold(CellSet::EMPTY, |all, &region| all | region);
    let is_whole = |&region: &CellSet| region.len() == size.get() && is_connected(region);
    (covered == size.cells() && traded.iter().all(is_whole)).then_some(traded)
}

/// How far a region is from one that a setter would draw: no rectangle, not long, and if it is large, not thin all along.
fn flaws(region: CellSet) -> usize {
    let (cells, (height, width)) = (region.len(), extent(region));
    let too_long = height.max(width).saturating_sub(cells.div_ceil(2) + usize::from(cells < 9));
    let too_thin = (cells + cells / 7 + cells / 9 - 1).saturating_sub(inner_edges(region));
    usize::from(height * width == cells) + too_long + too_thin
}
