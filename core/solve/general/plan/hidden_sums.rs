//! Sums that no clue states: houses have a known total, and so has what is left of them once their cages are taken out.

use std::collections::HashSet;

use super::houses::bands;
use crate::rules::Sum;
use crate::{CellSet, Rules};

/// A longer sum rules out too little for what it costs, unless its cells all differ.
const MOST_CELLS: usize = 6;
const MOST_SUMS: usize = 60;

/// Whether to take a cage out of an area, by how many of its cells are inside and outside: if all are, most, or any.
const WAYS: [fn(usize, usize) -> bool; 3] =
    [|_, outside| outside == 0, |inside, outside| outside < inside, |inside, _| inside > 0];

/// The short sums that follow from the rule of 45, the shortest first.
pub(super) fn hidden_sums(rules: &Rules, sums: &[&Sum], peers: &[CellSet; 81]) -> Vec<Sum> {
    let plain = sums.iter().filter(|sum| sum.parts.iter().all(|part| part.weight == 1));
    let cages: Vec<_> = plain.map(|sum| (sum.cells(), sum.total)).collect();
    if cages.is_empty() {
        return Vec::new();
    }
    let size = rules.size();
    let mut known: HashSet<_> = cages.iter().map(|&(cells, _)| (cells, CellSet::EMPTY)).collect();
    let mut found = Vec::new();
    for area in areas(rules) {
        for takes in WAYS {
            let (mut taken, mut total) =
                (CellSet::EMPTY, (area.len() / size.get()) as i32 * size.house_sum());
            for &(cells, sum) in &cages {
                if (cells & taken).is_empty() && takes((cells & area).len(), (cells - area).len()) {
                    (taken, total) = (taken | cells, total - sum);
                }
            }
            let (innies, outies) = (area - taken, taken - area);
            let is_in_one_house = area.len() == size.get() && outies.is_empty();
            let is_short =
                (1..=MOST_CELLS).contains(&(innies | outies).len()) || is_in_one_house && !innies.is_empty();
            let (sides, total) = if innies.bits() > outies.bits() {
                ((innies, outies), total)
            } else {
                ((outies, innies), -total)
            };
            if !taken.is_empty() && is_short && known.insert(sides) {
                found.push((sides, total));
            }
        }
    }
    found.sort_by_key(|&((added, taken), _)| (added | taken).len());
    let sum = |((added, taken), total): ((CellSet, CellSet), i32)| {
        Sum::new(added.iter().map(|cell| (cell, 1)).chain(taken.iter().map(|cell| (cell, -1))), total, peers)
    };
    found.into_iter().take(MOST_SUMS).map(sum).collect()
}

/// Unions of houses that share no cell: each house, each band of lines, and any regions.
fn areas(rules: &Rules) -> Vec<CellSet> {
    let mut areas = vec![CellSet::EMPTY];
    for region in rules.region_houses() {
        areas.extend_from_within(..);
        let half = areas.len() / 2;
        areas[half..].iter_mut().for_each(|area| *area |= region.cells());
    }
    areas.extend(bands(rules.size()).chain(rules.houses().iter().map(|house| house.cells())));
    areas
}
