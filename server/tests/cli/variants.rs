//! Other sizes and rules.

use ninefold_core::Form;
use serde_json::{Value, json};

use super::*;

const FOUR: &str = "3040020120100304";
const FOUR_SOLVED: &str = "3142423124131324";

/// The JSON of f-puzzles for a 4×4 board, with more keys.
fn fpuzzle(givens: &str, mut keys: Value) -> String {
    let cells = givens.bytes().map(|digit| json!({"value": digit - b'0', "given": digit != b'0'}));
    (keys["size"], keys["grid"]) = (4.into(), Vec::from_iter(cells).chunks(4).collect());
    format!("{keys}\n")
}

fn caged(sum: u8) -> String {
    let cage = json!({"cells": ["R1C1", "R1C2"], "value": sum.to_string()});
    fpuzzle(FOUR, json!({"title": "Dawn", "author": "Ann", "killercage": [cage]}))
}

#[test]
fn solve_and_rate_print_as_many_digits_as_the_board_has() {
    let links = ninefold("convert --to fpuzzles", &[caged(4), caged(5)].concat()).stdout;
    let input = format!("{FOUR}\n{links}2x2:1a2m\n{}\n", puzzle(1).givens());
    let done = ninefold("solve", &input);
    let expected = format!("{FOUR_SOLVED}\n{FOUR_SOLVED}\nnone\nmany\n{}\n", puzzle(1).solution());
    assert_eq!((done.status, done.stdout, &*done.stderr), (Some(1), expected, ""));
    let rated = ninefold("rate", &input).stdout;
    assert!(
        rated.starts_with(&format!("{FOUR}\t1.")) && rated.contains(&format!("{FOUR}\t-\tnone\t-\n")),
        "{rated}"
    );
    assert!(ninefold("solve --grid", FOUR).stdout.starts_with("+-----+-----+\n| 3 1 | 4 2 |\n"));
}

#[test]
fn explain_shows_the_rules_that_its_steps_use() {
    let text = ninefold("explain", &caged(4)).stdout;
    assert!(text.starts_with("Puzzle 1 (Dawn): easy"), "{text}");
    assert!(text.contains("+\nSet by:\n  Ann\nRules:\n  cage 4: r1c1 r1c2\n  1. "), "{text}");
    let jigsaw = ninefold("explain", &format!("{FOUR} AAABCABBCCDBCDDD")).stdout;
    assert!(jigsaw.contains("Regions:\n  1 1 1 2\n  3 1 2 2\n"), "{jigsaw}");
}

#[test]
fn a_rule_in_words_and_a_stray_drawing_are_warned_of() {
    let in_words = fpuzzle(&"0".repeat(16), json!({"title": "Dusk", "ruleset": "Guess."}));
    let drawn = fpuzzle(FOUR, json!({"ruleset": "Look.", "circle": [{"cells": ["R1C1"]}]}));
    for command in ["solve", "rate", "explain", "explain --json", "convert --to fpuzzles"] {
        let warning = ninefold(command, &in_words).stderr;
        assert!(
            warning.contains("puzzle 1 (Dusk): some rule of this puzzle stands only in its text"),
            "{warning}"
        );
        let done = ninefold(command, &drawn);
        assert_eq!((done.status, done.stderr.contains("drawings that no known rule")), (Some(0), true));
    }
}

#[test]
fn a_rule_in_words_is_still_known_when_the_solution_that_showed_it_is_gone() {
    let puzzle = fpuzzle(FOUR, json!({"ruleset": "Odd.", "solution": FOUR_SOLVED.replacen("42", "44", 1)}));
    let link = ninefold("convert --to fpuzzles", &puzzle).stdout;
    assert!(ninefold("solve", &link).stderr.contains("only in its text"));
    assert_eq!(ninefold("convert --to line", &puzzle).status, Some(2));
}

#[test]
fn a_form_refuses_the_rules_that_it_cannot_hold() {
    for form in Form::ALL {
        let done = ninefold(&format!("convert --to {form}"), &caged(5));
        if matches!(form, Form::FPuzzles | Form::Ninefold) {
            assert_eq!((done.status, &*ninefold("solve", &done.stdout).stdout), (Some(0), "none\n"));
        } else {
            assert_eq!((done.status, &*done.stdout, done.stderr.contains("`killer`")), (Some(2), "", true));
        }
    }
    let done = ninefold("convert --to line", &format!("{}{FOUR}", caged(4)));
    assert_eq!((done.status, done.stdout.trim()), (Some(1), FOUR));
}

#[test]
fn what_is_generated_reads_back_in_every_form_that_holds_it() {
    for order in ["--size 9", "--size 6", "--variant diagonal --size 6"] {
        let make = |flags: &str| ninefold(&format!("generate -d easy -n 3 --seed 5 {order}{flags}"), "");
        let usual = make("").stdout;
        assert_eq!(ninefold("rate", &usual).stdout.matches("\teasy\t").count(), 3, "{order}");
        for form in Form::ALL {
            let (made, converted) =
                (make(&format!(" --to {form}")), ninefold(&format!("convert --to {form}"), &usual));
            assert_eq!(
                (made.status, &made.stdout),
                (converted.status, &converted.stdout),
                "{order} as {form}"
            );
        }
    }
}

#[test]
fn an_order_that_cannot_be_met_is_refused_before_any_work() {
    for (flags, message) in [
        ("--size 4 -d diabolical", "no diabolical 4×4"),
        ("--size 16", "from 4 to 9"),
        ("--variant other", "killer"),
        ("--variant diagonal --to sdk", "cannot hold"),
    ] {
        let done = ninefold(&format!("generate -n 1000000 {flags}"), "");
        assert_eq!((done.status, &*done.stdout), (Some(2), ""), "{flags}");
        assert!(done.stderr.contains(message), "{}", done.stderr);
    }
}

#[test]
fn a_board_too_small_for_medium_is_easy_unless_told() {
    let puzzle = ninefold("generate --size 4", "").stdout;
    assert!(ninefold("rate", &puzzle).stdout.contains("\teasy\t"));
    assert_eq!(ninefold("generate --size 4 --difficulty medium", "").status, Some(2));
}

#[test]
fn a_puzzle_that_outlasts_the_budget_is_unknown_and_the_next_is_answered() {
    // Two bulbs have the same long shaft, and yet must differ. Only trying every shaft would show that.
    let shaft = [12, 20, 28, 37, 47, 57, 67, 59, 51, 43, 33, 23, 31, 40, 49, 41];
    let arrow = |bulb: [u8; 2]| {
        let line = [&bulb[..1], &shaft].concat();
        json!({"type": "arrow", "bulb": bulb, "lines": [line]})
    };
    let rules = [arrow([3, 4]), arrow([75, 76]), json!({"type": "difference", "cells": [4, 76], "value": 1})];
    let hard = json!({"givens": "0".repeat(81), "rules": {"size": 9, "rules": rules}});
    let link = ninefold("convert --to fpuzzles", &hard.to_string()).stdout;
    let done = ninefold("solve", &format!("{link}{FOUR}\n"));
    assert_eq!((done.status, done.stdout), (Some(1), format!("unknown\n{FOUR_SOLVED}\n")));
}
