//! The bivalue universal grave: a board on which every empty cell has two candidates, and every digit two
//! places in each house that needs it. Such a board cannot have exactly one solution.

use super::deadly::{Deadly, Escape};
use crate::logic::Technique;
use crate::logic::finding::{Enough, Finds};
use crate::logic::position::{CandidateSet, Position};
use crate::logic::step::Story;
use crate::telling::{and, say};
use crate::{Cell, CellSet, Digit, DigitSet, Rules};

pub fn find(position: &Position, finds: &mut Finds) -> Option<Enough> {
    let bivalue = position.cells_with(2);
    let fuller = position.empty() - bivalue;
    // Every type needs the cells with extras to share a house or a peer.
    if fuller.is_empty() || position.rules().seeing_all(fuller).is_empty() {
        return None;
    }
    let pattern = complete(position, position.candidates(DigitSet::ALL, bivalue), fuller)?;
    let all = position.candidates(DigitSet::ALL, fuller).iter();
    let extras = all.filter(|&each| !pattern.contains(each)).collect();
    let deadly = Deadly { technique: Technique::BivalueUniversalGrave, pattern, extras, introduce };
    for way in deadly.ways_out(position) {
        let base = if matches!(way.0, Escape::OneCell) { 56 } else { 57 };
        let found = deadly.finding(base + way.0.surcharge(), way);
        finds.weigh_at((found.rating, 0), found);
    }
    None
}

/// Adds two candidates of each of `cells` to `pattern`, so that it becomes a grave.
fn complete(position: &Position, pattern: CandidateSet, cells: CellSet) -> Option<CandidateSet> {
    let Some(cell) = cells.first() else {
        let houses = position.rules().houses();
        let paired =
            |digit| houses.iter().all(|house| matches!((pattern.places(digit) & house.cells()).len(), 0 | 2));
        return Digit::all().all(paired).then_some(pattern);
    };
    let fitting = position
        .digits(cell)
        .iter()
        .filter(|&digit| fits(position.rules(), &pattern, cell, digit, cells - cell));
    fitting.clone().find_map(|one| {
        fitting.clone().filter(|&other| one < other).find_map(|other| {
            let mut pattern = pattern;
            pattern.add(one, cell.into());
            pattern.add(other, cell.into());
            complete(position, pattern, cells - cell)
        })
    })
}

/// Whether each house of `cell` has one such digit in the pattern, or can still get one from `undecided`.
fn fits(rules: &Rules, pattern: &CandidateSet, cell: Cell, digit: Digit, undecided: CellSet) -> bool {
    rules.houses_of(cell).all(|house| match (pattern.places(digit) & house.cells()).len() {
        0 => !(undecided & house.cells()).is_empty(),
        count => count == 1,
    })
}

fn introduce(deadly: &Deadly) -> Story {
    let mut extras: Vec<_> = deadly.extras.iter().collect();
    extras.sort();
    let extras = extras.into_iter().map(|each| say!("grave-extra", cell = each.cell, digit = each.digit));
    let extras = say!("grave-extras", extras = and(extras)).spilling("extras", say!("grave-also"));
    Story::new(say!("grave-look"), [extras, say!("grave")]).claim(deadly.pattern, [])
}
