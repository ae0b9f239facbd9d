//! Every route against every kind of caller. `read_only` goes through the same table.

use std::collections::BTreeSet;

use crate::harness::*;

const CALLERS: [&str; 6] =
    ["nobody", "a revoked device", "a stranger", "a spectator", "a player", "the owner"];

const fn anyone(status: u16) -> [u16; 6] {
    [status; 6]
}

const fn any_player(status: u16) -> [u16; 6] {
    [401, 401, status, status, status, status]
}

const fn members(status: u16) -> [u16; 6] {
    [401, 401, 404, status, status, status]
}

const fn owner(status: u16) -> [u16; 6] {
    [401, 401, 404, 403, 403, status]
}

/// It is the owner's own, and nobody else knows of it.
const fn theirs(status: u16) -> [u16; 6] {
    [401, 401, 404, 404, 404, status]
}

/// The owner hosts the race and the player is in it. The spectator is a stranger to it.
const fn racers(status: u16) -> [u16; 6] {
    [401, 401, 404, 404, status, status]
}

const fn host(status: u16) -> [u16; 6] {
    [401, 401, 404, 404, 403, status]
}

/// Each route with a body, and what each of [`CALLERS`] is answered, when they ask in that order.
pub(super) const ROUTES: &[(&str, &str, [u16; 6])] = &[
    ("GET /openapi.json", "", anyone(200)),
    ("GET /server", "", anyone(200)),
    ("POST /qr", r#"{"text": "a"}"#, anyone(200)),
    ("POST /puzzles/parse", GIVENS, anyone(200)),
    ("POST /puzzles/solve", GIVENS, anyone(200)),
    ("POST /puzzles/rate", GIVENS, anyone(200)),
    ("POST /puzzles/explain", GIVENS, anyone(200)),
    ("POST /puzzles/steps", GIVENS, anyone(200)),
    ("POST /puzzles/backtrack", GIVENS, anyone(200)),
    ("POST /puzzles/convert?format=line", GIVENS, anyone(200)),
    ("POST /puzzles/generate", r#"{"difficulty": "easy"}"#, anyone(200)),
    ("GET /puzzles/kinds", "", anyone(200)),
    ("GET /lessons", "", anyone(200)),
    ("POST /exercises", "", any_player(201)),
    ("GET /exercises/{id}", "", theirs(200)),
    ("POST /exercises/{id}/answer", r#"{"candidates": [{"cell": 0, "digit": 1}]}"#, theirs(200)),
    ("POST /exercises/{id}/reveal", "", theirs(200)),
    ("POST /players", "", anyone(201)),
    ("GET /server/invites/{code}", "", anyone(204)),
    ("GET /players/me", "", any_player(200)),
    ("PATCH /players/me", "", any_player(200)),
    ("DELETE /players/me", "", any_player(204)),
    ("GET /players/me/stats", "", any_player(200)),
    ("GET /dailies", "", anyone(200)),
    ("GET /dailies/{date}/times", "", any_player(200)),
    ("GET /players/me/dailies", "", any_player(200)),
    ("PATCH /players/me/dailies", r#"{"show_times": true}"#, any_player(200)),
    ("GET /players/me/coach", "", any_player(200)),
    ("GET /players/me/export", "", any_player(200)),
    ("GET /players/me/events", "", any_player(200)),
    ("GET /players/me/devices", "", any_player(200)),
    ("POST /players/me/devices", r#"{"label": "a"}"#, any_player(201)),
    ("DELETE /players/me/devices/{id}", "", theirs(204)),
    ("POST /pairings", "", any_player(201)),
    ("GET /pairings/{code}", "", theirs(200)),
    ("POST /pairings/{code}/claim", r#"{"merge": false}"#, anyone(201)),
    ("POST /sign-in", r#"{"token": "{token}", "merge": false}"#, anyone(200)),
    ("POST /sign-out", "", anyone(204)),
    ("POST /games", r#"{"difficulty": "easy"}"#, any_player(201)),
    ("GET /games", "", any_player(200)),
    ("GET /games/{id}", "", members(200)),
    ("GET /games/{id}/hint", "", members(200)),
    ("GET /games/{id}/steps", "", members(200)),
    ("GET /games/{id}/coach", "", members(200)),
    ("GET /games/{id}/history", "", members(200)),
    ("DELETE /games/{id}", "", members(204)),
    ("POST /games/{id}/leave", "", members(204)),
    ("GET /games/{id}/export", "", members(200)),
    ("GET /games/{id}/log", "", members(200)),
    ("GET /games/{id}/log/{version}/step", "", members(200)),
    ("GET /games/{id}/events", "", members(200)),
    ("POST /games/{id}/apply", r#"{"type": "pause"}"#, [401, 401, 404, 403, 200, 200]),
    ("POST /games/{id}/apply-batch", r#"{"commands": []}"#, [401, 401, 404, 403, 200, 200]),
    ("POST /games/{id}/invites", r#"{"role": "player"}"#, owner(201)),
    ("GET /games/{id}/invites", "", owner(200)),
    ("DELETE /games/{id}/invites", "", owner(204)),
    ("DELETE /games/{id}/players/{player}", "", owner(204)),
    ("GET /invites/{code}", "", anyone(200)),
    ("POST /invites/{code}/accept", "", any_player(200)),
    ("POST /races", r#"{"difficulty": "easy"}"#, any_player(201)),
    ("GET /races", "", any_player(200)),
    ("GET /races/{id}", "", racers(200)),
    ("DELETE /races/{id}", "", racers(204)),
    ("POST /races/{id}/leave", "", racers(204)),
    ("GET /races/{id}/events", "", racers(200)),
    ("POST /races/{id}/start", "", host(200)),
    ("POST /races/{id}/finish", "", host(200)),
    ("POST /races/{id}/rematch", "", host(201)),
    ("PATCH /races/{id}/racers/{player}", r#"{"name": "a"}"#, host(200)),
    ("DELETE /races/{id}/racers/{player}", "", host(204)),
];

/// Four players, and the owner's revoked device.
pub(super) struct Cast {
    revoked: Caller,
    stranger: Player,
    spectator: Player,
    player: Player,
    pub owner: Player,
}

impl Cast {
    pub fn new(server: &Server) -> Self {
        let [stranger, spectator, player, owner] = [(); 4].map(|()| server.player(""));
        let (device, revoked) = owner.new_device();
        revoked.me();
        owner.delete(&format!("/players/me/devices/{device}")).is(204);
        Self { revoked, stranger, spectator, player, owner }
    }

    /// Makes what the route's path names, in the state in which the owner's request works.
    pub fn stage(&self, server: &Server, path: &str) -> String {
        let Self { spectator, player, owner, .. } = self;
        if path.starts_with("/games/") {
            let game = owner.new_game();
            spectator.join(&game, "spectator");
            player.join(&game, "player");
            if path.ends_with("/coach") {
                game.solve();
            }
            path.replace("{id}", &game.id).replace("{version}", "1").replace("{player}", &player.id)
        } else if path.starts_with("/races/") {
            let race = owner.new_race();
            player.join_race(&race);
            let earlier_steps =
                ["finish", "rematch"].iter().position(|step| path.ends_with(step)).map_or(0, |at| at + 1);
            ["start", "finish"][..earlier_steps].iter().for_each(|step| drop(race.post(step).ok()));
            path.replace("{id}", &race.id).replace("{player}", &player.id)
        } else if path.starts_with("/exercises/") {
            path.replace("{id}", &owner.practise(json!({})).id)
        } else if path.starts_with("/server/invites/") {
            path.replace("{code}", &server.database.code_from(&["invite"]))
        } else if path.starts_with("/dailies/") {
            path.replace("{date}", &day(0))
        } else if path.starts_with("/invites/") {
            path.replace("{code}", &owner.new_game().invite("player"))
        } else if path.contains("{id}") {
            path.replace("{id}", &owner.new_device().0)
        } else {
            path.into()
        }
    }
}

#[test]
fn every_route_answers_every_kind_of_caller_as_it_should() {
    let server = Server::start();
    let mut cast = Cast::new(&server);
    for (route, body, expected) in ROUTES {
        let (method, template) = route.split_once(' ').unwrap();
        let (path, body) = (cast.stage(&server, template), body.replace("{token}", &cast.owner.token));
        let ask = |caller: &Caller| match path.starts_with("/pairings/") {
            true => caller.send(method, &path.replace("{code}", &cast.owner.pairing_code()), &body),
            false => caller.send(method, &path, &body),
        };
        if method != "GET" && expected[0] == 401 {
            ask(&server.cookie_of(&cast.owner)).refused(403, "forbidden");
            ask(&server.cookie_of(&cast.owner).header("origin", "https://other.example"))
                .refused(403, "forbidden");
        }
        let callers =
            [&server.nobody(), &cast.revoked, &cast.stranger, &cast.spectator, &cast.player, &cast.owner];
        for ((who, caller), status) in CALLERS.iter().zip(callers).zip(expected) {
            let reply = ask(caller);
            assert_eq!(reply.status, *status, "{route} by {who}: {}", reply.text());
        }
        if *route == "DELETE /players/me" {
            cast = Cast::new(&server);
        }
    }
}

#[test]
fn the_table_has_every_route_of_the_openapi_text_and_agrees_on_which_need_a_token() {
    let server = Server::start();
    let text = server.nobody().get("/openapi.json").ok();
    let mut described = BTreeSet::new();
    for (path, operations) in text["paths"].as_object().unwrap() {
        for (method, operation) in operations.as_object().unwrap() {
            let needs_token = operation["security"][0] != json!({});
            described.insert((format!("{} {path}", method.to_uppercase()), needs_token));
        }
    }
    let bare = |route: &str| route.split('?').next().unwrap().to_owned();
    let tabled = ROUTES.iter().map(|(route, _, expected)| (bare(route), expected[0] == 401)).collect();
    assert_eq!(Vec::from_iter(described.symmetric_difference(&tabled)), Vec::<&(String, bool)>::new());
}
