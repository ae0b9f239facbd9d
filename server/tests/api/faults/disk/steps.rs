//! The life: three players' requests, from their first to a merge and a deletion.

use super::life::{Life, Request, Step};
use crate::harness::*;

pub const STEPS: &[Step] = &[
    Step::new("Ada is made", 201, |life| new_player(life, "Adelaide"))
        .learning(|life, made| welcome(life, "Ada", made)),
    Step::new("Ada is renamed", 200, |life| {
        life.request(Some("Ada"), "PATCH", "/players/me", json!({"name": "Ada"}).to_string())
    }).showing(|| json!({"Ada's name": "Ada"})),
    Step::new("Ada makes a key", 201, |life| life.post("Ada", "/players/me/devices", json!({"label": "Key"})))
        .learning(|life, key| life.note_token("key", key))
        .undone_by(remove_lost_device),
    ADA_MAKES_A_CODE,
    Step::new("a tablet is paired", 201, |life| {
        life.request(None, "POST", "/pairings/{pairing}/claim", String::new())
    })
    .learning(|life, welcome| life.note_token("tablet", welcome))
    .undone_by(|life| {
        life.nobody.claim(&life.ids["pairing"], json!({})).refused(404, "not_found");
        remove_lost_device(life);
        ADA_MAKES_A_CODE.take(life);
    }).showing(|| json!({"token Ada": "Ada", "token key": "Ada", "token tablet": "Ada"})),
    // A game alone, and the daily puzzle.
    Step::new("Ada starts a game", 201, |life| new_game(life, "solo")).repeated_as(200),
    Step::new("Ada makes a mistake", 200, |life| play(life, "tablet", "{solo}", wrong(0), "mistake")),
    Step::new("Ada takes it back", 200, |life| play(life, "key", "{solo}", json!({"type": "undo"}), "undo")),
    Step::new("Ada solves her game", 200, |life| solve(life, "Ada", &life.ids["solo"])).showing(|| json!({"solo's state": [47, "solved", SOLUTION, 1], "Ada's solves": 1})),
    Step::new("Ada starts the daily puzzle", 201, |life| {
        life.post("Ada", "/games", json!({"daily": life.today, "difficulty": "easy"}))
    })
    .learning(|life, game| life.note("daily", &game["id"]))
    .repeated_as(200),
    Step::new("Ada solves the daily puzzle", 200, |life| solve(life, "Ada", &life.ids["daily"])).showing(|| json!({"Ada's solves": 2, "Ada's streak": 1})),
    // A shared board, and a spectator.
    Step::new("Ben is made", 201, |life| new_player(life, "Ben"))
        .learning(|life, made| welcome(life, "Ben", made)),
    Step::new("Ada starts a board", 201, |life| new_game(life, "board")).repeated_as(200),
    Step::new("Ada invites players", 201, |life| {
        life.post("Ada", "/games/{board}/invites", json!({"role": "player"}))
    })
    .learning(|life, invite| life.note("invite", &invite["code"]))
    .undone_by(|life| drop(life.delete("Ada", "/games/{board}/invites").send().is(204))),
    Step::new("Ben joins the board", 200, |life| accept(life, "Ben")),
    Step::new("Ben leaves the board", 204, |life| life.delete("Ben", "/games/{board}")).repeated_as(404).showing(|| json!({"board's log": ["join", "leave"], "Ben's games": {}})),
    Step::new("Ben comes back", 200, |life| accept(life, "Ben")),
    Step::new("Cat is made", 201, |life| new_player(life, "Cat"))
        .learning(|life, made| welcome(life, "Cat", made)),
    Step::new("Cat joins the board", 200, |life| accept(life, "Cat")),
    Step::new("Cat moves on the board", 200, |life| play(life, "Cat", "{board}", right(0), "move")),
    Step::new("Ada invites spectators", 201, |life| {
        life.post("Ada", "/games/{daily}/invites", json!({"role": "spectator"}))
    })
    .learning(|life, invite| life.note("invite", &invite["code"]))
    .undone_by(|life| drop(life.delete("Ada", "/games/{daily}/invites").send().is(204))),
    Step::new("Ben watches the daily puzzle", 200, |life| accept(life, "Ben")),
    // A race.
    Step::new("Ada hosts a race", 201, |life| life.post("Ada", "/races", json!({"puzzle": GIVENS})))
        .learning(|life, race| {
            life.note("race", &race["id"]);
            life.note("invite", &race["invite"]["code"]);
        })
        .undone_by(|life| {
            let race = life.on("Ada").get("/races").ok()["races"][0]["id"].text();
            life.on("Ada").delete(&format!("/races/{race}")).is(204);
        }),
    Step::new("Cat enters the race", 200, |life| accept(life, "Cat")),
    Step::new("the race starts", 200, |life| life.post("Ada", "/races/{race}/start", json!({})))
        .repeated_as(409),
    Step::new("Ada wins the race", 200, |life| solve(life, "Ada", &race_game(life, "Ada"))).showing(|| json!({"Ada's race": ["running", "Ada", [["Ada", 45, 0, 1], ["Cat", 0, 0, null]]], "Ada's solves": 3})),
    Step::new("Cat makes a mistake", 200, |life| play(life, "Cat", &race_game(life, "Cat"), wrong(0), "mistake")),
    Step::new("Cat's solve ends the race", 200, |life| solve(life, "Cat", &race_game(life, "Cat"))).showing(|| json!({"Ada's race": ["finished", "Ada", [["Ada", 45, 0, 1], ["Cat", 45, 1, 2]]], "Cat's solves": 1})),
    // A merge, and deletions.
    Step::new("Ben makes a code", 201, |life| life.post("Ben", "/pairings", json!({}))).learning(note_pairing),
    Step::new("Cat merges into Ben", 201, |life| {
        life.post("Cat", "/pairings/{pairing}/claim", json!({"merge": true}))
    })
    .learning(|life, welcome| assert_eq!(welcome["token"], life.tokens["Cat"], "the token is not Cat's own"))
    .repeated_as(404)
    .ending("Cat")
    .showing(|| {
        json!({
            "token Cat": "Ben",
            "Ben's games": {"board": "player", "daily": "spectator", "Ben's race game": "owner"},
            "Ben's race": ["finished", "Ada", [["Ada", 45, 0, 1], ["Ben", 45, 1, 2]]],
            "Ben's solves": 1,
            "board's members": [["Ada", "owner"], ["Ben", "player"]],
            "board's log": ["join", "leave", "join", "join", "enter", "leave"],
        })
    }),
    Step::new("Ada deletes her game", 204, |life| life.delete("Ada", "/games/{solo}")).repeated_as(404).showing(|| json!({"solo's state": null, "Ada's solves": 3})),
    Step::new("Ada is deleted", 204, |life| life.delete("Ada", "/players/me"))
        .repeated_as(401)
        .ending("Ada")
    .showing(|| {
        json!({
            "Ben's games": {"board": "owner", "Ben's race game": "owner"},
            "board's members": [["Ben", "owner"]],
            "board's log": ["join", "leave", "join", "join", "enter", "leave", "leave"],
        })
    }),
];

