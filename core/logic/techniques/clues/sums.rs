//! A sum's last cell, and the candidates with which it cannot be made exactly.

use super::deduction::any_of;
use super::equation::Source;
use super::{Deduction, View};
use crate::logic::Candidate;
use crate::logic::candidate::CandidateSet;
use crate::logic::position::Position;
use crate::rules::Sum;
use crate::telling::{Phrase, or, say};

/// A lesson that goes through more cells than this is not read.
pub(super) const MOST_TOLD: usize = 3;

pub fn last_cell(position: &Position, index: usize) -> Option<Deduction> {
    finish(position, Source::Clue(index))
}

pub(super) fn finish(position: &Position, source: Source) -> Option<Deduction> {
    let rest = source.rest(position, 1)?;
    let (cell, weight) = rest.terms().next()?;
    let digit = position.digits(cell).iter().find(|digit| digit.number() * weight == rest.total)?;
    Some(Deduction::placing(Candidate { cell, digit }, move |position| source.introduce(position)))
}

/// Tries each candidate of a sum of up to `most` empty cells.
pub fn exact(position: &Position, index: usize, most: usize) -> Option<Deduction> {
    try_each(position, Source::Clue(index), most)
}

pub(super) fn try_each(position: &Position, source: Source, most: usize) -> Option<Deduction> {
    let rest = source.rest(position, most)?;
    let mut kept = View::Noted.of(position, rest.cells());
    let changed = rest.narrow(&mut kept)?;
    Deduction::keeping(
        position,
        View::Noted,
        changed,
        |cell| kept[cell],
        move |position, gone| source.introduce(position).then(misfits(&rest, gone)),
    )
}

/// What each of the candidates that go would leave for the other cells.
fn misfits(rest: &Sum, gone: CandidateSet) -> Vec<Phrase> {
    if rest.parts.iter().any(|part| part.weight != 1) || gone.cells().len() > MOST_TOLD {
        return vec![say!("sum-unbalanced", victims = any_of(gone))];
    }
    let misfit = |cell| {
        let (digits, others) = (gone.digits_at(cell), rest.cells() - cell);
        let needs = or(digits.iter().map(|digit| rest.total - digit.number()));
        let repeats = others.len() == 1 && digits.iter().any(|digit| 2 * digit.number() == rest.total);
        match digits.iter().all(|digit| digit.number() < rest.total) {
            true => say!("sum-misfit", cell, digits = or(digits.iter()), needs, others, repeats),
            false => say!("sum-unbalanced", victims = say!("candidate", cell, digit = or(digits.iter()))),
        }
    };
    gone.cells().iter().map(misfit).collect()
}
