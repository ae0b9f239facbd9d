//! Games that go on from a position.

use crate::harness::*;

/// The first `count` blanks rightly filled.
fn filled(count: usize) -> String {
    let mut left = count;
    let fill = |(given, right)| {
        if given == '0' && left > 0 {
            left -= 1;
            right
        } else {
            given
        }
    };
    GIVENS.chars().zip(SOLUTION.chars()).map(fill).collect()
}

#[test]
fn an_exported_position_is_continued_as_it_stood() {
    let server = Server::start();
    let ann = server.player("Ann");
    let first = ann.new_game();
    let strike = json!({"type": "disqualify", "cells": [2], "digit": 2});
    let before = first.batch([right(0), strike, json!({"type": "fill_notes"})]).ok()["game"].take();
    for export in [first.get("/export?format=hodoku").bytes, first.get("").bytes] {
        let read = ann.send("POST", "/puzzles/parse", export).ok()["puzzles"][0].take();
        let second = ann.start_game(json!({"puzzle": read["givens"], "position": read["position"]}));
        let layers = ["givens", "values", "notes", "struck", "mistakes"];
        assert_eq!(second.get("").ok().pick(&layers), before.pick(&layers));
        assert_eq!(second.play(json!({"type": "undo"}))["values"], GIVENS);
    }
}

#[test]
fn a_hint_from_a_position_points_at_its_wrong_digit() {
    let server = Server::start();
    let values = format!("2{}", &filled(5)[1..]);
    let game = server.player("Ann").start_game(json!({"puzzle": GIVENS, "position": {"values": values}}));
    let reply = game.apply(json!({"type": "hint"})).ok();
    assert_eq!(reply["hint"].pick(&["technique", "cells"]), json!(["mistake", [0]]));
    assert_eq!(reply["game"]["mistakes"], 1);
}

#[test]
fn a_retry_does_not_set_the_position_again() {
    let mut server = Server::start();
    let ann = server.player("Ann");
    let body = json!({"id": "paper", "puzzle": GIVENS, "position": {"values": filled(3)}});
    ann.start_game(body.clone()).play(json!({"type": "restart"}));
    server.restart();
    assert_eq!(ann.post("/games", body).ok().pick(&["values", "version"]), json!([GIVENS, 2]));
}

#[test]
fn a_position_that_is_not_of_the_puzzle_starts_no_game() {
    let server = Server::start();
    let ann = server.player("Ann");
    for (body, word) in [
        (json!({"position": {"values": GIVENS}}), "needs a `puzzle`"),
        (json!({"puzzle": GIVENS, "position": {"values": GIVENS.replacen('7', "2", 1)}}), "r1c2"),
        (json!({"puzzle": GIVENS, "position": {"values": GIVENS, "notes": [1, 2]}}), "81 masks"),
    ] {
        assert!(ann.post("/games", body).refused(400, "bad_request").contains(word));
    }
    assert_eq!(ann.game_ids(), json!([]));
}

#[test]
fn digits_found_elsewhere_make_no_best_time() {
    let server = Server::start();
    let ann = server.player("Ann");
    let best = || ann.stats(&day(0))["difficulties"][0].pick(&["solved", "best_ms"]);
    ann.start_game(json!({"puzzle": GIVENS, "position": {"values": filled(40)}})).solve();
    assert_eq!(best(), json!([1, null]));
    ann.start_game(json!({"puzzle": GIVENS, "position": {"values": filled(2)}})).solve();
    assert!(best()[1].is_u64());
}
