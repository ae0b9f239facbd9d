//! A sum that the empty cells have to make, and how it comes about.

use std::ops::RangeInclusive;

use super::cut::Cut;
use super::introduce;
use crate::logic::position::Position;
use crate::logic::step::Story;
use crate::rules::{Kind, Sum, SumPart};
use crate::telling::{Argument, Phrase, joined, say};
use crate::{Cell, CellSet};

/// Where something that is known about some cells comes from.
#[derive(Clone, Copy)]
pub enum Source {
    /// The constraint at an index.
    Clue(usize),
    /// The rule of 45.
    Cut(Cut),
}

impl Source {
    /// Its cells, filled ones too.
    pub fn cells(self, position: &Position) -> CellSet {
        match self {
            Self::Clue(index) => position.rules().constraints()[index].cells,
            Self::Cut(cut) => cut.cells(),
        }
    }

    /// Calls `then` with its sum, if it is one.
    fn with_sum<T>(self, position: &Position, then: impl FnOnce(&Sum) -> T) -> Option<T> {
        match self {
            Self::Clue(index) => match &position.rules().constraints()[index].kind {
                Kind::Sum(sum) => Some(then(sum)),
                _ => None,
            },
            Self::Cut(cut) => Some(then(&cut.sum(position.rules()))),
        }
    }

    /// Its sum less its filled cells, if it has so many empty ones. Some weight in it is positive.
    pub fn rest(self, position: &Position, count: RangeInclusive<usize>) -> Option<Sum> {
        let empty = self.cells(position) & position.empty();
        count.contains(&empty.len()).then_some(())?;
        self.with_sum(position, |sum| {
            let filled =
                sum.terms().filter_map(|(cell, weight)| Some(position.values().get(cell)?.number() * weight));
            let open = sum.parts.iter().filter(|part| !(part.cells & empty).is_empty());
            let sign = if open.clone().all(|part| part.weight < 0) { -1 } else { 1 };
            let mut parts = Vec::from_iter(
                open.map(|part| SumPart { cells: part.cells & empty, weight: sign * part.weight }),
            );
            // Cells of several parts may all differ, now that others are filled.
            let all_differ = || empty.iter().all(|cell| (empty - cell - position.peers(cell)).is_empty());
            if parts.len() > 1 && parts.iter().all(|part| part.weight == parts[0].weight) && all_differ() {
                parts = vec![SumPart { cells: empty, weight: parts[0].weight }];
            }
            Sum { parts, total: sign * (sum.total - filled.sum::<i32>()) }
        })
    }

    /// Starts a story: what is asked, and what that comes to with the digits so far.
    pub fn introduce(self, position: &Position) -> Story {
        let cells = self.cells(position);
        let story = match self {
            Self::Clue(index) => introduce(position, index, cells),
            Self::Cut(cut) => cut.introduce(position),
        };
        let is_plain = |sum: &Sum| sum.parts.iter().all(|part| part.weight == 1);
        let told = self.with_sum(position, |sum| {
            let says_more = !is_plain(sum) || !(cells - position.empty()).is_empty();
            let numbers = (cells - position.empty()).len() + usize::from(sum.total != 0);
            says_more.then(|| (equation(position, sum), numbers))
        });
        story.then(told.flatten().map(|(whole, numbers)| {
            let part = match self.rest(position, 2..=81) {
                Some(rest) if is_plain(&rest) && numbers > 1 => {
                    say!("equation-leaving", equation = whole, total = rest.total, cells = rest.cells())
                }
                _ => say!("equation-here", equation = whole),
            };
            let empty = cells & position.empty();
            let long = say!("equation-long", count = empty.len(), cells = empty);
            part.or_else([match self.rest(position, 1..=81) {
                Some(rest) => say!("equation-left", equation = equation(position, &rest)).or_else([long]),
                None => long,
            }])
        }))
    }
}

/// "4 + r1c2 = r1c1".
fn equation(position: &Position, sum: &Sum) -> Phrase {
    let side = |sign: i32| {
        let number = Some(-sign * sum.total).filter(|&number| number > 0);
        expression(position, sum.terms().filter(|(_, weight)| weight.signum() == sign), number)
    };
    say!("equation", left = side(1), right = side(-1))
}

/// Terms, whatever their signs, and a number, added up. A filled cell is shown as its digit.
pub fn expression(
    position: &Position,
    terms: impl Iterator<Item = (Cell, i32)>,
    number: Option<i32>,
) -> Argument {
    let mut terms = Vec::from_iter(terms);
    terms.sort();
    let shown = terms.iter().map(|&(cell, weight)| {
        let term = position.values().get(cell).map_or(Argument::from(cell), Argument::from);
        if weight.abs() == 1 { term } else { say!("times", weight = weight.abs(), term).into() }
    });
    let number = number.or(terms.is_empty().then_some(0));
    joined(say!("list-terms"), shown.chain(number.map(Argument::from)))
}
