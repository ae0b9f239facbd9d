//! Finds a few things that have few possibilities between them: cells and their digits, digits and their
//! places, lines and their crossings.

use crate::logic::position::Position;
use crate::{CellSet, Digit, DigitSet};

/// How many things to choose, and how many possibilities they must have between them.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub size: usize,
    pub width: usize,
}

impl Extent {
    /// As many possibilities as things, so that the things use them all up.
    pub fn locked(size: usize) -> Self {
        Self { size, width: size }
    }
}

/// Visits each choice of `masks` that has the extent, as a mask of indexes and their union, until `visit` gives
/// something. A mask with one possibility is a single, and part of no pattern.
pub(super) fn find_masks<T>(
    masks: &[u16; 9],
    extent: Extent,
    mut visit: impl FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    let fits = |index: &usize| (2..=extent.width).contains(&count(masks[*index]));
    let usable = (0..9).filter(fits).fold(0, |usable, index| usable | 1 << index);
    extend(masks, extent, usable, (0, 0), &mut visit)
}

fn extend<T>(
    masks: &[u16; 9],
    Extent { size, width }: Extent,
    mut usable: u16,
    (chosen, union): (u16, u16),
    visit: &mut impl FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    while count(usable) >= size {
        let index = usable.trailing_zeros() as usize;
        usable &= usable - 1;
        let (chosen, union) = (chosen | 1 << index, union | masks[index]);
        let found = match size {
            1 if count(union) == width => visit(chosen, union),
            2.. if count(union) <= width => {
                extend(masks, Extent { size: size - 1, width }, usable, (chosen, union), visit)
            }
            _ => None,
        };
        if found.is_some() {
            return found;
        }
    }
    None
}

/// The bits of a 9-bit mask. A table beats `count_ones` where the target has no instruction for it.
pub(super) fn count(mask: u16) -> usize {
    const COUNTS: [u8; 512] = {
        let (mut counts, mut mask) = ([0; 512], 0);
        while mask < 512 {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    usize::from(COUNTS[usize::from(mask & 511)])
}

/// Visits groups of `cells`, which lie in one house, with the digits that they have between them.
pub(super) fn find_cells<T>(
    position: &Position,
    cells: CellSet,
    extent: Extent,
    mut visit: impl FnMut(CellSet, DigitSet) -> Option<T>,
) -> Option<T> {
    let mut masks = [0; 9];
    for (mask, cell) in masks.iter_mut().zip(cells.iter()) {
        *mask = position.digits(cell).bits();
    }
    find_masks(&masks, extent, |chosen, digits| visit(pick(cells, chosen), DigitSet::from_bits(digits)))
}

/// Visits groups of digits with the places that they have between them among `cells`, which lie in one house.
pub(super) fn find_digits<T>(
    position: &Position,
    cells: CellSet,
    extent: Extent,
    mut visit: impl FnMut(DigitSet, CellSet) -> Option<T>,
) -> Option<T> {
    let mut masks = [0; 9];
    for (index, cell) in cells.iter().enumerate() {
        for digit in Digit::all() {
            masks[digit.index()] |= u16::from(position.digits(cell).contains(digit)) << index;
        }
    }
    find_masks(&masks, extent, |digits, places| visit(DigitSet::from_bits(digits), pick(cells, places)))
}

/// The members of `cells` whose rank is in `mask`.
fn pick(cells: CellSet, mask: u16) -> CellSet {
    cells.iter().enumerate().filter(|(rank, _)| mask >> rank & 1 != 0).map(|(_, cell)| cell).collect()
}
