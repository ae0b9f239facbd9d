//! The solution that a link carries is kept apart from all that is shown or written.

use super::*;
use crate::write_rules;

#[test]
fn a_links_solution_is_in_nothing_that_is_shown_or_written() {
    let blank = "0".repeat(81);
    let plain = fpuzzle(&blank, json!({"ruleset": "Guess."}));
    let with = |key: &str, value: Value| {
        let mut puzzle = plain.clone();
        puzzle[key] = value;
        puzzle
    };
    let numbers = Vec::from_iter(A_SOLVED.bytes().map(|digit| digit - b'0'));
    let cells: Vec<_> = numbers.iter().map(|number| json!({"value": number})).collect();
    let cage = |text: String| json!([{"cells": ["R1C1"], "value": text}]);
    for (puzzle, is_known) in [
        (with("solution", json!(numbers)), true),
        (with("solution", json!(A_SOLVED)), true),
        (with("metadata", json!({"solution": A_SOLVED})), true),
        (with("grid", cells.chunks(9).collect()), true),
        (with("cage", cage(format!("solution: {A_SOLVED}"))), true),
        (with("killercage", cage(format!(" Solution :{A_SOLVED}"))), true),
        (with("cage", cage(format!("msgcorrect: it was {A_SOLVED}"))), false),
        (with("cage", cage(format!("solution {A_SOLVED}"))), false),
        (with("text", cage(wrapped(A_SOLVED, 9, " "))), false),
    ] {
        let (read, without) = (only(&link(&puzzle)), only(&link(&plain)));
        assert_eq!(essence(&read), essence(&without), "{puzzle}");
        assert_eq!(serde_json::to_value(&read).unwrap(), serde_json::to_value(&without).unwrap());
        let words = read.examine(Effort::Brief).rule_in_words.unwrap();
        assert_eq!(words.solution, is_known.then(|| A_SOLVED.parse().unwrap()));
        assert_eq!(words.rules, without.rules().with_words(false));
        assert!(!write_rules(&words.rules).contains(&A_SOLVED[..9]));
    }
}
