use serde_json::json;

use super::{A, Table, cells, puzzle};
use crate::{Difficulty, DigitSet, Game, Reason, Status, Technique, generate};

#[test]
fn hints_are_counted_by_position() {
    let mut table = Table::new();
    let first = table.send(A, json!({"type": "hint"})).hint.unwrap();
    table.play(json!({"type": "select", "cells": [9]}));
    let again = table.send(A, json!({"type": "hint"}));
    assert_eq!((again.reason, again.hint.unwrap().text), (Some(Reason::NoChange), first.text));

    let view = table.press("take_hint");
    assert_eq!((view.hints_used, view.values.get(first.place[0].cell)), (1, Some(first.place[0].digit)));
    assert!(table.game.counted_hint().is_none());
    assert_eq!(table.press("take_hint").hints_used, 2);
}

#[test]
fn the_steps_of_a_game_start_with_its_hint_and_wait_until_that_is_counted() {
    let mut table = Table::new();
    assert_eq!(table.game.steps(crate::Language::ENGLISH).len(), 0);
    let hint = table.send(A, json!({"type": "hint"})).hint.unwrap();
    let steps = Vec::from_iter(table.game.steps(crate::Language::ENGLISH));
    assert!(steps.len() > 1 && steps[0] == hint && !steps[1..].contains(&hint));

    table.enter(3, 4);
    assert_eq!(table.send(A, json!({"type": "hint"})).hint.unwrap().technique, Technique::Mistake);
    assert_eq!(table.game.steps(crate::Language::ENGLISH).len(), 0);
}

#[test]
fn a_hint_points_at_the_mistake_that_was_made_first() {
    let mut table = Table::new();
    table.enter(3, 4);
    table.play(json!({"type": "disqualify", "cells": [1], "digit": 2}));
    table.play(json!({"type": "mark", "cells": [3], "marker": 1}));
    for cell in [3, 1] {
        let hint = table.send(A, json!({"type": "take_hint"})).hint.unwrap();
        assert_eq!((hint.technique, hint.cells), (Technique::Mistake, cells(&[cell])));
    }
    assert_eq!((table.view().values, table.view().struck[1].bits()), (*puzzle().givens(), 0));
}

#[test]
fn taking_a_wrong_digit_back_restores_the_pencil_marks_that_it_took() {
    let mut table = Table::new();
    table.press("fill_notes");
    let mut expected = table.play(json!({"type": "enter", "cells": [2], "digit": 3, "as": "corner"}));
    // Both are wrong, and the second replaces the first.
    table.enter(3, 3);
    assert_eq!(table.enter(3, 4).corner[2].bits(), 0);
    let view = table.press("take_hint");
    expected.notes[3] = DigitSet::from_bits(1 << 8);
    assert_eq!((view.values, view.notes, view.corner), (expected.values, expected.notes, expected.corner));
}

#[test]
fn taking_it_back_restores_no_note_that_has_been_ruled_out_since() {
    let mut table = Table::new();
    table.press("fill_notes");
    table.enter(3, 3);
    table.enter(2, 3);
    let view = table.press("take_hint");
    assert_eq!([view.notes[1].bits(), view.notes[2].bits(), view.notes[12].bits()], [0b10, 0, 0b1_0000_0100]);
}

#[test]
fn a_hint_warns_of_notes_that_lack_their_cells_digit_and_is_still_the_next_step() {
    let mut table = Table::new();
    table.press("fill_notes");
    let plain = table.send(A, json!({"type": "hint"})).hint.unwrap();
    assert_eq!(plain.warning, None);
    table.play(json!({"type": "enter", "cells": [1, 2], "digit": 3, "as": "note", "on": false}));
    let hint = table.send(A, json!({"type": "hint"})).hint.unwrap();
    let warning = hint.warning.unwrap();
    assert_eq!((warning.cells, hint.place), (cells(&[2]), plain.place));
    assert_eq!(warning.text, "The notes in r1c3 lack the digit that belongs there.");
}

#[test]
fn hints_alone_solve_a_hard_game_with_or_without_notes() {
    for (seed, with_notes) in [(1, false), (2, true)] {
        let (puzzle, _) = generate(Difficulty::Hard, seed);
        let mut table = Table::of(Game::new(*puzzle.givens(), Some(*puzzle.solution()), 0));
        if with_notes {
            table.press("fill_notes");
        }
        while table.press("take_hint").status != Status::Solved {}
        assert_eq!((table.view().values, table.view().mistakes), (*puzzle.solution(), 0));
    }
}

#[test]
fn a_game_without_one_solution_has_no_hints() {
    assert_eq!(Table::blank().ignores(json!({"type": "hint"})), Reason::NotAllowed);
}

#[test]
fn a_review_shows_a_step_only_once_it_gives_nothing_away() {
    let mut table = Table::new();
    table.enter(1, 3);
    let earlier = table.game.clone();
    assert!(table.game.review(&earlier).is_none());
    table.enter(1, 2);
    table.solve();
    let placed = table.game.review(&earlier).unwrap().place[0];
    assert_eq!(puzzle().solution().get(placed.cell), Some(placed.digit));
}

#[test]
fn what_the_solver_found_covers_a_position_until_a_digit_a_note_or_a_strike_changes() {
    let (mut table, mut hints) = (Table::new(), crate::HintCache::default());
    let (turn, hint) = (crate::Turn::new(super::A, 0), crate::Command::Hint {});
    assert!(!hints.covers(&table.game));
    let found = table.game.decide_with(&turn, &hint, &mut hints);
    assert_eq!(found.effect.unwrap().technique(), found.hint.as_ref().map(|step| step.technique));

    table.play(json!({"type": "mark", "cells": [1], "marker": 3}));
    table.play(json!({"type": "enter", "cells": [1], "digit": 3, "as": "corner"}));
    assert!(hints.covers(&table.game));
    assert_eq!(table.game.decide_with(&turn, &hint, &mut hints).hint, table.game.decide(&turn, &hint).hint);
    for change in [
        json!({"type": "enter", "cells": [1], "digit": 2}),
        json!({"type": "enter", "cells": [1], "digit": 2, "as": "note"}),
        json!({"type": "disqualify", "cells": [1], "digit": 3}),
    ] {
        table.play(change);
        assert!(!hints.covers(&table.game));
        table.press("undo");
    }
}
