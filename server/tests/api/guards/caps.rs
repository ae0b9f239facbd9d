//! Limits on how large and how many. Each is met exactly, and its refusal names it.

use crate::harness::*;

/// Puts the table `n`, of the numbers `i` from 1 to `last`, before a statement.
fn counting_to(last: usize, statement: &str) -> String {
    format!("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {last}) {statement};")
}

#[track_caller]
fn assert_full(reply: Reply, most: usize) {
    let detail = reply.refused(409, "full");
    assert!(detail.contains(&format!(" {most} ")), "{detail}");
}

#[test]
fn a_body_is_at_most_64_kib_and_a_file_to_parse_4_mib() {
    let server = Server::start();
    let blank_lines = format!("\n{:999}", "").repeat(4200);
    let padded = |text: &str, size: usize| text.to_owned() + &blank_lines[..size - text.len()];
    for (path, text, limit) in
        [("/puzzles/generate", "{}", 64), ("/puzzles/solve", GIVENS, 64), ("/puzzles/parse", GIVENS, 4096)]
    {
        server.nobody().send("POST", path, padded(text, limit * 1024)).ok();
        // The server may refuse before all is sent, so this client waits to be asked for the body.
        let reply = server.nobody().header("expect", "100-continue").send(
            "POST",
            path,
            padded(text, limit * 1024 + 1),
        );
        assert!(reply.refused(413, "too_large").contains(&format!("{limit} KiB")));
    }
    let chunked = server.nobody().header("transfer-encoding", "chunked");
    chunked.send("POST", "/players", padded("{}", 64 * 1024 + 1)).refused(413, "too_large");
}

#[test]
fn a_batch_has_200_commands_a_name_40_characters_and_settings_4_kib() {
    let server = Server::start();
    let ann = server.player("Ann");
    let game = ann.new_game();
    let batch = |size| game.batch(vec![json!({"type": "undo"}); size]);
    let name = |size| ann.patch("/players/me", json!({"name": "🧩".repeat(size)}));
    let settings = |size: usize| ann.patch("/players/me", json!({"settings": {"a": "x".repeat(size - 8)}}));
    for (at_the_limit, past_it, named) in [
        (batch(200), batch(201), "200"),
        (name(40), name(41), "40"),
        (settings(4096), settings(4097), "4 KiB"),
    ] {
        at_the_limit.ok();
        assert!(past_it.refused(400, "bad_request").contains(named));
    }
}

#[test]
fn a_game_stores_100_000_commands_and_can_still_be_left() {
    let mut server = Server::start();
    let game = server.player("Ann").new_game();
    let bobs = server.player("Bob").join(&game, "player");
    let ignored = counting_to(
        99_998,
        "INSERT INTO entries (game, number, version, seat, command, at, checksum) SELECT key, i + 1, 1, 0, '{}', 0, 0 FROM n, games",
    );
    server.restart_after(&(ignored + UPGRADE_AGAIN));
    assert_full(game.batch([right(0), right(1)]), 100_000);
    game.play(right(0));
    assert_full(game.apply(json!({"type": "redo", "id": "would be stored"})), 100_000);
    assert_full(server.player("Cat").accept(&game.invite("player")), 100_000);
    game.apply(json!({"type": "redo"})).ok();
    bobs.delete("").is(204);
}

#[test]
fn a_game_has_16_players_200_spectators_and_20_invites() {
    let mut server = Server::start();
    let game = server.player("Ann").new_game();
    let (to_play, to_watch) = (game.invite("player"), game.invite("spectator"));
    (2..20).for_each(|_| drop(game.invite("player")));
    assert_full(game.caller.post(&game.path("/invites"), json!({"role": "player"})), 20);

    let players = counting_to(
        199,
        "INSERT INTO players (id, name, settings, created_at) SELECT 'p' || i, '', '{}', 9999999999999 FROM n",
    );
    let seats = counting_to(199, "INSERT INTO members SELECT key, i, 'p' || i, 'spectator', 0 FROM n, games");
    server.restart_after(&(players + &seats));
    server.player("").accept(&to_watch).ok();
    assert_full(server.player("").accept(&to_watch), 200);

    let guests = [(); 17].map(|()| server.player(""));
    let (seated, refused): (Vec<_>, Vec<_>) = at_once(0..17, |index| guests[index].accept(&to_play))
        .into_iter()
        .partition(|reply| reply.status == 200);
    assert_eq!(seated.len(), 15);
    refused.into_iter().for_each(|reply| assert_full(reply, 16));
}

