//! `ninefold players`, beside a server that is running.

use std::fs;
use std::time::{Duration, Instant};

use crate::harness::*;

/// Well short of the minute after which a server looks a token up again by itself.
const UNPROMPTED: Duration = Duration::from_secs(45);

#[test]
fn the_list_has_what_tells_players_apart_and_the_latest_first() {
    let server = Server::start();
    let (ada, ben) = (server.player("Ada"), server.player(""));
    ada.new_game().solve();
    ada.new_game();
    server.database.execute(&format!("UPDATE devices SET last_seen = 86460000 WHERE player = '{}'", ben.id));
    let rows = Value::from(server.database.roster());
    assert_eq!(rows[0].pick(&["id", "name", "games", "solved", "devices"]), json!([ada.id, "Ada", 2, 1, 1]));
    assert_eq!(rows[1].pick(&["id", "last_seen"]), json!([ben.id, "1970-01-02T00:01:00.000Z"]));
    let table = server.database.players(0, &["list"]);
    let lines: Vec<_> = table.lines().collect();
    assert!(lines[1].starts_with(&ada.id) && lines[1].ends_with("  Ada"), "{table}");
    assert!(lines[2].contains("1970-01-02 00:01") && lines.len() == 3, "{table}");
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let server = Server::start();
    let ada = server.player("Ada");
    server.database.execute("UPDATE players SET name = 'a\u{1b}[2J\nb\u{9b}\u{202e}c'");
    for words in [&["list"][..], &["list", "--json"], &["rename", &ada.id, "Ada"]] {
        let printed = server.database.players(0, words);
        assert!(printed.contains("a\u{fffd}[2J\u{fffd}b\u{fffd}c"), "{printed:?}");
    }
    assert!(server.database.players(2, &["rename", &ada.id, "two\nlines"]).contains("line break"));
}

#[test]
fn a_rename_reaches_the_player_their_board_and_their_race() {
    let server = Server::start();
    let (ada, rude) = (server.player("Ada"), server.player("Rude"));
    let (game, race) = (ada.new_game(), ada.new_race());
    rude.join(&game, "player");
    rude.join_race(&race);
    let (mut own, mut board, mut lobby) = (rude.follow("/players/me/events"), game.follow(), race.follow());
    let _read_before = (own.first("player"), board.first("game"), lobby.first("race"));
    server.database.players(0, &["rename", &rude.id, "Ben"]);
    own.until("player", |me| me["name"] == "Ben");
    board.until("game", |game| game["players"].each("name") == json!(["Ada", "Ben"]));
    lobby.until("race", |race| race["racers"].to_string().contains("\"Ben\""));
}

#[test]
fn a_removed_player_is_refused_their_streams_end_and_what_they_had_is_settled() {
    let server = Server::start();
    let (ada, rude) = (server.player("Ada"), server.player("Rude"));
    let shared = rude.new_game();
    let adas = ada.join(&shared, "player");
    rude.new_game();
    let (streams, mut board) = ([shared.follow(), rude.follow("/players/me/events")], adas.follow());
    assert!(server.database.players(2, &["remove", &rude.id]).contains("\"Rude\""));
    assert_eq!(server.database.count("devices"), 2, "without --yes, nothing is removed");

    server.database.players(0, &["remove", &rude.id, "--yes"]);
    let removed = Instant::now();
    for stream in streams {
        stream.ends();
    }
    rude.get("/games").refused(401, "unauthorized");
    board.until("game", |game| game["you"]["role"] == "owner");
    eventually("their row goes", || server.database.count("players") == 1);
    assert!(removed.elapsed() < UNPROMPTED, "the server was not told");
    assert_eq!(server.database.count("games"), 1);
}

#[test]
fn a_removal_while_no_server_runs_is_finished_by_the_next() {
    let mut server = Server::start();
    let ada = server.player("Ada");
    ada.new_game();
    server.kill();
    server.database.players(0, &["remove", &ada.id, "--yes"]);
    assert!(server.database.roster().is_empty());
    server.restart();
    ada.get("/games").refused(401, "unauthorized");
    eventually("all is cleared away", || {
        server.database.count("players") + server.database.count("games") == 0
    });
}

