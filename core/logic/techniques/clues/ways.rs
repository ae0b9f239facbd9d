//! Sums up the cases that a clue has left, as its players would.

use std::collections::BTreeSet;

use super::combinations::added;
use super::deduction::{alike, any_of};
use crate::logic::candidate::CandidateSet;
use crate::rules::{Candidates, Case, Cases, Rule, Rules};
use crate::telling::{Phrase, clauses, joined, or, say};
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
        Rule::XSum(_) => vec![ways.x_sum()],
        Rule::Skyscraper(_) => vec![say!("ways-skyscraper", victims)],
        Rule::Quadruple(_) => vec![say!("ways-quadruple", victims)],
        Rule::Entropic(_) | Rule::Modular(_) => vec![ways.in_threes(gone)],
        Rule::Between(line) | Rule::Lockout(line) => {
            let ends = line.cells.first().into_iter().chain(line.cells.last()).copied().collect();
            ways.by_ends(ends, matches!(rule, Rule::Between(_)), gone)
        }
        Rule::ColumnIndexer(_) | Rule::RowIndexer(_) | Rule::BoxIndexer(_) => {
            Vec::from_iter(ways.indexer(&cases.possible(&[rules.digits(); 81])))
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
            _ if lengths == [0] => say!("sandwich-empty"),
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
        let places = clauses(
            crusts.iter().map(|digit| say!("sandwich-crust", digit, places = or(self.places(digit)))),
        );
        let inner = (!only_crusts).then(|| match &self.distinct(span)[..] {
            &[(start, end)] => {
                say!(
                    "sandwich-inside",
                    first = self.cells[start],
                    last = self.cells[end],
                    length = end - start - 1
                )
            }
            _ => say!("sandwich-anywhere", victims = any_of(gone)),
        });
        [filling, say!("sandwich-crusts", places)].into_iter().chain(inner).collect()
    }

    fn x_sum(&self) -> Phrase {
        let starts = self.distinct(|case| {
            let first = case[0].first()?;
            let rest = if first.number() > 1 { case[1] } else { DigitSet::EMPTY };
            Some(Vec::from_iter([first].into_iter().chain(rest.iter())))
        });
        let first = or(self.left(self.cells[0]).iter());
        match starts.len() <= MOST_LISTED {
            true => say!(
                "ways-x-sum",
                sets = or(starts.into_iter().map(|digits| joined(say!("list-added"), digits)))
            ),
            false => say!("ways-x-sum-many", cell = self.cells[0], first),
        }
    }

    fn in_threes(&self, gone: CandidateSet) -> Phrase {
        let shares = alike(gone.cells(), |cell| self.allowed(cell));
        say!(
            "ways-in-threes",
            shares = clauses(shares.map(|(cells, digits)| say!("share", cells, digits = or(digits.iter()))))
        )
    }

    fn by_ends(&self, ends: CellSet, is_between: bool, gone: CandidateSet) -> Vec<Phrase> {
        let (at_ends, inner) = (gone.within(ends).if_any(), gone.within(!ends).if_any());
        let options = clauses(ends.iter().map(|cell| say!("is", cell, digit = or(self.left(cell).iter()))));
        let at_ends = at_ends.map(|gone| say!("ways-ends", is_between, victims = any_of(gone)));
        let inner =
            inner.map(|gone| say!("ways-inner", is_between, options, digits = or(gone.digits().iter())));
        at_ends.into_iter().chain(inner).collect()
    }

    /// The indexer is the one cell that each of `all` its cases fixes.
    fn indexer(&self, all: &[Case]) -> Option<Phrase> {
        let own = (0..self.cells.len()).find(|&slot| all.iter().all(|case| case[slot].len() == 1))?;
        let (cell, digit) = (self.cells[own], Digit::at(own));
        Some(say!(
            "ways-indexer",
            cell,
            digit,
            digits = or(self.left(cell).iter()),
            places = or(self.places(digit))
        ))
    }
}
