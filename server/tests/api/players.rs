//! Making, changing and deleting a player.

use crate::harness::*;

#[test]
fn a_player_is_made_in_one_call_and_only_a_hash_of_the_token_is_stored() {
    let server = Server::start();
    let made = server.nobody().send("POST", "/players", "").created();
    let me = server.nobody().bearer(&made["token"].text()).me();
    assert_eq!(me, json!({"id": made["player"]["id"], "name": "", "settings": {}}));
    let stored = server.database.texts("SELECT id || player || token_digest || label FROM devices");
    assert!(stored.len() == 1 && !stored[0].contains(&made["token"].text()[3..]));
}

#[test]
fn a_browser_that_has_a_valid_cookie_stays_who_it_is() {
    let server = Server::start();
    let ann = server.player("Ann");
    let again = server.browser_of(&ann).post("/players", json!({"name": "Other"})).ok();
    assert_eq!(again, json!({"player": {"id": ann.id, "name": "Ann"}}));
    server.nobody().header("cookie", "ninefold=stale").post("/players", json!({})).created();
}

#[test]
fn a_name_and_settings_change_apart_and_follow_the_player() {
    let mut server = Server::start();
    let ann = server.player("Ann");
    let settings = json!({"theme": "dark", "deep": [1, {"nul": "\0"}]});
    ann.patch("/players/me", json!({"settings": settings})).ok();
    ann.patch("/players/me", json!({"name": "  Anna "})).ok();
    server.restart();
    assert_eq!(ann.new_device().1.me(), json!({"id": ann.id, "name": "Anna", "settings": settings}));
    assert_eq!(ann.patch("/players/me", json!({"settings": {"a": 1}})).ok()["settings"], json!({"a": 1}));
}

#[test]
fn a_name_stays_text_wherever_it_shows() {
    let server = Server::start();
    let owner = server.player("Ann");
    for name in
        ["<script>alert(1)</script>", "'); DROP TABLE players; --", "\"},\\n data: $1 %s ?", "数独 🧩"]
    {
        let guest = server.player(name);
        let game = guest.join(&owner.new_game(), "player");
        assert_eq!(game.follow().first("game")["players"].each("name"), json!(["Ann", name]));
        assert_eq!(game.log()[0]["name"], name);
        let race = guest.new_race();
        assert_eq!(race.follow().first("race")["racers"][0]["name"], name);
        assert_eq!(server.nobody().get(&format!("/invites/{}", race.code)).ok()["host"], name);
    }
}

#[test]
fn a_name_is_one_line() {
    let server = Server::start();
    for name in ["a\nb", "a\rb", "a\0b", "a\u{1b}[2Jb", "a\u{85}b", "a\u{2028}b", "a\u{2029}b"] {
        let detail = server.nobody().post("/players", json!({"name": name})).refused(400, "bad_request");
        assert!(detail.contains("`name`"), "{detail}");
    }
}

#[test]
fn a_name_can_be_seen_and_leaves_the_text_around_it_alone() {
    let server = Server::start();
    let stored = |name: &str| server.player(name).me()["name"].text();
    for (typed, kept) in [
        ("\u{202e}Ann", "Ann"),
        ("A\u{200b}nn\u{3164} ", "Ann"),
        ("\u{2067}\u{301}Ann\u{200f}", "Ann"),
        (" ", ""),
    ] {
        assert_eq!(stored(typed), kept);
    }
    for whole in ["👩\u{200d}🔬 ❤\u{fe0f}", "مهدی\u{200c}زاده", "Zoe\u{308}", "अनुष्का"]
    {
        assert_eq!(stored(whole), whole);
    }
    for unseen in ["\u{200b}", "\u{3164}", "\u{202e}", "\u{2800} \u{200d}", "\u{fe0f}\u{115f}"] {
        let detail = server.nobody().post("/players", json!({"name": unseen})).refused(400, "bad_request");
        assert!(detail.contains("can be seen"), "{detail}");
    }
    let old = server.player("Old");
    server.database.execute("UPDATE players SET name = '\u{202e}Old' WHERE name = 'Old'");
    assert_eq!(old.me()["name"], "Old");
}

