//! What the coach makes of a player's games.

use crate::harness::*;

/// A game whose next step is an X-wing, from a position so that no hint led there.
fn stuck(player: &Caller) -> (Game, Value) {
    let exercise = player.practise(json!({"technique": "x_wing", "own": false}));
    (player.start_game(exercise.position()), exercise.view())
}

fn mistake(game: &Game) -> Value {
    let view = game.view();
    let solution =
        game.caller.post("/puzzles/solve", json!({"puzzle": view["givens"]})).ok()["solution"].text();
    let cell = view["values"].text().find('0').unwrap();
    enter(cell, (solution.as_bytes()[cell] - b'0') % 9 + 1)
}

#[test]
fn a_hint_makes_its_technique_due_and_its_position_the_first_exercise() {
    let server = Server::start();
    let ann = server.player("Ann");
    let (game, position) = stuck(&ann);
    (0..2).for_each(|_| drop(game.apply(json!({"type": "hint"})).ok()));
    let (_, phone) = ann.new_device();
    let fields = ["alone", "helped", "hints", "has_position", "due"];
    assert_eq!(phone.skill("x_wing").pick(&fields), json!([0, 1, 1, true, true]));
    assert_eq!(phone.coach()["advice"].pick(&["technique", "reason"]), json!(["x_wing", "hint"]));

    let own = phone.practise(json!({}));
    let board = ["technique", "values", "candidates"];
    assert_eq!((own.view().pick(&board), &own.view()["own"]), (position.pick(&board), &json!(true)));
    own.pass();
    assert_eq!(ann.skill("x_wing")["due"], false);
    assert!(ann.skill("x_wing")["due_at"].text() > day(0));
    assert_eq!(ann.practise(json!({"technique": "x_wing"})).view()["own"], false);
    assert_eq!(ann.practise(json!({"technique": "x_wing", "own": true})).view()["own"], true);
}

#[test]
fn a_mistake_is_put_down_to_what_was_there_and_its_position_waits_for_the_solve() {
    let server = Server::start();
    let ann = server.player("Ann");
    let (game, _) = stuck(&ann);
    for _ in 0..2 {
        game.batch([mistake(&game), json!({"type": "undo"})]).ok();
    }
    assert_eq!(ann.skill("x_wing").pick(&["mistakes", "has_position"]), json!([2, false]));
    game.get("/coach").refused(409, "wrong_stage");

    game.solve();
    let report = game.get("/coach").ok();
    assert_eq!(report["moments"].each("kind"), json!(["mistake", "mistake"]));
    assert_eq!(report["advice"].pick(&["technique", "reason"]), json!(["x_wing", "mistake"]));
    assert_eq!(ann.skill("x_wing").pick(&["alone", "has_position"]), json!([0, true]));
}

#[test]
fn a_long_wait_counts_unless_it_came_before_the_first_move_or_the_player_was_away() {
    let server = Server::start();
    let ann = server.player("Ann");
    let game = ann.start_game(json!({"puzzle": GIVENS, "elapsed_ms": 3_600_000}));
    let seconds = [100, 110, 200, 2000, 2010];
    for (blank, seconds) in seconds.into_iter().enumerate() {
        let mut command = right(blank);
        command["elapsed_ms"] = json!(seconds * 1000);
        game.play(command);
    }
    game.solve();
    let moments = game.get("/coach").ok()["moments"].take();
    assert_eq!((moments.each("kind"), moments.each("version")), (json!(["wait"]), json!([3])));
}

#[test]
fn the_report_has_the_best_time_from_before_and_what_the_puzzle_needed() {
    let server = Server::start();
    let ann = server.player("Ann");
    let (first, second) = (ann.new_game(), ann.new_game());
    let time = first.solve()["elapsed_ms"].take();
    second.play(json!({"type": "take_hint"}));
    second.solve();

    let reports = [&first, &second].map(|game| game.get("/coach").ok());
    assert_eq!(reports[0].pick(&["timed", "elapsed_ms", "best_ms"]), json!([true, time, null]));
    assert_eq!(reports[1].pick(&["timed", "best_ms"]), json!([false, time]));
    let needed = &reports[1]["techniques"];
    assert_eq!(needed.each("technique"), json!(["full_house", "hidden_single"]));
    assert_eq!(needed.each("helped"), json!([false, true]));
    assert_eq!(needed[0]["steps"].as_u64().unwrap() + needed[1]["steps"].as_u64().unwrap(), 45);
    assert_eq!(ann.skill("hidden_single").pick(&["alone", "helped"]), json!([1, 1]));
}

