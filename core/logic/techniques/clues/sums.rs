//! A sum's last cell, and the candidates with which it cannot be made exactly.

use super::deduction::any_of;
use super::equation::Source;
use super::{Deduction, Lens};
use crate::logic::Candidate;
use crate::logic::position::{CandidateSet, Position};
use crate::rules::{Candidates, Sum};
use crate::telling::{Phrase, or, say};
use crate::{Cell, Digit, DigitSet};

/// A story that goes through more cells than this is not read.
pub(super) const MOST_TOLD: usize = 3;

/// Up to this many cells, every way to fill them is tried.
const MOST_FILLED: usize = 5;

pub fn last_cell(position: &Position, index: usize) -> Option<Deduction> {
    finish(position, Source::Clue(index))
}

pub(super) fn finish(position: &Position, source: Source) -> Option<Deduction> {
    let rest = source.rest(position, 1..=1)?;
    let (cell, weight) = rest.terms().next()?;
    let digit = position.digits(cell).iter().find(|digit| digit.number() * weight == rest.total)?;
    Some(Deduction::placing(Candidate { cell, digit }, move |position| source.introduce(position)))
}

/// Tries each candidate of a sum of up to `most` empty cells.
pub fn exact(position: &Position, index: usize, most: usize) -> Option<Deduction> {
    try_each(position, Source::Clue(index), most)
}

pub(super) fn try_each(position: &Position, source: Source, most: usize) -> Option<Deduction> {
    let rest = source.rest(position, 2..=most)?;
    let mut kept = Lens::Noted.of(position, rest.cells());
    rest.narrow(&mut kept)?;
    // A sum knows that the cells of each part differ, but not which cells of two parts do.
    if rest.parts.len() > 1 && rest.cells().len() <= MOST_FILLED {
        kept = used(position, &Vec::from_iter(rest.terms()), rest.total, &kept);
    }
    Deduction::keeping(
        position,
        Lens::Noted,
        rest.cells(),
        |cell| kept[cell],
        move |position, gone| {
            // The words rest on the candidates, so the first misfit shows them.
            let mut shown = position.candidates(DigitSet::ALL, rest.cells());
            gone.iter().for_each(|each| shown.remove(each.digit, each.cell.into()));
            let misfits = misfits(position, &rest, gone).into_iter();
            misfits
                .fold(source.introduce(position), |story, part| story.then([part]).claim(shown, []))
                .pattern(shown)
        },
    )
}

/// The digits that are part of some way to make `total` in which no peers are alike.
fn used(position: &Position, terms: &[(Cell, i32)], total: i32, open: &Candidates) -> Candidates {
    let mut used = [DigitSet::EMPTY; 81];
    for (cell, digit) in terms.iter().flat_map(|&(cell, _)| open[cell].iter().map(move |digit| (cell, digit)))
    {
        if !used[cell].contains(digit) {
            let mut supposed = *open;
            supposed[cell] = digit.into();
            if let Some(way) = fill(position, terms, total, supposed) {
                terms.iter().for_each(|&(cell, _)| used[cell] |= way[cell]);
            }
        }
    }
    used
}

/// One such way, as a single digit for each cell.
fn fill(position: &Position, terms: &[(Cell, i32)], total: i32, open: Candidates) -> Option<Candidates> {
    let Some((&(cell, weight), later)) = terms.split_first() else { return (total == 0).then_some(open) };
    let is_viable = |digit: &Digit| !later.is_empty() || digit.number() * weight == total;
    open[cell].iter().filter(is_viable).find_map(|digit| {
        let mut open = open;
        open[cell] = digit.into();
        for &(peer, _) in later.iter().filter(|&&(other, _)| position.peers(cell).contains(other)) {
            open[peer] = Some(open[peer] - digit).filter(|left| !left.is_empty())?;
        }
        fill(position, later, total - digit.number() * weight, open)
    })
}

/// What each of the candidates that go would leave for the other cells.
fn misfits(position: &Position, rest: &Sum, gone: CandidateSet) -> Vec<Phrase> {
    let misfit = |(cell, weight): (Cell, i32)| {
        let (digits, others) = (gone.digits_at(cell), rest.cells() - cell);
        let mut weights = rest.terms().filter(|&(other, _)| other != cell).map(|(_, weight)| weight);
        let sign = weights.next().filter(|&first| first.abs() == 1 && weights.all(|each| each == first))?;
        let need = |digit: Digit| sign * (rest.total - weight * digit.number());
        let is_peer = others.only().is_some_and(|other| position.peers(cell).contains(other));
        let repeats = is_peer && digits.iter().any(|digit| need(digit) == digit.number());
        let (listed, needs) = (or(digits.iter()), or(digits.iter().map(need)));
        let is_plain = digits.iter().all(|digit| need(digit) > 0);
        let short = say!("sum-unbalanced", victims = any_of(gone.within(cell.into())));
        is_plain.then(|| say!("sum-misfit", cell, digits = listed, needs, others, repeats).or_else([short]))
    };
    let victims = rest.terms().filter(|&(cell, _)| gone.cells().contains(cell));
    let told = victims.map(misfit).collect::<Option<Vec<_>>>().filter(|parts| parts.len() <= MOST_TOLD);
    told.unwrap_or_else(|| vec![say!("sum-unbalanced", victims = any_of(gone))])
}
