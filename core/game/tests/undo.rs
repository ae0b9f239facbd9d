use serde_json::json;

use super::{A, B, Table, cells};
use crate::Reason;

#[test]
fn undo_restores_value_and_notes_together() {
    let mut table = Table::blank();
    for digit in [1, 4, 8] {
        table.play(json!({"type": "enter", "as": "note", "cells": [5], "digit": digit}));
    }
    assert_eq!(table.enter(5, 8).notes[5].bits(), 0);
    let view = table.press("undo");
    assert_eq!(
        (view.values.numbers()[5], view.notes[5].bits(), table.you().selection),
        (0, 137, cells(&[5]))
    );
}

#[test]
fn a_new_move_discards_the_undone_ones() {
    let mut table = Table::blank();
    for cell in 0..3 {
        table.enter(cell, cell + 1);
    }
    table.press("undo");
    table.press("undo");
    assert!(table.you().can_redo);
    table.enter(40, 9);
    assert!(!table.you().can_redo);
}

#[test]
fn undo_leaves_a_teammates_later_digit_alone() {
    let mut table = Table::shared();
    table.enter(1, 5);
    table.send(B, json!({"type": "enter", "cells": [1], "digit": 6}));
    let undo = table.send(A, json!({"type": "undo"}));
    assert_eq!((undo.reason, table.view().values.numbers()[1]), (Some(Reason::Superseded), 6));
    assert!(table.you().can_redo);
}

#[test]
fn undo_and_redo_leave_a_digit_that_a_teammate_has_written_again() {
    for wipe in [json!({"type": "restart"}), json!({"type": "erase", "cells": [1]})] {
        let mut table = Table::shared();
        table.enter(1, 2);
        table.send(B, wipe);
        table.send(B, json!({"type": "enter", "cells": [1], "digit": 2}));
        for way in ["undo", "redo", "undo"] {
            let reason = table.send(A, json!({"type": way})).reason;
            assert_eq!((reason, table.view().values.numbers()[1]), (Some(Reason::Superseded), 2));
        }
    }
}

#[test]
fn a_digit_is_its_writers_again_once_the_teammate_has_undone_theirs() {
    let mut table = Table::shared();
    table.enter(1, 2);
    table.send(B, json!({"type": "enter", "cells": [1], "digit": 6}));
    table.send(B, json!({"type": "undo"}));
    assert_eq!(table.send(A, json!({"type": "undo"})).reason, None);
    assert_eq!(table.view().values.numbers()[1], 0);
}

#[test]
fn an_undo_that_0_1_0_decided_by_contents_can_be_redone() {
    let mut table = Table::shared();
    table.enter(1, 2);
    let stored =
        table.game.decide(&crate::Turn::new(A, 0), &crate::Command::Undo { of: None }).effect.unwrap();
    table.send(B, json!({"type": "restart"}));
    table.send(B, json!({"type": "enter", "cells": [1], "digit": 2}));
    table.game.advance(&crate::Turn::new(A, 0), &stored).unwrap();
    assert_eq!(table.send(B, json!({"type": "undo"})).reason, Some(Reason::Superseded));
    assert_eq!(table.send(A, json!({"type": "redo"})).reason, None);
    assert_eq!(table.view().values.numbers()[1], 2);
}

#[test]
fn a_teammates_marker_does_not_hold_back_the_undo_of_a_digit() {
    let mut table = Table::shared();
    table.enter(1, 2);
    table.send(B, json!({"type": "mark", "cells": [1], "marker": 3}));
    assert_eq!(table.send(A, json!({"type": "undo"})).reason, None);
    assert_eq!((table.view().values.numbers()[1], u8::from(table.view().markers[1])), (0, 3));
}

#[test]
fn undo_with_of_applies_only_to_that_move() {
    let mut table = Table::new();
    table.play(json!({"type": "enter", "cells": [1], "digit": 2, "id": "phone"}));
    table.play(json!({"type": "enter", "cells": [2], "digit": 3, "id": "laptop"}));
    assert_eq!(table.ignores(json!({"type": "undo", "of": "phone"})), Reason::NotNext);
    table.play(json!({"type": "undo", "of": "laptop"}));
    assert_eq!(json!([table.you().next_undo, table.you().next_redo]), json!(["phone", "laptop"]));
}

#[test]
fn rewind_goes_back_to_before_the_first_wrong_digit_and_redo_steps_forward() {
    let mut table = Table::new();
    let good = table.enter(1, 2);
    table.enter(3, 4);
    table.enter(2, 3);
    assert_eq!(table.press("rewind").values, good.values);
    assert_eq!(table.you().selection, cells(&[3]));
    assert_eq!(table.press("redo").values.numbers()[1..4], [2, 0, 4]);
}

#[test]
fn a_shared_board_cannot_be_rewound() {
    let mut table = Table::shared();
    table.enter(1, 3);
    assert_eq!(table.ignores(json!({"type": "rewind"})), Reason::NotAllowed);
}

#[test]
fn a_very_long_history_is_kept_and_dropped_without_harm() {
    let mut table = Table::new();
    let (turn, command) = (crate::Turn::new(A, 0), json!({"type": "enter", "cells": [1], "digit": 2}));
    let command = serde_json::from_value(command).unwrap();
    for _ in 0..100_000 {
        let effect = table.game.decide(&turn, &command).effect.unwrap();
        table.game.advance(&turn, &effect).unwrap();
    }
    assert_eq!(table.game.clone().seat(A).history.position(), 100_000);
}

#[test]
fn a_history_lists_the_nearest_moves_that_fit_each_way() {
    let mut table = Table::new();
    for (cell, digit) in [(1, 2), (2, 3), (3, 9), (6, 4)] {
        table.play(json!({"type": "enter", "cells": [cell], "digit": digit, "id": format!("at-{cell}")}));
    }
    table.press("undo");
    let history = table.game.history_view(super::A, 2);
    let ids =
        [history.undo, history.redo].map(|moves| moves.into_iter().map(|each| each.id).collect::<Vec<_>>());
    assert_eq!(json!(ids), json!([["at-3", "at-2"], ["at-6"]]));
    assert_eq!((history.undo_count, history.redo_count), (3, 1));
}
