//! Games under other rules than the classic ones.

use serde_json::{Value, json};

use super::{A, Table, cells};
use crate::rules::tests::random_puzzle;
use crate::{Cell, CellSet, Game, Grid, Reason, Rules, Status};

const SOLUTION: [&str; 4] = ["1234", "3412", "2143", "4321"];

fn grid(rows: [&str; 4]) -> Grid {
    format!("{:0<81}", rows.map(|row| format!("{row:0<9}")).concat()).parse().unwrap()
}

fn small(rules: Value) -> Rules {
    serde_json::from_value(json!({"size": 4, "rules": rules})).unwrap()
}

fn blank(rules: Value) -> Table {
    Table::of(Game::new(Grid::EMPTY, None, 0).under(small(rules)))
}

fn fill(table: &mut Table, rows: [&str; 4]) -> Status {
    table.play(json!({"type": "set_position", "position": {"values": grid(rows)}})).status
}

#[test]
fn a_view_has_its_rules_even_if_they_are_classic() {
    let view = json!(Table::new().view());
    assert_eq!((&view["rules"], &view["gives_hints"]), (&json!({"size": 9, "rules": []}), &json!(true)));
    assert!(!Table::blank().view().gives_hints);
}

#[test]
fn a_full_board_is_solved_only_if_it_breaks_no_rule() {
    let mut table = blank(json!([{"type": "cage", "cells": [0, 1], "sum": 7}]));
    assert_eq!(fill(&mut table, SOLUTION), Status::Playing);
    assert_eq!(table.view().conflicts, cells(&[0, 1]));
    assert_eq!(fill(&mut table, ["3412", "1234", "2143", "4321"]), Status::Solved);
}

#[test]
fn a_view_says_which_rules_are_broken() {
    let mut table = blank(json!([
        {"type": "odd", "cell": 30},
        {"type": "cage", "cells": [0, 1], "sum": 7},
        {"type": "anti_knight"},
        {"type": "cage", "cells": [18, 27], "sum": 7},
    ]));
    assert!(json!(table.enter(18, 4)).get("broken").is_none());
    assert_eq!(json!(table.enter(21, 4)).get("broken"), None, "a row is no listed rule");
    fill(&mut table, ["1000", "0010", "4000", "0002"]);
    assert_eq!(
        json!(table.view().broken),
        json!([{"rule": 0, "cells": [30]}, {"rule": 1, "cells": [0]}, {"rule": 2, "cells": [0, 11]}])
    );
}

#[test]
fn notes_follow_the_peers_and_marks_of_the_rules_and_keep_to_the_board() {
    let mut table = blank(json!([{"type": "anti_knight"}, {"type": "even", "cell": 30}]));
    let notes = table.press("fill_notes").notes;
    assert_eq!([notes[0], notes[30], notes[4], notes[36]].map(u16::from), [0b1111, 0b1010, 0, 0]);
    let view = table.enter(0, 1);
    assert_eq!(
        [view.notes[11], view.candidates[11], view.notes[20]].map(u16::from),
        [0b1110, 0b1110, 0b1111]
    );
}

#[test]
fn a_cell_or_digit_beyond_the_board_is_refused_by_name_and_ignored() {
    let mut table = blank(json!([]));
    let mut notes = [0; 81];
    notes[0] = 1 << 5;
    for (command, message) in [
        (json!({"type": "select", "cells": [0, 4]}), "cell 4 (r1c5) is off a 4×4 board"),
        (json!({"type": "mark", "marker": 9, "cells": [36]}), "cell 36 (r5c1) is off a 4×4 board"),
        (json!({"type": "erase", "cells": [80]}), "cell 80 (r9c9) is off a 4×4 board"),
        (json!({"type": "enter", "digit": 5, "cells": [0]}), "a 4×4 board has no digit 5"),
        (json!({"type": "disqualify", "digit": 9}), "a 4×4 board has no digit 9"),
        (json!({"type": "add_marker", "marker": 9, "cells": [4]}), "cell 4 (r1c5) is off a 4×4 board"),
        (json!({"type": "mark_candidate", "marker": 9, "digit": 5}), "a 4×4 board has no digit 5"),
        (json!({"type": "strike", "candidates": [{"cell": 0, "digit": 5}]}), "a 4×4 board has no digit 5"),
        (
            json!({"type": "strike", "candidates": [{"cell": 4, "digit": 1}]}),
            "cell 4 (r1c5) is off a 4×4 board",
        ),
        (
            json!({"type": "set_position", "position": {"values": grid(["00001", "", "", ""])}}),
            "cell 4 (r1c5) is off a 4×4 board",
        ),
        (
            json!({"type": "set_position", "position": {"values": Grid::EMPTY, "notes": &notes[..]}}),
            "a 4×4 board has no digit 6",
        ),
    ] {
        let refusal = table.game.rules().admit(&serde_json::from_value(command.clone()).unwrap());
        assert_eq!(refusal.unwrap_err().to_string(), message);
        assert_eq!(table.ignores(command), Reason::NotAllowed);
    }
}

#[test]
fn with_a_rule_in_words_there_are_no_hints_and_only_the_solution_solves() {
    let misread = small(json!([{"type": "cage", "cells": [0, 1], "sum": 7}]));
    let game = Game::new(Grid::EMPTY, Some(grid(SOLUTION)), 0);
    for game in [game.clone().without_hints().under(misread.clone()), game.under(misread.with_words(false))] {
        let mut table = Table::of(game);
        assert_eq!(table.ignores(json!({"type": "hint"})), Reason::NotAllowed);
        assert_eq!(fill(&mut table, ["3412", "1234", "2143", "4321"]), Status::Playing);
        assert_eq!((table.view().mistakes, table.view().gives_hints), (8, false));
        assert_eq!(fill(&mut table, SOLUTION), Status::Solved);
        assert_eq!((table.view().conflicts, table.game.review(&table.start)), (CellSet::EMPTY, None));
    }
}

#[test]
fn hints_alone_finish_a_game_under_any_rules_and_never_touch_a_cell_beyond_the_board() {
    for (rules, puzzle) in (200..230).map(random_puzzle) {
        let mut table =
            Table::of(Game::new(*puzzle.givens(), Some(*puzzle.solution()), 0).under(rules.clone()));
        if let Some(cell) = (rules.cells() - puzzle.givens().filled()).first() {
            let wrong = rules.digits() - puzzle.solution().get(cell).unwrap();
            table.enter(cell.into(), wrong.first().unwrap().into());
        }
        while table.send(A, json!({"type": "take_hint"})).effect.is_some() {}
        let view = table.view();
        assert_eq!(
            (view.status, view.mistakes, &view.values),
            (Status::Solved, 1, puzzle.solution()),
            "{rules:?}"
        );
        assert!(
            Cell::all()
                .all(|cell| rules.cells().contains(cell) || table.game.board[cell] == Default::default())
        );
    }
}
