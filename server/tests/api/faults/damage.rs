//! A game that is not as it was written.

use crate::harness::*;

#[test]
fn a_damaged_entry_fails_its_game_alone_which_can_still_be_listed_and_deleted() {
    let mut harms = vec![
        "UPDATE entries SET effect = 'rubbish' WHERE number = 2",
        "UPDATE entries SET effect = '{}' WHERE number = 3",
        "UPDATE entries SET effect = NULL WHERE number = 2",
        "UPDATE entries SET version = 9 WHERE number = 2",
        "UPDATE entries SET seat = -1 WHERE number = 3",
        "DELETE FROM entries WHERE number = 2",
    ];
    if !on_postgres() {
        harms.push("UPDATE entries SET effect = x'00ff' WHERE number = 3");
    }
    let mut server = Server::start();
    let (ada, stranger) = (server.player("Ada"), server.player("Ben"));
    let games: Vec<Game> = (0..=harms.len()).map(|_| ada.new_game()).collect();
    games.iter().for_each(|game| drop(game.batch((0..3).map(right)).ok()));
    let aimed = |(harm, game): (&&str, &Game)| {
        format!("{harm} AND game = (SELECT key FROM games WHERE id = '{}');", game.id)
    };
    server.restart_after(&harms.iter().zip(&games).map(aimed).collect::<String>());

    let (sound, damaged) = games.split_last().unwrap();
    assert_eq!(sound.play(right(3))["version"], 4);
    assert_eq!(ada.get("/games").ok()["games"].as_array().unwrap().len(), games.len());
    ada.get("/players/me/stats").ok();
    for (game, harm) in damaged.iter().zip(harms) {
        for reply in [game.get(""), game.get("/log"), game.get("/events"), game.apply(right(3))] {
            let detail = reply.refused(500, "damaged_game");
            assert!(
                detail.contains(&format!("entry {} of its log", &harm[harm.len() - 1..])),
                "{harm}: {detail}"
            );
        }
        stranger.get(&game.path("")).refused(404, "not_found");
        game.delete("").is(204);
        game.get("").refused(404, "not_found");
    }
    assert_eq!(ada.get("/games").ok()["games"].each("id"), json!([sound.id]));
}

#[test]
fn a_damaged_game_keeps_nobody_from_leaving_merging_or_deleting_themselves() {
    let mut server = Server::start();
    let [ada, ben, cleo] = ["Ada", "Ben", "Cleo"].map(|name| server.player(name));
    let game = ada.new_game();
    let bens = ben.join(&game, "player");
    cleo.join(&game, "spectator");
    server.restart_after("UPDATE entries SET effect = 'rubbish' WHERE number = 1");

    bens.delete("").is(204);
    assert_eq!(ben.get("/games").ok()["games"], json!([]));
    cleo.post("/sign-in", json!({"token": ada.token, "merge": true})).ok();
    assert_eq!(cleo.get("/games").ok()["games"].each("role"), json!(["owner"]));
    ada.delete("/players/me").is(204);
    assert_eq!(server.database.count("games"), 0);
}

#[test]
fn a_game_opens_again_once_its_log_is_mended() {
    let mut server = Server::start();
    let game = server.player("Ada").new_game();
    game.batch((0..3).map(toggle)).ok();
    server.restart_after("UPDATE entries SET effect = '!' || effect WHERE number = 2");
    game.get("").refused(500, "damaged_game");
    eventually("it is logged", || server.log().contains("entry 2 of its log"));
    server.database.execute("UPDATE entries SET effect = substr(effect, 2) WHERE number = 2");
    assert_toggled(&game, 3);
}

/// The text with the digit at one place changed.
fn misspelt(text: &str, place: usize) -> String {
    let mut bytes = text.as_bytes().to_vec();
    let digits: Vec<usize> = (0..bytes.len()).filter(|&at| bytes[at].is_ascii_digit()).collect();
    let at = digits[place % digits.len()];
    bytes[at] = b'1' + (bytes[at] - b'0') % 9;
    String::from_utf8(bytes).unwrap()
}

#[test]
fn one_changed_digit_is_always_reported_by_its_game_and_by_the_check() {
    let mut server = Server::start();
    let ada = server.player("Ada");
    let sound = ada.new_game();
    sound.solve();
    let (mut games, mut harms) = (Vec::new(), String::new());
    for (table, column) in
        [("games", "givens"), ("games", "solution"), ("entries", "effect"), ("entries", "command")]
    {
        for place in (0..81).step_by(7) {
            let game = ada.new_game();
            game.batch([wrong(0), right(1), right(0)]).ok();
            let key = server.database.number(&format!("SELECT key FROM games WHERE id = '{}'", game.id));
            let row = if table == "games" {
                format!("key = {key}")
            } else {
                format!("game = {key} AND number = {}", 1 + place % 3)
            };
            let stored = server.database.texts(&format!("SELECT {column} FROM {table} WHERE {row}"));
            harms += &format!("UPDATE {table} SET {column} = '{}' WHERE {row};", misspelt(&stored[0], place));
            games.push(game);
        }
    }
    let check = |status, server: &Server| exits(status, &["check", "--database", &server.database.location]);
    assert!(check(0, &server).contains("(games: 49, entries: 189): all sound"));
    server.restart_after(&harms);

    let report = check(1, &server);
    for game in &games {
        assert!(game.get("").refused(500, "damaged_game").contains("checksum"));
        assert!(report.contains(&format!("game {}: ", game.id)), "{report}");
    }
    assert!(report.contains("48 damaged") && !report.contains(&sound.id), "{report}");
    let listed = ada.get("/games").ok()["games"].each("damaged");
    assert_eq!(listed, Value::from_iter((0..49).map(|place| place < 48)));
}

