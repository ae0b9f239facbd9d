use serde_json::json;

use super::{Table, cells};
use crate::{Reason, Status};

#[test]
fn the_same_digit_twice_erases_it_and_undo_brings_it_back() {
    let mut table = Table::blank();
    table.enter(0, 7);
    assert_eq!(table.enter(0, 7).values.numbers()[0], 0);
    assert_eq!(table.press("undo").values.numbers()[0], 7);
}

#[test]
fn a_wrong_digit_that_clashes_with_nothing_is_one_mistake_through_undo_and_redo() {
    let mut table = Table::new();
    let view = table.enter(1, 3);
    assert_eq!((view.mistakes, view.wrong, view.conflicts), (1, cells(&[1]), cells(&[])));
    assert_eq!(table.press("undo").mistakes, 1);
    assert_eq!(table.press("redo").mistakes, 1);
}

#[test]
fn a_value_leaves_its_peers_candidates_and_notes_and_one_undo_restores_all() {
    let mut table = Table::blank();
    for digit in [2, 3, 5, 6, 7, 9] {
        table.play(json!({"type": "disqualify", "cells": [12], "digit": digit}));
    }
    let before = table.press("fill_notes");
    assert_eq!(before.candidates[12].bits(), 137);
    let after = table.enter(12, 8);
    for peer in [15, 30, 48] {
        assert_eq!((after.candidates[peer].bits(), after.notes[peer].bits()), (511 - 128, 511 - 128));
    }
    let undone = table.press("undo");
    assert_eq!(
        (undone.values, undone.notes, undone.candidates),
        (before.values, before.notes, before.candidates)
    );
    assert_eq!(table.you().selection, cells(&[12]));
}

#[test]
fn a_clashing_digit_or_clean_off_wipes_no_notes() {
    let mut table = Table::new();
    table.play(json!({"type": "enter", "as": "note", "cells": [2], "digit": 8}));
    table.play(json!({"type": "enter", "as": "note", "cells": [2], "digit": 2}));
    table.enter(1, 8);
    let view = table.play(json!({"type": "enter", "cells": [1], "digit": 2, "clean": false}));
    assert_eq!(view.notes[2].bits(), 128 + 2);
}

#[test]
fn disqualifying_in_several_cells_is_one_move() {
    let mut table = Table::blank();
    table.play(json!({"type": "select", "cells": [48, 15, 30, 15]}));
    let view = table.play(json!({"type": "disqualify", "digit": 8}));
    assert_eq!([15, 30, 48].map(|cell| view.struck[cell].bits()), [128; 3]);
    assert!(table.press("undo").struck.iter().all(|struck| struck.is_empty()));
    assert!(!table.you().can_undo);
}

#[test]
fn striking_several_candidates_is_one_move_that_passes_over_filled_cells() {
    let strike = |list: &[(u8, u8)]| {
        let candidates: Vec<_> =
            list.iter().map(|(cell, digit)| json!({"cell": cell, "digit": digit})).collect();
        json!({"type": "disqualify_candidates", "candidates": candidates})
    };
    let mut table = Table::new();
    let before = table.press("fill_notes");
    let view = table.play(strike(&[(0, 8), (1, 3), (3, 3), (3, 4), (3, 8)]));
    assert_eq!([0, 1, 3].map(|cell| view.struck[cell].bits()), [0, 4, 12]);
    assert_eq!(view.notes, view.candidates);
    let undone = table.press("undo");
    assert_eq!(
        (undone.notes, undone.struck, table.you().selection),
        (before.notes, before.struck, cells(&[1, 3]))
    );

    assert_eq!(table.ignores(strike(&[])), Reason::NoSelection);
    assert_eq!(table.ignores(strike(&[(0, 8)])), Reason::Given);
    assert_eq!(table.ignores(strike(&[(1, 8); 729])), Reason::NoChange);
    assert!(serde_json::from_value::<crate::Command>(strike(&[(1, 8); 730])).is_err());
}

#[test]
fn a_pencil_mark_on_a_mixed_selection_goes_on_everywhere_before_it_goes_off() {
    let mut table = Table::new();
    table.play(json!({"type": "enter", "as": "corner", "cells": [1], "digit": 3}));
    let both = json!({"type": "enter", "as": "corner", "cells": [0, 1, 2], "digit": 3});
    assert_eq!(table.play(both.clone()).corner.map(|mask| mask.bits())[..3], [0, 4, 4]);
    assert_eq!(table.play(both).corner.map(|mask| mask.bits())[..3], [0, 0, 0]);
}

#[test]
fn erase_takes_values_then_pencil_marks_then_struck_then_markers() {
    let mut table = Table::new();
    table.play(json!({"type": "select", "cells": [0, 1, 2]}));
    table.play(json!({"type": "mark", "marker": 4}));
    table.play(json!({"type": "disqualify", "cells": [2], "digit": 2}));
    table.play(json!({"type": "enter", "as": "note", "cells": [2], "digit": 3}));
    table.enter(1, 2);
    let left = |view: crate::View| {
        (view.values.numbers()[1], view.notes[2].bits(), view.struck[2].bits(), u8::from(view.markers[0]))
    };
    for expected in [(0, 4, 2, 4), (0, 0, 2, 4), (0, 0, 0, 4), (0, 0, 0, 0)] {
        assert_eq!(left(table.press("erase")), expected);
    }
    assert_eq!(table.ignores(json!({"type": "erase"})), Reason::NoChange);
}

#[test]
fn an_ignored_command_names_the_first_reason_that_fits() {
    let mut table = Table::new();
    table.enter(1, 2);
    for (command, reason) in [
        (json!({"type": "enter", "digit": 1}), Reason::NoSelection),
        (json!({"type": "enter", "digit": 1, "cells": [0], "as": "note"}), Reason::Given),
        (json!({"type": "disqualify", "digit": 1, "cells": [0, 1]}), Reason::Filled),
        (json!({"type": "redo", "of": "x"}), Reason::NothingToRedo),
        (json!({"type": "undo", "of": "x"}), Reason::NotNext),
        (json!({"type": "rewind"}), Reason::NoChange),
        (json!({"type": "resume"}), Reason::NoChange),
    ] {
        assert_eq!(table.ignores(command), reason);
    }
    assert_eq!(table.view().version, 1);
}

#[test]
fn solving_is_final() {
    let mut table = Table::new();
    assert_eq!(table.solve().status, Status::Solved);
    assert!(!table.you().can_undo);
    for kind in ["undo", "restart", "pause", "hint"] {
        assert_eq!(table.ignores(json!({"type": kind})), Reason::Solved);
    }
    assert_eq!(table.play(json!({"type": "select", "cells": [4]})).status, Status::Solved);
}

#[test]
fn a_position_replaces_digits_and_marks_as_one_move_and_keeps_givens_and_markers() {
    let mut table = Table::new();
    table.enter(2, 3);
    let before = table.play(json!({"type": "mark", "cells": [2], "marker": 4}));
    let position =
        json!({"values": format!("12{}", "0".repeat(79)), "notes": vec![12; 81], "struck": vec![8; 81]});
    let view = table.play(json!({"type": "set_position", "position": position}));
    assert_eq!(view.values.numbers()[..3], [8, 2, 0]);
    assert_eq!(view.notes[..3].iter().map(|notes| notes.bits()).collect::<Vec<_>>(), [0, 0, 4]);
    assert_eq!((view.struck[2].bits(), view.markers, view.mistakes), (8, before.markers, 0));
    let undone = table.press("undo");
    assert_eq!((undone.values, undone.notes, undone.struck), (before.values, before.notes, before.struck));
}
