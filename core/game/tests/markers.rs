use serde_json::{Value, json};

use super::{A, B, Table};
use crate::{Reason, View};

fn add(cells: &[u8], marker: u8) -> Value {
    json!({"type": "add_marker", "cells": cells, "marker": marker})
}

fn candidate(cell: u8, digit: u8, marker: u8) -> Value {
    json!({"type": "mark_candidate", "cells": [cell], "digit": digit, "marker": marker})
}

/// A cell's first colour, its second, and those of its candidates.
fn colours(view: &View, cell: usize) -> (u8, u8, u32) {
    let second = view.second_markers.as_ref().map_or(0, |layer| layer[cell].into());
    let candidates = view.candidate_markers.as_ref().map_or(0, |layer| layer[cell].into());
    (view.markers[cell].into(), second, candidates)
}

/// r1c2 has every kind of colour.
fn coloured(mut table: Table) -> Table {
    for command in [add(&[1], 4), add(&[1], 7), candidate(1, 3, 5)] {
        table.play(command);
    }
    table
}

#[test]
fn a_second_colour_joins_the_first_a_third_replaces_it_and_the_same_again_comes_off() {
    let mut table = Table::new();
    for (marker, (first, second)) in [(4, (4, 0)), (7, (4, 7)), (2, (4, 2)), (4, (2, 0)), (2, (0, 0))] {
        assert_eq!(colours(&table.play(add(&[0], marker)), 0), (first, second, 0));
    }
}

#[test]
fn an_added_colour_goes_on_everywhere_before_it_goes_off() {
    let mut table = coloured(Table::new());
    let view = table.play(add(&[1, 2], 7));
    assert_eq!([1, 2].map(|cell| colours(&view, cell)), [(4, 7, 500), (7, 0, 0)]);
    let view = table.play(add(&[1, 2], 7));
    assert_eq!([1, 2].map(|cell| colours(&view, cell)), [(4, 0, 500), (0, 0, 0)]);
}

#[test]
fn adding_no_colour_changes_nothing() {
    let mut table = coloured(Table::new());
    for on in [json!(true), json!(false), json!(null)] {
        let command = json!({"type": "add_marker", "cells": [1, 2], "marker": 0, "on": on});
        assert_eq!(table.ignores(command), Reason::NoChange);
    }
}

#[test]
fn mark_leaves_a_cell_one_colour_and_its_candidates_theirs() {
    let view = coloured(Table::new()).play(json!({"type": "mark", "cells": [1], "marker": 4}));
    assert_eq!(colours(&view, 1), (4, 0, 500));
}

#[test]
fn each_digit_of_an_empty_cell_has_a_colour_of_its_own() {
    let mut table = Table::new();
    for (digit, marker, all) in [(1, 3, 3), (9, 9, 900_000_003), (1, 2, 900_000_002), (9, 0, 2)] {
        assert_eq!(colours(&table.play(candidate(1, digit, marker)), 1), (0, 0, all));
    }
    assert_eq!(table.ignores(candidate(0, 1, 1)), Reason::Given);
    assert_eq!(colours(&table.enter(1, 2), 1), (0, 0, 2));
    assert_eq!(table.ignores(candidate(1, 1, 1)), Reason::Filled);
}

#[test]
fn whatever_clears_markers_clears_every_colour_and_undo_brings_them_back() {
    let erase = json!({"type": "erase", "cells": [1]});
    for clear in [erase, json!({"type": "clear_markers"}), json!({"type": "restart"})] {
        let mut table = coloured(Table::new());
        assert_eq!(colours(&table.play(clear), 1), (0, 0, 0));
        assert_eq!(colours(&table.press("undo"), 1), (4, 7, 500));
    }
}

#[test]
fn a_position_keeps_every_colour() {
    let position = json!({"values": "0".repeat(81), "notes": vec![6; 81]});
    let view = coloured(Table::new()).play(json!({"type": "set_position", "position": position}));
    assert_eq!(colours(&view, 1), (4, 7, 500));
}

#[test]
fn a_teammates_colour_holds_back_the_undo_of_a_colour_and_not_of_a_note() {
    let mut table = coloured(Table::shared());
    table.play(json!({"type": "enter", "as": "note", "cells": [1], "digit": 2}));
    table.send(B, candidate(1, 2, 1));
    let reasons = [(); 2].map(|()| table.send(A, json!({"type": "undo"})).reason);
    assert_eq!(reasons, [None, Some(Reason::Superseded)]);
    assert_eq!((table.view().notes[1].bits(), colours(&table.view(), 1)), (0, (4, 7, 510)));
}

#[test]
fn only_a_game_that_has_such_colours_tells_of_them() {
    let mut table = Table::new();
    table.play(add(&[1], 4));
    let told = |table: &Table| {
        let json = json!([table.view(), table.game.history_view(A, 9)]).to_string();
        ["second_marker", "candidate_markers"].map(|field| json.contains(field))
    };
    assert_eq!(told(&table), [false, false]);
    table.play(candidate(1, 3, 5));
    assert_eq!(told(&table), [false, true]);
}

#[test]
fn the_stored_form_of_every_colour_is_fixed() {
    let stored = coloured(Table::new()).log.into_iter().map(|(_, effect)| effect);
    let changes = stored.map(|effect| effect.parse::<Value>().unwrap()["changes"][0].take());
    let (one, two) = (4u64 << 31, 4u64 << 31 | 7 << 35);
    assert_eq!(
        json!(changes.collect::<Vec<_>>()),
        json!([[1, 0, one], [1, one, two], [1, two, two, [0, 500]]])
    );
}