const ADA_MAKES_A_CODE: Step =
    Step::new("Ada makes a code", 201, |life| life.post("Ada", "/pairings", json!({})))
        .learning(note_pairing);

fn new_player(life: &Life, name: &str) -> Request {
    life.request(None, "POST", "/players", json!({"name": name}).to_string())
}

fn welcome(life: &mut Life, name: &'static str, made: &Value) {
    life.note(name, &made["player"]["id"]);
    life.note_token(name, made);
}

fn note_pairing(life: &mut Life, pairing: &Value) {
    life.note("pairing", &pairing["code"]);
}

/// Removes the device of Ada's whose token nobody was told.
fn remove_lost_device(life: &mut Life) {
    let devices = life.on("Ada").get("/players/me/devices").ok()["devices"].take();
    let mut others = devices.as_array().unwrap().iter().filter(|device| device["current"] == false);
    let is_lost = |device: &&Value| device["label"] != "Key" || !life.tokens.contains_key("key");
    let lost = others.find(is_lost).unwrap();
    life.on("Ada").delete(&format!("/players/me/devices/{}", lost["id"].text())).is(204);
}

fn new_game(life: &Life, game: &str) -> Request {
    life.post("Ada", "/games", json!({"id": life.ids[game], "puzzle": GIVENS}))
}

fn accept(life: &Life, device: &str) -> Request {
    life.post(device, "/invites/{invite}/accept", json!({}))
}

fn play(life: &Life, device: &str, game: &str, command: Value, id: &str) -> Request {
    life.post(device, &format!("/games/{game}/apply"), with_id(command, id))
}

fn solve(life: &Life, device: &str, game: &str) -> Request {
    let givens = life.on(device).game(game).view()["givens"].text();
    let solution = life.nobody.post("/puzzles/solve", json!({"puzzle": givens})).ok()["solution"].text();
    let blanks = (0..81).filter(|&cell| givens.as_bytes()[cell] == b'0');
    let fill = |cell| with_id(enter(cell, solution.as_bytes()[cell] - b'0'), &format!("cell-{cell}"));
    let commands = Value::from_iter(blanks.map(fill));
    life.post(device, &format!("/games/{game}/apply-batch"), json!({"commands": commands}))
}

fn with_id(mut command: Value, id: &str) -> Value {
    command["id"] = id.into();
    command
}

fn race_game(life: &Life, device: &str) -> String {
    life.on(device).get(&life.path("/races/{race}")).ok()["game"].text()
}
