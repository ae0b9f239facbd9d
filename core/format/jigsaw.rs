//! A jigsaw as forums write it: the givens, and then a map with a letter or a digit for each cell's region.

use std::collections::BTreeSet;

use super::error::Cause;
use super::ruled::{self, Opened};
use super::small;
use crate::rules::Description;
use crate::telling::say;
use crate::{CellSet, Grid, Size};

/// A map may have this many cells too many or too few, and is still known for one.
pub(super) const SLIPS: usize = 2;

/// Whether some symbols were meant as a map: about a kind for each row, and many equal neighbours, which givens never have.
pub(super) fn is_map(symbols: &[u8]) -> bool {
    let Some(side) = (4..=9_usize).find(|side| (side * side).abs_diff(symbols.len()) <= SLIPS) else {
        return false;
    };
    let (across, down) = (repeats(symbols, 1), repeats(symbols, side));
    // An `x` is a blank, and so is a letter that fills more than a region.
    let names_a_region = |symbol: &u8| {
        let cells = symbols.iter().filter(|&other| other == symbol).count();
        symbol.is_ascii_alphanumeric() && !symbol.eq_ignore_ascii_case(&b'x') && cells <= side + SLIPS
    };
    3 * (across + down) >= symbols.len()
        && 8 * across >= symbols.len()
        && symbols.iter().all(names_a_region)
        && BTreeSet::from_iter(symbols).len().abs_diff(side) <= 1
}

/// The same of a grid, whose regions may be numbered from 0.
#[inline]
pub(super) fn is_grid_map(grid: &Grid) -> bool {
    let blanks = grid.numbers().iter().fold(0, |blanks, &number| blanks + u8::from(number == 0));
    usize::from(blanks) <= 9 + SLIPS && is_map(&grid.to_ascii())
}

/// How many symbols are the same as the one `step` further on, and are no blank.
pub(super) fn repeats(symbols: &[u8], step: usize) -> usize {
    // No short circuits, so that the loop becomes vector code.
    let pairs = symbols.iter().zip(symbols.get(step..).unwrap_or_default());
    pairs.map(|(&one, &next)| u32::from((one == next) & (one > b'0'))).sum::<u32>() as usize
}

/// The cells that have the same label, in the order of their first cells.
pub(super) fn parts<T: PartialEq>(labels: &[T], size: Size) -> Vec<CellSet> {
    let with =
        |label| size.cells().iter().zip(labels).filter(|&(_, own)| own == label).map(|each| each.0).collect();
    let firsts = labels.iter().enumerate().filter(|&(at, label)| !labels[..at].contains(label));
    firsts.map(|(_, label)| with(label)).collect()
}

/// Whether a map shows other regions than the usual boxes.
pub(super) fn is_irregular(map: &[u8]) -> bool {
    is_map(map)
        && small::size_of(map.len()).is_none_or(|size| parts(map, size) != size.boxes(size.box_height()))
}

/// Reads the givens' digits, a space and a map.
pub(super) fn read(text: &str) -> Result<Opened, Cause> {
    let invalid = |detail| Err(Cause::Invalid("jigsaw", detail));
    let (digits, map) = text.split_once(' ').unwrap_or_default();
    if digits.len() != map.len() {
        return invalid(say!("jigsaw-lengths", givens = digits.len(), regions = map.len()));
    }
    let (givens, size) = small::grid(digits)?;
    let regions = parts(map.as_bytes(), size);
    if let Some((first, cells)) =
        regions.iter().find(|it| it.len() != size.get()).and_then(|it| Some((it.first()?, it.len())))
    {
        return invalid(say!("jigsaw-region", cell = first, cells, due = size.get()));
    }
    let mut description = Description::plain(size);
    ruled::set_regions(&mut description, regions);
    Opened::new(givens, description)
}
