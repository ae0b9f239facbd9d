//! Where some lines of a jigsaw are nearly covered by as many regions.

use std::cmp::Reverse;

use crate::grid::{Area, AreaKind};
use crate::{CellSet, Rules};

/// More cells on a side than this nearly always have every digit between them.
const MOST_LEFT: usize = 6;

pub struct Leftover {
    pub lines: Vec<Area>,
    pub regions: Vec<Area>,
    /// The cells that are only in the lines, and those only in the regions.
    pub sides: [CellSet; 2],
}

/// One for each run of lines that some regions nearly cover.
pub(super) fn all(rules: &Rules) -> Vec<Leftover> {
    let (regions, mut all) = (rules.region_houses(), Vec::<Leftover>::new());
    let cells = |houses: &[Area]| Area::union(houses.iter().copied());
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
