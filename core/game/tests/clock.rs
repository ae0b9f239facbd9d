use serde_json::json;

use super::Table;
use crate::{Reason, Status};

const MINUTE: u64 = 60_000;

#[test]
fn the_clock_stands_while_paused_and_a_move_resumes_it() {
    let mut table = Table::new();
    table.now = 1_000;
    table.press("pause");
    table.now = 9_000;
    assert_eq!(table.play(json!({"type": "select", "cells": [1]})).status, Status::Paused);
    let view = table.enter(1, 2);
    assert_eq!((view.status, view.elapsed_ms), (Status::Playing, 1_000));
    table.now = 9_500;
    assert_eq!(table.view().elapsed_ms, 1_500);
}

#[test]
fn a_night_between_two_commands_counts_fifteen_minutes() {
    let mut table = Table::new();
    table.now = 600 * MINUTE;
    assert_eq!(table.enter(1, 2).elapsed_ms, 15 * MINUTE);
}

#[test]
fn the_clock_does_not_go_back_with_the_system_clock() {
    let mut table = Table::new();
    table.now = 5_000;
    table.enter(1, 2);
    table.now = 2_000;
    assert_eq!(table.enter(2, 3).elapsed_ms, 5_000);
    table.now = 2_100;
    assert_eq!(table.view().elapsed_ms, 5_100);
}

#[test]
fn time_played_offline_counts_up_to_the_games_age() {
    let mut table = Table::new();
    table.now = 60 * MINUTE;
    let mut claim = |ms: u64| table.play(json!({"type": "notes_mode", "elapsed_ms": ms})).elapsed_ms;
    assert_eq!([claim(40 * MINUTE), claim(1), claim(u64::MAX)], [40 * MINUTE, 40 * MINUTE, 60 * MINUTE]);
}

#[test]
fn a_late_commands_own_time_stands() {
    let mut table = Table::new();
    table.now = 75_000;
    table.play(json!({"type": "enter", "cells": [1], "digit": 2, "elapsed_ms": 20_000}));
    assert_eq!(table.play(json!({"type": "pause", "elapsed_ms": 29_000})).elapsed_ms, 29_000);
    table.play(json!({"type": "resume", "elapsed_ms": 29_000}));
    table.now = 90_000;
    assert_eq!(table.play(json!({"type": "pause", "elapsed_ms": 5})).elapsed_ms, 29_000);
}

#[test]
fn on_a_shared_board_a_straggler_does_not_cut_the_time_played_since() {
    let mut table = Table::shared();
    table.now = 30_000;
    table.enter(1, 2);
    table.now = 50_000;
    assert_eq!(table.play(json!({"type": "fill_notes", "elapsed_ms": 10_000})).elapsed_ms, 50_000);
    table.now = 90_000;
    assert_eq!(table.play(json!({"type": "pause", "elapsed_ms": 55_000})).elapsed_ms, 55_000);
}

#[test]
fn a_paused_game_names_the_command_that_paused_it() {
    let mut table = Table::new();
    table.play(json!({"type": "pause", "id": "tea"}));
    assert_eq!(json!(table.play(json!({"type": "notes_mode", "id": "other"})).pause_id), "tea");
    assert_eq!(table.enter(1, 2).pause_id, None);
}

#[test]
fn the_clock_stops_for_good_at_the_end() {
    let mut table = Table::new();
    table.now = 700;
    table.solve();
    table.now = 9_000;
    assert_eq!(table.play(json!({"type": "notes_mode", "elapsed_ms": 8_000})).elapsed_ms, 700);
}

#[test]
fn a_racers_clock_comes_right_again_after_the_time_has_jumped_and_come_back() {
    let mut table = Table::of(Table::new().game.racing());
    table.now = 960 * 60 * MINUTE;
    table.enter(1, 2);
    table.now = 2_000;
    assert_eq!(table.enter(2, 3).elapsed_ms, 2_000);
}

#[test]
fn once_its_race_is_over_a_game_is_an_ordinary_one() {
    let mut table = Table::of(Table::new().game.racing());
    table.now = 3 * 24 * 60 * MINUTE;
    table.game.stop_racing();
    assert_eq!((table.press("pause").elapsed_ms, table.press("take_hint").racing), (15 * MINUTE, false));
}

#[test]
fn a_racers_clock_has_no_pause_and_no_cap() {
    let mut table = Table::of(Table::new().game.racing());
    table.now = 50 * MINUTE;
    for kind in ["pause", "hint", "take_hint"] {
        assert_eq!(table.ignores(json!({"type": kind})), Reason::NotAllowed);
    }
    assert_eq!(table.enter(1, 2).elapsed_ms, 50 * MINUTE);
    table.now = 60 * MINUTE;
    assert_eq!(table.play(json!({"type": "fill_notes", "elapsed_ms": 51 * MINUTE})).elapsed_ms, 60 * MINUTE);
}
