//! Starting, reading and deleting a game.

use crate::harness::*;

#[test]
fn a_game_is_resumed_after_a_kill_just_as_it_was_left() {
    let mut server = Server::start();
    let game = server.player("Ann").new_game();
    let note = json!({"type": "enter", "cells": [BLANKS[1]], "digit": 3, "as": "note"});
    game.batch([wrong(0), note, right(2), json!({"type": "undo"}), json!({"type": "notes_mode"})]).ok();
    let left = game.play(json!({"type": "pause"}));
    server.restart();
    assert_eq!(game.view(), left);
    assert_eq!(game.play(json!({"type": "redo"}))["status"], "playing");
    assert_eq!(game.solve()["values"], SOLUTION);
}

#[test]
fn a_new_game_is_a_fresh_puzzle_of_the_difficulty_asked_for() {
    let server = Server::start();
    let ann = server.player("Ann");
    let [first, second] = [(); 2].map(|()| ann.send("POST", "/games", "").created());
    assert_eq!((&first["difficulty"], &first["version"]), (&json!("medium"), &json!(0)));
    assert_ne!(first["givens"], second["givens"]);
    for difficulty in ["easy", "hard", "diabolical"] {
        let game = ann.start_game(json!({"difficulty": difficulty})).view();
        let rated = ann.post("/puzzles/rate", json!({"puzzle": game["givens"]})).ok();
        assert_eq!((&rated["difficulty"], &rated["rating"]), (&json!(difficulty), &game["rating"]));
    }
}

#[test]
fn a_puzzle_that_cannot_be_played_is_refused_with_the_cause() {
    let server = Server::start();
    let ann = server.player("Ann");
    let start = |puzzle: &str| ann.post("/games", json!({"puzzle": puzzle}));
    start("hello").refused(422, "unreadable_puzzle");
    start(SOLUTION).refused(422, "unreadable_puzzle");
    start(&"0".repeat(81)).refused(422, "many_solutions");
    start(&format!("{GIVENS}\n{GIVENS}")).refused(422, "many_puzzles");
    let clash = start(&format!("7{}", &GIVENS[1..]));
    assert!(clash.refused(422, "no_solution").contains("r1c1"));
    assert_eq!(clash.json()["conflicts"], json!([0, 1]));
    assert_eq!(ann.game_ids(), json!([]));
}

#[test]
fn an_ambiguous_game_counts_no_mistakes_and_ends_on_any_solution() {
    let server = Server::start();
    let game = server.player("Ann").start_game(json!({"puzzle": "0".repeat(81), "allow_ambiguous": true}));
    let view = game.batch([enter(0, 1), enter(1, 1)]).ok()["game"].take();
    assert_eq!(
        view.pick(&["mistakes", "counts_mistakes", "wrong", "conflicts"]),
        json!([0, false, [], [0, 1]])
    );
    assert_eq!(view.pick(&["difficulty", "rating"]), json!([null, null]));
    assert_eq!(game.apply(json!({"type": "hint"})).ok()["reason"], "not_allowed");
    game.solve();
}

#[test]
fn a_game_is_written_as_text_that_reads_back() {
    let server = Server::start();
    let game = server.player("Ann").new_game();
    let values = game.play(right(0))["values"].take();
    let read_back = |text: Reply| {
        assert_eq!(text.header("content-type"), "text/plain; charset=utf-8");
        game.caller.send("POST", "/puzzles/parse", text.bytes).ok()["puzzles"][0]["givens"].take()
    };
    assert_eq!(read_back(game.caller.header("accept", "text/plain").get(&game.path(""))), values);
    assert_eq!(read_back(game.get("/export?format=pencil_marks")), GIVENS);
    let position = game.get("/export?format=pencil_marks").text();
    let first_row = position.lines().find(|line| line.starts_with('|')).unwrap();
    assert_eq!(first_row.split_whitespace().take(4).collect::<Vec<_>>(), ["|", "4", "7", "268"]);
    for format in ["", "line", "grid", "sdk", "ss", "csv", "json", "opensudoku"] {
        assert_eq!(read_back(game.get(&format!("/export?format={format}"))), GIVENS, "{format}");
    }
    let usual = game.caller.header("accept", "application/json, text/plain, */*");
    assert_eq!(usual.get(&game.path("")).ok()["values"], values);
}

