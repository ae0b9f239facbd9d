//! Races, from the lobby to the rematch.

use crate::harness::*;

/// Ann's race with Bob in it, started, as each of them reaches it.
fn running(server: &Server) -> (Race, Race) {
    let anns = server.player("Ann").new_race();
    let bobs = server.player("Bob").join_race(&anns);
    anns.post("start").ok();
    (anns, bobs)
}

#[test]
fn a_teacher_runs_a_race_from_the_lobby_to_the_standings() {
    let server = Server::start();
    let race = server.player("Teacher").host_race(json!({"puzzle": GIVENS, "racing": false}));
    let mut stream = race.follow();
    assert_eq!(stream.first("race").pick(&["status", "racers", "blanks"]), json!(["waiting", [], null]));
    let [anns, bobs] = ["Ann", "Bob"].map(|name| server.player(name).join_race(&race));
    anns.caller.join_race(&race);
    stream.until("race", |race| race["racers"].each("name") == json!(["Ann", "Bob"]));
    assert_eq!((anns.view()["game"].take(), anns.caller.game_ids()), (json!(null), json!([])));

    assert_eq!(race.post("start").ok().pick(&["status", "game", "blanks"]), json!(["running", null, 45]));
    anns.game().batch([right(0), right(1), wrong(2)]).ok();
    let progress = stream.until("race", |race| race["racers"][0]["filled"] == 2);
    assert_eq!(progress["racers"][0].pick(&["mistakes", "time_ms", "place"]), json!([1, null, null]));
    race.caller.game(&anns.game().id).get("").refused(404, "not_found");

    bobs.game().solve();
    anns.game().solve();
    let end = stream.until("race", |race| race["status"] == "finished");
    assert_eq!((end["racers"].each("place"), end["racers"].each("filled")), (json!([2, 1]), json!([45, 45])));
    assert_eq!(race.caller.get("/races").ok(), json!({"races": []}));
}

#[test]
fn each_mistake_costs_30_seconds_so_a_place_can_change() {
    let mut server = Server::start();
    let (anns, bobs) = running(&server);
    anns.game().batch((0..20).map(wrong)).ok();
    let elapsed = anns.game().solve()["elapsed_ms"].as_u64().unwrap();
    assert_eq!(anns.view()["racers"][0].pick(&["time_ms", "place"]), json!([elapsed + 20 * 30_000, 1]));
    bobs.game().solve();
    server.restart();
    assert_eq!(anns.view()["racers"].each("place"), json!([2, 1]));
}

#[test]
fn a_last_digit_is_in_the_standings_or_else_came_after_the_finish() {
    let server = Server::start();
    for round in 0..25 {
        let (anns, bobs) = running(&server);
        let game = bobs.game();
        game.batch((1..45).map(right)).ok();
        let replies = at_once([true, false], |finishes| {
            std::thread::sleep(std::time::Duration::from_micros(if finishes { 40 * round } else { 500 }));
            if finishes { anns.post("finish").ok() } else { game.play(right(0)) }
        });
        let racers = anns.view()["racers"].take();
        assert_eq!(racers, replies[0]["racers"], "the standings changed after the finish");
        let solved_at: jiff::Timestamp = game.log().last().unwrap()["at"].text().parse().unwrap();
        let finished_at =
            server.database.number(&format!("SELECT finished_at FROM races WHERE id = '{}'", anns.id));
        assert!(racers[1]["place"] == 1 || solved_at.as_millisecond() >= finished_at);
    }
}

#[test]
fn a_racers_board_hears_that_the_race_is_over_and_its_clock_stops_running_for_days() {
    let mut server = Server::start();
    let (anns, bobs) = running(&server);
    server.restart_after("UPDATE games SET started_at = started_at - 3 * 86400000");
    let game = bobs.game();
    let mut stream = game.follow();
    let racing = stream.first("game");
    assert!(racing["racing"] == true && racing["elapsed_ms"].as_u64().unwrap() >= 3 * 86_400_000);

    anns.post("finish").ok();
    assert_eq!(stream.until("game", |game| game["racing"] == false)["elapsed_ms"], 15 * 60_000);
    assert_eq!(game.caller.get("/games").ok()["games"].each("elapsed_ms"), json!([15 * 60_000]));
    game.play(json!({"type": "pause"}));
    game.play(json!({"type": "take_hint"}));
}

