//! The budgets of bytes, and getting space back.

use crate::harness::*;

fn start(flags: &[&str]) -> Server {
    Server::with(&[&["--no-rate-limit", "--metrics"], flags].concat())
}

/// Colours every cell this many times, which stores about 2 KiB each.
fn scribble(game: &Game, times: usize) -> Reply {
    let cells: Vec<u8> = (0..81).collect();
    game.batch((0..times).map(|n| json!({"type": "mark", "cells": cells, "marker": 1 + n % 2})))
}

/// Scribbles until that is refused, and gives the reason.
fn fill(game: &Game) -> String {
    let refusal = (0..500).map(|_| scribble(game, 10)).find(|reply| reply.status != 200);
    refusal.expect("it never was full").refused(409, "full")
}

fn stored_kib(server: &Server) -> i64 {
    server.database.number("SELECT CAST(SUM(LENGTH(command) + LENGTH(effect)) AS BIGINT) FROM entries") / 1024
}

#[test]
fn a_full_game_refuses_commands_and_nothing_else() {
    let server = start(&["--game-budget", "300KiB"]);
    let ann = server.player("Ann");
    let game = ann.new_game();
    let bobs = server.player("Bob").join(&game, "player");
    assert!(fill(&game).contains("300.0 KiB for a game"));
    assert!((260..=300).contains(&stored_kib(&server)));
    assert_eq!(json!(game.log().len()), game.view()["version"]);
    ann.new_game().solve();
    bobs.leave().is(204);
    game.delete("").is(204);
}

#[test]
fn a_full_player_finishes_what_is_begun_and_makes_room_by_deleting() {
    let server = start(&["--player-budget", "1MiB"]);
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let (begun, large) = (ann.new_game(), ann.new_game());
    assert!(fill(&bob.join(&large, "player")).contains("the games that a player owns"));
    assert!(stored_kib(&server) <= 1024);
    ann.post("/games", json!({})).refused(409, "full");
    ann.accept(&bob.new_race().code).refused(409, "full");

    scribble(&begun, 50).ok();
    begun.solve();
    ann.join(&bob.new_game(), "player").play(right(0));
    large.delete("").is(204);
    ann.new_game();
}

#[test]
fn a_full_server_takes_no_new_game_until_one_is_deleted() {
    let server = start(&["--server-budget", "1MiB"]);
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let bobs = bob.new_game();
    fill(&ann.new_game());
    assert!(bob.post("/games", json!({})).refused(409, "full").contains("tell its host"));
    bobs.solve();
    ann.delete("/players/me").is(204);
    bob.new_game();
    assert_eq!(server.database.number("SELECT bytes FROM counters"), 2 * 32 * 1024);
}

#[test]
fn lobbies_count_as_the_games_that_they_will_be() {
    let server = start(&["--player-budget", "128KiB", "--server-budget", "160KiB"]);
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let races = [(); 4].map(|()| ann.new_race());
    ann.post("/races", json!({})).refused(409, "full");
    (0..2).for_each(|_| drop(bob.new_game()));
    assert_eq!(races.map(|race| race.post("start").status), [200, 200, 200, 409]);
}

#[test]
fn games_that_are_begun_take_the_server_to_twice_its_budget_at_most() {
    let server = start(&["--server-budget", "256KiB"]);
    let ann = server.player("Ann");
    [(); 8].map(|()| ann.new_game()).iter().for_each(|game| drop(fill(game)));
    assert_eq!(server.database.number("SELECT bytes FROM counters"), 512 * 1024);
}

#[test]
fn a_game_from_before_the_budgets_opens_and_can_be_finished_however_large() {
    let mut server = start(&[]);
    let game = server.player("Ann").new_game();
    (0..3).for_each(|_| drop(scribble(&game, 100).ok()));
    server.kill();
    server.database.execute(UPGRADE_AGAIN);
    let strict = Server::on(server.database.clone(), &["--game-budget", "64KiB", "--server-budget", "64KiB"]);
    let game = game.caller.at(&strict).game(&game.id);
    scribble(&game, 50).ok();
    game.solve();
}

#[test]
fn games_past_the_memory_budget_are_dropped_and_play_on_with_their_listeners() {
    let server = start(&["--memory-budget", "512KiB"]);
    let ann = server.player("Ann");
    let games = [(); 3].map(|()| ann.new_game());
    let streams = games.each_ref().map(Game::follow);
    games.iter().for_each(|game| drop(scribble(game, 150).ok()));
    eventually("two of them leave memory", || {
        let metrics = server.nobody().get("//metrics").text();
        let bytes = metrics.lines().find_map(|line| line.strip_prefix("ninefold_games_in_memory_bytes "));
        bytes.is_some_and(|bytes| (300_000..=512 * 1024).contains(&bytes.parse::<u64>().unwrap()))
    });
    for (game, mut stream) in games.iter().zip(streams) {
        game.play(json!({"type": "undo"}));
        assert_eq!(stream.version(151)["markers"][0], 1);
    }
}

#[test]
fn a_large_game_is_gone_at_once_and_its_space_comes_back() {
    let server = start(&[]);
    let ann = server.player("Ann");
    let again = || ann.start_game(json!({"puzzle": GIVENS, "id": "mine"}));
    let game = again();
    (0..15).for_each(|_| drop(scribble(&game, 150).ok()));
    game.delete("").is(204);
    game.get("").refused(404, "not_found");
    assert_eq!(again().view()["version"], 0);
    eventually("its log is cleared away", || {
        server.database.count("games") + server.database.count("entries") == 1
    });
    if !on_postgres() {
        let size = |suffix| std::fs::metadata(format!("{}{suffix}", server.database.location)).unwrap().len();
        eventually("the files shrink", || size("") + size("-wal") < 1536 * 1024);
    }
}

#[test]
fn a_size_needs_its_unit() {
    for size in ["500", "", "-1GiB", "lots"] {
        assert!(exits(2, &[&format!("--game-budget={size}")]).contains("such as 500MiB"));
    }
}
