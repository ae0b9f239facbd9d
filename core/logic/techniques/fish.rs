//! Fish: n parallel lines whose places for a digit lie in n crossing lines, which then lose it elsewhere.

use super::subsets::{Extent, find_masks};
use crate::grid::Area;
use crate::logic::Technique;
use crate::logic::finding::{Enough, Finding, Finds};
use crate::logic::position::{CandidateSet, Position};
use crate::logic::step::Story;
use crate::telling::{say, spelled};
use crate::{CellSet, Digit, Rules};

pub fn find(position: &Position, size: usize, finds: &mut Finds) -> Option<Enough> {
    let (technique, tenths) = match size {
        2 => (Technique::XWing, 32),
        3 => (Technique::Swordfish, 38),
        _ => (Technique::Jellyfish, 52),
    };
    let rules = position.rules();
    Digit::all().find_map(|digit| {
        let places = position.places(digit);
        orientations(rules, places).into_iter().find_map(|(masks, along, across)| {
            find_masks(&masks, Extent::locked(size), |bases, covers| {
                let (bases, covers) = (lines(along, bases), lines(across, covers));
                let body = places & Area::union(bases.clone());
                let gone = CandidateSet::of(digit, (places & Area::union(covers.clone())) - body).if_any()?;
                let (bases, covers) = (bases.collect(), covers.collect());
                finds.offer(Finding::new(technique, tenths, gone, move |_| {
                    teach(digit, bases, covers, gone).pattern(CandidateSet::of(digit, body))
                }))
            })
        })
    })
}

/// For rows and then for columns: where each crosses `places`, as a mask; the lines; and the lines across.
pub(super) fn orientations(rules: &Rules, places: CellSet) -> [([u16; 9], &[Area], &[Area]); 2] {
    let (mut rows, mut columns) = ([0; 9], [0; 9]);
    for (row, column) in places.iter().map(|cell| (cell.row(), cell.column())) {
        rows[row] |= 1 << column;
        columns[column] |= 1 << row;
    }
    [(rows, rules.rows(), rules.columns()), (columns, rules.columns(), rules.rows())]
}

pub(super) fn lines(all: &[Area], mask: u16) -> impl Iterator<Item = Area> + Clone {
    all.iter().copied().filter(move |line| mask >> line.index & 1 != 0)
}

fn teach(digit: Digit, bases: Vec<Area>, covers: Vec<Area>, gone: CandidateSet) -> Story {
    let parts = [
        say!("fish", digit, bases = bases.clone(), covers = covers.clone()),
        say!("fish-removing", digit, along = bases[0], size = spelled(bases.len()), gone),
    ];
    Story::new(say!("where-digit-look", digit, houses = bases.clone()), parts).houses(bases).houses(covers)
}