#[test]
fn a_race_that_nobody_ended_puts_no_days_into_the_statistics() {
    let mut server = Server::start();
    let (_, bobs) = running(&server);
    server.restart_after("UPDATE games SET started_at = started_at - 3 * 86400000");
    bobs.game().solve();
    let best = bobs.caller.stats(&day(0))["difficulties"][0]["best_ms"].as_u64().unwrap();
    assert!((15 * 60_000..30 * 60_000).contains(&best), "{best}");
}

#[test]
fn a_race_shows_how_its_rematch_stands_and_forgets_one_that_is_cancelled() {
    let server = Server::start();
    let (anns, bobs) = running(&server);
    anns.post("finish").ok();
    assert_eq!(server.nobody().get(&format!("/invites/{}", anns.code)).ok()["status"], "finished");
    let mut stream = bobs.follow();
    let sequel = || format!("/races/{}", anns.post("rematch").created()["id"].text());

    let cancelled = sequel();
    stream.until("race", |race| race["rematch"]["status"] == "waiting");
    anns.caller.delete(&cancelled).is(204);
    stream.until("race", |race| race["rematch"].is_null());
    anns.caller.post(&format!("{}/start", sequel()), json!({})).ok();
    stream.until("race", |race| race["rematch"]["status"] == "running");
}

#[test]
fn leaving_a_lobby_that_one_has_come_to_host_does_not_cancel_it() {
    let server = Server::start();
    let [ann, bob, cat] = ["Ann", "Bob", "Cat"].map(|name| server.player(name));
    let race = ann.new_race();
    let (bobs, cats) = (bob.join_race(&race), cat.join_race(&race));
    ann.delete("/players/me").is(204);
    bobs.post("leave").is(204);
    let view = cats.view();
    assert_eq!((&view["host"]["name"], view["racers"].each("name")), (&json!("Cat"), json!(["Cat"])));
    cats.post("leave").is(204);
    assert_eq!(server.database.count("races"), 0);
}

#[test]
fn a_running_race_is_listed_while_it_waits_for_anyone() {
    let server = Server::start();
    let race = server.player("Teacher").host_race(json!({"puzzle": GIVENS, "racing": false}));
    let listed = || race.caller.get("/races").ok()["races"].each("status");
    race.post("start").ok();
    assert_eq!(listed(), json!(["running"]));
    let [anns, bobs] = ["Ann", "Bob"].map(|name| server.player(name).join_race(&race));
    anns.game().solve();
    assert_eq!(listed(), json!(["running"]));
    bobs.game().solve();
    assert_eq!(listed(), json!([]));
}

#[test]
fn a_racer_gets_no_hint_pause_or_helper_until_the_race_is_finished() {
    let server = Server::start();
    let (race, _) = running(&server);
    let game = race.game();
    let results = game.batch(["hint", "take_hint", "pause"].map(|name| json!({"type": name}))).ok();
    assert_eq!(results["results"], json!(vec![json!({"outcome": "ignored", "reason": "not_allowed"}); 3]));
    assert_eq!(results["game"]["race"], race.id);
    game.caller.post(&game.path("/invites"), json!({"role": "spectator"})).refused(403, "forbidden");
    race.post("finish").ok();
    game.invite("player");
}

#[test]
fn a_latecomer_starts_on_the_running_clock() {
    let server = Server::start();
    let (race, _) = running(&server);
    server.database.execute("UPDATE races SET started_at = started_at - 20 * 60000");
    let game = server.player("Cat").join_race(&race).game().view();
    assert!(game["givens"] == GIVENS && game["elapsed_ms"].as_u64().unwrap() >= 20 * 60_000);
}

