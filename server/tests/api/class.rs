//! What a teacher does with a race: a code to type, keeping order, and the results afterwards.

use crate::harness::*;

/// A race that the teacher hosts without racing, and its pupils.
fn class<const N: usize>(server: &Server, names: [&str; N]) -> (Race, [Player; N]) {
    let race = server.player("Teacher").host_race(json!({"puzzle": GIVENS, "racing": false}));
    let pupils = names.map(|name| server.player(name));
    pupils.iter().for_each(|pupil| drop(pupil.join_race(&race)));
    (race, pupils)
}

fn remove(race: &Race, racer: &Player) -> Reply {
    race.caller.delete(&format!("/races/{}/racers/{}", race.id, racer.id))
}

fn rename(race: &Race, racer: &Player, body: Value) -> Reply {
    race.caller.patch(&format!("/races/{}/racers/{}", race.id, racer.id), body)
}

fn labels(race: &Race) -> Value {
    race.view()["racers"].each("label")
}

#[test]
fn a_short_code_is_good_however_it_is_typed_until_the_race_is_finished() {
    let server = Server::start();
    let (race, []) = class(&server, []);
    let code = race.short_code();
    assert!(code.len() == 6 && !code.contains(['0', 'O', '1', 'I']) && code == code.to_uppercase(), "{code}");
    let (front, back) = code.split_at(3);
    for typed in [code.to_lowercase(), format!("{front}-{back}"), format!("%20{front}%20{back}%20")] {
        assert_eq!(server.player("").accept(&typed).ok()["race"]["id"], race.id);
    }
    race.post("start").ok();
    let preview = server.nobody().get(&format!("/invites/{code}")).ok();
    assert_eq!(preview.pick(&["status", "host", "host_can_replay"]), json!(["running", "Teacher", true]));
    assert!(server.player("Late").accept(&code).ok()["race"]["game"].is_string());
    assert_eq!(race.post("finish").ok()["invite"]["short_code"], json!(null));
    for wrong in [&code, "%00", "-", "%C3%A9%C3%A9"] {
        server.nobody().get(&format!("/invites/{wrong}")).refused(404, "not_found");
    }
}

#[test]
fn a_removed_racer_is_out_for_good_at_any_stage_and_keeps_their_game() {
    let mut server = Server::start();
    let (race, [early, rude, winner, slow]) = class(&server, ["Early", "Rude", "Winner", "Slow"]);
    let (earlys, rudes) = (early.join_race(&race), rude.join_race(&race));
    let mut stream = earlys.follow();
    stream.first("race");
    remove(&race, &early).is(204);
    stream.ends();
    remove(&race, &early).refused(404, "not_found");
    race.post("start").ok();
    assert_eq!((early.game_ids(), early.get("/races").ok()), (json!([]), json!({"races": []})));

    let game = rudes.game();
    remove(&race, &rude).is(204);
    assert_eq!(game.play(json!({"type": "hint"}))["hints_used"], 1);
    winner.join_race(&race).game().solve();
    slow.join_race(&race).game().solve();
    remove(&race, &winner).is(204);
    server.restart();
    assert_eq!(race.view()["racers"].each("place"), json!([1]));
    for pupil in [early, rude, winner] {
        assert!(pupil.accept(&race.code).refused(403, "forbidden").contains("removed"));
        assert!(pupil.get(&format!("/invites/{}", race.code)).refused(403, "forbidden").contains("removed"));
        assert!(pupil.get(&format!("/races/{}", race.id)).refused(404, "not_found").contains("removed"));
        pupil.get(&format!("/races/{}", race.id)).refused(404, "not_found");
        assert_eq!(pupil.get("/races?status=finished").ok()["races"], json!([]));
    }
}

#[test]
fn removing_the_last_who_is_solving_ends_a_race_unless_that_empties_it() {
    let server = Server::start();
    let (race, [rude]) = class(&server, ["Rude"]);
    race.post("start").ok();
    remove(&race, &rude).is(204);
    let [quick, absent] = ["Quick", "Absent"].map(|name| server.player(name));
    absent.join_race(&race);
    quick.join_race(&race).game().solve();
    remove(&race, &absent).is(204);
    assert_eq!(race.view()["status"], "finished");
}

