//! A player's statistics, and the results that they are made of.

use crate::harness::*;

fn easy_row(player: &Player) -> Value {
    player.get("/players/me/stats").ok()["difficulties"][0].take()
}

#[test]
fn every_game_played_is_counted_but_only_those_solved_alone_with_no_hint_are_timed() {
    let server = Server::start();
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let games = [(); 6].map(|()| ann.new_game());
    let mut times = [0, 1, 2].map(|index| games[index].solve()["elapsed_ms"].as_u64().unwrap());
    games[3].play(json!({"type": "hint"}));
    games[3].solve();
    games[4].play(right(0));
    bob.join(&games[4], "player").solve();
    games[5].batch([wrong(0), wrong(1)]).ok();
    bob.join(&games[5], "spectator");

    let row = easy_row(&ann);
    assert_eq!(row.pick(&["difficulty", "started", "solved", "mistakes"]), json!(["easy", 6, 5, 2]));
    assert_eq!(row["recent_ms"], json!(times));
    times.sort_unstable();
    assert_eq!(row.pick(&["best_ms", "median_ms"]), json!(times[..2]));
    assert_eq!(easy_row(&bob).pick(&["started", "solved", "mistakes", "best_ms"]), json!([1, 1, 0, null]));
}

#[test]
fn a_time_stays_its_solvers_own_when_the_solved_game_is_shown_to_a_friend() {
    let server = Server::start();
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let game = ann.new_game();
    let time = game.solve()["elapsed_ms"].take();
    bob.join(&game, "player");
    assert_eq!([&ann, &bob].map(|player| easy_row(player)["best_ms"].take()), [time, json!(null)]);
}

#[test]
fn a_result_outlives_its_game_whoever_deletes_that() {
    let server = Server::start();
    let (ann, bob, dates) = (server.player("Ann"), server.player("Bob"), [-2, -1, 0].map(day));
    let (own, bobs) = (ann.new_daily(&dates[0]), bob.new_daily(&dates[1]));
    for game in [&own, &ann.join(&bobs, "player"), &ann.new_daily(&dates[2])] {
        game.solve();
    }
    let before = ann.stats(&dates[2]);
    own.delete("").is(204);
    bob.delete("/players/me").is(204);
    bobs.get("").refused(401, "unauthorized");
    assert_eq!((ann.stats(&dates[2]), &before["daily_streak"]), (before.clone(), &json!(3)));
}

#[test]
fn a_solve_counts_only_for_those_who_made_a_move_and_stayed() {
    let server = Server::start();
    let [ann, idle, gone, late] = ["Ann", "Idle", "Gone", "Late"].map(|name| server.player(name));
    let today = day(0);
    let game = ann.new_daily(&today);
    idle.join(&game, "player").play(json!({"type": "select", "cells": [0]}));
    let gones = gone.join(&game, "player");
    gones.play(json!({"type": "fill_notes"}));
    gones.leave().is(204);
    game.solve();
    late.join(&game, "player");
    for (player, count) in [(&ann, 1), (&idle, 0), (&gone, 0), (&late, 0)] {
        let stats = player.stats(&today);
        assert_eq!(json!([stats["daily_streak"], stats["difficulties"][0]["solved"]]), json!([count, count]));
    }
}

#[test]
fn a_position_with_few_blanks_is_solved_but_not_timed() {
    let server = Server::start();
    let ann = server.player("Ann");
    for blanks in [1, 35, 36] {
        let mut puzzle = SOLUTION.as_bytes().to_vec();
        BLANKS[..blanks].iter().for_each(|&cell| puzzle[cell] = b'0');
        ann.start_game(json!({"puzzle": String::from_utf8(puzzle).unwrap()})).solve();
        assert_eq!(easy_row(&ann)["best_ms"].is_null(), blanks < 36, "{blanks}");
    }
    assert_eq!(easy_row(&ann)["solved"], 3);
}

#[test]
fn tapping_a_solved_board_leaves_the_order_of_the_times() {
    let server = Server::start();
    let ann = server.player("Ann");
    let games = [60_000, 120_000].map(|played| {
        let game = ann.start_game(json!({"puzzle": GIVENS, "elapsed_ms": played}));
        game.solve();
        game
    });
    let before = easy_row(&ann);
    games[0].play(json!({"type": "select", "cells": [0]}));
    assert_eq!(easy_row(&ann), before);
}

#[test]
fn a_puzzle_with_no_rating_counts_on_its_own() {
    let server = Server::start();
    let ann = server.player("Ann");
    let games = [(); 2].map(|()| ann.start_game(json!({"puzzle": "0".repeat(81), "allow_ambiguous": true})));
    games[0].solve();
    assert_eq!(ann.stats(&day(0))["unrated"], json!({"started": 2, "solved": 1, "mistakes": 0}));
}

#[test]
fn todays_puzzles_are_known_from_a_friends_board_through_a_merge_and_after_a_deletion() {
    let server = Server::start();
    let (ann, phone, bob, today) = (server.player("Ann"), server.player(""), server.player("Bob"), day(0));
    let card = |solved, time: &Value, game: Value| json!([{"difficulty": "easy", "solved": solved, "elapsed_ms": time, "game": game}]);
    let bobs = bob.new_daily(&today);
    let shared = phone.join(&bobs, "player");
    assert_eq!(phone.stats(&today)["daily"], card(false, &json!(null), json!(bobs.id)));

    let time = shared.solve()["elapsed_ms"].take();
    ann.new_daily(&today);
    phone.merge_into(&ann);
    assert_eq!(ann.stats(&today)["daily"], card(true, &time, json!(bobs.id)));
    bobs.delete("").is(204);
    assert_eq!(ann.stats(&today)["daily"], card(true, &time, json!(null)));
    assert_eq!(ann.stats(&day(1))["daily"], json!([]));
}

#[test]
fn a_result_has_its_players_hints_by_technique() {
    let server = Server::start();
    let game = server.player("Ann").new_game();
    let technique = game.apply(json!({"type": "hint"})).ok()["hint"]["technique"].text();
    game.batch([json!({"type": "take_hint"}), wrong(0), json!({"type": "hint"})]).ok();
    game.solve();
    let stored: Value =
        serde_json::from_str(&server.database.texts("SELECT hints_by_technique FROM results")[0]).unwrap();
    assert_eq!(stored, json!({technique: 1, "mistake": 1}));
}

#[test]
fn a_game_during_which_the_time_went_back_is_solved_but_not_timed() {
    let mut server = Server::start();
    let ann = server.player("Ann");
    let game = ann.new_game();
    server.restart_after("UPDATE games SET started_at = started_at + 3600000");
    game.solve();
    assert_eq!(easy_row(&ann).pick(&["solved", "best_ms"]), json!([1, null]));
}
