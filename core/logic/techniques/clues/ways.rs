//! Sums up the cases that a clue has left, as its players would.

use std::collections::BTreeSet;

use super::combinations::added;
use super::deduction::{any_of, shares};
use crate::logic::position::CandidateSet;
use crate::rules::{Candidates, Case, Cases, Rule, Rules};
use crate::telling::{Phrase, and, clauses, joined, or, say};
use crate::{Cell, CellSet, Digit, DigitSet};

const MOST_LISTED: usize = 5;

/// The lowest digit and the highest.
pub fn crusts(rules: &Rules) -> DigitSet {
    rules.digits().first().into_iter().chain(rules.digits().last()).collect()
}

/// Why what is `gone` is in no case that fits what is `open`.
pub fn tell(rules: &Rules, rule: &Rule, cases: &Cases, open: &Candidates, gone: CandidateSet) -> Vec<Phrase> {
    let ways = Ways { cells: &cases.cells, cases: cases.possible(open), open };
    let victims = any_of(gone);
    match rule {
        Rule::Sandwich(_) => ways.sandwich(crusts(rules), gone),
        Rule::XSum(_) => ways.x_sum(),
        Rule::Skyscraper(_) => ways.skyline().into_iter().chain([say!("ways-skyscraper", victims)]).collect(),
        Rule::Quadruple(_) => vec![say!("ways-quadruple", victims)],
        Rule::Entropic(_) | Rule::Modular(_) => {
            let order = say!("ways-in-order", shares = shares(gone.cells(), |cell| ways.allowed(cell)));
            vec![say!("ways-in-threes"), order.spilling("shares", say!("also-keep"))]
        }
        Rule::Between(line) | Rule::Lockout(line) => {
            let ends = line.cells.first().into_iter().chain(line.cells.last()).copied().collect();
            ways.by_ends(ends, matches!(rule, Rule::Between(_)), gone)
        }
        Rule::ColumnIndexer(_) | Rule::RowIndexer(_) | Rule::BoxIndexer(_) => {
            ways.indexer(&cases.possible(&[rules.digits(); 81])).into_iter().flatten().collect()
        }
        _ => vec![say!("ways-other", victims)],
    }
}

struct Ways<'a> {
    cells: &'a [Cell],
    cases: Vec<Case>,
    open: &'a Candidates,
}