#[test]
fn a_host_steps_out_and_goes_on_hosting_and_steps_in_again_only_before_the_start() {
    let server = Server::start();
    let teacher = server.player("Teacher");
    let race = teacher.new_race();
    remove(&race, &teacher).is(204);
    assert_eq!(labels(&race), json!([]));
    teacher.join_race(&race);
    assert!(race.post("start").ok()["game"].is_string());
    remove(&race, &teacher).is(204);
    assert_eq!(race.view().pick(&["status", "game", "racers"]), json!(["running", null, []]));
    teacher.accept(&race.code).refused(409, "wrong_stage");
    race.post("finish").ok();
    assert_eq!(race.post("rematch").created()["racers"], json!([]));
}

#[test]
fn equal_names_are_told_apart_and_the_hosts_name_for_a_racer_outlasts_their_own_and_a_rematch() {
    let server = Server::start();
    let (race, [_, second, ..]) = class(&server, ["Sam", "sam", "Sam (2)", "", ""]);
    assert_eq!(labels(&race), json!(["Sam", "sam (2)", "Sam (2) (2)", "Guest", "Guest (2)"]));
    assert_eq!(rename(&race, &second, json!({"name": " Sam B "})).ok()["racers"][1]["name"], "Sam B");
    assert_eq!(second.me()["name"], "sam");
    second.patch("/players/me", json!({"name": "Rude"})).ok();
    for bad in [json!({}), json!({"name": "x".repeat(41)}), json!({"name": "a\nb"})] {
        rename(&race, &second, bad).refused(400, "bad_request");
    }
    race.post("start").ok();
    assert_eq!(race.post("finish").ok()["racers"][1]["label"], "Sam B");
    let code = race.post("rematch").created()["invite"]["code"].text();
    assert_eq!(second.accept(&code).ok()["race"]["racers"].each("label"), json!(["Sam B"]));
    assert_eq!(rename(&race, &second, json!({"name": null})).ok()["racers"][1]["label"], "Rude");
}

#[test]
fn a_number_stays_with_its_racer_when_a_namesake_is_removed_or_leaves() {
    let server = Server::start();
    let (race, [first, second, _]) = class(&server, ["Sam"; 3]);
    remove(&race, &first).is(204);
    assert_eq!(labels(&race), json!(["Sam (2)", "Sam (3)"]));
    race.post("start").ok();
    second.join_race(&race).post("leave").is(204);
    assert_eq!((labels(&race), race.view()["left"].each("label")), (json!(["Sam (3)"]), json!(["Sam (2)"])));
}

#[test]
fn someone_who_gives_up_stays_in_the_results_until_the_host_removes_them() {
    let server = Server::start();
    let (race, [quitter, _]) = class(&server, ["Quitter", "Slow"]);
    race.post("start").ok();
    let game = quitter.join_race(&race).game();
    game.batch([right(0), wrong(1)]).ok();
    game.delete("").is(204);
    let left = rename(&race, &quitter, json!({"name": "Farid"})).ok()["left"].take();
    assert_eq!(left[0].pick(&["label", "filled", "mistakes", "place"]), json!(["Farid", 1, 1, null]));
    let table = race.caller.header("accept", "text/csv").get(&format!("/races/{}", race.id)).text();
    assert!(table.ends_with(",Slow,,,0,0,45,\r\n,Farid,,,1,1,45,left\r\n"), "{table}");
    remove(&race, &quitter).is(204);
    assert_eq!(race.view().pick(&["left", "status"]), json!([[], "running"]));
}

