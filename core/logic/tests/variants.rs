//! The techniques under other rules than the classic ones.

use std::collections::BTreeSet;

use super::soundness::assert_sound;
use crate::logic::finding::Budget;
use crate::logic::order::by_rating::RATING_ORDER;
use crate::logic::position::Position;
use crate::logic::solver::explain::next_finding;
use crate::logic::techniques::singles;
use crate::rules::tests::random_puzzle;
use crate::{Effort, Language};

/// The order hides most findings of the later techniques, so each is tried wherever there is no single.
#[test]
fn no_technique_removes_a_true_digit_under_any_mix_of_rules() {
    let mut seen = BTreeSet::new();
    for (rules, puzzle) in (0..24).map(random_puzzle) {
        let (mut position, solution) = (Position::new(&rules, puzzle.givens()), puzzle.solution());
        let mut turns = 0;
        while let Some(next) = next_finding(&position, solution, &mut Budget::full(&rules)) {
            turns += usize::from(singles::any(&position).is_none());
            for row in RATING_ORDER.iter().filter(|_| turns % 4 == 1 && singles::any(&position).is_none()) {
                if let Some(finding) = row.try_on(&position, &mut Budget::full(&rules)) {
                    assert!(finding.rating.tenths() >= row.lowest);
                    seen.insert(finding.technique);
                    assert_sound(&finding.into_step(&position, Language::ENGLISH), &position, solution);
                }
            }
            let conclusion = next.conclusion;
            assert_sound(&next.into_step(&position, Language::ENGLISH), &position, solution);
            position.apply(&conclusion);
        }
        assert_eq!(position.values(), solution, "{rules:?}");
    }
    assert!(seen.len() >= 25, "{seen:?}");
}

#[test]
fn a_brief_effort_gives_what_the_full_one_does_or_nothing() {
    let mut given = 0;
    for (rules, puzzle) in (0..8).map(random_puzzle) {
        if let Ok(explanation) = rules.explain(&puzzle, Effort::Brief, Language::ENGLISH) {
            assert_eq!(explanation, rules.explain(&puzzle, Effort::Full, Language::ENGLISH).unwrap());
            assert_eq!(rules.rate(&puzzle, Effort::Brief), Ok(rules.rate(&puzzle, Effort::Full).unwrap()));
            given += 1;
        }
    }
    assert!(given >= 4, "{given}");
}