impl Ways<'_> {
    /// What some case allows in a cell.
    fn allowed(&self, cell: Cell) -> DigitSet {
        let slot = self.cells.iter().position(|&each| each == cell);
        self.cases.iter().filter_map(|case| Some(case[slot?])).fold(DigitSet::EMPTY, |all, each| all | each)
    }

    fn left(&self, cell: Cell) -> DigitSet {
        self.allowed(cell) & self.open[cell]
    }

    fn places(&self, digit: Digit) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied().filter(move |&cell| self.left(cell).contains(digit))
    }

    /// What the cases come to, in order and without repeats.
    fn distinct<T: Ord>(&self, of: impl Fn(&Case) -> Option<T>) -> Vec<T> {
        Vec::from_iter(self.cases.iter().filter_map(of).collect::<BTreeSet<_>>())
    }

    fn sandwich(&self, crusts: DigitSet, gone: CandidateSet) -> Vec<Phrase> {
        let span = |case: &Case| {
            let mut slots = (0..self.cells.len()).filter(|&slot| !(case[slot] & crusts).is_empty());
            slots.next().zip(slots.next())
        };
        let fillings = self.distinct(|case| {
            let (start, _) = span(case)?;
            Some(Vec::from_iter((case[start + 1] - crusts).iter()))
        });
        let lengths = self.distinct(|case| span(case).map(|(start, end)| end - start - 1));
        let only_crusts = (gone.digits() - crusts).is_empty();
        let filling = match fillings.len() {
            _ if lengths == [0] => say!("sandwich-empty", crusts),
            ..=MOST_LISTED => {
                let sets = or(fillings.iter().map(|digits| added(digits.iter().copied().collect())));
                say!(
                    "sandwich-fillings",
                    sets,
                    lengths = or(lengths.iter().copied()),
                    longest = lengths.last().copied().unwrap_or(0)
                )
            }
            _ => say!("sandwich-lengths", lengths = or(lengths)),
        };
        let crust = |digit| say!("sandwich-crust", digit, places = or(self.places(digit)));
        let is_placed = |&digit: &Digit| self.cells.iter().any(|&cell| self.open[cell] == digit.into());
        let (placed, open): (Vec<Digit>, Vec<Digit>) = crusts.iter().partition(is_placed);
        let places = match (&placed[..], &open[..]) {
            (&[placed], &[open]) => {
                Some(say!("sandwich-other-crust", placed = crust(placed), open = crust(open)))
            }
            (_, &[low, high]) if self.places(low).eq(self.places(high)) => {
                Some(say!("sandwich-both-crusts", crusts, places = or(self.places(low))))
            }
            (_, [_, _]) => Some(say!("sandwich-crusts", places = clauses(crusts.iter().map(crust)))),
            _ => None,
        };
        let inner = (!only_crusts).then(|| match &self.distinct(span)[..] {
            &[(start, end)] => {
                say!(
                    "sandwich-inside",
                    first = self.cells[start],
                    last = self.cells[end],
                    length = end - start - 1
                )
            }
            _ => say!("sandwich-anywhere"),
        });
        [filling].into_iter().chain(places).chain(inner).collect()
    }

    fn x_sum(&self) -> Vec<Phrase> {
        let starts = self.distinct(|case| {
            let first = case[0].first()?;
            let rest = if first.number() > 1 { case[1] } else { DigitSet::EMPTY };
            Some(Vec::from_iter([first].into_iter().chain(rest.iter())))
        });
        let first = or(self.left(self.cells[0]).iter());
        match starts.len() <= MOST_LISTED {
            true => {
                let sets = or(starts.into_iter().map(|digits| joined(say!("list-added"), digits)));
                vec![say!("ways-x-sum", sets), say!("ways-x-sum-order")]
            }
            false => vec![say!("ways-x-sum-many", cell = self.cells[0], first)],
        }
    }

    /// The digits that are seen, unless there are many ways.
    fn skyline(&self) -> Option<Phrase> {
        let skylines = self.distinct(|case| {
            let mut seen: Vec<Digit> = Vec::new();
            for digits in &case[..self.cells.len()] {
                seen.extend(digits.last().filter(|digit| seen.last().is_none_or(|highest| digit > highest)));
            }
            Some(seen)
        });
        let is_short = skylines.len() <= MOST_LISTED;
        is_short.then(|| {
            say!("ways-skyline", sets = or(skylines.into_iter().map(|seen| joined(say!("list-run"), seen))))
        })
    }

    fn by_ends(&self, ends: CellSet, is_between: bool, gone: CandidateSet) -> Vec<Phrase> {
        let (at_ends, inner) = (gone.within(ends).if_any(), gone.within(!ends).if_any());
        let known = ends.iter().map(|cell| Some(self.open[cell]).filter(|digits| digits.len() == 1));
        let known: Option<Vec<_>> = known.collect();
        let at_ends = at_ends.map(|gone| say!("ways-ends", is_between, victims = any_of(gone)));
        let inner = inner.map(|gone| match known {
            Some(ends) => say!("ways-known-ends", ends = and(ends)),
            None => say!("ways-inner", is_between, digits = or(gone.digits().iter())),
        });
        at_ends.into_iter().chain(inner).collect()
    }

    /// The indexer is the one cell that each of `all` its cases fixes.
    fn indexer(&self, all: &[Case]) -> Option<[Phrase; 2]> {
        let own = (0..self.cells.len()).find(|&slot| all.iter().all(|case| case[slot].len() == 1))?;
        let (cell, digit) = (self.cells[own], Digit::at(own));
        let (digits, places) = (or(self.left(cell).iter()), or(self.places(digit)));
        Some([say!("ways-indexer", cell, digit), say!("ways-indexer-agreeing", cell, digit, digits, places)])
    }
}
