//! Chooses the step to teach. Clues allow dozens of plain eliminations at once, and most lead nowhere. So it makes them
//! all on a copy until something else can be done, and keeps only those which that needs.

use super::by_rating::{first_finding, last_planned, rows_up_to};
use super::row::Row;
use crate::logic::finding::{Budget, Finding};
use crate::logic::position::{Conclusion, Position};
use crate::logic::techniques::singles;
use crate::logic::{Rating, Technique};

/// A single is told in one step with up to this many deductions that lead to it.
const MOST_IN_ONE_STEP: usize = 3;
/// In tenths. Harder deductions take so long to tell that one is enough for a step.
const HARDEST_OF_SEVERAL: u8 = 22;

/// An elimination by a clue: its row, and the item that it looks at.
type Note = (&'static Row, usize);

/// The first step towards the easiest finding that is more than a note.
pub(crate) fn next(position: &Position, ceiling: Rating, budget: &mut Budget) -> Option<Finding> {
    let rows = || rows_up_to(position, ceiling.min(last_planned(position.rules())));
    let planned = position.has_clues().then(|| plan(position, &rows(), budget));
    planned.flatten().or_else(|| first_finding(position, ceiling, budget))
}

/// The same, if one of `rows` has such a finding once the notes of the others are made.
pub(crate) fn plan(position: &Position, rows: &[&'static Row], budget: &mut Budget) -> Option<Finding> {
    let (mut ahead, mut notes) = (position.clone(), Vec::new());
    let (row, goal) = look_ahead(&mut ahead, &mut notes, rows, budget)?;
    let mut reach = |notes: &[Note]| {
        let mut noted = position.clone();
        for &(row, item) in notes {
            if let Some(conclusion @ Conclusion::Eliminate(_)) =
                row.deduce(&noted, item).map(|found| found.conclusion)
            {
                noted.apply(&conclusion);
            }
        }
        // With fewer notes, the row may find only what they would have removed anyway.
        row.try_on(&noted, budget).filter(|found| match found.conclusion {
            Conclusion::Place(_) => true,
            Conclusion::Eliminate(gone) => found.rating <= goal.rating && !ahead.among(gone).is_empty(),
        })
    };
    if let Some(finding) = reach(&[]) {
        return Some(finding);
    }
    let mut are_enough = |notes: &[Note]| reach(notes).is_some();
    let notes = plainest(fewest(notes.clone(), &mut are_enough), &notes, are_enough);
    let first = |&(row, item): &Note| row.find_at(position, item);
    reach(&notes)
        .and_then(|goal| in_one_step(position, &notes, &goal))
        .or_else(|| notes.iter().find_map(first))
}

/// Takes notes, the easiest first, until a row finds something else.
fn look_ahead(
    position: &mut Position,
    notes: &mut Vec<Note>,
    all: &[&'static Row],
    budget: &mut Budget,
) -> Option<(&'static Row, Finding)> {
    let mut rows = all.iter().copied();
    loop {
        let (row, count) = (rows.next()?, notes.len());
        let Some(items) = row.items(position).map(<[_]>::to_vec) else {
            match row.try_on(position, budget) {
                Some(finding) => return Some((row, finding)),
                None => continue,
            }
        };
        for item in items {
            match row.deduce(position, item).map(|found| found.conclusion) {
                Some(Conclusion::Place(_)) => return Some((row, row.find_at(position, item)?)),
                Some(conclusion) => {
                    position.apply(&conclusion);
                    notes.push((row, item));
                }
                None => {}
            }
        }
        if notes.len() > count {
            rows = all.iter().copied();
        }
    }
}

/// One of `notes` that is enough alone, or else some that are enough and of which none can be spared.
fn fewest(mut notes: Vec<Note>, mut are_enough: impl FnMut(&[Note]) -> bool) -> Vec<Note> {
    if let Some(&note) = notes.iter().find(|&&note| are_enough(&[note])) {
        return vec![note];
    }
    let mut size = notes.len();
    while size > 1 {
        size = size.div_ceil(2);
        // The later ones are the harder, so they are the first to be spared.
        for start in (0..notes.len()).step_by(size).rev() {
            let rest = [&notes[..start], &notes[notes.len().min(start + size)..]].concat();
            if are_enough(&rest) {
                notes = rest;
            }
        }
    }
    notes
}

/// A hard deduction often covers an easy one about the same clue, and may have been kept where that would do.
fn plainest(mut notes: Vec<Note>, all: &[Note], mut are_enough: impl FnMut(&[Note]) -> bool) -> Vec<Note> {
    for at in 0..notes.len() {
        let (row, item) = notes[at];
        let mut easier = all.iter().filter(|other| other.1 == item && other.0.lowest < row.lowest);
        let will_do = |&&other: &&Note| are_enough(&[&notes[..at], &[other], &notes[at + 1..]].concat());
        notes[at] = *easier.find(will_do).unwrap_or(&(row, item));
    }
    notes
}

/// A single with the few deductions behind it, if none of them builds on another.
fn in_one_step(position: &Position, notes: &[Note], goal: &Finding) -> Option<Finding> {
    let (Conclusion::Place(single), ..=MOST_IN_ONE_STEP) = (goal.conclusion, notes.len()) else {
        return None;
    };
    let (hardest, _) = notes.iter().max_by_key(|(row, _)| row.lowest)?;
    (notes.len() == 1 || hardest.lowest <= HARDEST_OF_SEVERAL).then_some(())?;
    let deductions = notes.iter().map(|&(row, item)| row.deduce(position, item)).collect::<Option<_>>()?;
    let teach = match goal.technique {
        Technique::HiddenSingle => singles::hidden_by(position, single, deductions)?,
        Technique::NakedSingle => singles::naked_by(position, single, deductions)?,
        _ => return None,
    };
    Some(Finding::new(hardest.techniques[0], hardest.lowest.max(goal.rating.tenths()), single, teach))
}
