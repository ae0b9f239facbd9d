//! The next step from a player's own position.

use super::listing::Steps;
use crate::logic::finding::{Budget, Finding};
use crate::logic::order::by_rating::RATING_ORDER;
use crate::logic::order::easiest;
use crate::logic::position::{Conclusion, Position};
use crate::logic::step::Story;
use crate::logic::techniques::clues::Deduction;
use crate::logic::techniques::search;
use crate::logic::{Candidate, Rating, Reasoning, Step, Technique};
use crate::telling::{Phrase, say};
use crate::{Cell, CellSet, Digit, DigitSet, Effort, Grid, Language, OutOfBudget, Rules};

/// What a hint looks at. No value may be wrong, and no right digit struck.
pub(crate) struct Sight<'a> {
    pub rules: &'a Rules,
    pub givens: CellSet,
    pub values: Grid,
    pub struck: [DigitSet; 81],
    pub notes: [DigitSet; 81],
    pub solution: &'a Grid,
}

/// The step to offer a player, in English, or `None` on a full board.
pub(crate) fn next_hint(sight: &Sight, effort: Effort) -> Result<Option<Step>, OutOfBudget> {
    Budget::within(sight.rules, effort, |budget| {
        let (position, assumed, finding) = find_hint(sight, budget)?;
        Some(Step { assumed, ..finding.into_step(&position, Language::ENGLISH) })
    })
}

/// That step, and then every other of the position in which it was found.
pub(crate) fn hint_steps<'a>(sight: &Sight<'a>, language: Language) -> Option<Steps<'a>> {
    let (position, assumed, finding) = find_hint(sight, &mut Budget::full(sight.rules))?;
    Some(Steps::of(position, true, Some(finding), language).assuming(assumed))
}

/// When every empty cell has its right digit among its notes, eliminations that they already show are taken as known.
/// Gives the position without those, what they are, and the first finding that is new to the player.
fn find_hint<'a>(sight: &Sight<'a>, budget: &mut Budget) -> Option<(Position<'a>, Vec<Candidate>, Finding)> {
    let Sight { rules, givens, values, struck, notes, solution } = sight;
    let mut position = Position::new(rules, values).with_givens(*givens).without(struck);
    let fully_noted = position
        .empty()
        .iter()
        .all(|cell| solution.get(cell).is_some_and(|right| notes[cell].contains(right)));
    let mut assumed = Vec::new();
    loop {
        assume_noted_clues(&mut position, notes, solution, &mut assumed);
        let finding = easiest::next(&position, budget).or_else(|| search::reveal(&position, solution))?;
        match finding.conclusion {
            Conclusion::Eliminate(gone)
                if fully_noted && gone.iter().all(|each| !notes[each.cell].contains(each.digit)) =>
            {
                assumed.extend(gone.iter());
                position.apply(&finding.conclusion);
            }
            _ => return Some((position, assumed, finding)),
        }
    }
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
        let Conclusion::Eliminate(barred) = deduction.conclusion else { return false };
        let gone = position.among(barred);
        let is_shown = gone.iter().all(|each| has_truth(each.cell) && !notes[each.cell].contains(each.digit));
        assumed.extend(gone.iter().filter(|_| is_shown));
        is_shown
    };
    if position.has_clues() && position.empty().iter().any(has_truth) {
        while RATING_ORDER.iter().any(|row| row.sweep(position, &mut is_known)) {}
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

fn mistake(rules: &Rules, cell: Cell, look: Phrase, text: Phrase) -> Step {
    let region = rules.houses_of(cell).find(|house| house.kind.is_region());
    let house = region.unwrap_or(rules.rows()[cell.row()]);
    let story = Story::new(look.with("house", house), [text]).cells(cell).houses([house]);
    Step::new(Reasoning::new(rules, Technique::Mistake, Rating::LOWEST, None, story), Language::ENGLISH)
}
