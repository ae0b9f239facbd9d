//! `/puzzles` under other rules.

use super::*;

#[test]
fn a_killer_is_solved_rated_explained_and_backtracked_by_its_rules() {
    let server = Server::start();
    let [solved, rated, explained, tried] = ["solve", "rate", "explain", "backtrack"]
        .map(|route| server.nobody().post(&format!("/puzzles/{route}"), of(killer())).ok());
    assert_eq!(solved.pick(&["solutions", "solution", "variant"]), json!(["one", solution(), "killer"]));
    assert_eq!(rated["rating"], explained["rating"]);

    let steps = explained["steps"].as_array().unwrap().iter();
    let placed =
        steps.flat_map(|step| step["place"].as_array().unwrap()).map(|each| each.pick(&["cell", "digit"]));
    for trials in [placed.collect(), tried["trials"].clone()] {
        let mut values = vec![b'0'; 81];
        for (cell, digit) in serde_json::from_value::<Vec<(usize, u8)>>(trials).unwrap() {
            values[cell] = b'0' + digit;
        }
        assert_eq!(values, solution().as_bytes());
    }
}

#[test]
fn givens_that_break_a_cage_are_named() {
    let server = Server::start();
    let mut broken = killer();
    broken["grid"][0][0] = json!({"value": 4, "given": true});
    let solved = server.nobody().post("/puzzles/solve", of(broken.clone())).ok();
    assert_eq!(solved.pick(&["solutions", "conflicts"]), json!(["none", [0]]));
    let refusal = server.player("Ann").post("/games", of(broken)).is(422);
    assert_eq!(refusal.pick(&["code", "conflicts"]), json!(["no_solution", [0]]));
}

#[test]
fn what_is_generated_or_parsed_can_be_sent_as_a_puzzle() {
    let server = Server::start();
    let ann = server.player("Ann");
    let made = ann.post("/puzzles/generate", json!({"size": 6})).ok();
    let parsed = ann.post("/puzzles/parse?rules=any", killer()).ok()["puzzles"][0].take();
    for puzzle in [made, parsed] {
        let fields = ["givens", "rules"];
        assert_eq!(ann.start_game(of(puzzle.clone())).view().pick(&fields), puzzle.pick(&fields));
    }
}

#[test]
fn a_file_of_very_many_links_is_refused_by_its_limit() {
    let server = Server::start();
    let link = server.player("Ann").start_game(of(killer())).get("/export?format=fpuzzles").text();
    let parse = |links| server.nobody().send("POST", "/puzzles/parse?rules=any", link.repeat(links));
    assert_eq!(parse(50).ok()["puzzles"].as_array().unwrap().len(), 50);
    assert!(parse(2000).refused(422, "unreadable_puzzle").contains("1024"));
}

#[test]
fn a_puzzle_is_converted_without_its_solution_or_refused_by_a_form_that_cannot_hold_it() {
    let server = Server::start();
    let anyone = server.nobody();
    let mut with_solution = killer();
    with_solution["solution"] = json!([1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]);
    let convert = |puzzle, form: &str| anyone.post(&format!("/puzzles/convert?format={form}"), of(puzzle));
    let link = convert(with_solution, "fpuzzles").ok()["text"].take();
    assert_eq!(link, convert(killer(), "fpuzzles").ok()["text"]);
    let rules = |body| anyone.post("/puzzles/solve", body).ok()["rules"].take();
    assert_eq!(rules(json!({"puzzle": link})), rules(of(killer())));
    assert!(convert(killer(), "sdk").refused(400, "bad_request").contains("fpuzzles"));
    assert!(convert(killer(), "pdf").refused(400, "bad_request").contains("format"));
}