#[test]
fn the_commands_cost_a_busy_server_no_move() {
    let server = Server::start();
    let (ada, crowd) = (server.player("Ada"), Crowd::start(&[&server]));
    for name in ["One", "Two", "Three"] {
        crowd.advance();
        server.database.players(0, &["rename", &ada.id, name]);
    }
    crowd.verify();
    assert_eq!(ada.me()["name"], "Three");
}

#[test]
fn the_latest_recovery_link_works_once_and_for_days_with_no_device_left() {
    let server = Server::start();
    let ada = server.player("Ada");
    let game = ada.new_game();
    let [earlier, code] = [(); 2].map(|()| server.database.code_from(&["recover", &ada.id]));
    ada.delete(&format!("/players/me/devices/{}", ada.devices()[0]["id"].text())).is(204);
    assert_eq!(server.database.roster()[0].pick(&["devices", "last_seen"]), json!([0, null]));
    assert!(!server.database.texts("SELECT code_hash FROM pairings")[0].contains(&code));
    server.database.execute("UPDATE pairings SET expires_at = expires_at - 71 * 3600000");

    server.nobody().claim(&earlier, json!({})).refused(404, "not_found");
    let token = server.nobody().claim(&code, json!({})).created()["token"].text();
    assert_eq!(server.nobody().bearer(&token).game_ids(), json!([game.id]));
    server.nobody().claim(&code, json!({})).refused(404, "not_found");
}

#[test]
fn a_player_with_all_the_devices_allowed_can_still_be_recovered() {
    let server = Server::start();
    let ada = server.player("Ada");
    for _ in 1..50 {
        server.page().post("/sign-in", json!({"token": ada.token})).ok();
    }
    server.page().claim(&server.database.code_from(&["recover", &ada.id]), json!({})).created();
    assert_eq!(server.database.count("devices"), 50);
}

#[test]
fn a_link_is_alone_on_standard_output_and_begins_with_the_public_url() {
    let server = Server::start();
    let ada = server.player("Ada");
    let link = |words: &[&str]| server.database.players(0, words);
    let recovery = link(&["recover", &ada.id, "--public-url", "https://sudoku.example/"]);
    assert_eq!(recovery.strip_prefix("https://sudoku.example/pair/").map(str::len), Some(9), "{recovery}");
    assert!(link(&["invite"]).starts_with("http://localhost:8080/join/host_"));
}

#[test]
fn an_unknown_id_is_refused() {
    let server = Server::start();
    for words in [&["rename", "nobody", "Ada"][..], &["remove", "no body", "--yes"], &["recover", "nobody"]] {
        assert!(server.database.players(2, words).contains("no player with this id"));
    }
}

#[test]
fn a_database_that_is_not_there_is_not_made() {
    let database = Database::fresh();
    for command in ["list", "invite"] {
        assert!(database.players(2, &[command]).contains("there is no database"));
    }
    assert_eq!(fs::read_dir(database.folder()).unwrap().count(), 0);
}

#[test]
fn a_database_of_another_release_is_left_as_it_is() {
    let older = Database::sqlite();
    let released = include_bytes!("../fixtures/0.1.0.db");
    fs::write(older.file(), released).unwrap();
    assert!(older.players(2, &["invite"]).contains("has not been upgraded"));
    assert!(fs::read(older.file()).unwrap() == released);

    let server = Server::start();
    server.database.execute(NEWER_MIGRATION);
    assert!(server.database.players(2, &["invite"]).contains("a newer release"));
    server.database.execute("DELETE FROM _sqlx_migrations WHERE version > 1");
    assert!(server.database.players(2, &["invite"]).contains("has not been upgraded"));
    assert_eq!((server.database.count("_sqlx_migrations"), server.database.count("server_invites")), (1, 0));
}