#[test]
fn the_owner_deletes_a_game_for_everyone() {
    let server = Server::start();
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let game = ann.new_game();
    let (bobs, code) = (bob.join(&game, "player"), game.invite("player"));
    let stream = bobs.follow();
    game.delete("").is(204);
    stream.ends();
    for reply in [game.get(""), game.delete(""), bobs.apply(right(0)), bob.accept(&code)] {
        reply.refused(404, "not_found");
    }
    assert_eq!((bob.game_ids(), server.database.count("entries")), (json!([]), 0));
}

#[test]
fn the_clock_counts_at_most_15_idle_minutes_and_offline_time_up_to_the_games_age() {
    const MINUTE: u64 = 60_000;
    let mut server = Server::start();
    let ann = server.player("Ann");
    let (idle, offline) = (ann.new_game(), ann.new_game());
    server.restart_after("UPDATE games SET started_at = started_at - 60 * 60000");
    assert_eq!(idle.play(json!({"type": "pause"}))["elapsed_ms"], 15 * MINUTE);

    let claim = |command, ms| offline.play(json!({"type": command, "elapsed_ms": ms}))["elapsed_ms"].take();
    assert_eq!(claim("pause", 40 * MINUTE), 40 * MINUTE);
    assert_eq!(claim("notes_mode", 1), 40 * MINUTE);
    assert!((60 * MINUTE..70 * MINUTE).contains(&claim("notes_mode", u64::MAX).as_u64().unwrap()));
}

#[test]
fn a_game_with_an_id_is_made_once_however_often_it_is_asked_for() {
    let mut server = Server::start();
    let ann = server.player("Ann");
    let uuid = "0b9c1c1e-5d0f-4c83-9a52-6f1d0c7e44aa";
    for body in [json!({"id": uuid, "difficulty": "easy"}), json!({"id": "own_1", "puzzle": GIVENS})] {
        let replies = std::thread::scope(|scope| {
            [(); 4]
                .map(|()| scope.spawn(|| ann.post("/games", body.clone())))
                .map(|each| each.join().unwrap())
        });
        assert_eq!(replies.iter().filter(|reply| reply.status == 201).count(), 1);
        server.restart();
        let game = ann.post("/games", body.clone()).ok();
        assert_eq!(game["id"], body["id"]);
        assert!(replies.iter().all(|reply| reply.json()["givens"] == game["givens"]));
    }
    assert_eq!(ann.game_ids(), json!(["own_1", uuid]));
}

#[test]
fn an_id_that_another_game_has_or_that_cannot_be_one_is_refused() {
    let server = Server::start();
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let game = ann.start_game(json!({"id": "first", "difficulty": "hard"}));
    bob.join(&game, "player");
    bob.post("/games", json!({"id": "first", "difficulty": "hard"})).refused(409, "id_reused");
    for (field, value) in [("difficulty", "easy"), ("puzzle", GIVENS), ("daily", &day(0))] {
        ann.post("/games", json!({"id": "first", field: value})).refused(409, "id_reused");
    }
    for id in ["", "a/b", "é", &"x".repeat(65)] {
        assert!(ann.post("/games", json!({"id": id})).refused(400, "bad_request").contains("`id`"));
    }
    assert_eq!(ann.game_ids(), json!(["first"]));
}

#[test]
fn a_game_begun_offline_keeps_the_time_played_before_it_was_stored() {
    let server = Server::start();
    let ann = server.player("Ann");
    let game = ann.start_game(json!({"puzzle": GIVENS, "elapsed_ms": 3_600_000}));
    assert_eq!(game.play(json!({"type": "pause", "elapsed_ms": 4_000}))["elapsed_ms"], 4_000);
    assert_eq!(game.play(json!({"type": "fill_notes", "elapsed_ms": 3_600_000}))["status"], "playing");
    assert!(game.play(json!({"type": "pause"}))["elapsed_ms"].as_u64().unwrap() >= 3_600_000);
    assert!(
        ann.post("/games", json!({"elapsed_ms": u64::MAX})).refused(400, "bad_request").contains("a year")
    );
}

#[test]
fn a_start_that_was_held_up_does_not_cut_the_time_that_its_retry_reports() {
    let server = Server::start();
    let ann = server.player("Ann");
    let start =
        |played: u64| ann.post("/games", json!({"id": "late", "puzzle": GIVENS, "elapsed_ms": played}));
    start(0).created();
    for played in [600_000, 5] {
        start(played).ok();
    }
    assert_eq!(ann.game("late").play(json!({"type": "pause", "elapsed_ms": 600_000}))["elapsed_ms"], 600_000);
}
