//! The steps that clues give: each rule alone, each deduction anywhere, and the choice among them.

use std::collections::BTreeSet;

use rand::prelude::*;
use serde_json::json;

use super::soundness::assert_sound;
use crate::logic::order::by_rating::RATING_ORDER;
use crate::logic::position::Position;
use crate::logic::{Explanation, Sight, Step, Technique, next_hint};
use crate::rules::tests::random::Random;
use crate::rules::{Description, Maker, Rule};
use crate::{Cell, DigitSet, Effort, Grid, Language, Puzzle, Rules, Size};

/// Many rules of one type, and a board that meets them.
fn only(maker: Maker, size: u8, random: &mut Random) -> (Rules, Grid) {
    let size = Size::try_from(size).unwrap();
    let mut description = Description::plain(size);
    description.rules.extend(matches!(maker, Maker::Everywhere(_)).then(|| random.rule(maker, size)));
    let solution = (0..200).find_map(|_| random.solution(&description));
    let Some(solution) = solution else { return only(maker, size.get() as u8 - 1, random) };
    for _ in (0..size.get()).filter(|_| !matches!(maker, Maker::Everywhere(_))) {
        random.add(maker, &mut description, &solution);
    }
    (Rules::new(description).unwrap(), solution)
}

/// Checks each step, and that the steps fill the board and rate as the puzzle does.
fn explained(rules: &Rules, puzzle: &Puzzle) -> Explanation {
    let (explanation, mut position) = (
        rules.explain(puzzle, Effort::Full, Language::ENGLISH).unwrap(),
        Position::new(rules, puzzle.givens()),
    );
    for step in &explanation.steps {
        assert_sound(step, &position, puzzle.solution());
        step.place.iter().for_each(|&each| position.apply(&each.into()));
        step.eliminate.iter().for_each(|each| position.eliminate(each.digit, each.cell.into()));
    }
    assert_eq!(position.values(), puzzle.solution());
    assert_eq!(
        explanation.rating,
        rules.rate(puzzle, Effort::Full).unwrap().rating,
        "{rules:?} {}",
        puzzle.givens()
    );
    explanation
}

/// A board with next to no givens can be beyond any chain, as the hardest classic puzzles are, so these keep a few.
#[test]
fn every_rule_alone_is_explained_by_name_and_with_no_search() {
    let mut random = Random::new(1);
    for &(key, maker) in Rule::MAKERS {
        let mut is_used = false;
        for turn in 0..20 {
            if is_used && turn >= 3 {
                break;
            }
            let (rules, solution) = only(maker, 6, &mut random);
            let mut givens = *random.puzzle(&rules, solution).givens();
            while givens.filled().len() < rules.size().get() {
                let cell = random.cell(rules.size());
                givens.set(cell, solution.get(cell));
            }
            let steps = explained(&rules, &rules.puzzle(givens, Effort::Full).unwrap()).steps;
            assert!(steps.iter().all(|step| step.technique != Technique::Search), "{rules:?}");
            is_used |= steps.iter().any(|step| !step.rules.is_empty());
        }
        assert!(is_used, "no step uses {key}");
    }
}

#[test]
fn under_any_mix_of_rules_an_explanation_rates_as_its_puzzle_does() {
    for (rules, puzzle) in (100..140).map(crate::rules::tests::random_puzzle) {
        explained(&rules, &puzzle);
    }
}

/// No deduction from a clue relies on there being one solution, so any part of a solution is a position.
#[test]
fn every_deduction_is_sound_and_can_be_told_whatever_a_player_has_entered_and_struck() {
    let (mut random, mut seen) = (Random::new(2), BTreeSet::new());
    let sizes = [4, 5, 6, 7, 8, 9].map(|size| Size::try_from(size).unwrap());
    let mut boards = Vec::from_iter(sizes.iter().cycle().take(48).map(|&size| random.rules(size)));
    for &(_, maker) in Rule::MAKERS {
        boards.extend([6, 9].map(|size| only(maker, size, &mut random)));
    }
    for (rules, solution) in &boards {
        for (entered, struck) in [(0.0, 0.0), (0.15, 0.5), (0.4, 0.2)] {
            let mut position = Position::new(rules, &Grid::EMPTY);
            for each in position.candidates(DigitSet::ALL, rules.cells()).iter() {
                match solution.get(each.cell) == Some(each.digit) {
                    true if random.0.random_bool(entered) => position.apply(&each.into()),
                    false if random.0.random_bool(struck) => position.eliminate(each.digit, each.cell.into()),
                    _ => {}
                }
            }
            for row in RATING_ORDER {
                let items = row.items(&position).unwrap_or_default().iter();
                for finding in items.filter_map(|&item| row.find_at(&position, item)).take(4) {
                    seen.insert(finding.technique);
                    assert_sound(&finding.into_step(&position, Language::ENGLISH), &position, solution);
                }
            }
        }
    }
    let all = RATING_ORDER.iter().filter(|row| row.is_for_clues()).map(|row| row.techniques[0]);
    assert_eq!(seen, all.collect());
}

/// The first hint on an empty 6×6 board with these rules, which the rows below meet.
fn first_hint(rules: serde_json::Value, notes: &[(usize, u16)]) -> Step {
    let rules: Rules = serde_json::from_value(json!({"size": 6, "rules": rules})).unwrap();
    let rows = ["123456", "456123", "214365", "365214", "531642", "642531"];
    let solution = format!("{:0<81}", rows.map(|row| format!("{row:0<9}")).concat()).parse().unwrap();
    let (struck, mut noted) = ([DigitSet::EMPTY; 81], [DigitSet::EMPTY; 81]);
    notes.iter().for_each(|&(cell, digits)| noted[Cell::at(cell)] = DigitSet::from_bits(digits));
    let (givens, values) = (crate::CellSet::EMPTY, Grid::EMPTY);
    next_hint(
        &Sight { rules: &rules, givens, values, struck, notes: noted, solution: &solution },
        Effort::Full,
    )
    .unwrap()
    .unwrap()
}

fn cage(cells: &[u8], sum: u8) -> serde_json::Value {
    json!({"type": "cage", "cells": cells, "sum": sum})
}

#[test]
fn a_hint_passes_over_clues_that_lead_nowhere_and_tells_a_digit_with_the_clues_behind_it() {
    let thermometer = json!({"type": "thermometer", "cells": [2, 9, 10, 11]});
    let step = first_hint(json!([cage(&[49, 50], 4), cage(&[0, 1], 3), thermometer]), &[]);
    assert_eq!(json!(step.place), json!([{"cell": 11, "digit": 6}]), "{}", step.text);
    assert_eq!((step.rules, step.rating.tenths()), (vec![2, 1], 13));
}

#[test]
fn what_a_player_has_noted_in_a_cage_alone_is_taken_as_known() {
    let rules = json!([cage(&[0, 1], 3)]);
    let unnoted = first_hint(rules.clone(), &[]);
    assert!(unnoted.text.ends_with("That leaves only 1 or 2 for r1c1 and r1c2."), "{}", unnoted.text);
    let noted = first_hint(rules.clone(), &[(0, 0b11), (1, 0b11)]);
    assert_eq!((noted.technique, noted.assumed.len()), (Technique::RequiredDigit, unnoted.eliminate.len()));
    // These notes lack the right digit of r1c1.
    assert_eq!(first_hint(rules, &[(0, 0b10), (1, 0b11)]), unnoted);
}
