//! The groups of houses to which the rule of 45 is applied.

use crate::grid::Area;
use crate::rules::Kind;
use crate::{CellSet, Rules};

/// More lines than this are easier to see from the other side.
const MOST_LINES: usize = 5;

/// Houses that do not overlap, and the cages that touch them.
pub struct Block {
    pub houses: Vec<Area>,
    pub cells: CellSet,
    pub cages: Vec<SumCage>,
}

/// A cage that has a sum.
#[derive(Clone, Copy)]
pub struct SumCage {
    pub rule: usize,
    pub cells: CellSet,
    pub sum: i32,
}

/// Each house, each run of lines, and each two or three regions that touch.
pub(super) fn all(rules: &Rules, constraints: &[usize]) -> Vec<Block> {
    let (mut cages, mut taken) = (Vec::new(), CellSet::EMPTY);
    for constraint in constraints.iter().map(|&index| &rules.constraints()[index]) {
        if let (Kind::Sum(sum), true) = (&constraint.kind, (constraint.cells & taken).is_empty()) {
            cages.push(SumCage { rule: constraint.rule, cells: constraint.cells, sum: sum.total });
            taken |= constraint.cells;
        }
    }
    if cages.is_empty() {
        return Vec::new();
    }
    let mut groups = Vec::from_iter(rules.houses().iter().map(|&house| vec![house]));
    for count in 2..=MOST_LINES.min(rules.size().get() - 1) {
        groups.extend(rules.rows().windows(count).chain(rules.columns().windows(count)).map(<[_]>::to_vec));
    }
    let regions = rules.region_houses();
    let reach = |region: &Area| {
        region.cells().iter().fold(CellSet::EMPTY, |all, cell| all | rules.size().neighbours(cell))
    };
    let reach = Vec::from_iter(regions.iter().map(reach));
    let touch = |one: usize, other: usize| usize::from(!(reach[one] & regions[other].cells()).is_empty());
    for (one, two) in (0..regions.len()).flat_map(|two| (0..two).map(move |one| (one, two))) {
        groups.extend((touch(one, two) == 1).then(|| vec![regions[one], regions[two]]));
        let thirds = (two + 1..regions.len())
            .filter(|&three| touch(one, two) + touch(one, three) + touch(two, three) > 1);
        groups.extend(thirds.map(|three| vec![regions[one], regions[two], regions[three]]));
    }
    let block = |houses: Vec<Area>| {
        let cells = Area::union(houses.iter().copied());
        let cages = Vec::from_iter(cages.iter().copied().filter(|cage| !(cage.cells & cells).is_empty()));
        (!cages.is_empty()).then_some(Block { houses, cells, cages })
    };
    groups.into_iter().filter_map(block).collect()
}

impl Block {
    pub(super) fn is_one_house(&self) -> bool {
        self.houses.len() == 1
    }

    pub fn total(&self, rules: &Rules) -> i32 {
        self.houses.len() as i32 * rules.size().house_sum()
    }
}
