//! Fresh puzzles of a level, and those that need a technique.

use crate::harness::*;

#[test]
fn a_level_is_asked_for_and_told_wherever_a_difficulty_is() {
    let server = Server::start();
    let ann = server.player("Ann");
    let told = |value: &Value| value.pick(&["level", "difficulty"]);
    for (level, difficulty) in [(1, "easy"), (3, "medium"), (5, "hard"), (8, "diabolical")] {
        let (wish, expected) = (json!({"level": level}), json!([level, difficulty]));
        let made = ann.post("/puzzles/generate", wish.clone()).ok();
        assert_eq!(told(&made), expected);
        assert_eq!(told(&ann.post("/puzzles/rate", json!({"puzzle": made["givens"]})).ok()), expected);
        assert_eq!(told(&ann.start_game(wish).view()), expected);
        assert_eq!(told(&ann.get("/games").ok()["games"][0]), expected);
    }
    let killer = ann.start_game(json!({"variant": "killer", "size": 4}));
    assert_eq!(told(&killer.view()), json!([null, "easy"]));
}

#[test]
fn a_rematch_keeps_to_its_races_level() {
    let server = Server::start();
    let race = server.player("Ann").host_race(json!({"level": 4}));
    assert_eq!(race.view()["level"], 4);
    ["start", "finish"].into_iter().for_each(|step| drop(race.post(step).ok()));
    assert_eq!(race.post("rematch").created()["level"], 4);
}

#[test]
fn hints_come_to_the_technique_that_a_game_was_made_for() {
    let server = Server::start();
    let game = server.player("Ann").start_game(json!({"technique": "swordfish"}));
    let mut hints = (0..150).map(|_| game.apply(json!({"type": "take_hint"})).ok()["hint"].take());
    let hint = hints.find(|hint| hint["technique"] == "swordfish").expect("no hint was a swordfish");
    assert_eq!(hint["lesson"], "swordfish");
}

#[test]
fn a_wish_that_cannot_be_met_is_told_why() {
    let server = Server::start();
    let ann = server.player("Ann");
    for (wish, cause) in [
        (json!({"level": 0}), "1 to 9"),
        (json!({"level": 10}), "1 to 9"),
        (json!({"level": 3, "difficulty": "medium"}), "just one of"),
        (json!({"level": 3, "technique": "x_wing"}), "just one of"),
        (json!({"level": 3, "size": 6}), "classic 9×9"),
        (json!({"technique": "x_wing", "variant": "killer"}), "classic 9×9"),
        (json!({"technique": "innies_and_outies"}), "x_wing"),
        (json!({"technique": "x-wing"}), "technique"),
    ] {
        for path in ["/games", "/puzzles/generate"] {
            let detail = ann.post(path, wish.clone()).refused(400, "bad_request");
            assert!(detail.contains(cause), "{wish}: {detail}");
        }
    }
    ann.post("/games", json!({"level": 3, "daily": day(0)})).refused(400, "bad_request");
    ann.post("/games", json!({"level": 3, "puzzle": GIVENS})).refused(400, "bad_request");
}

#[test]
fn a_games_id_is_repeated_only_for_the_same_level() {
    let server = Server::start();
    let ann = server.player("Ann");
    let start = |level: u8| ann.post("/games", json!({"id": "once", "level": level}));
    assert_eq!(start(4).created()["givens"], start(4).ok()["givens"]);
    start(5).refused(409, "id_reused");
}
