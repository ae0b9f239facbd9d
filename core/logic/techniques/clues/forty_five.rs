//! The rule of 45: a house's digits have a known sum, so what its cages leave inside it or put outside has one too.

use super::combinations::{Few, Holdings};
use super::cut::Cut;
use super::equation::Source;
use super::{Deduction, Lens, sums};
use crate::logic::position::Position;

/// The one empty cell that the cages within a block leave, or that those which cover it put outside.
pub fn plain(position: &Position, index: usize) -> Option<Deduction> {
    [false, true].into_iter().find_map(|crossing| {
        let cut = Cut::new(position, index, |_, _| crossing)?;
        deduce(position, Some(cut).filter(|cut| cut.innies.is_empty() || cut.outies.is_empty())?, 1)
    })
}

/// Up to `most` empty cells that are left inside a block, or else that stick out of it.
pub fn innies_or_outies(position: &Position, index: usize, most: usize) -> Option<Deduction> {
    let innies = Cut::new(position, index, |inside, outside| inside > 0 && outside == 0);
    innies.and_then(|cut| deduce(position, cut, most)).or_else(|| {
        let outies = Cut::new(position, index, |inside, _| inside > 0);
        deduce(position, outies.filter(|cut| (cut.innies & position.empty()).is_empty())?, most)
    })
}

/// Up to `most` empty cells on both sides of a block's edge, whose sums have a known difference.
pub fn both_sides(position: &Position, index: usize, most: usize) -> Option<Deduction> {
    let ties = |ties_count| {
        Cut::new(position, index, move |inside, outside| {
            inside > outside || ties_count && inside == outside && inside > 0
        })
    };
    [false, true].into_iter().find_map(|ties_count| deduce(position, ties(ties_count)?, most))
}

fn deduce(position: &Position, cut: Cut, most: usize) -> Option<Deduction> {
    let source = Source::Cut(cut);
    match (cut.cells() & position.empty()).len() {
        1 => sums::finish(position, source),
        count if count > most => None,
        _ => {
            let holdings = Holdings::of(position, source, Lens::Noted, Few { cells: most, sets: 0 });
            let unused = holdings.and_then(|holdings| holdings.unused(position));
            unused.or_else(|| sums::try_each(position, source, most)).or_else(|| holdings?.needed(position))
        }
    }
}
