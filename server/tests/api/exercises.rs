//! Lessons, and exercises whose answers stay on the server.

use crate::harness::*;

#[test]
fn the_course_needs_no_player_and_is_sent_once() {
    let server = Server::start();
    let reply = server.nobody().get("/lessons");
    let lessons = reply.ok()["lessons"].take();
    assert_eq!(lessons[0]["id"], "how_to_play");
    let killer = lessons.as_array().unwrap().iter().find(|lesson| lesson["id"] == "killer").unwrap();
    assert_eq!((&killer["variant"], &killer["example"]["rules"]["size"]), (&json!("killer"), &json!(9)));
    server.nobody().header("if-none-match", reply.header("etag")).get("/lessons").is(304);
    assert_eq!(server.database.count("players"), 0);
}

#[test]
fn an_exercise_holds_no_answer_until_one_is_found_and_only_its_first_try_counts() {
    let mut server = Server::start();
    let ann = server.player("Ann");
    let exercise = ann.practise(json!({"technique": "x_wing"}));
    let shown = exercise.view();
    assert_eq!(shown.pick(&["status", "goal", "own", "step"]), json!(["open", "eliminate", false, null]));

    let step = exercise.step();
    let part = json!({"cells": step["cells"].as_array().unwrap()[1..]});
    for _ in 0..2 {
        let near = exercise.answer(part.clone()).ok();
        assert_eq!(near["verdict"], "near");
        assert_eq!(near["exercise"].pick(&["status", "misses", "step"]), json!(["open", 1, null]));
    }
    server.restart();
    let right = exercise.answer(json!({"cells": step["cells"]})).ok();
    assert_eq!((&right["verdict"], &right["exercise"]["step"]["cells"]), (&json!("right"), &step["cells"]));
    assert_eq!(exercise.reveal().ok()["status"], "right");
    assert_eq!(ann.skill("x_wing")["exercises"], json!({"right": 0, "missed": 1}));

    ann.practise(json!({"technique": "x_wing"})).pass();
    assert_eq!(ann.skill("x_wing")["exercises"], json!({"right": 1, "missed": 1}));
}

#[test]
fn an_answer_that_was_asked_for_is_a_miss_for_good() {
    let server = Server::start();
    let ann = server.player("Ann");
    let exercise = ann.practise(json!({"technique": "hidden_single"}));
    let step = exercise.reveal().ok()["step"].take();
    assert_eq!(exercise.answer(json!({"candidates": step["place"]})).ok()["exercise"]["status"], "revealed");
    let skill = ann.skill("hidden_single");
    assert_eq!(skill.pick(&["exercises", "due"]), json!([{"right": 0, "missed": 1}, true]));
    assert_eq!(ann.coach()["advice"].pick(&["technique", "reason"]), json!(["hidden_single", "missed"]));
}

#[test]
fn answers_sent_at_once_count_once() {
    let server = Server::start();
    let ann = server.player("Ann");
    let exercise = ann.practise(json!({"technique": "pointing"}));
    let answer = json!({"candidates": exercise.step()["eliminate"]});
    at_once(0..4, |_| exercise.answer(answer.clone()).ok());
    assert_eq!(ann.skill("pointing")["exercises"], json!({"right": 1, "missed": 0}));
}

#[test]
fn practice_is_no_game_and_stays_out_of_their_statistics() {
    let server = Server::start();
    let ann = server.player("Ann");
    let before = ann.stats(&day(0));
    ann.practise(json!({})).pass();
    assert_eq!((ann.stats(&day(0)), ann.game_ids()), (before, json!([])));
    assert_eq!(ann.coach()["techniques"].each("technique"), json!(["full_house"]));
    assert_eq!(ann.coach()["advice"].pick(&["technique", "reason"]), json!(["hidden_single", "new"]));
}

#[test]
fn a_bad_answer_or_wish_is_told_why_and_counts_for_nothing() {
    let server = Server::start();
    let ann = server.player("Ann");
    let (exercise, one) = (ann.practise(json!({"technique": "xy_chain"})), json!({"cell": 0, "digit": 1}));
    for answer in [
        json!({}),
        json!({"cells": []}),
        json!({"cells": [0, 1]}),
        json!({"cells": [0], "candidates": [one]}),
        json!({"candidates": [{"cell": 81, "digit": 1}]}),
        json!({"candidates": vec![&one; 82]}),
    ] {
        exercise.answer(answer).refused(400, "bad_request");
    }
    assert_eq!((&exercise.view()["misses"], &ann.coach()["techniques"]), (&json!(0), &json!([])));
    assert!(
        ann.post("/exercises", json!({"technique": "nishio"})).refused(400, "bad_request").contains("x_wing")
    );
    ann.post("/exercises", json!({"technique": "x_wing", "own": true})).refused(404, "not_found");
}

#[test]
fn only_the_latest_fifty_exercises_are_kept_and_their_counts_stay() {
    let server = Server::start();
    let ann = server.player("Ann");
    let first = ann.practise(json!({"technique": "full_house"}));
    first.pass();
    (0..52).for_each(|_| drop(ann.practise(json!({"technique": "full_house"}))));
    first.reveal().refused(404, "not_found");
    assert_eq!(ann.skill("full_house")["exercises"]["right"], 1);
}
