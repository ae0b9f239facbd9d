//! Every step of a position, of a puzzle or beside a game's hint.

use crate::harness::*;

fn placed(steps: &Value) -> Vec<(usize, u8)> {
    let places = steps.as_array().unwrap().iter().flat_map(|step| step["place"].as_array().unwrap());
    let read =
        |each: &Value| (each["cell"].as_u64().unwrap() as usize, each["digit"].as_u64().unwrap() as u8);
    places.map(read).collect()
}

#[test]
fn a_puzzles_steps_go_by_the_digits_and_strikes_of_its_position() {
    let server = Server::start();
    let steps = |body| server.nobody().post("/puzzles/steps", body).ok()["steps"].take();
    let fresh = placed(&steps(json!({"puzzle": GIVENS})));
    assert!(fresh.len() > 5 && fresh.iter().all(|&(cell, digit)| SOLUTION.as_bytes()[cell] == b'0' + digit));

    let all_but_one = json!({"values": format!("0{}", &SOLUTION[1..])});
    let last = steps(json!({"puzzle": GIVENS, "position": all_but_one}));
    assert_eq!((&last[0]["technique"], placed(&last)[0]), (&json!("full_house"), (0, 4)));

    let cell = BLANKS.into_iter().find(|&cell| fresh.iter().all(|&(own, _)| own != cell)).unwrap();
    let (digit, mut struck) = (SOLUTION.as_bytes()[cell] - b'0', vec![0; 81]);
    struck[cell] = 511 ^ 1 << (digit - 1);
    let narrowed = steps(json!({"puzzle": GIVENS, "position": {"values": GIVENS, "struck": struck}}));
    assert!(placed(&narrowed).contains(&(cell, digit)));
    assert_eq!(steps(json!({"puzzle": SOLUTION})), json!([]));
}

#[test]
fn a_position_that_clashes_or_changes_a_given_has_no_steps() {
    let server = Server::start();
    let ask = |start: &str| {
        let position = json!({"values": format!("{start}{}", &GIVENS[2..])});
        server.nobody().post("/puzzles/steps", json!({"puzzle": GIVENS, "position": position}))
    };
    ask("77").refused(422, "no_solution");
    assert!(ask("02").refused(400, "bad_request").contains("r1c2"));
}

#[test]
fn a_games_steps_are_shown_only_beside_a_counted_hint() {
    let server = Server::start();
    let game = server.player("Ann").new_game();
    let watching = server.player("Bob").join(&game, "spectator");
    let none = json!([0, []]);
    assert_eq!(game.get("/steps").ok().pick(&["total", "steps"]), none);

    let hint = game.apply(json!({"type": "hint"})).ok()["hint"].take();
    let page = watching.get("/steps?limit=3").ok();
    assert_eq!((&page["steps"][0], page["steps"].as_array().unwrap().len()), (&hint, 3));
    assert_eq!(game.get("/steps?skip=2").ok()["steps"][0], page["steps"][2]);
    assert_eq!(game.get(&format!("/steps?skip={}", page["total"])).ok()["steps"], json!([]));
    assert_eq!(game.view()["hints_used"], 1);

    game.play(wrong(0));
    assert_eq!(game.get("/steps").ok().pick(&["total", "steps"]), none);
    game.play(json!({"type": "hint"}));
    assert_eq!(game.get("/steps").ok().pick(&["total", "steps"]), none);
}

#[test]
fn the_steps_of_a_killer_use_its_cages() {
    let server = Server::start();
    let game = server.player("Ann").start_game(json!({"variant": "killer", "size": 6, "difficulty": "hard"}));
    game.play(json!({"type": "hint"}));
    let steps = game.get("/steps?limit=200").ok()["steps"].take();
    assert!(
        steps.as_array().unwrap().iter().any(|step| step["rules"].is_array() && step["lesson"] == "killer")
    );
}