#[test]
fn past_races_are_listed_by_page_for_their_host_and_their_racers() {
    let server = Server::start();
    let (teacher, pupil) = (server.player("Teacher"), server.player("Pupil"));
    let bodies =
        [json!({"puzzle": GIVENS}), json!({"size": 4}), json!({"puzzle": GIVENS}), json!({"size": 4})];
    let races = bodies.map(|body| teacher.host_race(body));
    pupil.join_race(&races[0]);
    for race in &races[..3] {
        race.post("start").ok();
        race.post("finish").ok();
    }
    server.database.execute("UPDATE races SET finished_at = 5 WHERE finished_at IS NOT NULL");
    let page = |query: &str| teacher.get(&format!("/races?{query}")).ok();
    let all = page("status=finished&rules=any")["races"].each("id");
    let first = page("status=finished&rules=any&limit=2");
    let last = page(&format!("status=finished&rules=any&limit=2&cursor={}", first["next_cursor"].text()));
    assert_eq!(json!([first["races"][0]["id"], first["races"][1]["id"], last["races"][0]["id"]]), all);
    assert_eq!(last["next_cursor"], json!(null));
    assert_eq!(page("status=finished")["races"].each("hosting"), json!([true, true]));
    assert_eq!(page("status=waiting&rules=any")["races"].each("id"), json!([races[3].id]));
    assert_eq!(page("status=running&rules=any"), json!({"races": []}));
    let own = pupil.get("/races?status=finished").ok()["races"].take();
    assert_eq!(
        (own.each("id"), own[0].pick(&["hosting", "racer_count"])),
        (json!([races[0].id]), json!([false, 2]))
    );
    for bad in ["status=over", "limit=2", "status=finished&cursor=x", "status=finished&limit=0"] {
        teacher.get(&format!("/races?{bad}")).refused(400, "bad_request");
    }
}

#[test]
fn the_standings_as_csv_are_best_first_and_a_name_stays_text() {
    let server = Server::start();
    let names = ["=1+1", "a;\"@b\",-c", "007", "Zoë \"Z\", 4B", "Anne-Marie"];
    let (race, [.., close, winner]) = class(&server, names);
    race.post("start").ok();
    close.join_race(&race).game().batch([right(0), wrong(1)]).ok();
    winner.join_race(&race).game().solve();
    server.database.execute("UPDATE racers SET time_ms = 3845900 WHERE time_ms IS NOT NULL");
    let reply = race.caller.header("accept", "text/csv").get(&format!("/races/{}", race.id));
    assert_eq!(reply.header("content-type"), "text/csv; charset=utf-8");
    let lines = [
        "\u{feff}place,name,time,time_ms,mistakes,filled,blanks,left",
        "1,Anne-Marie,1:04:05,3845900,0,45,45,",
        r#","Zoë ""Z"", 4B",,,1,1,45,"#,
        ",'=1+1,,,0,0,45,",
        r#","a;'""@b"",'-c",,,0,0,45,"#,
        ",'007,,,0,0,45,",
    ];
    assert_eq!(reply.text(), lines.join("\r\n") + "\r\n");
}

#[test]
fn only_the_host_replays_a_racers_game_only_after_the_end_and_can_do_nothing_else_with_it() {
    let server = Server::start();
    let (race, [ann, bob]) = class(&server, ["Ann", "Bob"]);
    race.post("start").ok();
    let (anns, bobs) = (ann.join_race(&race).game(), bob.join_race(&race).game());
    anns.batch([right(0), wrong(1)]).ok();
    let replay = |viewer: &Caller, game: &Game| {
        ["", "/log", "/log/1/step"].map(|path| viewer.game(&game.id).get(path).status)
    };
    assert_eq!(race.view()["replay_games"], json!({}));
    assert_eq!(replay(&race.caller, &anns), [404; 3]);

    assert_eq!(race.post("finish").ok()["replay_games"], json!({&ann.id: anns.id, &bob.id: bobs.id}));
    assert_eq!(bob.join_race(&race).view()["replay_games"], json!({}));
    assert_eq!((replay(&race.caller, &anns), replay(&bob, &anns)), ([200; 3], [404; 3]));
    let watched = race.caller.game(&anns.id);
    assert_eq!(watched.get("").ok()["you"]["role"], "spectator");
    watched.batch([right(2)]).refused(404, "not_found");
    for path in ["/events", "/history", "/invites", "/coach"] {
        watched.get(path).refused(404, "not_found");
    }

    server.player("Friend").join(&anns, "spectator");
    assert_eq!(race.view()["replay_games"], json!({&bob.id: bobs.id}));
    assert_eq!(replay(&race.caller, &anns), [404; 3]);
    // The racers of an older race were never told.
    server.database.execute("UPDATE races SET host_can_replay = 0");
    race.caller.game(&bobs.id).get("/log").refused(404, "not_found");
}
