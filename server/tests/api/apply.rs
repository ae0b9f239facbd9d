//! Commands: their outcomes, their ids, batches, hints, and several writers at once.

use crate::harness::*;

fn with(mut command: Value, field: &str, value: impl Into<Value>) -> Value {
    command[field] = value.into();
    command
}

#[test]
fn a_command_that_would_change_nothing_is_ignored_and_says_why() {
    let server = Server::start();
    let game = server.player("Ann").new_game();
    game.play(with(right(0), "id", "first"));
    for (command, reason) in [
        (json!({"type": "enter", "digit": 1}), "no_selection"),
        (enter(1, 1), "given"),
        (with(right(0), "as", "note"), "filled"),
        (json!({"type": "redo"}), "nothing_to_redo"),
        (json!({"type": "undo", "of": "another"}), "not_next"),
        (right(0), "no_change"),
    ] {
        let reply = game.apply(command).ok();
        assert_eq!(reply.pick(&["outcome", "reason"]), json!(["ignored", reason]));
        assert_eq!(reply["game"]["version"], 1);
    }
    assert_eq!(game.view()["you"]["next_undo"], "first");
    game.solve();
    assert_eq!(game.apply(json!({"type": "undo"})).ok()["reason"], "solved");
    game.play(json!({"type": "select", "cells": [5]}));
}

#[test]
fn an_id_is_spent_once_applied_or_ignored_and_stays_spent_across_a_restart() {
    let mut server = Server::start();
    let game = server.player("Ann").new_game();
    let batch = [json!({"type": "erase", "cells": [BLANKS[0]], "id": "a"}), with(wrong(0), "id", "b")];
    assert_eq!(game.batch(batch.clone()).ok()["results"].each("outcome"), json!(["ignored", "applied"]));
    server.restart();
    let again = game.batch(batch).ok();
    assert_eq!(again["results"].each("outcome"), json!(["duplicate", "duplicate"]));
    assert_eq!(again["game"].pick(&["version", "mistakes", "wrong"]), json!([1, 1, [BLANKS[0]]]));
}

#[test]
fn an_id_names_one_command_of_one_seat() {
    let server = Server::start();
    let game = server.player("Ann").new_game();
    game.play(json!({"type": "select", "cells": [2, 0], "id": "a"}));
    let same = json!({"type": "select", "cells": [0, 2], "id": "a", "expected_version": 99, "elapsed_ms": 5});
    assert_eq!(game.apply(same).ok()["outcome"], "duplicate");
    game.apply(with(right(0), "id", "a")).refused(409, "id_reused");
    server.player("Bob").join(&game, "player").play(with(right(0), "id", "a"));
}

#[test]
fn a_stale_command_is_refused_and_does_not_spend_its_id() {
    let server = Server::start();
    let game = server.player("Ann").new_game();
    game.play(with(right(0), "expected_version", 0));
    let command = with(right(1), "id", "a");
    game.apply(with(command.clone(), "expected_version", 0)).refused(409, "stale_version");
    game.play(with(command, "expected_version", 1));
}

#[test]
fn a_batch_is_applied_whole_or_not_at_all_and_its_error_has_the_index() {
    let server = Server::start();
    let game = server.player("Ann").new_game();
    let first = with(wrong(0), "id", "a");
    for (second, status, code) in [
        (with(right(1), "expected_version", 0), 409, "stale_version"),
        (with(right(1), "id", "a"), 409, "id_reused"),
        (enter(0, 10), 400, "bad_request"),
        (json!("undo"), 400, "bad_request"),
    ] {
        let reply = game.batch([first.clone(), second]);
        reply.refused(status, code);
        assert_eq!(reply.json()["index"], 1);
    }
    assert_eq!(game.batch([]).ok()["game"].pick(&["version", "mistakes"]), json!([0, 0]));
    let reply = game.batch([first.clone(), first, with(right(1), "expected_version", 1)]).ok();
    assert_eq!(reply["results"].each("outcome"), json!(["applied", "duplicate", "applied"]));
}

