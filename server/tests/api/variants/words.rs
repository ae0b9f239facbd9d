//! Puzzles with a rule that stands only in their text.

use super::*;

fn in_words() -> Value {
    board(json!({"ruleset": "The top row counts up, and so on."}))
}

fn with_solution(mut puzzle: Value) -> Value {
    puzzle["solution"] =
        solution().bytes().filter(|&digit| digit != b'0').map(|digit| digit - b'0').collect();
    puzzle
}

#[test]
fn it_is_played_against_its_own_solution_with_no_hints() {
    let mut server = Server::start();
    let ann = server.player("Ann");
    let race = ann.host_race(of(with_solution(in_words())));
    assert_eq!(race.post("start").ok()["difficulty"], Value::Null);
    let games = [ann.start_game(of(with_solution(in_words()))), race.game()];
    server.restart();
    for game in games {
        let view = game.view();
        let fields = ["variant", "counts_mistakes", "gives_hints", "rating"];
        assert_eq!(view.pick(&fields), json!(["other", true, false, null]));
        assert!(
            view["rules"]["rule_in_words"] == true && view["warnings"][0].text().contains("only in its text")
        );
        assert_eq!(game.apply(json!({"type": "hint"})).ok()["reason"], "not_allowed");
        let other = fill(&game, &grid(["3412", "1234", "2143", "4321"]));
        assert_eq!(other.pick(&["status", "mistakes"]), json!(["playing", 8]));
        assert_eq!(fill(&game, &solution())["status"], "solved");
    }
    assert_eq!(ann.stats(&day(0))["kinds"][0]["unrated"]["solved"], 2);
}

#[test]
fn without_a_solution_it_counts_no_mistakes_and_cannot_be_raced() {
    let server = Server::start();
    let ann = server.player("Ann");
    let solved = fill(&ann.start_game(of(in_words())), &solution());
    assert_eq!(solved.pick(&["status", "counts_mistakes", "gives_hints"]), json!(["solved", false, false]));
    for route in ["/races", "/puzzles/rate", "/puzzles/explain"] {
        ann.post(route, of(in_words())).refused(422, "rule_in_words");
    }
    let reply = ann.post("/puzzles/solve", of(in_words())).ok();
    assert_eq!(reply.pick(&["solutions", "warnings"]), json!(["many", solved["warnings"]]));
    let with = ann.post("/puzzles/solve", of(with_solution(in_words()))).ok();
    assert_eq!([&reply["has_own_solution"], &with["has_own_solution"]], [false, true]);
}

#[test]
fn where_no_board_meets_the_known_rules_the_houses_alone_decide() {
    let mut server = Server::start();
    let (ann, mut puzzle) = (server.player("Ann"), in_words());
    puzzle["killercage"] = json!([{"cells": ["R1C1", "R1C2"], "value": "2"}]);
    let game = ann.start_game(of(puzzle.clone()));
    server.restart();
    let clashing = fill(&game, &grid(["2234", "3412", "2143", "4321"]));
    assert_eq!(clashing.pick(&["status", "conflicts"]), json!(["playing", [0, 1, 18]]));
    assert_eq!(fill(&game, &solution()).pick(&["status", "conflicts"]), json!(["solved", []]));

    puzzle["grid"][3] = json!(vec![json!({"value": 1, "given": true}); 4]);
    ann.post("/games", of(puzzle)).refused(422, "no_solution");
}

#[test]
fn a_links_own_solution_changes_no_view_export_or_reading() {
    let server = Server::start();
    let ann = server.player("Ann");
    let shown = |puzzle: Value| {
        let game = ann.start_game(of(puzzle.clone()));
        let mut view = game.view();
        for field in ["id", "elapsed_ms", "counts_mistakes"] {
            view[field].take();
        }
        let [parsed, mut solved] = ["parse", "solve"]
            .map(|route| ann.post(&format!("/puzzles/{route}?rules=any"), of(puzzle.clone())).ok());
        // Like `counts_mistakes`, it says only that there is one.
        solved["has_own_solution"].take();
        (view, game.get("/export?format=fpuzzles").text(), parsed, solved)
    };
    for puzzle in [in_words(), killer()] {
        assert_eq!(shown(with_solution(puzzle.clone())), shown(puzzle));
    }
}

#[test]
fn drawings_of_no_known_rule_are_told_of() {
    let server = Server::start();
    let (ann, mut drawn) = (server.player("Ann"), killer());
    drawn["line"] = json!([{"lines": [["R1C1", "R2C2"]], "outlineC": "#000000", "width": 0.2}]);
    let view = ann.start_game(of(drawn)).view();
    assert!(view["gives_hints"] == true && view["warnings"][0].text().contains("drawings"));
    assert!(ann.start_game(of(killer())).view().get("warnings").is_none());
}