#[test]
fn a_new_name_and_settings_reach_every_open_stream() {
    let server = Server::start();
    let ann = server.player("Ann");
    let mut account = ann.follow("/players/me/events");
    assert_eq!(account.first("player"), ann.me());
    let streams = [account, ann.new_game().follow(), ann.new_race().follow()];
    let changed = ann.new_device().1.patch("/players/me", json!({"name": "Ida", "settings": {"a": 1}})).ok();
    streams.into_iter().for_each(|mut stream| drop(stream.until("player", |me| *me == changed)));
}

#[test]
fn the_accounts_stream_follows_its_races_and_ends_with_its_device() {
    let server = Server::start();
    let (race, bob) = (server.player("Ann").new_race(), server.player("Bob"));
    let (device, phone) = bob.new_device();
    let mut stream = phone.follow("/players/me/events");
    let mut lists = |statuses: Value| stream.until("races", |list| list["races"].each("status") == statuses);
    lists(json!([]));
    bob.join_race(&race);
    lists(json!(["waiting"]));
    race.post("start").ok();
    lists(json!(["running"]));
    race.post("finish").ok();
    lists(json!([]));
    bob.delete(&format!("/players/me/devices/{device}")).is(204);
    stream.ends();
}

#[test]
fn the_accounts_stream_tells_of_a_solve_and_of_a_merge() {
    let server = Server::start();
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let [mut anns, mut bobs] = [&ann, &bob].map(|player| player.follow("/players/me/events"));
    ann.new_game().solve();
    assert_eq!(anns.first("results"), json!({}));
    ann.merge_into(&bob);
    assert_eq!(bobs.first("results"), json!({}));
}

#[test]
fn deleting_a_player_takes_their_devices_and_the_games_that_nobody_else_plays_in() {
    let server = Server::start();
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let (game, spare, code) = (ann.new_game(), ann.new_device().1, ann.pairing_code());
    game.play(right(0));
    ann.new_race();
    let watched = bob.join(&game, "spectator");
    let streams = [game.follow(), watched.follow()];

    ann.delete("/players/me").is(204);
    streams.into_iter().for_each(|stream| drop(stream.ends()));
    spare.get("/players/me").refused(401, "unauthorized");
    watched.get("").refused(404, "not_found");
    server.nobody().claim(&code, json!({})).refused(404, "not_found");
    for table in ["games", "entries", "members", "invites", "pairings", "races", "racers"] {
        assert_eq!(server.database.count(table), 0, "{table}");
    }
    assert_eq!(server.database.texts("SELECT name FROM players"), ["Bob"]);
}

#[test]
fn a_deleted_owners_game_passes_to_its_longest_standing_player() {
    let mut server = Server::start();
    let [ann, bob, cat, dan] = ["Ann", "Bob", "Cat", "Dan"].map(|name| server.player(name));
    let game = ann.new_game();
    game.play(right(0));
    bob.join(&game, "spectator");
    let (cats, dans) = (cat.join(&game, "player"), dan.join(&game, "player"));
    let mut stream = cats.follow();

    ann.delete("/players/me").is(204);
    assert_eq!(stream.version(5)["you"]["role"], "owner");
    server.restart();
    let view = dans.view();
    assert_eq!(view["players"].each("role"), json!(["spectator", "owner", "player"]));
    assert_eq!(&view["values"].text()[..1], &SOLUTION[..1]);
    assert_eq!(Value::from(dans.log()).each("name"), json!([null, "Bob", "Cat", "Dan", null]));
    cats.invite("player");
}

#[test]
fn a_deleted_hosts_race_goes_on_under_its_earliest_racer() {
    let server = Server::start();
    let [ann, bob, cat] = ["Ann", "Bob", "Cat"].map(|name| server.player(name));
    let race = ann.new_race();
    let (bobs, _) = (bob.join_race(&race), cat.join_race(&race));
    race.post("start").ok();
    ann.delete("/players/me").is(204);
    assert_eq!(bobs.post("finish").ok()["racers"].each("name"), json!(["Bob", "Cat"]));
}
