//! Small replies, and events that carry only the change. `web/tests/changes.test.js` plays at random through them.

use crate::harness::*;

fn preferring(game: &Game, preference: &str) -> Game {
    game.caller.header("prefer", preference).game(&game.id)
}

#[track_caller]
fn next_state(stream: &mut Stream) -> (String, String, Value) {
    let event = stream.find(|event| event.id.is_some()).unwrap();
    (event.name, event.id.unwrap(), event.data)
}

#[test]
fn a_minimal_reply_has_the_verdicts_and_the_version_in_place_of_the_game() {
    let server = Server::start();
    let game = preferring(&server.player("Ann").new_game(), "return=minimal");
    assert_eq!(game.apply(right(0)).ok(), json!({"outcome": "applied", "version": 1}));
    assert_eq!(
        game.batch([json!({"type": "redo"}), wrong(1)]).ok(),
        json!({"results": [{"outcome": "ignored", "reason": "nothing_to_redo"}, {"outcome": "applied"}], "version": 2})
    );
    assert!(game.apply(json!({"type": "hint"})).ok()["hint"].is_object());
    game.apply(json!({"type": "undo", "expected_version": 0})).refused(409, "stale_version");
    assert_eq!(game.view()["mistakes"], 1);
}

#[test]
fn a_preference_is_read_as_its_standard_allows_it_to_be_written() {
    let server = Server::start();
    let game = server.player("Ann").new_game();
    for (preference, is_minimal) in [
        ("wait=5, Return = \"minimal\"; x=y", true),
        ("return=representation, return=minimal", false),
        ("respond-async; return=minimal", false),
        ("minimal", false),
    ] {
        let reply = preferring(&game, preference).apply(json!({"type": "redo"})).ok();
        assert_eq!([reply["version"] == 0, reply["game"].is_null()], [is_minimal; 2], "{preference}");
    }
}

#[test]
fn a_stream_of_changes_begins_whole_and_counts_its_states() {
    let server = Server::start();
    let game = server.player("Ann").new_game();
    game.batch([right(0), json!({"type": "undo"}), json!({"type": "select", "cells": [2]})]).ok();
    let mut stream = game.caller.follow(&game.path("/events?changes=true&rules=any"));
    let (name, id, whole) = next_state(&mut stream);
    assert_eq!(
        (name.as_str(), id.as_str(), &whole["version"], &whole["givens"]),
        ("game", "1", &json!(3), &json!(GIVENS))
    );

    game.play(json!({"type": "select", "cells": [4]}));
    let (name, id, mut change) = next_state(&mut stream);
    change.as_object_mut().unwrap().remove("elapsed_ms");
    assert_eq!((name.as_str(), id.as_str()), ("change", "2"));
    assert_eq!(
        change,
        json!({"version": 4, "players": {"0": {"selection": [4]}}, "you": {"selection": [4]}})
    );
    game.get("/events?changes=yes").refused(400, "bad_request");
    game.get("/events?change=true").refused(400, "bad_request");
}

#[test]
fn a_state_that_has_lost_a_field_comes_whole() {
    let server = Server::start();
    let game = server.player("Ann").new_game();
    let mut stream = game.caller.follow(&game.path("/events?changes=true"));
    next_state(&mut stream);
    game.play(json!({"type": "hint"}));
    assert_eq!(next_state(&mut stream).2["hinted_by"], 0);
    game.play(right(0));
    let (name, id, whole) = next_state(&mut stream);
    assert_eq!((name.as_str(), id.as_str(), whole.get("hinted_by")), ("game", "3", None));
}

#[test]
fn a_rivals_move_is_one_number_of_the_race() {
    let server = Server::start();
    let race = server.player("Ann").new_race();
    let bobs = server.player("Bob").join_race(&race);
    race.post("start").ok();
    let mut stream = race.caller.follow(&format!("/races/{}/events?changes=true", race.id));
    assert_eq!(next_state(&mut stream), ("race".into(), "1".into(), race.view()));
    bobs.game().play(right(0));
    assert_eq!(
        next_state(&mut stream),
        ("change".into(), "2".into(), json!({"racers": {"1": {"filled": 1}}}))
    );
}
