//! `/puzzles`, which needs no token.

use crate::harness::*;

#[test]
fn solving_tells_none_one_or_many() {
    let server = Server::start();
    let solve = |puzzle: &str| server.nobody().post("/puzzles/solve", json!({"puzzle": puzzle})).ok();
    let fields = ["solutions", "solution", "conflicts"];
    assert_eq!(solve(GIVENS).pick(&fields), json!(["one", SOLUTION, []]));
    assert_eq!(solve(&format!("7{}", &GIVENS[1..])).pick(&fields), json!(["none", null, [0, 1]]));
    assert_eq!(solve(&format!("2{}", &GIVENS[1..])).pick(&fields), json!(["none", null, []]));
    let many = solve(&"0".repeat(81));
    assert_eq!(many["solutions"], "many");
    assert_eq!(solve(&many["solution"].text())["solutions"], "one");
}

#[test]
fn any_other_body_is_read_as_the_file_itself_whatever_its_type() {
    let server = Server::start();
    let utf16: Vec<u8> = format!("\u{feff}{GIVENS}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for kind in ["application/x-www-form-urlencoded", "application/json", "application/octet-stream"] {
        for file in [GIVENS.replace('0', ".").into_bytes(), utf16.clone()] {
            let reply = server.nobody().header("content-type", kind).send("POST", "/puzzles/solve", file);
            assert_eq!(reply.ok()["solution"], SOLUTION);
        }
    }
    let list = format!("{GIVENS}\n{GIVENS}\n");
    let puzzles = server.nobody().send("POST", "/puzzles/parse", list).ok()["puzzles"].take();
    assert_eq!(puzzles.each("givens"), json!([GIVENS, GIVENS]));
}

#[test]
fn a_generated_puzzle_is_explained_to_its_solution_at_its_rating() {
    let server = Server::start();
    let post = |route: &str, body| server.nobody().post(&format!("/puzzles/{route}"), body).ok();
    let made = post("generate", json!({"difficulty": "hard"}));
    let [explained, rated, solved] =
        ["explain", "rate", "solve"].map(|route| post(route, json!({"puzzle": made["givens"]})));
    for reply in [&explained, &rated] {
        assert_eq!(reply.pick(&["difficulty", "rating"]), json!(["hard", made["rating"]]));
    }
    let mut grid = made["givens"].text().into_bytes();
    for place in
        explained["steps"].as_array().unwrap().iter().flat_map(|step| step["place"].as_array().unwrap())
    {
        grid[place["cell"].as_u64().unwrap() as usize] = b'0' + place["digit"].as_u64().unwrap() as u8;
    }
    assert_eq!(solved["solution"], String::from_utf8(grid).unwrap());
}

#[test]
fn a_seed_gives_its_puzzle_again_on_any_server() {
    let servers = [Server::start(), Server::start()];
    for order in [json!({}), json!({"level": 3}), json!({"variant": "killer", "size": 6})] {
        let make = |server: usize, seed: Value| {
            let mut order = order.clone();
            order["seed"] = seed;
            servers[server].nobody().post("/puzzles/generate", order)
        };
        let first = make(0, json!(u64::MAX)).ok();
        assert_eq!(make(1, json!(u64::MAX)).ok(), first);
        assert_ne!(make(0, json!(7)).ok(), first);
        assert_ne!(make(0, Value::Null).ok(), make(0, Value::Null).ok());
        assert!(make(0, json!(-1)).refused(400, "bad_request").contains("`seed`"));
    }
}

#[test]
fn the_trials_of_backtracking_end_on_the_solution() {
    let server = Server::start();
    let reply = server.nobody().send("POST", "/puzzles/backtrack", GIVENS).ok();
    let mut grid = GIVENS.as_bytes().to_vec();
    for (cell, digit) in serde_json::from_value::<Vec<(usize, u8)>>(reply["trials"].clone()).unwrap() {
        grid[cell] = b'0' + digit;
    }
    assert_eq!((&reply["complete"], &grid[..]), (&json!(true), SOLUTION.as_bytes()));
}

#[test]
fn rating_and_explaining_need_one_puzzle_with_one_solution() {
    let server = Server::start();
    for route in ["/puzzles/rate", "/puzzles/explain"] {
        let send = |file: String| server.nobody().send("POST", route, file);
        send(String::new()).refused(400, "bad_request");
        send(GIVENS[1..].into()).refused(422, "unreadable_puzzle");
        send(format!("2{}", &GIVENS[1..])).refused(422, "no_solution");
        send("0".repeat(81)).refused(422, "many_solutions");
        send(format!("{GIVENS}\n{GIVENS}")).refused(422, "many_puzzles");
    }
}

#[test]
fn a_file_with_a_puzzle_member_is_not_taken_for_a_request() {
    let server = Server::start();
    let post = |route: &str, body| server.nobody().post(route, body);
    let named = post("/puzzles/parse", json!({"name": "Monday", "puzzle": GIVENS})).ok();
    assert_eq!(named["puzzles"], json!([{"givens": GIVENS, "name": "Monday"}]));
    assert_eq!(
        post("/puzzles/solve", json!({"puzzle": GIVENS, "solution": SOLUTION})).ok()["givens"],
        GIVENS
    );
}

#[test]
fn a_puzzle_beside_one_that_cannot_be_read_is_not_taken_in_its_place() {
    let server = Server::start();
    let text = json!({"puzzle": format!("{}\n{GIVENS}", &GIVENS[1..])});
    for reply in
        [server.nobody().post("/puzzles/solve", text.clone()), server.player("Ann").post("/games", text)]
    {
        assert!(reply.refused(422, "unreadable_puzzle").contains("line 1 has 80 cells"));
    }
}

#[test]
fn givens_with_no_solution_have_their_suspects_named() {
    let server = Server::start();
    let suspects =
        |puzzle: String| server.nobody().send("POST", "/puzzles/solve", puzzle).ok()["suspects"].take();
    assert_eq!(suspects(GIVENS.into()), json!([]));
    assert!(suspects(GIVENS.replacen('7', "2", 1)).as_array().unwrap().contains(&json!(1)));
}
