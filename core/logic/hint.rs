//! The next step from a player's own position.

use super::budget::Budget;
use super::finding::{Effect, Finding};
use super::order::ORDER;
use super::position::Position;
use super::solver::next_finding;
use super::story::Story;
use super::techniques::clues::Deduction;
use super::techniques::singles;
use super::{Candidate, Rating, Step, Technique, Warning, plan};
use crate::telling::{ENGLISH, Phrase, say};
use crate::{Cell, CellSet, Digit, DigitSet, Effort, Grid, OutOfBudget, Rules};

/// The step to offer a player, or `None` on a full board. No value may be wrong, and no right digit struck.
///
/// Any single comes first. When every empty cell has its right digit among its notes, eliminations that they already
/// show are taken as known.
pub(crate) fn next_hint(
    rules: &Rules,
    values: &Grid,
    struck: &[DigitSet; 81],
    notes: &[DigitSet; 81],
    solution: &Grid,
    effort: Effort,
) -> Result<Option<Step>, OutOfBudget> {
    let mut position = Position::new(rules, values);
    for cell in position.empty().iter() {
        struck[cell].iter().for_each(|digit| position.eliminate(digit, cell.into()));
    }
    let fully_noted = position
        .empty()
        .iter()
        .all(|cell| solution.get(cell).is_some_and(|right| notes[cell].contains(right)));
    let mut assumed = Vec::new();
    Budget::within(rules, effort, |budget| {
        loop {
            assume_noted_clues(&mut position, notes, solution, &mut assumed);
            let finding =
                easy_digit(&position, budget).or_else(|| next_finding(&position, solution, budget))?;
            match finding.effect {
                Effect::Eliminate(gone)
                    if fully_noted && gone.iter().all(|each| !notes[each.cell].contains(each.digit)) =>
                {
                    assumed.extend(gone.iter());
                    position.apply(&finding.effect);
                }
                _ => return Some(Step { assumed, ..finding.into_step(&position) }),
            }
        }
    })
}

/// Any single, unless a clue gives a digit more easily.
fn easy_digit(position: &Position, budget: &mut Budget) -> Option<Finding> {
    let single = singles::any(position)?;
    let by_clue = position.has_clues().then(|| plan::next(position, single.rating, budget)).flatten();
    by_clue.filter(|found| matches!(found.effect, Effect::Place(_))).or(Some(single))
}

/// Players note a cage or a line long before they note every cell. So what a clue removes is taken as known wherever
/// the notes of just those cells show it.
fn assume_noted_clues(
    position: &mut Position,
    notes: &[DigitSet; 81],
    solution: &Grid,
    assumed: &mut Vec<Candidate>,
) {
    let has_truth = |cell: Cell| solution.get(cell).is_some_and(|right| notes[cell].contains(right));
    let mut is_known = |position: &Position, deduction: &Deduction| {
        let Effect::Eliminate(barred) = deduction.effect else { return false };
        let gone = position.among(barred);
        let is_shown = gone.iter().all(|each| has_truth(each.cell) && !notes[each.cell].contains(each.digit));
        assumed.extend(gone.iter().filter(|_| is_shown));
        is_shown
    };
    if position.has_clues() && position.empty().iter().any(has_truth) {
        while ORDER.iter().any(|row| row.sweep(position, &mut is_known)) {}
    }
}

impl Step {
    /// The hint for a cell that holds `digit` wrongly.
    pub(crate) fn wrong_digit(rules: &Rules, cell: Cell, digit: Digit) -> Self {
        mistake(rules, cell, say!("wrong-digit-look"), say!("wrong-digit", cell, digit))
    }

    /// The hint for a cell whose right digit has been struck.
    pub(crate) fn struck_truth(rules: &Rules, cell: Cell) -> Self {
        mistake(rules, cell, say!("struck-truth-look"), say!("struck-truth", cell))
    }
}

impl Warning {
    /// None if there are no such `cells`.
    pub(crate) fn of_notes(rules: &Rules, cells: CellSet) -> Option<Self> {
        let phrase = match cells.len() {
            0 => return None,
            1..=4 => say!("notes-lack", cells),
            count => say!("many-notes-lack", count),
        };
        Some(Self { cells, text: ENGLISH.about(rules).tell(&phrase) })
    }
}

fn mistake(rules: &Rules, cell: Cell, look: Phrase, text: Phrase) -> Step {
    let region = rules.houses_of(cell).find(|house| house.kind.is_region());
    let house = region.unwrap_or(rules.rows()[cell.row()]);
    let story = Story::new(look.with("house", house), [text]).cells(cell).houses([house]);
    story.into_step(rules, Technique::Mistake, Rating::LOWEST)
}
