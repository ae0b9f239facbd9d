//! The sum that the rule of 45 gives the cells at the edge of some houses, and how that is told.

use crate::logic::position::{Position, SumCage};
use crate::logic::step::Story;
use crate::rules::Sum;
use crate::telling::{Argument, Phrase, and, joined, say, tag};
use crate::{CellSet, Rules};

/// Where a sentence would be too long, this many cells or cages are named at a time.
const MOST_NAMED: usize = 8;

/// A block, less some of its cages. The innies add up to `difference` more than the outies.
#[derive(Clone, Copy)]
pub struct Cut {
    block: usize,
    /// The cells of those cages.
    covered: CellSet,
    pub innies: CellSet,
    pub outies: CellSet,
    difference: i32,
}

impl Cut {
    /// A cage that crosses the edge `counts` by how many empty cells it has inside and outside.
    pub fn new(position: &Position, index: usize, counts: impl Fn(usize, usize) -> bool) -> Option<Self> {
        let block = &position.survey().blocks[index];
        let (mut covered, mut difference) = (CellSet::EMPTY, block.total(position.rules()));
        for cage in &block.cages {
            let (empty, beyond) = (cage.cells & position.empty(), cage.cells - block.cells);
            if beyond.is_empty() || counts((empty - beyond).len(), (empty & beyond).len()) {
                (covered, difference) = (covered | cage.cells, difference - cage.sum);
            }
        }
        let (innies, outies) = (block.cells - covered, covered - block.cells);
        (!covered.is_empty()).then_some(Self { block: index, covered, innies, outies, difference })
    }

    pub fn cells(self) -> CellSet {
        self.innies | self.outies
    }

    pub fn sum(self, rules: &Rules) -> Sum {
        let sign = if self.innies.is_empty() { -1 } else { 1 };
        let terms =
            self.innies.iter().map(|cell| (cell, sign)).chain(self.outies.iter().map(|cell| (cell, -sign)));
        Sum::new(terms, sign * self.difference, rules.all_peers())
    }

    pub fn introduce(self, position: &Position) -> Story {
        let (rules, block) = (position.rules(), &position.survey().blocks[self.block]);
        let cages = Vec::from_iter(block.cages.iter().filter(|cage| !(cage.cells & self.covered).is_empty()));
        let (houses, each, total) = (block.houses.clone(), rules.size().house_sum(), block.total(rules));
        let (Self { innies, outies, difference, .. }, sum) = (self, total - self.difference);
        let shape = |innies: CellSet, outies: CellSet| match (innies.is_empty(), outies.is_empty()) {
            (_, true) => tag("innies"),
            (true, false) => tag("outies"),
            (false, false) => tag("both"),
        };
        let cut = |innies: Argument, outies: Argument| {
            let part =
                say!("forty-five-cut", houses = houses.clone(), shape = shape(self.innies, self.outies));
            part.with("innies", innies)
                .with("outies", outies)
                .with("total", total)
                .with("sum", sum)
                .with("difference", difference.abs())
        };
        let counted = |cells: CellSet| match cells.len() {
            ..=MOST_NAMED => cells.into(),
            count => say!("forty-five-many", count, cells).into(),
        };
        let compared =
            say!("forty-five-difference", total, sum, difference = difference.abs(), more = difference > 0);
        let parts = [
            say!("forty-five-houses", houses = houses.clone(), each, total),
            add_up(&cages).or_else(add_up_in_turns(&cages)),
            cut(innies.into(), outies.into()).or_else([cut(counted(innies), counted(outies))]),
        ];
        let name = say!(
            "forty-five-name",
            each,
            shape = shape(innies & position.empty(), outies & position.empty())
        );
        Story::new(say!("forty-five-look", houses = houses.clone()), parts)
            .then((!innies.is_empty() && !outies.is_empty()).then_some(compared))
            .named(name)
            .cells(self.cells())
            .houses(houses)
            .rules(cages.iter().map(|cage| cage.rule))
    }
}

fn add_up(cages: &[&SumCage]) -> Phrase {
    let (firsts, sums) =
        (cages.iter().filter_map(|cage| cage.cells.first()), cages.iter().map(|cage| cage.sum));
    say!(
        "forty-five-cages",
        cages = and(firsts),
        sum = sums.clone().sum::<i32>(),
        sums = joined(say!("list-terms"), sums)
    )
}

/// A few cages at a time, and then their totals.
fn add_up_in_turns(cages: &[&SumCage]) -> impl Iterator<Item = Phrase> {
    let turns = cages.chunks(cages.len().div_ceil(cages.len().div_ceil(MOST_NAMED)));
    let sums = turns.clone().map(|turn| turn.iter().map(|cage| cage.sum).sum::<i32>());
    let all = say!(
        "forty-five-all-cages",
        sum = sums.clone().sum::<i32>(),
        sums = joined(say!("list-terms"), sums)
    );
    turns.map(add_up).chain([all])
}
