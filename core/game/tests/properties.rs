use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::{A, Table, puzzle};
use crate::{Cell, Effect, Seat, Square, Turn};

/// Few cells and digits, so that commands run into each other.
fn command() -> impl Strategy<Value = Value> {
    let kinds = [
        "enter",
        "enter",
        "enter",
        "note",
        "note",
        "corner",
        "erase",
        "disqualify",
        "disqualify_candidates",
        "mark",
        "add_marker",
        "add_marker",
        "mark_candidate",
        "select",
        "undo",
        "undo",
        "redo",
        "fill_notes",
        "clear_markers",
        "restart",
        "rewind",
        "pause",
        "take_hint",
    ];
    (prop::sample::select(kinds.to_vec()), prop::collection::vec(0..14u8, 0..3), 1..5u8, 0..4u8).prop_map(
        |(kind, cells, digit, marker)| match kind {
            "note" | "corner" => json!({"type": "enter", "as": kind, "cells": cells, "digit": digit}),
            "enter" | "disqualify" => json!({"type": kind, "cells": cells, "digit": digit}),
            "disqualify_candidates" => {
                let candidates = cells.iter().map(|cell| json!({"cell": cell, "digit": digit + cell % 2}));
                json!({"type": kind, "candidates": candidates.collect::<Vec<_>>()})
            }
            "mark" | "add_marker" => json!({"type": kind, "cells": cells, "marker": marker}),
            "mark_candidate" => json!({"type": kind, "cells": cells, "digit": digit, "marker": marker}),
            "erase" | "select" => json!({"type": kind, "cells": cells}),
            _ => json!({"type": kind}),
        },
    )
}

fn commands_from(seats: u32) -> impl Strategy<Value = Vec<(Seat, Value)>> {
    prop::collection::vec(((0..seats).prop_map(Seat), command()), 0..80)
}

fn played(mut table: Table, commands: Vec<(Seat, Value)>) -> Table {
    for (seat, command) in commands {
        table.now += 700;
        table.send(seat, command);
    }
    table
}

fn colours(square: Square) -> Square {
    Square::default().marked_as(square)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn undoing_everything_gives_the_puzzle_and_redoing_it_gives_the_board(commands in commands_from(1)) {
        let mut table = played(Table::new(), commands);
        let (board, mut undone) = (table.game.board.clone(), 0);
        while table.you().can_undo {
            table.press("undo");
            undone += 1;
        }
        prop_assert!(table.game.board == table.start.board);
        for _ in 0..undone {
            table.press("redo");
        }
        prop_assert!(table.game.board == board);
    }

    #[test]
    fn givens_never_change(commands in commands_from(3)) {
        let (mut table, givens) = (Table::shared(), *puzzle().givens());
        for (seat, command) in commands {
            table.send(seat, command);
            let values = table.view().values;
            prop_assert!(givens.filled().iter().all(|cell| values.get(cell) == givens.get(cell)));
        }
    }

    #[test]
    fn a_second_colour_is_only_ever_beside_another(commands in commands_from(3)) {
        let mut table = Table::shared();
        for (seat, command) in commands {
            table.send(seat, command);
            for square in Cell::all().map(|cell| table.game.board[cell]) {
                let [first, second] = [square.marker, square.second_marker].map(u8::from);
                prop_assert!(second == 0 || (first != 0 && first != second));
            }
        }
    }

    #[test]
    fn a_game_loaded_from_its_log_equals_the_live_one(commands in commands_from(3), shared: bool) {
        let table = played(if shared { Table::shared() } else { Table::new() }, commands);
        let mut loaded = table.start.clone();
        for (turn, effect) in &table.log {
            loaded.advance(turn, &serde_json::from_str(effect).unwrap()).unwrap();
        }
        prop_assert_eq!(loaded, table.game);
    }

    /// Each seat's own record of what its Moves left and found is kept here, apart from the game's.
    #[test]
    fn no_undo_or_redo_changes_what_a_teammate_wrote_later(commands in commands_from(3)) {
        let mut table = Table::shared();
        let mut stacks = vec![(Vec::<Effect>::new(), Vec::<Effect>::new()); 3];
        for (seat, command) in commands {
            let kind = command["type"].as_str().unwrap().to_owned();
            let Some(effect) = table.send(seat, command).effect else { continue };
            let (done, undone) = &mut stacks[seat.0 as usize];
            let (from, to) = match kind.as_str() {
                "undo" => (done, undone),
                "redo" => (undone, done),
                _ if effect.changes().is_empty() => continue,
                _ => {
                    done.push(effect);
                    undone.clear();
                    continue;
                }
            };
            let own = from.pop().unwrap();
            let own_square = |cell: Cell| -> Square {
                let change = own.changes().iter().find(|change| change.cell == cell).unwrap();
                if kind == "undo" { change.after } else { change.before }
            };
            for change in effect.changes() {
                let own = own_square(change.cell);
                prop_assert!(colours(change.before) == colours(change.after) || colours(change.before) == colours(own));
                prop_assert!(change.before.unmarked() == change.after.unmarked() || change.before.unmarked() == own.unmarked());
            }
            to.push(own);
        }
    }
}

#[test]
fn the_stored_form_of_an_effect_is_fixed() {
    let mut table = Table::shared();
    table.now = 1_500;
    table.play(json!({"type": "enter", "as": "note", "cells": [1], "digit": 9}));
    table.enter(1, 3);
    let stored = r#"{"changes":[[1,4096,3]],"aim":[1],"position":2,"ms":1500,"mistakes":1,"shared":true}"#;
    assert_eq!(table.log[2].1, stored);
}

#[test]
fn an_effect_from_elsewhere_is_refused_and_changes_nothing() {
    let mut game = Table::new().game;
    for stored in [
        r#"{"changes":[[1,5,3]],"ms":0}"#,
        r#"{"changes":[[0,8,3]],"ms":0}"#,
        r#"{"position":1,"ms":0}"#,
        r#"{"aim":[],"ms":0}"#,
    ] {
        assert!(game.advance(&Turn::new(A, 0), &serde_json::from_str(stored).unwrap()).is_err(), "{stored}");
    }
    assert_eq!(game, Table::new().game);
    assert!(serde_json::from_str::<Effect>(r#"{"changes":[[1,0,12]],"ms":0}"#).is_err());
    assert!(serde_json::from_str::<Effect>(r#"{"changes":[[1,0,0,[0,1000000000]]],"ms":0}"#).is_err());
    assert!(serde_json::from_str::<Effect>("{}").is_err());
}
