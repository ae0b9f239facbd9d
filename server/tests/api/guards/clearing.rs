//! What is cleared away in time. The server does it at its start, and then every hour.

use crate::harness::*;

#[test]
fn a_player_who_moved_only_on_a_board_since_deleted_is_kept() {
    let mut server = Server::start();
    let (owner, guest) = (server.player("Owner"), server.player("Guest"));
    let game = owner.new_game();
    guest.join(&game, "player").play(right(0));
    game.delete("").is(204);
    server.restart_after("UPDATE players SET created_at = 0; UPDATE devices SET last_seen = 0");
    eventually("a player is cleared away", || server.database.count("players") < 2);
    guest.me();
}

#[test]
fn a_player_who_comes_back_while_others_are_cleared_away_is_kept() {
    let mut server = Server::start();
    let ann = server.player("Ann");
    // These sort before her, by their ids and by their places in the table.
    server.restart_after(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 500)
         INSERT INTO players (id, name, settings, created_at) SELECT '-' || i, '', '{}', 0 FROM n;
         UPDATE devices SET last_seen = 0; UPDATE players SET created_at = 0 WHERE name = 'Ann'",
    );
    let was_in_time = ann.get("/players/me").status == 200;
    eventually("the others are cleared away", || server.database.count("players WHERE name = ''") == 0);
    server.player("Later");
    assert_eq!(ann.get("/players/me").status == 200, was_in_time);
}

#[test]
fn expired_codes_and_players_who_never_moved_in_30_days_are_cleared_away() {
    let mut server = Server::start();
    let [idle, mover, regular, teacher] =
        ["Idle", "Mover", "Regular", "Teacher"].map(|name| server.player(name));
    idle.new_game().play(json!({"type": "select", "cells": [0]}));
    let game = mover.new_game();
    game.play(right(0));
    idle.join(&game, "spectator");
    teacher.host_race(json!({"puzzle": GIVENS, "racing": false})).post("start").ok();
    mover.pairing_code();
    server.database.execute("UPDATE pairings SET expires_at = 0");
    let fresh = mover.pairing_code();

    server.restart_after(&format!(
        "UPDATE players SET created_at = 0;
         UPDATE devices SET last_seen = last_seen - CAST(86400000 AS BIGINT) * CASE WHEN player = '{}' THEN 29 ELSE 31 END",
        regular.id
    ));
    eventually("a player is cleared away", || server.database.count("players") < 4);
    assert_eq!(
        server.database.texts("SELECT name FROM players ORDER BY name"),
        ["Mover", "Regular", "Teacher"]
    );
    assert_eq!([server.database.count("games"), server.database.count("pairings")], [1, 1]);
    assert_eq!(game.view()["players"].each("name"), json!(["Mover"]));
    server.nobody().claim(&fresh, json!({})).created();
}
