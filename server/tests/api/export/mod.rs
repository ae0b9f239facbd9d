//! "Download my data": what the file holds.

mod large;

use crate::harness::*;

const PATH: &str = "/players/me/export";

#[track_caller]
fn export(caller: &Caller) -> Value {
    let file = caller.get(PATH).ok();
    assert_eq!(file["complete"], true);
    file
}

fn nothing_damaged() -> Value {
    json!({"games": [], "races": [], "result_count": 0})
}

#[test]
fn a_new_players_file_has_their_name_settings_and_devices_and_empty_lists() {
    let server = Server::start();
    let ann = server.player("\"Ann\"]}");
    ann.patch("/players/me", json!({"settings": {"theme": "dark"}})).ok();
    ann.patch("/players/me/dailies", json!({"show_times": true})).ok();
    server.player("Bob").new_game().solve();
    let (file, reply) = (export(&ann), ann.get(PATH));
    assert_eq!((&file["player"], file["devices"].each("id")), (&ann.me(), ann.devices().each("id")));
    assert_eq!(file.pick(&["results", "races", "games", "damaged"]), json!([[], [], [], nothing_damaged()]));
    assert_eq!(file["show_times"], true);
    assert!(reply.header("content-disposition").starts_with("attachment; filename=\"ninefold-"));
}

#[test]
fn each_game_of_every_kind_is_there_as_its_view_and_its_log_have_it() {
    const FIELDS: [&str; 12] = [
        "id",
        "variant",
        "size",
        "rules",
        "givens",
        "difficulty",
        "rating",
        "daily",
        "race",
        "status",
        "mistakes",
        "hints_used",
    ];
    let server = Server::start();
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let (solved, begun) = (ann.new_game(), ann.new_game());
    solved.solve();
    let corner = json!({"type": "enter", "as": "corner", "digit": 5, "cells": [BLANKS[9]]});
    let ignored = json!({"type": "redo", "id": "ignored"});
    begun
        .batch([
            wrong(0),
            toggle(5),
            ignored,
            corner,
            json!({"type": "hint"}),
            right(1),
            json!({"type": "undo"}),
        ])
        .ok();
    let killer = ann.start_game(json!({"variant": "killer", "size": 4, "difficulty": "easy"}));
    killer.play(json!({"type": "take_hint"}));
    let watched = ann.join(&bob.new_game(), "spectator");
    ann.join(&bob.new_game(), "player").leave().is(204);

    let (file, games) = (export(&ann), [solved, begun, killer, watched]);
    assert_eq!(file["games"].each("role"), json!(["owner", "owner", "owner", "spectator"]));
    for (game, written) in games.iter().zip(file["games"].as_array().unwrap()) {
        let view = game.view();
        assert_eq!((written.pick(&FIELDS), &written["log"]), (view.pick(&FIELDS), &json!(game.log())));
        assert_eq!((&written["position"]["values"], &written["complete"]), (&view["values"], &json!(true)));
        assert_eq!(written["players"].each("name"), view["players"].each("name"));
    }
    let (begun, layers) = (&file["games"][1], ["values", "notes", "corner"]);
    let again = ann.start_game(json!({"puzzle": begun["givens"], "position": begun["position"]}));
    assert_eq!(again.view().pick(&layers), games[1].view().pick(&layers));
    assert_eq!(file["games"][0]["solved_at"], file["results"][0]["solved_at"]);
}

#[test]
fn it_has_the_results_of_deleted_games_the_races_and_what_the_coach_knows() {
    let server = Server::start();
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let deleted = ann.new_game();
    deleted.batch([wrong(0), json!({"type": "undo"}), json!({"type": "hint"})]).ok();
    deleted.solve();
    deleted.delete("").is(204);
    let (race, hosted) = (bob.new_race(), ann.host_race(json!({"puzzle": GIVENS, "racing": false})));
    let own = ann.join_race(&race);
    race.post("start").ok();
    own.game().solve();
    ann.post(&format!("/exercises/{}/reveal", ann.practise(json!({})).id), json!({})).ok();

    let (coach, file) = (ann.get("/players/me/coach").ok(), export(&ann));
    let results = ["game", "mistakes", "hints_used", "timed"].map(|field| file["results"].each(field));
    assert_eq!(json!(results), json!([[null, own.game().id], [1, 0], [1, 0], [false, true]]));
    assert_eq!(file["races"].each("id"), json!(sorted(vec![&race.id, &hosted.id])));
    let raced = file["races"].as_array().unwrap().iter().find(|each| each["id"] == race.id).unwrap();
    assert_eq!(raced["racers"], own.view()["racers"]);
    assert_eq!(file["coach"], coach);
    assert!(
        file["coach"]["techniques"].each("exercises").each("missed").as_array().unwrap().contains(&json!(1))
    );
}

#[test]
fn it_holds_no_token_no_code_and_no_game_of_a_rival() {
    let server = Server::start();
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let (race, game) = (ann.new_race(), ann.new_game());
    let rival = bob.join_race(&race);
    race.post("start").ok();
    let mut secrets = vec![
        ann.token.clone(),
        ann.pairing_code(),
        game.invite("player"),
        race.code.clone(),
        rival.game().id,
    ];
    secrets.extend(server.database.texts("SELECT token_digest FROM devices"));
    let text = ann.get(PATH).text();
    assert!(text.contains(&race.id));
    assert_eq!(secrets.iter().find(|secret| text.contains(*secret)), None);
}

#[test]
fn damage_is_named_and_costs_only_what_is_damaged() {
    let mut server = Server::start();
    let ann = server.player("Ann");
    let games = [(); 5].map(|()| ann.new_game());
    games.iter().for_each(|game| drop(game.solve()));
    let race = ann.new_race();
    let key = |index: usize| format!("(SELECT key FROM games WHERE id = '{}')", games[index].id);
    server.restart_after(&format!(
        "UPDATE entries SET effect = 'rubbish' WHERE number = 31 AND game = {};
         DELETE FROM entries WHERE number = 11 AND game = {};
         DELETE FROM entries WHERE number > 40 AND game = {};
         UPDATE games SET givens = 'rubbish' WHERE key = {};
         UPDATE results SET variant = 'rubbish' WHERE game = {};
         UPDATE racers SET filled = -1",
        key(0),
        key(1),
        key(2),
        key(3),
        key(0),
    ));

    let (file, ids) = (export(&ann), games.map(|game| game.id));
    assert_eq!(file["damaged"], json!({"games": ids[..4], "races": [race.id], "result_count": 1}));
    assert_eq!(file["games"].each("id"), json!([ids[0], ids[1], ids[2], ids[4]]));
    assert_eq!(file["games"].each("complete"), json!([false, false, false, true]));
    let logs = file["games"].each("log");
    assert_eq!(
        Vec::from_iter(logs.as_array().unwrap().iter().map(|log| log.as_array().unwrap().len())),
        [30, 10, 40, 45]
    );
    assert_eq!(file["results"].each("game"), json!(ids[1..]));
}