#[test]
fn one_person_joins_a_game_50_times() {
    let server = Server::start();
    let (game, bob) = (server.player("Ann").new_game(), server.player("Bob"));
    let code = game.invite("spectator");
    for _ in 0..50 {
        bob.accept(&code).ok();
        bob.game(&game.id).leave().is(204);
    }
    assert_full(bob.accept(&code), 50);
    server.player("Cat").accept(&code).ok();
}

#[test]
fn a_race_has_50_racers_and_one_who_leaves_makes_room() {
    let server = Server::start();
    let race = server.player("Ann").new_race();
    let racers = [(); 49].map(|()| server.player("").join_race(&race));
    let late = server.player("");
    assert_full(late.accept(&race.code), 50);
    race.post("start").ok();
    racers[0].quit().is(204);
    late.join_race(&race).game().play(right(0));
}

#[test]
fn a_player_has_10_000_games_however_they_come_by_them() {
    let server = Server::start();
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let games = format!(
        "INSERT INTO games (id, givens, started_at, summary_values, summary_number, checksum) SELECT 'g' || i, '{GIVENS}', i, '{GIVENS}', 0, 0 FROM n"
    );
    let seats = format!("INSERT INTO members SELECT key, 0, '{}', 'owner', 0 FROM games", ann.id);
    server.database.execute(&(counting_to(9_999, &games) + &seats));
    let last = ann.new_game();
    assert_full(ann.post("/games", json!({})), 10_000);
    assert_full(ann.post("/games", json!({"daily": day(0)})), 10_000);
    assert_full(ann.accept(&bob.new_game().invite("spectator")), 10_000);
    assert_full(ann.accept(&bob.new_race().code), 10_000);
    assert_full(bob.claim(&ann.pairing_code(), json!({"merge": true})), 10_000);
    last.delete("").is(204);
    ann.new_game();
}

#[test]
fn a_host_has_10_000_races_and_the_oldest_finished_one_makes_room() {
    let server = Server::start();
    let ann = server.player("Ann");
    let finished = ann.new_race();
    server.database.execute(&counting_to(
        9_999,
        "INSERT INTO races (id, code, host, givens, solution, rating, checksum, created_at)
         SELECT 'r' || i, 'c' || i, host, givens, solution, rating, checksum, i FROM n, races",
    ));
    assert_full(ann.post("/races", json!({})), 10_000);
    finished.post("start").ok();
    let game = finished.game();
    game.solve();
    ann.new_race();
    finished.get().refused(404, "not_found");
    assert_eq!(game.view()["status"], "solved");
}

#[test]
fn a_player_has_50_devices_and_a_refused_code_stays_good() {
    let server = Server::start();
    let ann = server.player("Ann");
    let (devices, code) = ([(); 49].map(|()| ann.new_device().0), ann.pairing_code());
    assert_full(ann.post("/players/me/devices", json!({"label": "One more"})), 50);
    assert_full(server.nobody().claim(&code, json!({})), 50);
    ann.delete(&format!("/players/me/devices/{}", devices[0])).is(204);
    let phone = server.player("");
    phone.new_device();
    assert_full(phone.claim(&code, json!({"merge": true})), 50);
    server.nobody().claim(&code, json!({})).created();
}

#[test]
fn a_key_signs_in_at_50_devices_and_the_browser_seen_longest_ago_makes_room() {
    let server = Server::start();
    let ann = server.player("Ann");
    let sign_in =
        || server.page().with_cookie_from(&server.page().post("/sign-in", json!({"token": ann.token})));
    let stale = sign_in();
    server.database.execute("UPDATE devices SET last_seen = 0");
    let others = [(); 49].map(|()| sign_in());
    stale.get("/players/me").refused(401, "unauthorized");
    assert!(others.iter().all(|browser| browser.devices().as_array().unwrap().len() == 50));
}

#[test]
fn a_player_keeps_100_000_results() {
    let mut server = Server::start();
    let ann = server.player("Ann");
    ann.new_game().solve();
    server.restart_after(&counting_to(
        100_001,
        "INSERT INTO results SELECT player, -i, 0, variant, size, rating, daily, blanks, 7, 0, 1, 1, 0, '{}' FROM n, results",
    ));
    eventually("the oldest go", || server.database.count("results") == 100_000);
    assert_eq!(server.database.number("SELECT MIN(game) FROM results"), -99_999);
}

#[test]
fn a_player_has_32_open_streams() {
    let server = Server::start();
    let ann = server.player("Ann");
    let (game, race) = (ann.new_game(), ann.new_race());
    let (_games, last) = ([(); 31].map(|()| game.follow()), race.follow());
    assert!(game.get("/events").refused(429, "rate_limited").contains("32"));
    drop(last);
    eventually("its place is free", || game.get("/events").status == 200);
}
