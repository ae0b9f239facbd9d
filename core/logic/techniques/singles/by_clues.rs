//! A single and the deductions from clues that leave it, told as one argument.

use super::stories;
use crate::logic::finding::Teach;
use crate::logic::position::{CandidateSet, Conclusion, Position};
use crate::logic::step::Story;
use crate::logic::techniques::clues::Deduction;
use crate::logic::{Candidate, MarkRole};
use crate::telling::{Phrase, say};

fn barred(deduction: &Deduction) -> CandidateSet {
    if let Conclusion::Eliminate(barred) = deduction.conclusion { barred } else { CandidateSet::default() }
}

fn all_barred(deductions: &[Deduction]) -> CandidateSet {
    deductions.iter().flat_map(|each| barred(each).iter()).collect()
}

/// None unless the deductions leave the digit one place in some house.
pub fn hidden_by(position: &Position, single: Candidate, deductions: Vec<Deduction>) -> Option<Teach> {
    let (Candidate { cell, digit }, barred) = (single, all_barred(&deductions).places(single.digit));
    let mut houses = position.rules().houses().iter().copied();
    let house = houses.find(|&house| (position.places_in(digit, house) - barred).only() == Some(cell))?;
    let rivals = CandidateSet::of(digit, position.places_in(digit, house) - cell);
    Some(Box::new(move |position| {
        let closing = |gone: CandidateSet| Some(say!("so-not", cells = gone.cells(), digit));
        stories::hidden(position, house, single, rivals.cells())
            .after(tell(position, deductions, rivals, closing))
    }))
}

/// None unless the deductions leave the cell one candidate.
pub fn naked_by(position: &Position, single: Candidate, deductions: Vec<Deduction>) -> Option<Teach> {
    let rivals = all_barred(&deductions).within(single.cell.into());
    (position.digits(single.cell) - rivals.digits() == single.digit.into()).then_some(())?;
    Some(Box::new(move |position| {
        stories::naked(position, single, rivals.digits()).after(tell(position, deductions, rivals, |_| None))
    }))
}

/// A story for each deduction, about those of `rivals` that it is the first to bar.
fn tell(
    position: &Position,
    deductions: Vec<Deduction>,
    mut rivals: CandidateSet,
    closing: impl Fn(CandidateSet) -> Option<Phrase>,
) -> Vec<Story> {
    let stories = deductions.into_iter().filter_map(|deduction| {
        let gone = (barred(&deduction) & rivals).if_any()?;
        gone.iter().for_each(|each| rivals.remove(each.digit, each.cell.into()));
        let story = (deduction.teach)(position, gone).then(closing(gone));
        Some(story.marks(MarkRole::Off, position.among(gone)).claim(gone, []))
    });
    stories.collect()
}