#[test]
fn a_row_that_cannot_be_read_costs_one_game() {
    let mut harms = vec!["givens = 'x'", "solution = ''", "daily = 'soon'", "rating = -1"];
    if !on_postgres() {
        harms.extend(["givens = x'00ff'", "started_at = 'noon'", "solution = CAST(x'ff' AS TEXT)"]);
    }
    let mut server = Server::start();
    let ada = server.player("Ada");
    let (older, games, newer) =
        (ada.new_game(), harms.iter().map(|_| ada.new_game()).collect::<Vec<_>>(), ada.new_game());
    let aimed = |(harm, game): (&&str, &Game)| format!("UPDATE games SET {harm} WHERE id = '{}';", game.id);
    server.restart_after(&harms.iter().zip(&games).map(aimed).collect::<String>());

    for query in ["", "?status=playing"] {
        let listed = ada.get(&format!("/games{query}")).text();
        assert!(listed.contains(&older.id) && listed.contains(&newer.id), "{listed}");
    }
    assert_eq!(ada.stats(&day(0))["difficulties"][0]["started"], 2);
    for game in &games {
        game.get("").refused(500, "damaged_game");
        game.delete("").is(204);
    }
}

#[test]
fn a_damaged_race_or_daily_puzzle_is_not_dealt_and_the_check_finds_those_and_a_wrong_summary() {
    let server = Server::start();
    let (ada, today) = (server.player("Ada"), day(0));
    let (race, game) = (ada.new_race(), ada.new_daily(&today));
    let harm = |table, column| format!("UPDATE {table} SET {column} = '{}';", misspelt(SOLUTION, 0));
    server.database.execute(
        &(harm("races", "solution") + &harm("dailies", "solution") + &harm("games", "summary_values")),
    );
    race.post("start").refused(500, "damaged_game");
    server
        .player("Ben")
        .post("/games", json!({"daily": today, "difficulty": "easy"}))
        .refused(500, "damaged_game");
    let report = exits(1, &["check", "--database", &server.database.location]);
    assert!([&race.id, &game.id, &today].iter().all(|name| report.contains(*name)), "{report}");
    race.quit().is(204);
}

#[test]
fn a_damaged_race_or_player_is_a_500_that_the_check_names_and_holds_up_no_game_or_deletion() {
    let server = Server::start();
    let (ada, ben) = (server.player("Ada"), server.player("Ben"));
    let race = ada.new_race();
    let bens = ben.join_race(&race);
    race.post("start").ok();
    let game = bens.game();
    server
        .database
        .execute("UPDATE racers SET filled = -1; UPDATE players SET settings = '{' WHERE name = 'Ben'");
    for reply in [race.get(), ben.get("/players/me")] {
        assert!(reply.refused(500, "internal").contains("ninefold check"));
    }
    let report = exits(1, &["check", "--database", &server.database.location]);
    assert!(
        report.contains(&format!("race {}", race.id)) && report.contains(&format!("player {}", ben.id)),
        "{report}"
    );
    game.solve();
    [ada, ben].iter().for_each(|player| drop(player.delete("/players/me").is(204)));
    assert_eq!(["players", "races", "games"].map(|table| server.database.count(table)), [0; 3]);
}

#[test]
fn a_log_that_has_lost_its_end_is_reported() {
    let mut server = Server::start();
    let game = server.player("Ada").new_game();
    game.solve();
    server.restart_after("DELETE FROM entries WHERE number = 45");
    assert!(game.get("").refused(500, "damaged_game").contains("entry 45 of its log is missing"));
}

#[test]
fn what_a_newer_release_stored_is_unavailable_and_not_damaged() {
    let mut server = Server::start();
    let game = server.player("Ada").new_game();
    game.play(right(0));
    server.restart();
    server.database.execute(&format!("{NEWER_MIGRATION}; UPDATE entries SET effect = 'of a new kind'"));
    for reply in [game.get(""), game.apply(right(1)), game.caller.get("//healthz")] {
        assert!(reply.refused(503, "unavailable").contains("a newer release"));
    }
    if on_postgres() {
        game.caller.post("/pairings", json!({})).refused(503, "unavailable");
    }
}
