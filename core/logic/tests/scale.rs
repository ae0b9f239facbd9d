//! Ratings, difficulties, the ceiling and the budget.

use serde_json::json;

use super::minimal_puzzle;
use crate::logic::finding::Budget;
use crate::logic::position::Position;
use crate::logic::solver::explain::next_finding;
use crate::logic::{Progress, Rating, Technique, explain, rate};
use crate::{Difficulty, Language, Puzzle, Rules, generate};

#[test]
fn a_difficulty_ends_just_below_the_next() {
    let bands = [10, 14, 15, 24, 25, 49, 50, 100].map(|tenths| Rating::at(tenths).difficulty());
    assert_eq!(bands[..], Difficulty::ALL.map(|difficulty| [difficulty; 2]).concat());
}

#[test]
fn a_rating_is_the_same_number_as_text_and_as_json() {
    for rating in (0..=u8::MAX).filter_map(Rating::from_tenths) {
        assert_eq!(serde_json::to_string(&rating).unwrap(), rating.to_string());
        assert_eq!(serde_json::from_str::<Rating>(&rating.to_string()).unwrap(), rating);
    }
}

#[test]
fn a_number_off_the_scale_is_no_rating() {
    for number in ["0.9", "10.1", "-3.2", "28.8", "1e300"] {
        let error = serde_json::from_str::<Rating>(number).unwrap_err();
        assert!(error.to_string().contains("is not a rating"), "{error}");
    }
}

#[test]
fn a_difficulty_is_the_same_word_as_text_and_as_json() {
    for difficulty in Difficulty::ALL {
        assert_eq!(json!(difficulty), difficulty.to_string());
        assert_eq!(difficulty.to_string().parse(), Ok(difficulty));
    }
    assert!("expert".parse::<Difficulty>().unwrap_err().to_string().contains("\"expert\""));
}

#[test]
fn a_ceiling_never_changes_a_rating() {
    for puzzle in (0..40).map(minimal_puzzle) {
        let grade = rate(&puzzle);
        for ceiling in (10..100).step_by(3).map(Rating::at).chain([grade.rating]) {
            assert_eq!(
                Progress::new(Rules::classic(), puzzle.givens()).advance(ceiling),
                (grade.rating <= ceiling).then_some(grade),
                "{puzzle:?}"
            );
        }
    }
}

#[test]
fn a_full_grid_has_no_steps_and_the_lowest_rating() {
    let full = Puzzle::new(*minimal_puzzle(0).solution()).unwrap();
    assert_eq!(json!(explain(&full)), json!({"rating": 1.0, "difficulty": "easy", "steps": []}));
    assert_eq!(rate(&full).rating, Rating::LOWEST);
}

#[test]
fn once_the_budget_is_spent_the_search_stands_in_for_chains() {
    let needs_a_chain = |(_, rating): &(Puzzle, Rating)| (70..75).contains(&rating.tenths());
    let (puzzle, _) = (0..).map(|seed| generate(Difficulty::Diabolical, seed)).find(needs_a_chain).unwrap();
    let (mut position, mut budget) =
        (Position::new(Rules::classic(), puzzle.givens()), Budget::full(Rules::classic()));
    budget.spend(usize::MAX);
    let mut searches = 0;
    while let Some(finding) = next_finding(&position, puzzle.solution(), &mut budget) {
        let conclusion = finding.conclusion;
        let step = finding.into_step(&position, Language::ENGLISH);
        super::soundness::assert_sound(&step, &position, puzzle.solution());
        assert_eq!(step.technique == Technique::Search, step.rating == Rating::HIGHEST);
        searches += usize::from(step.technique == Technique::Search && step.text.contains("trial and error"));
        position.apply(&conclusion);
    }
    assert!(searches > 0);
    assert_eq!(position.values(), puzzle.solution());
}
