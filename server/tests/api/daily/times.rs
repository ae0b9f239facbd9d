//! The tables of a day's times.

use super::{new_variant, solve_variant};
use crate::harness::*;

const MINUTE: u64 = 60_000;

#[track_caller]
fn show(player: &Caller, on: bool) {
    assert_eq!(
        player.patch("/players/me/dailies", json!({"show_times": on})).ok(),
        json!({"show_times": on})
    );
}

fn entrant(server: &Server, name: &str) -> Player {
    let player = server.player(name);
    show(&player, true);
    player
}

/// A game of the easy puzzle that has been running for some minutes.
fn begun(player: &Caller, date: &str, minutes: u64) -> Game {
    player.start_game(json!({"daily": date, "difficulty": "easy", "elapsed_ms": minutes * MINUTE}))
}

#[track_caller]
fn easy_table(player: &Caller, date: &str) -> Value {
    player.get(&format!("/dailies/{date}/times")).ok()["tables"][0].take()
}

fn names(player: &Caller, date: &str) -> Value {
    easy_table(player, date)["times"].each("name")
}

#[test]
fn a_time_shows_only_while_its_player_chooses_and_tells_nobodys_id() {
    let mut server = Server::start();
    let (ann, bob, today) = (server.player("Ann"), entrant(&server, "Bob"), day(0));
    let time = begun(&ann, &today, 3).solve()["elapsed_ms"].take();
    begun(&bob, &today, 10).solve();
    let path = format!("/dailies/{today}/times");
    assert_eq!(
        (ann.get(&path).ok()["show_times"].take(), names(&bob, &today)),
        (json!(false), json!(["Bob"]))
    );
    assert_eq!(easy_table(&ann, &today)["your_time_ms"], time);

    show(&ann, true);
    server.restart();
    ann.patch("/players/me", json!({"name": "<b>Bob</b>"})).ok();
    assert_eq!(ann.patch("/players/me/dailies", json!({})).ok()["show_times"], true);
    let times = easy_table(&bob, &today)["times"].take();
    assert_eq!(times[0], json!({"place": 1, "name": "<b>Bob</b>", "time_ms": time, "you": false}));
    assert_eq!(times[1].pick(&["place", "you"]), json!([2, true]));
    assert!(!bob.get(&path).text().contains(&ann.id));
    show(&ann, false);
    assert_eq!(names(&bob, &today), json!(["Bob"]));
}

#[test]
fn each_puzzle_has_a_table_of_its_own_and_the_variants_needs_asking_for() {
    let server = Server::start();
    let ([ann, bob, cat], today) = (["Ann", "Bob", "Cat"].map(|name| entrant(&server, name)), day(0));
    ann.new_daily(&today).solve();
    bob.start_game(json!({"daily": today, "difficulty": "hard"})).solve();
    solve_variant(&new_variant(&cat, &today));
    cat.new_daily(&day(1)).solve();
    let tables = |query: &str| {
        let times = ann.get(&format!("/dailies/{today}/times{query}")).ok()["tables"].each("times");
        Value::from_iter(times.as_array().unwrap().iter().map(|table| table.each("name")))
    };
    assert_eq!(tables(""), json!([["Ann"], [], ["Bob"], []]));
    assert_eq!(tables("?rules=any"), json!([["Ann"], [], ["Bob"], [], ["Cat"]]));
}

#[test]
fn only_a_first_sight_solved_alone_from_the_start_and_with_no_hint_counts() {
    let server = Server::start();
    let (friend, today) = (server.player("Friend"), day(0));
    let solved = friend.new_daily(&today);
    let solution = solved.solve()["values"].text();
    let left_out = |play: &dyn Fn(&Player, Game) -> Game| {
        let player = entrant(&server, "Eve");
        play(&player, player.new_daily(&today)).solve();
        let table = easy_table(&player, &today);
        assert_eq!(table.pick(&["times", "your_time_ms"]), json!([[], null]));
        table["left_out"].text()
    };
    let hinted = left_out(&|_, game| {
        game.play(json!({"type": "hint"}));
        game
    });
    let shared = left_out(&|_, game| {
        server.player("Helper").join(&game, "player");
        game
    });
    assert_eq!([hinted, shared], ["hints", "shared"]);
    let begun_again = left_out(&|player, game| {
        game.delete("").is(204);
        player.new_daily(&today)
    });
    let watched_meanwhile = left_out(&|player, game| {
        player.join(&solved, "spectator");
        game
    });
    let brought = left_out(&|_, game| {
        let mut values = game.view()["givens"].text();
        let blank = values.find('0').unwrap();
        values.replace_range(blank..=blank, &solution[blank..=blank]);
        game.play(json!({"type": "set_position", "position": {"values": values}}));
        game
    });
    assert_eq!([begun_again, watched_meanwhile, brought], ["not_comparable"; 3]);

    let watcher = entrant(&server, "Eve");
    watcher.join(&solved, "spectator").leave().is(204);
    watcher.new_daily(&today).solve();
    assert_eq!(names(&watcher, &today), json!([]));
}