#[test]
fn after_a_puzzle_of_singles_the_advice_goes_by_all_that_the_player_knows() {
    let server = Server::start();
    let ann = server.player("Ann");
    let game = ann.new_game();
    game.solve();
    let advice = || game.get("/coach").ok()["advice"].pick(&["technique", "reason"]);
    assert_eq!(advice(), json!(["naked_single", "new"]));
    ann.practise(json!({"technique": "pointing"})).pass();
    assert_eq!(advice(), json!(["claiming", "new"]));
    stuck(&ann).0.play(json!({"type": "hint"}));
    assert_eq!(advice(), json!(["x_wing", "due"]));
}

#[test]
fn a_best_time_is_of_the_same_level() {
    let server = Server::start();
    let ann = server.player("Ann");
    let has_best = [1, 2, 4, 5, 1, 2, 4].map(|level| {
        let game = ann.start_game(json!({"level": level}));
        game.solve();
        game.get("/coach").ok()["best_ms"].is_number()
    });
    assert_eq!(has_best, [false, false, false, false, true, true, true]);
}

#[test]
fn a_teammates_hints_are_not_mine_and_a_shared_solve_is_nobodys_alone() {
    let server = Server::start();
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let game = ann.new_game();
    bob.join(&game, "player").play(json!({"type": "take_hint"}));
    game.solve();
    assert_eq!(ann.coach()["techniques"], json!([]));
    assert_eq!(bob.coach()["techniques"].each("hints"), json!([1]));
}

#[test]
fn a_running_race_tells_its_racer_nothing() {
    let server = Server::start();
    let ann = server.player("Ann");
    let race = ann.new_race();
    race.post("start").ok();
    race.game().batch([wrong(0), wrong(1)]).ok();
    assert_eq!(ann.coach()["techniques"], json!([]));
    race.post("finish").ok();
    assert_eq!(ann.skill("hidden_single")["mistakes"], 2);
}

#[test]
fn what_the_coach_knows_outlives_a_game_and_follows_a_merge_but_not_a_deleted_player() {
    let server = Server::start();
    let (ann, phone) = (server.player("Ann"), server.player(""));
    for player in [&ann, &phone] {
        let (game, _) = stuck(player);
        game.play(json!({"type": "hint"}));
        game.delete("").is(204);
        player.practise(json!({})).pass();
    }
    let open = phone.practise(json!({}));
    phone.claim(&ann.pairing_code(), json!({})).refused(409, "would_merge");
    phone.merge_into(&ann);
    assert_eq!(ann.skill("x_wing").pick(&["hints", "exercises"]), json!([2, {"right": 2, "missed": 0}]));
    assert_eq!(open.view()["status"], "open");

    ann.delete("/players/me").is(204);
    let rows = || ["studies", "exercises", "practice"].map(|table| server.database.count(table));
    eventually("nothing of them is left", || rows() == [0; 3]);
}

#[test]
fn a_long_past_is_studied_over_several_requests() {
    let server = Server::start();
    let ann = server.player("Ann");
    (0..33).for_each(|_| drop(ann.new_game().play(json!({"type": "hint"}))));
    let read = || {
        let coach = ann.coach();
        json!([coach["complete"], coach["techniques"].each("hints")])
    };
    assert_eq!([read(), read()], [json!([false, [32]]), json!([true, [33]])]);
}

#[test]
fn singles_count_as_found_only_if_the_player_entered_half_of_them() {
    let server = Server::start();
    let blanks = GIVENS.matches('0').count();
    for (own, found) in [(0, 0), (blanks / 2, 0), (blanks / 2 + 1, 1)] {
        let ann = server.player("Ann");
        let game = ann.new_game();
        game.batch((0..own).map(right).chain([json!({"type": "finish_singles"})])).ok();
        assert_eq!(game.view()["status"], "solved");
        let alone = ann.coach()["techniques"].each("alone");
        let most = alone.as_array().unwrap().iter().filter_map(Value::as_u64).max();
        assert_eq!(most.unwrap_or(0), found, "{own} of {blanks}");
    }
}
