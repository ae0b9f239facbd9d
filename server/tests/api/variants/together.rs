//! Shared boards and races under other rules.

use super::*;

#[test]
fn a_second_seat_plays_by_the_same_rules_and_gets_a_result() {
    let server = Server::start();
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let game = ann.start_game(of(killer()));
    assert_eq!(accept(&bob, &game.invite("player"))["game"]["rules"], game.view()["rules"]);
    let mut stream = game.follow();
    let played = bob.game(&game.id).play(enter(0, 4));
    let seen = stream.until("game", |view| view["version"] == played["version"]);
    assert_eq!(seen.pick(&["rules", "conflicts"]), json!([played["rules"], [0]]));
    assert_eq!(fill(&game, &solution())["status"], "solved");
    assert_eq!(bob.stats(&day(0))["kinds"].each("variant"), json!(["killer"]));
}

#[test]
fn a_race_deals_its_rules_to_each_racer_after_a_crash_too() {
    let mut server = Server::start();
    let [ann, bob, late] = ["Ann", "Bob", "Late"].map(|name| server.player(name));
    let race = ann.host_race(of(killer()));
    assert!(accept(&bob, &race.code)["race"].get("rules").is_none());
    server.restart();
    assert_eq!(race.post("start").ok().pick(&["variant", "size", "blanks"]), json!(["killer", 4, 16]));
    let [bobs, lates] =
        [&bob, &late].map(|racer| racer.game(&accept(racer, &race.code)["race"]["game"].text()));
    assert_eq!(lates.view()["rules"], race.game().view()["rules"]);
    lates.batch([enter(0, 1), enter(1, 4)]).ok();
    fill(&bobs, &solution());
    let racers = race.post("finish").ok()["racers"].take();
    let standings = ["filled", "mistakes", "place"].map(|field| racers.each(field));
    assert_eq!(standings, [json!([0, 16, 1]), json!([0, 0, 1]), json!([null, 1, null])]);
}

#[test]
fn a_rematch_is_of_the_same_kind() {
    let server = Server::start();
    let race = server.player("Ann").host_race(json!({"size": 6, "difficulty": "easy"}));
    race.post("start").ok();
    race.post("finish").ok();
    let sequel = race.post("rematch").created();
    assert_eq!(sequel.pick(&["variant", "size", "difficulty"]), json!(["classic", 6, "easy"]));
}

#[test]
fn a_hint_is_there_for_every_member_until_the_board_changes_and_counts_once() {
    let mut server = Server::start();
    let [ann, bob, eve] = ["Ann", "Bob", "Eve"].map(|name| server.player(name));
    let game = ann.start_game(of(killer()));
    let is_listed_as_shared = || ann.get("/games?rules=any").ok()["games"].each("shared");
    accept(&eve, &game.invite("spectator"));
    assert_eq!(is_listed_as_shared(), json!([false]));
    let seat = accept(&bob, &game.invite("player"))["game"]["you"]["seat"].take();
    assert_eq!(is_listed_as_shared(), json!([true]));
    let (bobs, eves) = (bob.game(&game.id), eve.game(&game.id));
    assert_eq!(eves.get("/hint").ok(), json!({"version": 2, "step": null}));

    let step = bobs.apply(json!({"type": "hint"})).ok()["hint"].take();
    game.apply(json!({"type": "hint"})).ok();
    assert_eq!(eves.get("/hint").ok(), json!({"version": 3, "step": step}));
    server.restart();
    assert_eq!(game.get("/hint").ok()["step"], step);
    assert_eq!(game.view().pick(&["hinted_by", "hints_used"]), json!([seat, 1]));

    assert!(game.play(enter(0, 1)).get("hinted_by").is_none());
    assert_eq!(game.get("/hint").ok()["step"], json!(null));
}
