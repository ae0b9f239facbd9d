//! The main replies, whole. A release may add to them, and may not rename or remove anything.

use insta::assert_snapshot;

use crate::harness::*;

const VARYING: &[&str] = &[
    "id",
    "token",
    "code",
    "short_code",
    "url",
    "player",
    "game",
    "at",
    "updated_at",
    "started_at",
    "expires_at",
    "due_at",
    "last_seen",
    "elapsed_ms",
    "time_ms",
    "text",
    "look",
    "next_cursor",
];

/// Hides what differs from run to run or with the wording of hints, and puts each list of numbers on one line.
fn steady(value: Value) -> Value {
    match value {
        Value::Object(fields) => Value::from_iter(fields.into_iter().map(|(name, value)| match value {
            Value::String(_) if VARYING.contains(&name.as_str()) => (name, json!("[string]")),
            Value::Number(_) if VARYING.contains(&name.as_str()) => (name, json!("[number]")),
            _ => (name, steady(value)),
        })),
        Value::Array(ref items) if items.first().is_some_and(Value::is_number) => value.to_string().into(),
        Value::Array(items) => items.into_iter().map(steady).collect(),
        _ => value,
    }
}

fn shown(reply: Reply) -> String {
    format!("{}\n{:#}", reply.status, steady(reply.json()))
}

#[test]
fn replies_keep_their_shape() {
    let server = Server::start();
    assert_snapshot!("player", shown(server.nobody().post("/players", json!({"name": "Ann"}))));
    let ann = server.player("Ann");
    assert_snapshot!("pairing", shown(ann.post("/pairings", json!({}))));
    assert_snapshot!("devices", shown(ann.get("/players/me/devices")));

    let game = ann.new_game();
    game.play(json!({"type": "enter", "cells": [0], "digit": 7, "id": "a"}));
    assert_snapshot!("apply", shown(game.apply(json!({"type": "hint"}))));
    assert_snapshot!("board", ann.header("accept", "text/plain").get(&game.path("")).text());
    assert_snapshot!("log", shown(game.get("/log")));
    assert_snapshot!("games", shown(ann.get("/games")));
    assert_snapshot!("stats", shown(ann.get("/players/me/stats")));
    assert_snapshot!("problem", game.batch([json!({"type": "undo", "expected_version": 0})]).text());
    assert_snapshot!("solve", shown(ann.send("POST", "/puzzles/solve", GIVENS)));

    let race = ann.new_race();
    server.player("Bob").join_race(&race);
    race.post("start").ok();
    race.game().solve();
    assert_snapshot!("race", shown(race.get()));
    assert_snapshot!("report", shown(race.game().get("/coach")));
    assert_snapshot!("coach", shown(ann.get("/players/me/coach")));
}
