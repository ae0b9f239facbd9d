//! A device that is already one player becomes another.

use crate::harness::*;

#[test]
fn games_are_never_left_behind_without_a_word() {
    let server = Server::start();
    let (ann, phone) = (server.player("Ann"), server.player(""));
    phone.claim(&ann.pairing_code(), json!({})).created();

    let (game, code) = (phone.new_game(), ann.pairing_code());
    phone.claim(&code, json!({})).refused(409, "would_merge");
    phone.post("/sign-in", json!({"token": ann.token})).refused(409, "would_merge");
    assert_eq!(phone.claim(&code, json!({"merge": false})).created()["player"]["id"], ann.id);
    assert_eq!((ann.game_ids(), phone.game_ids()), (json!([]), json!([game.id])));
}

#[test]
fn a_merge_brings_games_devices_and_history_along_for_good() {
    let mut server = Server::start();
    let (laptop, phone) = (server.player(""), server.player("Ann"));
    let (game, (_, spare)) = (phone.new_game(), phone.new_device());
    game.play(right(0));
    phone.post("/sign-in", json!({"token": laptop.token, "merge": true})).ok();

    assert_eq!(spare.me(), json!({"id": laptop.id, "name": "Ann", "settings": {}}));
    assert_eq!(laptop.game(&game.id).play(json!({"type": "undo"}))["values"], GIVENS);
    server.restart();
    assert_eq!(Value::from(game.log()).each("player"), json!([laptop.id, laptop.id]));
    assert_eq!(server.database.count("players"), 1);
}

#[test]
fn where_both_sat_in_one_game_the_stronger_role_stays_and_the_other_seat_leaves() {
    let server = Server::start();
    let [ann, phone, bob] = ["Ann", "Phone", "Bob"].map(|name| server.player(name));
    let (anns, phones, bobs) = (ann.new_game(), phone.new_game(), bob.new_game());
    phone.join(&anns, "player").play(right(0));
    ann.join(&phones, "spectator");
    ann.join(&bobs, "spectator");
    phone.join(&bobs, "player");
    let mut watching = bobs.follow();

    phone.merge_into(&ann);
    for (game, role, members) in [(&anns, "owner", 1), (&phones, "owner", 1), (&bobs, "player", 2)] {
        let view = ann.game(&game.id).view();
        assert_eq!(view["you"]["role"], role);
        assert_eq!(view["players"].as_array().unwrap().len(), members);
        assert_eq!(ann.game(&game.id).log().last().unwrap()["command"]["type"], "leave");
    }
    assert_eq!(&anns.view()["values"].text()[..1], &SOLUTION[..1]);
    watching.until("game", |game| game["players"].each("id") == json!([bob.id, ann.id]));
}

#[test]
fn where_both_raced_the_better_result_stays_and_the_race_can_finish() {
    let server = Server::start();
    let [ann, phone, bob] = ["Ann", "Phone", "Bob"].map(|name| server.player(name));
    let race = phone.new_race();
    let (anns, bobs) = (ann.join_race(&race), bob.join_race(&race));
    race.post("start").ok();
    let solved = race.game().solve();

    phone.merge_into(&ann);
    let view = anns.view();
    assert_eq!((&view["host"]["id"], &view["game"]), (&json!(ann.id), &solved["id"]));
    assert_eq!(view["racers"].each("id"), json!([ann.id, bob.id]));
    assert_eq!(view["racers"].each("place"), json!([1, null]));
    bobs.game().solve();
    assert_eq!(anns.view()["status"], "finished");
}

#[test]
fn where_both_played_a_daily_puzzle_the_solved_game_is_the_days_and_neither_is_lost() {
    let server = Server::start();
    let (ann, phone, today) = (server.player("Ann"), server.player(""), day(0));
    let (dawdled, solved) = (ann.new_daily(&today), phone.new_daily(&today));
    dawdled.batch(vec![json!({"type": "notes_mode"}); 100]).ok();
    solved.solve();

    phone.merge_into(&ann);
    assert_eq!(ann.post("/games", json!({"daily": today, "difficulty": "easy"})).ok()["id"], solved.id);
    assert_eq!(ann.game_ids(), json!([solved.id, dawdled.id]));
    assert_eq!(ann.get(&format!("/players/me/stats?today={today}")).ok()["daily_streak"], 1);
}

#[test]
fn results_alone_are_not_left_behind_without_a_word_and_come_along() {
    let server = Server::start();
    let (ann, phone, today) = (server.player("Ann"), server.player(""), day(0));
    let game = phone.new_daily(&today);
    game.solve();
    game.delete("").is(204);
    phone.claim(&ann.pairing_code(), json!({})).refused(409, "would_merge");
    phone.merge_into(&ann);
    assert_eq!(ann.stats(&today)["daily_streak"], 1);
}

#[test]
fn a_merge_or_a_deletion_that_a_crash_cut_short_is_finished() {
    let mut server = Server::start();
    let [ann, phone, gone] = ["Ann", "Phone", "Gone"].map(|name| server.player(name));
    let (shared, raced) = (gone.new_game(), phone.new_race());
    [&ann, &phone].into_iter().for_each(|guest| drop(guest.join(&shared, "player")));
    (0..40).for_each(|_| drop(gone.new_game()));
    phone.new_game().solve();
    server.restart_after(&format!(
        "DELETE FROM devices WHERE player <> '{0}'; UPDATE players SET gone_at = 1 WHERE id <> '{0}';
         UPDATE players SET heir = '{0}' WHERE name = 'Phone'",
        ann.id
    ));
    eventually("both are gone", || server.database.count("players") == 1);
    assert_eq!(ann.get("/games").ok()["games"].each("role"), json!(["owner", "owner"]));
    assert_eq!(ann.get("/races").ok()["races"].each("id"), json!([raced.id]));
    assert_eq!(
        (ann.stats(&day(0))["difficulties"][0]["solved"].take(), server.database.count("games")),
        (json!(1), 2)
    );
}

#[test]
fn the_moves_of_a_seat_that_a_merge_gave_up_still_earn_the_solve() {
    let server = Server::start();
    let [ann, phone, cat] = ["Ann", "Phone", "Cat"].map(|name| server.player(name));
    let game = ann.new_game();
    phone.join(&game, "player").batch((1..45).map(right)).ok();
    phone.merge_into(&ann);
    cat.join(&game, "player").play(right(0));
    assert_eq!(ann.stats(&day(0))["difficulties"][0]["solved"], 1);
}