#[test]
fn a_hint_is_counted_once_for_a_position_and_taking_it_is_one_move() {
    let mut server = Server::start();
    let game = server.player("Ann").new_game();
    let first = game.apply(json!({"type": "hint", "id": "a"})).ok();
    server.restart();
    for (command, outcome) in [
        (json!({"type": "hint", "id": "a"}), "duplicate"),
        (json!({"type": "hint"}), "ignored"),
        (json!({"type": "take_hint"}), "applied"),
    ] {
        let reply = game.apply(command).ok();
        assert_eq!(reply.pick(&["outcome", "hint"]), json!([outcome, first["hint"]]));
        assert_eq!(reply["game"]["hints_used"], 1);
    }
    let cell = first["hint"]["place"][0]["cell"].as_u64().unwrap() as usize;
    assert_eq!(game.view()["values"].text()[cell..=cell], SOLUTION[cell..=cell]);
    assert_eq!(game.play(json!({"type": "undo"}))["values"], GIVENS);

    game.play(wrong(4));
    let hint = game.apply(json!({"type": "hint"})).ok()["hint"].take();
    assert_eq!(hint.pick(&["technique", "cells", "place"]), json!(["mistake", [BLANKS[4]], []]));
}

#[test]
fn a_hint_that_is_taken_twice_brings_no_step_that_nobody_saw() {
    let server = Server::start();
    let game = server.player("Ann").new_game();
    for setup in [vec![right(44)], vec![wrong(3), wrong(4)]] {
        game.batch(setup).ok();
        let mut shown = game.apply(json!({"type": "hint"})).ok();
        let take = json!({"type": "take_hint", "expected_step": shown["hint"].take()});
        let reply = game.batch([take.clone(), take]).ok();
        assert_eq!(reply["results"][0]["outcome"], "applied");
        assert_eq!(reply["results"][1], json!({"outcome": "ignored", "reason": "not_next"}));
        assert_eq!(reply["game"]["hints_used"], shown["game"]["hints_used"]);
    }
    game.apply(json!({"type": "undo", "expected_step": null})).refused(400, "bad_request");
}

#[test]
fn a_hint_that_is_settled_without_the_solver_is_answered_in_a_position_that_it_has_not_seen() {
    let server = Server::start();
    let ann = server.player("Ann");
    for kind in ["hint", "take_hint"] {
        let game = ann.new_game();
        let command = json!({"type": kind, "id": "a"});
        game.play(command.clone());
        game.play(with(right(44), "id", "b"));
        assert_eq!(game.apply(command.clone()).ok()["outcome"], "duplicate");
        game.play(right(43));
        game.apply(json!({"type": kind, "id": "b"})).refused(409, "id_reused");
        game.apply(json!({"type": kind, "expected_version": 0})).refused(409, "stale_version");
        let reply = game.batch([right(42), command, right(41), json!({"type": kind})]).ok();
        assert_eq!(reply["results"].each("outcome"), json!(["applied", "duplicate", "applied", "applied"]));
        assert_eq!(reply["game"]["hints_used"], 2);
    }
}

#[test]
fn simultaneous_writers_each_get_versions_of_their_own_and_lose_nothing() {
    let server = Server::start();
    let game = server.player("Ann").new_game();
    let seats = [(); 5].map(|()| server.player("").join(&game, "player"));
    let version_of = |writer: usize, blank| seats[writer].play(right(blank))["version"].as_u64().unwrap();
    let each = at_once(0..5, |writer| {
        (writer..45).step_by(5).map(|blank| version_of(writer, blank)).collect::<Vec<_>>()
    });
    assert_eq!(sorted(each.concat()), Vec::from_iter(6..=50));
    assert_eq!(game.view().pick(&["status", "values"]), json!(["solved", SOLUTION]));
}

#[test]
fn of_simultaneous_copies_or_rivals_for_one_version_exactly_one_applies() {
    let server = Server::start();
    let game = server.player("Ann").new_game();
    let copies =
        at_once(0..8, |_| game.apply(json!({"type": "notes_mode", "id": "a"})).ok()["outcome"].text());
    assert_eq!(copies.iter().filter(|outcome| *outcome == "duplicate").count(), 7);
    let rivals = at_once(0..8, |blank| game.apply(with(right(blank), "expected_version", 1)).status);
    assert_eq!(rivals.iter().filter(|status| **status == 409).count(), 7);
    assert_eq!(game.view()["version"], 2);
}
