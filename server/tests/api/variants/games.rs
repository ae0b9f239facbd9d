//! One player's game: mistakes, conflicts, hints, the replay and exports.

use super::*;

#[test]
fn a_killer_has_mistakes_and_conflicts_and_outlives_a_crash() {
    let mut server = Server::start();
    let game = server.player("Ann").start_game(of(killer()));
    let before = game.play(enter(0, 4));
    let fields = ["variant", "size", "mistakes", "wrong", "conflicts", "gives_hints"];
    assert_eq!(before.pick(&fields), json!(["killer", 4, 1, [0], [0], true]));
    assert_eq!(before["rules"]["rules"][0], json!({"type": "cage", "cells": [0, 1], "sum": 3}));
    assert_eq!(before["rules"]["title"], "<b>Cages</b>");

    server.restart();
    let kept = ["rules", "values", "conflicts", "mistakes", "rating", "candidates"];
    assert_eq!(game.view().pick(&kept), before.pick(&kept));
    let latin = fill(&game, &grid(["3412", "1234", "2143", "4321"]));
    assert!(latin["status"] == "playing" && latin["conflicts"] != json!([]));
    assert_eq!(fill(&game, &solution())["status"], "solved");
}

#[test]
fn a_cell_or_digit_beyond_the_board_is_refused_and_changes_nothing() {
    let server = Server::start();
    let ann = server.player("Ann");
    let game = ann.start_game(of(killer()));
    assert!(game.apply(enter(4, 1)).refused(400, "bad_request").contains("off a 4×4 board"));
    assert!(game.apply(enter(0, 5)).refused(400, "bad_request").contains("no digit 5"));
    assert_eq!(game.batch([enter(0, 1), json!({"type": "select", "cells": [36]})]).is(400)["index"], 1);
    assert_eq!(game.view()["version"], 0);

    let from = |rows| json!({"puzzle": killer().to_string(), "position": {"values": grid(rows)}});
    ann.post("/games", from(["10002", "", "", ""])).refused(400, "bad_request");
    assert_eq!(server.database.count("games"), 1);
    assert_eq!(ann.start_game(from(["12", "", "", ""])).view()["values"], grid(["12", "", "", ""]));
}

#[test]
fn hints_finish_a_game_and_its_replay_has_the_same_steps() {
    let mut server = Server::start();
    let game = server.player("Ann").start_game(of(killer()));
    let mut reply = game.batch(vec![json!({"type": "take_hint"}); 100]).ok();
    assert_eq!(reply["game"].pick(&["status", "values", "mistakes"]), json!(["solved", solution(), 0]));
    server.restart();
    let (hints, mut values) = (reply["results"].take().each("hint"), vec![b'0'; 81]);
    for (index, entry) in game.log().iter().enumerate() {
        assert_eq!(game.get(&format!("/log/{}/step", entry["version"])).ok()["step"], hints[index]);
        for change in entry["changes"].as_array().unwrap() {
            let digit = change["after"]["value"].as_u64().unwrap_or(0) as u8;
            values[change["cell"].as_u64().unwrap() as usize] = b'0' + digit;
        }
    }
    assert_eq!(values, solution().as_bytes());
}

#[test]
fn only_a_form_that_holds_the_rules_exports_them() {
    let server = Server::start();
    let ann = server.player("Ann");
    let game = ann.start_game(of(killer()));
    for form in ["", "line", "grid", "sdk", "ss", "csv", "json", "opensudoku", "pencil_marks", "hodoku"] {
        let refusal = game.get(&format!("/export?format={form}")).refused(400, "bad_request");
        assert!(refusal.contains("`fpuzzles`"), "{refusal}");
    }
    let text = ann.header("accept", "text/plain").get(&game.path("")).text();
    assert!(text.starts_with("+-----+-----+\n") && text.contains("4×4 killer puzzle"), "{text}");

    let small = ann.start_game(json!({"size": 4}));
    for (game, form) in [(game, "fpuzzles"), (ann.new_game(), "fpuzzles"), (small, "line")] {
        let copy = ann.start_game(json!({"puzzle": game.get(&format!("/export?format={form}")).text()}));
        assert_eq!(copy.view().pick(&["givens", "rules"]), game.view().pick(&["givens", "rules"]));
    }
}

#[test]
fn statistics_keep_each_kind_apart_and_outlive_the_games() {
    let server = Server::start();
    let ann = server.player("Ann");
    ann.new_game().solve();
    let mut before = ann.stats(&day(0));
    assert_eq!(before["kinds"].take(), json!([]));

    let game = ann.start_game(of(killer()));
    let solved = fill(&game, &solution());
    game.delete("").is(204);
    ann.start_game(json!({"size": 6, "difficulty": "easy"}));
    let mut after = ann.stats(&day(0));
    let kinds = after["kinds"].take();
    assert_eq!(after, before);
    assert_eq!((kinds.each("variant"), kinds.each("size")), (json!(["classic", "killer"]), json!([6, 4])));
    assert_eq!(kinds[0]["difficulties"][0].pick(&["started", "solved"]), json!([1, 0]));
    let mut rows = kinds[1]["difficulties"].as_array().unwrap().iter();
    let row = rows.find(|row| row["difficulty"] == solved["difficulty"]).unwrap();
    assert_eq!(row.pick(&["solved", "best_ms"]), json!([1, solved["elapsed_ms"]]));
}
