//! Finishing the singles.

use serde_json::json;

use super::{A, Table, puzzle};
use crate::rules::tests::random_puzzle;
use crate::{Difficulty, Game, Reason, Status, generate};

#[test]
fn singles_finish_the_board_as_one_move_that_counts_as_a_hint() {
    let (easy, _) = generate(Difficulty::Easy, 1);
    let mut table = Table::of(Game::new(*easy.givens(), Some(*easy.solution()), 0));
    table.press("fill_notes");
    let view = table.press("finish_singles");
    assert_eq!((view.status, &view.values), (Status::Solved, easy.solution()));
    assert_eq!((view.version, view.hints_used, view.mistakes), (2, 1, 0));
    assert!(view.notes.iter().all(|notes| notes.is_empty()));
}

#[test]
fn singles_finish_no_board_with_a_mistake_a_choice_or_a_race() {
    let finish = json!({"type": "finish_singles"});
    let mut astray = Table::new();
    astray.enter(1, 3);
    assert_eq!(astray.ignores(finish.clone()), Reason::MoreThanSingles);
    assert_eq!(Table::blank().ignores(finish.clone()), Reason::MoreThanSingles);
    let racer = Game::new(*puzzle().givens(), Some(*puzzle().solution()), 0).racing();
    assert_eq!(Table::of(racer).ignores(finish), Reason::NotAllowed);
}

#[test]
fn under_any_rules_singles_give_the_solution_or_nothing() {
    let mut refusals = 0;
    for (rules, puzzle) in (300..330).map(random_puzzle) {
        let mut table = Table::of(Game::new(*puzzle.givens(), Some(*puzzle.solution()), 0).with_rules(rules));
        while table.send(A, json!({"type": "finish_singles"})).reason == Some(Reason::MoreThanSingles) {
            assert!(table.press("take_hint").status == Status::Playing, "the last digit is a single");
            refusals += 1;
        }
        assert_eq!((&table.view().values, table.view().mistakes), (puzzle.solution(), 0));
    }
    assert!(refusals > 30, "{refusals}");
}
