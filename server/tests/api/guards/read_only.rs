//! A read-only key changes nothing, and cannot be turned into more.

use super::access::{Cast, ROUTES};
use crate::harness::*;

/// The only reads that it is refused: each is of codes.
const OF_CODES: [&str; 2] = ["GET /games/{id}/invites", "GET /pairings/{code}"];

fn only_computes(route: &str) -> bool {
    route.starts_with("POST /puzzles/") || route == "POST /qr"
}

#[track_caller]
fn assert_no_code(server: &Server, route: &str, text: &str) {
    let sql = "SELECT code FROM invites UNION SELECT code FROM races
               UNION SELECT short_code FROM races WHERE short_code IS NOT NULL";
    let codes = server.database.texts(sql);
    let mut words = text.split(|character: char| !character.is_alphanumeric());
    assert_eq!(words.find(|word| codes.iter().any(|code| code == word)), None, "{route}: {text}");
}

#[test]
fn on_every_route_a_read_only_key_reads_as_its_player_does_but_changes_nothing_and_sees_no_code() {
    let server = Server::start();
    let cast = Cast::new(&server);
    let token = cast.owner.read_only_key();
    let by_cookie = server.page().header("cookie", &format!("ninefold={token}"));
    for (route, body, expected) in ROUTES {
        let (method, template) = route.split_once(' ').unwrap();
        let path = cast.stage(&server, template).replace("{code}", &cast.owner.pairing_code());
        let is_allowed = only_computes(route) || method == "GET" && !OF_CODES.contains(route);
        for key in [&server.nobody().bearer(&token), &by_cookie] {
            let reply = key.send(method, &path, body.replace("{token}", &cast.owner.token));
            if !is_allowed {
                assert!(reply.refused(403, "forbidden").contains("read-only"), "{route}");
                continue;
            }
            assert_eq!(Some(&reply.status), expected.last(), "{route}: {}", reply.text());
            assert_no_code(&server, route, &reply.text());
            if reply.header("content-type") == "text/event-stream" {
                assert_no_code(&server, route, &key.follow(&path).next().unwrap().data.to_string());
            }
        }
    }
}

#[test]
fn it_is_listed_as_such_until_it_is_revoked_and_no_other_key_is() {
    let server = Server::start();
    let ann = server.player("Ann");
    let key = ann.bearer(&ann.read_only_key());
    ann.post("/players/me/devices", json!({"label": "Full", "read_only": false})).created();
    let read_only = |device: &&Value| device["read_only"] == true;
    let devices = key.devices();
    let listed: Vec<&Value> = devices.as_array().unwrap().iter().filter(read_only).collect();
    assert_eq!(json!(listed).each("label"), json!(["Chart"]));
    ann.delete(&format!("/players/me/devices/{}", listed[0]["id"].text())).is(204);
    key.get("/players/me").refused(401, "unauthorized");
}

#[test]
fn nobody_signs_in_with_it_or_merges_into_its_player_by_it() {
    let server = Server::start();
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let (token, game) = (ann.read_only_key(), bob.new_game());
    for caller in [&server.nobody(), &server.page(), &bob, &server.browser_of(&bob)] {
        for merge in [Value::Null, json!(true), json!(false)] {
            let reply = caller.post("/sign-in", json!({"token": token, "merge": merge}));
            assert!(reply.refused(403, "forbidden").contains("read-only"));
            assert_eq!(reply.header("set-cookie"), "");
        }
    }
    assert_eq!((ann.game_ids(), bob.game_ids()), (json!([]), json!([game.id])));
    assert_eq!(ann.devices().as_array().unwrap().len(), 2);
}

#[test]
fn it_stays_read_only_through_a_merge_and_a_restart() {
    let mut server = Server::start();
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let key = ann.bearer(&ann.read_only_key());
    ann.merge_into(&bob);
    server.restart();
    assert_eq!(key.me()["id"], bob.id);
    key.post("/games", json!({})).refused(403, "forbidden");
}

#[test]
fn it_follows_a_race_to_its_rematch_and_is_shown_no_code_of_either() {
    let server = Server::start();
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let race = ann.new_race();
    bob.join_race(&race);
    let (key, path) = (bob.bearer(&bob.read_only_key()), format!("/races/{}", race.id));
    let mut stream = key.follow(&format!("{path}/events"));
    assert_eq!(
        stream.first("race")["invite"],
        json!({"code": "", "url": "", "short_code": null, "withdrawn": false})
    );
    ["start", "finish"].iter().for_each(|step| drop(race.post(step).ok()));
    let sequel = race.post("rematch").created();
    for view in [stream.until("race", |race| !race["rematch"].is_null()), key.get(&path).ok()] {
        assert_eq!(view["rematch"].pick(&["id", "code"]), json!([sequel["id"], ""]));
        assert_no_code(&server, &path, &view.to_string());
    }
    assert_eq!(bob.get(&path).ok()["rematch"]["code"], sequel["invite"]["code"]);
}
