//! Hints from a player's own position.

use serde_json::json;

use crate::logic::{Sight, Step, Technique, next_hint};
use crate::{Cell, Difficulty, Digit, DigitSet, Grid, Rules, generate};

const NONE: [DigitSet; 81] = [DigitSet::EMPTY; 81];

struct Player {
    values: Grid,
    struck: [DigitSet; 81],
    solution: Grid,
}

impl Player {
    fn new(difficulty: Difficulty, seed: u64) -> Self {
        let (puzzle, _) = generate(difficulty, seed);
        Self { values: *puzzle.givens(), struck: NONE, solution: *puzzle.solution() }
    }

    /// Has taken hints up to the first that eliminates, which is returned.
    fn stuck() -> (Self, Step) {
        let mut player = Self::new(Difficulty::Diabolical, 1);
        loop {
            let hint = player.hint(&NONE).unwrap();
            if hint.place.is_empty() {
                return (player, hint);
            }
            player.take(&hint);
        }
    }

    fn hint(&self, notes: &[DigitSet; 81]) -> Option<Step> {
        let Self { values, struck, ref solution } = *self;
        let sight = Sight {
            rules: Rules::classic(),
            givens: values.filled(),
            values,
            struck,
            notes: *notes,
            solution,
        };
        next_hint(&sight, crate::Effort::Full).unwrap()
    }

    fn take(&mut self, hint: &Step) {
        hint.place.iter().for_each(|each| self.values.set(each.cell, Some(each.digit)));
        hint.eliminate.iter().for_each(|each| self.struck[each.cell] |= each.digit);
    }

    /// Every candidate, less those that `step` eliminates.
    fn notes_after(&self, step: &Step) -> [DigitSet; 81] {
        let mut notes = Rules::classic().candidates(&self.values);
        step.eliminate.iter().for_each(|each| notes[each.cell] -= each.digit);
        notes
    }
}

#[test]
fn hints_alone_finish_a_puzzle() {
    for difficulty in Difficulty::ALL {
        let mut player = Player::new(difficulty, 2);
        while let Some(hint) = player.hint(&NONE) {
            player.take(&hint);
        }
        assert_eq!(player.values, player.solution);
    }
}

#[test]
fn a_naked_single_comes_before_the_direct_techniques() {
    let mut direct_hints = 0;
    for mut player in (0..40).map(|seed| Player::new(Difficulty::Medium, seed)) {
        while let Some(hint) = player.hint(&NONE) {
            if hint.name.starts_with("Direct") {
                assert!(
                    Rules::classic().candidates(&player.values).iter().all(|digits| digits.len() != 1),
                    "{hint:?}"
                );
                direct_hints += 1;
            }
            player.take(&hint);
        }
    }
    assert!(direct_hints > 0);
}

#[test]
fn eliminations_that_the_notes_show_are_taken_as_known() {
    let (mut player, first) = Player::stuck();
    let with_notes = player.hint(&player.notes_after(&first)).unwrap();
    player.take(&first);
    let mut assumed = with_notes.assumed.clone();
    assumed.sort();
    assert_eq!(assumed, first.eliminate);
    assert_ne!(with_notes.text, first.text);
    assert_eq!(Some(Step { assumed: Vec::new(), ..with_notes }), player.hint(&NONE));
}

#[test]
fn notes_that_lack_a_right_digit_are_not_relied_on() {
    let (player, first) = Player::stuck();
    let (mut notes, cell) = (player.notes_after(&first), (!player.values.filled()).first().unwrap());
    notes[cell] -= player.solution.get(cell).unwrap();
    assert_eq!(player.hint(&notes), Some(first));
}

#[test]
fn notes_count_only_when_every_empty_cell_has_some() {
    let (player, first) = Player::stuck();
    let mut notes = player.notes_after(&first);
    notes[(!player.values.filled()).first().unwrap()] = DigitSet::EMPTY;
    assert_eq!(player.hint(&notes), Some(first));
}

#[test]
fn a_step_is_offered_while_the_notes_keep_any_of_its_eliminations() {
    let (player, first) = Player::stuck();
    let mut notes = player.notes_after(&first);
    notes[first.eliminate[0].cell] |= first.eliminate[0].digit;
    assert_eq!(player.hint(&notes), Some(first));
}

#[test]
fn wrong_notes_never_lead_to_a_wrong_hint() {
    let (mut player, _) = Player::stuck();
    let notes = [DigitSet::from(Digit::at(0)); 81];
    while let Some(hint) = player.hint(&notes) {
        assert!(hint.eliminate.iter().all(|each| player.solution.get(each.cell) != Some(each.digit)));
        player.take(&hint);
    }
    assert_eq!(player.values, player.solution);
}

#[test]
fn a_mistake_names_its_cell_and_changes_nothing() {
    for step in [
        Step::wrong_digit(Rules::classic(), Cell::at(10), Digit::at(6)),
        Step::struck_truth(Rules::classic(), Cell::at(10)),
    ] {
        assert_eq!(step.technique, Technique::Mistake);
        assert!(step.text.contains("r2c2") && !step.look.contains("r2c2"));
        let step = json!(step);
        assert_eq!(
            [&step["cells"], &step["place"], &step["eliminate"]],
            [&json!([10]), &json!([]), &json!([])]
        );
    }
}