#[test]
fn finishing_fixes_the_standings_and_the_games_can_still_be_played() {
    let server = Server::start();
    let (anns, bobs) = running(&server);
    bobs.game().play(right(0));
    let standings = anns.post("finish").ok()["racers"].take();
    assert_eq!(standings.each("filled"), json!([0, 1]));
    bobs.game().solve();
    anns.game().delete("").is(204);
    assert_eq!(anns.post("finish").ok()["racers"], standings);
}

#[test]
fn each_step_of_a_race_is_refused_at_the_wrong_stage() {
    let server = Server::start();
    let race = server.player("Ann").new_race();
    race.post("finish").refused(409, "wrong_stage");
    race.post("rematch").refused(409, "wrong_stage");
    let starts = sorted(at_once(0..4, |_| race.post("start").status));
    assert_eq!((starts, server.database.count("games")), (vec![200, 409, 409, 409], 1));
    race.post("rematch").refused(409, "wrong_stage");
    race.post("finish").ok();
    server.player("Bob").accept(&race.code).refused(409, "wrong_stage");
}

#[test]
fn a_rematch_is_made_once_and_the_racers_are_told_its_code() {
    let server = Server::start();
    let (anns, bobs) = running(&server);
    let mut stream = bobs.follow();
    anns.post("finish").ok();
    let rematch = anns.post("rematch").created();
    assert_eq!(anns.post("rematch").ok(), rematch);

    let code = stream.until("race", |race| !race["rematch"].is_null())["rematch"]["code"].text();
    let joined = bobs.caller.accept(&code).ok()["race"].take();
    assert_eq!(joined.pick(&["id", "status", "difficulty"]), json!([rematch["id"], "waiting", "easy"]));
    assert_eq!(joined["racers"].each("name"), json!(["Ann", "Bob"]));
    assert_eq!(bobs.caller.get("/races").ok()["races"].each("id"), json!([rematch["id"]]));
}

#[test]
fn in_the_lobby_a_racer_may_come_and_go_and_the_host_may_cancel() {
    let server = Server::start();
    let (race, bob) = (server.player("Ann").new_race(), server.player("Bob"));
    bob.join_race(&race).quit().is(204);
    assert_eq!(race.view()["racers"].each("name"), json!(["Ann"]));
    let stream = bob.join_race(&race).follow();
    race.quit().is(204);
    stream.ends();
    race.get().refused(404, "not_found");
    bob.accept(&race.code).refused(404, "not_found");
}

#[test]
fn a_race_finishes_when_everyone_has_solved_or_left_and_leaving_is_final() {
    let server = Server::start();
    let (anns, bobs) = running(&server);
    let cats = server.player("Cat").join_race(&anns);
    anns.game().solve();
    let stream = bobs.follow();
    bobs.quit().is(204);
    stream.ends();
    bobs.caller.accept(&anns.code).refused(409, "wrong_stage");
    assert_eq!(anns.view()["status"], "running");

    cats.game().delete("").is(204);
    let end = anns.view();
    assert_eq!((&end["status"], end["racers"].each("name")), (&json!("finished"), json!(["Ann"])));
}

#[test]
fn a_race_with_an_id_is_made_once_and_only_its_host_is_given_it_again() {
    let server = Server::start();
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    for body in [json!({"id": "fresh", "difficulty": "hard"}), json!({"id": "own", "puzzle": GIVENS})] {
        let race = ann.post("/races", body.clone()).created();
        assert_eq!((&race["id"], &ann.post("/races", body.clone()).ok()), (&body["id"], &race));
        bob.post("/races", body.clone()).refused(409, "id_reused");
        ann.post("/races", json!({"id": body["id"], "difficulty": "medium"})).refused(409, "id_reused");
    }
    assert!(ann.post("/races", json!({"id": "a/b"})).refused(400, "bad_request").contains("`id`"));
    assert_eq!(ann.get("/races").ok()["races"].each("hosting"), json!([true, true]));
}
