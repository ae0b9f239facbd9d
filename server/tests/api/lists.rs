//! The list of a player's games.

use crate::harness::*;

#[test]
fn games_are_listed_last_played_first() {
    let server = Server::start();
    let ann = server.player("Ann");
    let [first, second, third] = [(); 3].map(|()| ann.new_game());
    server.database.execute("UPDATE games SET started_at = started_at - 1000");
    server.player("Bob").new_game();
    first.play(right(0));
    second.view();
    second.apply(json!({"type": "undo", "id": "ignored"})).ok();
    assert_eq!(ann.game_ids(), json!([first.id, third.id, second.id]));
}

#[test]
fn pages_hold_each_game_of_a_status_once_even_when_times_are_equal() {
    let mut server = Server::start();
    let ann = server.player("Ann");
    let games = [(); 7].map(|()| ann.new_game());
    games[2].solve();
    for paused in [1, 3, 4] {
        games[paused].play(json!({"type": "pause"}));
    }
    server.restart_after(&format!(
        "UPDATE games SET started_at = 5; UPDATE entries SET at = 5; {UPGRADE_AGAIN}"
    ));

    for (status, expected) in [
        ("", vec![vec![6, 5], vec![4, 3], vec![2, 1], vec![0]]),
        ("playing", vec![vec![6, 5], vec![0]]),
        ("paused", vec![vec![4, 3], vec![1]]),
        ("solved", vec![vec![2]]),
    ] {
        let mut cursor = Some(String::new());
        for indexes in expected {
            let page = ann.get(&format!("/games?status={status}&limit=2&cursor={}", cursor.unwrap())).ok();
            let ids: Value = indexes.iter().map(|&index| games[index].id.clone()).collect();
            assert_eq!(page["games"].each("id"), ids, "{status}");
            cursor = page["next_cursor"].as_str().map(String::from);
        }
        assert_eq!(cursor, None, "{status}");
    }
}

#[test]
fn a_summary_is_right_straight_after_a_crash() {
    const FIELDS: [&str; 7] = ["id", "status", "difficulty", "givens", "values", "mistakes", "elapsed_ms"];
    let mut server = Server::start();
    let ann = server.player("Ann");
    let game = ann.new_game();
    for batch in 0..3 {
        game.batch((batch * 200..).take(200).map(toggle)).ok();
    }
    game.batch((0..40).map(right)).ok();
    assert_eq!(server.database.count("games WHERE summary_number > 0"), 1);

    game.batch([json!({"type": "undo"}), wrong(3)]).ok();
    let left = game.play(json!({"type": "pause"}));
    server.restart();
    assert_eq!(ann.get("/games").ok()["games"][0].pick(&FIELDS), left.pick(&FIELDS));
}

#[test]
fn a_summary_has_the_hints_and_the_times_of_the_start_and_the_solve() {
    let mut server = Server::start();
    let ann = server.player("Ann");
    let game = ann.start_game(json!({"puzzle": GIVENS, "elapsed_ms": 60_000}));
    let listed = || ann.get("/games").ok()["games"][0].take();
    let begun = listed();
    assert_eq!(begun.pick(&["hints_used", "solved_at", "started_at"]), json!([0, null, begun["updated_at"]]));

    game.play(json!({"type": "hint"}));
    game.solve();
    let solved_at = game.log().pop().unwrap()["at"].take();
    game.play(json!({"type": "select", "cells": [1]}));
    server.restart();
    assert_eq!(
        listed().pick(&["hints_used", "solved_at", "started_at"]),
        json!([1, solved_at, begun["started_at"]])
    );
}
