//! The rule of 45: a house's digits have a known sum, so what its cages leave inside it or put outside has one too.

use super::combinations::{Few, Group};
use super::equation::Source;
use super::{Deduction, View, sums};
use crate::CellSet;
use crate::grid::Area;
use crate::logic::position::Position;
use crate::logic::story::Story;
use crate::rules::{Kind, Rules, Sum};
use crate::telling::{Argument, Phrase, and, joined, say, tag};

/// More lines than this are easier to see from the other side.
const MOST_LINES: usize = 5;

/// Where a sentence would be too long, this many cells or cages are named at a time.
const MOST_NAMED: usize = 8;

/// Houses that do not overlap, and the cages that touch them.
pub struct Block {
    houses: Vec<Area>,
    cells: CellSet,
    cages: Vec<Cage>,
}

#[derive(Clone, Copy)]
struct Cage {
    rule: usize,
    cells: CellSet,
    sum: i32,
}

/// Each house, each run of lines, and each two or three regions that touch.
pub(super) fn blocks(rules: &Rules, constraints: &[usize]) -> Vec<Block> {
    let (mut cages, mut taken) = (Vec::new(), CellSet::EMPTY);
    for constraint in constraints.iter().map(|&index| &rules.constraints()[index]) {
        if let (Kind::Sum(sum), true) = (&constraint.kind, (constraint.cells & taken).is_empty()) {
            cages.push(Cage { rule: constraint.rule, cells: constraint.cells, sum: sum.total });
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
        let cells = houses.iter().fold(CellSet::EMPTY, |all, house| all | house.cells());
        let cages = Vec::from_iter(cages.iter().copied().filter(|cage| !(cage.cells & cells).is_empty()));
        (!cages.is_empty()).then_some(Block { houses, cells, cages })
    };
    groups.into_iter().filter_map(block).collect()
}

impl Block {
    pub(super) fn is_one_house(&self) -> bool {
        self.houses.len() == 1
    }

    fn total(&self, rules: &Rules) -> i32 {
        self.houses.len() as i32 * rules.size().house_sum()
    }
}

/// A block, less some of its cages. The innies add up to `difference` more than the outies.
#[derive(Clone, Copy)]
pub struct Cut {
    block: usize,
    /// The cells of those cages.
    covered: CellSet,
    innies: CellSet,
    outies: CellSet,
    difference: i32,
}

impl Cut {
    /// A cage that crosses the edge `counts` by how many empty cells it has inside and outside.
    fn new(position: &Position, index: usize, counts: impl Fn(usize, usize) -> bool) -> Option<Self> {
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

    pub(super) fn cells(self) -> CellSet {
        self.innies | self.outies
    }

    pub(super) fn sum(self, rules: &Rules) -> Sum {
        let sign = if self.innies.is_empty() { -1 } else { 1 };
        let terms =
            self.innies.iter().map(|cell| (cell, sign)).chain(self.outies.iter().map(|cell| (cell, -sign)));
        Sum::new(terms, sign * self.difference, rules.all_peers())
    }

    pub(super) fn introduce(self, position: &Position) -> Story {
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

fn add_up(cages: &[&Cage]) -> Phrase {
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
fn add_up_in_turns(cages: &[&Cage]) -> impl Iterator<Item = Phrase> {
    let turns = cages.chunks(cages.len().div_ceil(cages.len().div_ceil(MOST_NAMED)));
    let sums = turns.clone().map(|turn| turn.iter().map(|cage| cage.sum).sum::<i32>());
    let all = say!(
        "forty-five-all-cages",
        sum = sums.clone().sum::<i32>(),
        sums = joined(say!("list-terms"), sums)
    );
    turns.map(add_up).chain([all])
}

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
            let group = Group::of(position, source, View::Noted, Few { cells: most, sets: 0 });
            let unused = group.and_then(|group| group.unused(position));
            unused.or_else(|| sums::try_each(position, source, most)).or_else(|| group?.needed(position))
        }
    }
}
