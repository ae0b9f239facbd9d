//! No step places a wrong digit or removes a true one, on any board.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::minimal_puzzle;
use crate::logic::finding::Budget;
use crate::logic::order::by_rating::RATING_ORDER;
use crate::logic::position::Position;
use crate::logic::solver::explain::next_finding;
use crate::logic::techniques::singles;
use crate::logic::{Candidate, Step, explain, rate};
use crate::{Difficulty, DigitSet, Grid, Language, Rules, generate};

/// The step is right, does something, and draws only candidates that are on the board.
pub fn assert_sound(step: &Step, position: &Position, solution: &Grid) {
    let context = format!("{step:?} on {}", position.values());
    let is_true = |each: &Candidate| solution.get(each.cell) == Some(each.digit);
    assert!(step.place.iter().all(is_true) && !step.eliminate.iter().any(is_true), "unsound: {context}");
    assert_ne!(step.place.is_empty(), step.eliminate.is_empty(), "one kind of effect: {context}");
    assert!(!step.cells.is_empty() && !step.look.is_empty() && step.text.ends_with('.'), "{context}");

    let is_garbled = ["  ", " .", " ,", "{", "..", "()"].iter().any(|flaw| step.text.contains(flaw));
    assert!(!is_garbled, "{context}");

    let repeats_itself = |sentence: &str| {
        let clauses = sentence.strip_prefix("Because ").and_then(|rest| rest.split_once(", we know that "));
        clauses.is_some_and(|(cause, effect)| effect.starts_with(cause))
    };
    assert!(!step.text.split(". ").any(repeats_itself), "{context}");

    super::parts::assert_in_parts(step);

    let rules = position.rules();
    assert!(step.rules.iter().all(|&rule| rule < rules.description().rules.len()), "{context}");
    assert!(
        step.areas.iter().chain([&step.cells]).all(|&cells| (cells - rules.cells()).is_empty()),
        "{context}"
    );

    let marked = step.candidates.iter().map(|mark| Candidate { cell: mark.cell, digit: mark.digit });
    let linked = step.links.iter().flat_map(|link| [link.from, link.to]);
    for each in marked.chain(linked).chain(step.place.clone()).chain(step.eliminate.clone()) {
        assert!(position.digits(each.cell).contains(each.digit), "{each} is no candidate: {context}");
    }
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn an_explanation_is_sound_places_every_digit_and_agrees_with_the_rating(seed: u64) {
        for puzzle in [minimal_puzzle(seed), generate(Difficulty::Diabolical, seed).0] {
            let explanation = explain(&puzzle);
            let mut position = Position::new(Rules::classic(), puzzle.givens());
            for step in &explanation.steps {
                assert_sound(step, &position, puzzle.solution());
                step.place.iter().for_each(|&each| position.apply(&each.into()));
                step.eliminate.iter().for_each(|each| position.eliminate(each.digit, each.cell.into()));
            }
            prop_assert_eq!(position.values(), puzzle.solution());

            let hardest = explanation.steps.iter().find(|step| step.rating == explanation.rating).unwrap();
            let grade = rate(&puzzle);
            prop_assert_eq!((grade.rating, grade.technique), (hardest.rating, hardest.technique));
        }
    }
}

proptest! {
    #![proptest_config(config(60))]

    /// A player's strikes make positions that the solver's own path never reaches, and the order hides most
    /// findings of the later techniques.
    #[test]
    fn every_technique_is_sound_whatever_a_player_has_struck(
        seed: u64,
        strikes in prop::collection::vec(any::<prop::sample::Index>(), 0..8),
    ) {
        let puzzle = generate(Difficulty::Diabolical, seed).0;
        let (mut position, solution) = (Position::new(Rules::classic(), puzzle.givens()), puzzle.solution());
        let candidates = position.candidates(DigitSet::ALL, position.empty()).iter();
        let wrong: Vec<_> = candidates.filter(|each| solution.get(each.cell) != Some(each.digit)).collect();
        for strike in strikes.iter().map(|index| index.get(&wrong)) {
            position.eliminate(strike.digit, strike.cell.into());
        }
        while let Some(next) = next_finding(&position, solution, &mut Budget::full(Rules::classic())) {
            for row in RATING_ORDER.iter().filter(|_| singles::any(&position).is_none()) {
                if let Some(finding) = row.try_on(&position, &mut Budget::full(Rules::classic())) {
                    prop_assert!(finding.rating.tenths() >= row.lowest);
                    assert_sound(&finding.into_step(&position, Language::ENGLISH), &position, solution);
                }
            }
            position.apply(&next.conclusion);
        }
    }
}