#[test]
fn a_time_outlives_its_game_and_a_second_solve_changes_nothing() {
    let server = Server::start();
    let (ann, today) = (entrant(&server, "Ann"), day(0));
    let game = begun(&ann, &today, 9);
    game.solve();
    let before = easy_table(&ann, &today);
    game.delete("").is(204);
    ann.new_daily(&today).solve();
    assert_eq!((easy_table(&ann, &today), names(&ann, &today)), (before, json!(["Ann"])));

    // As for a solve from before there were tables.
    server.database.execute("DELETE FROM daily_tries");
    let again = ann.post("/games", json!({"daily": today, "difficulty": "easy"})).ok();
    ann.game(&again["id"].text()).delete("").is(204);
    ann.new_daily(&today).solve();
    assert_eq!(names(&ann, &today), json!([]));
}

#[test]
fn a_claimed_clock_cannot_undercut_what_the_server_saw_and_a_mistake_costs_30_seconds() {
    let server = Server::start();
    let ([ann, bob], today) = (["Ann", "Bob"].map(|name| entrant(&server, name)), day(0));
    let claimed = begun(&ann, &today, 10);
    claimed.play(json!({"type": "select", "cells": [0], "elapsed_ms": 0}));
    let solved = claimed.solve();
    assert!(solved["elapsed_ms"].as_u64().unwrap() < 5 * MINUTE);
    assert!(easy_table(&ann, &today)["your_time_ms"].as_u64().unwrap() >= 10 * MINUTE);

    let (guessed, blank) = (begun(&bob, &today, 10), solved["givens"].text().find('0').unwrap());
    guessed.play(enter(blank, (solved["values"].text().as_bytes()[blank] - b'0') % 9 + 1));
    let clock = guessed.solve()["elapsed_ms"].as_u64().unwrap();
    assert_eq!(easy_table(&bob, &today)["your_time_ms"], clock + 30_000);
}

#[test]
fn a_pause_is_no_part_of_the_servers_count() {
    let server = Server::start();
    let (ann, today) = (server.player("Ann"), day(0));
    let game = ann.new_daily(&today);
    game.play(json!({"type": "pause"}));
    std::thread::sleep(std::time::Duration::from_secs(1));
    let clock = game.solve()["elapsed_ms"].take();
    assert_eq!(easy_table(&ann, &today)["your_time_ms"], clock);
}

#[test]
fn a_merge_keeps_the_first_sight_under_the_heirs_choice_and_a_deletion_leaves_nothing() {
    let server = Server::start();
    let (phone, ann, bob) = (entrant(&server, "Phone"), server.player("Ann"), server.player("Bob"));
    let (today, tomorrow) = (day(0), day(1));
    let first = begun(&phone, &today, 9).solve()["elapsed_ms"].take();
    ann.new_daily(&today).solve();
    let unfinished = phone.new_daily(&tomorrow);
    phone.merge_into(&ann);
    assert_eq!((names(&bob, &today), easy_table(&ann, &today)["your_time_ms"].take()), (json!([]), first));

    show(&ann, true);
    ann.game(&unfinished.id).solve();
    assert_eq!([&today, &tomorrow].map(|date| names(&bob, date)), [json!(["Ann"]), json!(["Ann"])]);
    ann.delete("/players/me").is(204);
    assert_eq!((names(&bob, &today), server.database.count("daily_tries")), (json!([]), 0));
}

#[test]
fn a_table_lists_the_fastest_50_and_equal_seconds_share_a_place() {
    let server = Server::start();
    let (ann, today) = (entrant(&server, "Ann"), day(0));
    let own = begun(&ann, &today, 9).solve()["elapsed_ms"].take();
    let numbers = "WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 59)";
    server.database.execute(&format!(
        "{numbers} INSERT INTO players (id, name, settings, created_at, show_times) SELECT 'p' || i, '', '{{}}', 9999999999999, 1 FROM n;
         {numbers} INSERT INTO daily_tries SELECT '{today}', 'easy', 'p' || i, 0, 0, 500 * i, 1 FROM n"
    ));
    let table = easy_table(&ann, &today);
    assert_eq!(table["times"].each("place"), Value::from_iter((0..50).map(|index| index / 2 * 2 + 1)));
    assert_eq!(table["your_time_ms"], own);
}

#[test]
fn older_dates_have_no_table_and_their_times_are_cleared_away() {
    let mut server = Server::start();
    let (ann, today, old) = (entrant(&server, "Ann"), day(0), day(-3));
    for date in [old.as_str(), &day(3), "soon"] {
        ann.get(&format!("/dailies/{date}/times")).refused(404, "not_found");
    }
    ann.new_daily(&old).solve();
    ann.new_daily(&today).solve();
    assert_eq!(server.database.count("daily_tries"), 1);
    server.restart_after(&format!(
        "INSERT INTO daily_tries VALUES ('{old}', 'easy', '{}', 0, 0, 1, 1)",
        ann.id
    ));
    eventually("the old time goes", || server.database.count("daily_tries") == 1);
    assert_eq!(names(&ann, &today), json!(["Ann"]));
}
