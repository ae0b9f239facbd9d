//! Rules in the database: their room, their checksum, their copies and their end.

use super::*;

/// The killer, with 8 KB of text.
fn wordy() -> Value {
    let mut puzzle = killer();
    puzzle["ruleset"] = "a".repeat(8000).into();
    of(puzzle)
}

#[test]
fn rules_count_in_the_budget_and_go_with_their_game_their_race_and_their_player() {
    let server = Server::start();
    let ann = server.player("Ann");
    let stored = || ["game_rules", "race_rules"].map(|table| server.database.count(table));
    let (game, race) = (ann.start_game(wordy()), ann.host_race(wordy()));
    assert_eq!(stored(), [1, 1]);
    assert!(server.database.number("SELECT bytes FROM counters") > 32 * 1024 + 8000);
    game.delete("").is(204);
    race.quit().is(204);
    assert_eq!((stored(), server.database.number("SELECT bytes FROM counters")), ([0, 0], 0));

    ann.host_race(wordy()).post("start").ok();
    ann.delete("/players/me").is(204);
    eventually("their rules are gone", || stored() == [0, 0]);
}

#[test]
fn a_hosts_races_keep_8_mib_of_rules_and_the_oldest_finished_one_makes_room() {
    let server = Server::start();
    let ann = server.player("Ann");
    let (classic, large) = (ann.new_race(), ann.host_race(wordy()));
    server.database.execute("UPDATE race_rules SET bytes = 8388000");
    assert!(ann.post("/races", wordy()).refused(409, "full").contains("8388608"));
    ann.new_race();
    for race in [&classic, &large] {
        race.post("start").ok();
        race.post("finish").ok();
    }
    ann.host_race(wordy());
    assert_eq!([classic.get().status, large.get().status], [200, 404]);
}

#[test]
fn rules_too_large_for_every_view_are_refused() {
    let server = Server::start();
    let mut puzzle = killer();
    let mark = json!({"cells": ["R1C1"], "value": "1", "baseC": "#FFFFFF", "outlineC": "#000000", "fontC": "#000000"});
    (puzzle["circle"], puzzle["ruleset"]) = (json!(vec![mark; 400]), "\u{1d11e}".repeat(8000).into());
    let link = ninefold_core::Reader::any_rules()
        .read_whole(puzzle.to_string().as_bytes())
        .unwrap()
        .puzzles
        .remove(0);
    let link =
        ninefold_core::write_puzzle(&link.givens, link.rules(), ninefold_core::Form::FPuzzles).unwrap();
    let refusal =
        server.player("Ann").post("/games", json!({"puzzle": link})).refused(422, "unreadable_puzzle");
    assert!(refusal.contains("64 KiB"), "{refusal}");
}

#[test]
fn changed_or_lost_rules_are_damage_and_never_another_puzzle() {
    for sql in [
        "UPDATE game_rules SET rules = REPLACE(rules, '\"sum\":3', '\"sum\":5')",
        "DELETE FROM game_rules",
        "UPDATE games SET rules_checksum = NULL",
        "UPDATE games SET variant = 'classic', size = 9",
    ] {
        let mut server = Server::start();
        let game = server.player("Ann").start_game(of(killer()));
        server.restart_after(sql);
        game.get("").refused(500, "damaged_game");
        assert!(exits(1, &["check", "--database", &server.database.location]).contains(&game.id), "{sql}");
        game.delete("").is(204);
    }
}

#[test]
fn a_backup_and_a_transfer_keep_the_rules_of_games_and_races() {
    let server = Server::on(Database::sqlite(), &[]);
    let ann = server.player("Ann");
    let (game, race) = (ann.start_game(of(killer())), ann.host_race(of(killer())));
    let view = game.play(enter(0, 4));
    let mut copy = Database::sqlite();
    exits(0, &["backup", "--database", &server.database.location, &copy.location]);
    if on_postgres() {
        let target = Database::fresh();
        exits(0, &["transfer", "--from", &copy.location, "--to", &target.location]);
        copy = target;
    }
    exits(0, &["check", "--database", &copy.location]);
    let other = Server::on(copy, &[]);
    let ann = ann.at(&other);
    let raced = ann.post(&format!("/races/{}/start", race.id), json!({})).ok()["game"].text();
    for id in [&game.id, &raced] {
        assert_eq!(ann.game(id).view()["rules"], view["rules"]);
        assert_eq!(fill(&ann.game(id), &solution())["status"], "solved");
    }
}
