//! A jigsaw's leftovers. Some lines hold the same digits as equally many regions, so the cells that are only in the
//! lines hold the same digits as those that are only in the regions.

use std::cmp::Reverse;

use super::{Deduction, View, required};
use crate::grid::{Area, AreaKind};
use crate::logic::position::Position;
use crate::logic::story::Story;
use crate::rules::Rules;
use crate::telling::{Phrase, or, say};
use crate::{CellSet, DigitSet};

/// More cells on a side than this nearly always have every digit between them.
const MOST_LEFT: usize = 6;

pub struct Leftover {
    lines: Vec<Area>,
    regions: Vec<Area>,
    /// The cells that are only in the lines, and those only in the regions.
    sides: [CellSet; 2],
}

/// One for each run of lines that some regions nearly cover.
pub(super) fn all(rules: &Rules) -> Vec<Leftover> {
    let (regions, mut all) = (rules.region_houses(), Vec::<Leftover>::new());
    let cells = |houses: &[Area]| houses.iter().fold(CellSet::EMPTY, |all, house| all | house.cells());
    for count in (1..regions.len()).filter(|_| regions[0].kind == AreaKind::Region) {
        for lines in rules.rows().windows(count).chain(rules.columns().windows(count)) {
            let (band, mut regions) = (cells(lines), regions.to_vec());
            regions.sort_by_key(|region| Reverse((region.cells() & band).len()));
            regions.truncate(count);
            let sides = [band - cells(&regions), cells(&regions) - band];
            let is_new = all.iter().all(|known| known.sides != [sides[1], sides[0]]);
            if is_new && (1..=MOST_LEFT).contains(&sides[0].len()) {
                all.push(Leftover { lines: lines.to_vec(), regions, sides });
            }
        }
    }
    all
}

/// With up to `most` cells on each side.
pub fn find(position: &Position, index: usize, most: usize) -> Option<Deduction> {
    let [inside, outside] =
        Some(position.survey().leftovers[index].sides).filter(|sides| sides[0].len() <= most)?;
    let possible =
        |cells: CellSet| cells.iter().fold(DigitSet::EMPTY, |all, cell| all | position.possible(cell));
    [(inside, outside), (outside, inside)].into_iter().find_map(|(known, other)| {
        let missing = possible(known - position.empty()) - possible(other - position.empty());
        let required =
            required::among(position, missing, other & position.empty(), move |position, digits| {
                let holders = known
                    .iter()
                    .filter(|&cell| position.values().get(cell).is_some_and(|digit| digits.contains(digit)));
                teach(position, index).then([say!(
                    "leftovers-holding",
                    digits,
                    holders = holders.collect::<CellSet>()
                )])
            });
        let kept = possible(known);
        required.or_else(|| {
            Deduction::keeping(
                position,
                View::Noted,
                other,
                |_| kept,
                move |position, gone| {
                    teach(position, index).then([say!(
                        "leftovers-lacking",
                        cells = known,
                        digits = or(gone.digits().iter())
                    )])
                },
            )
        })
    })
}

fn teach(position: &Position, index: usize) -> Story {
    let Leftover { lines, regions, sides: [inside, outside] } = &position.survey().leftovers[index];
    let about = |phrase: Phrase| phrase.with("lines", lines.clone()).with("regions", regions.clone());
    Story::new(
        about(say!("leftovers-look")),
        [about(say!("leftovers")), say!("leftovers-sides", inside = *inside, outside = *outside)],
    )
    .cells(*inside | *outside)
    .houses(lines.iter().chain(regions).copied())
}
