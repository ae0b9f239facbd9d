//! `kill -9`.

use crate::harness::*;

#[test]
fn a_kill_during_writes_loses_and_doubles_no_command() {
    let mut server = Server::start();
    let crowd = Crowd::start(&[&server]);
    for _ in 0..10 {
        crowd.advance();
        server.restart();
    }
    crowd.verify();
    if !on_postgres() {
        assert_eq!(server.database.texts("PRAGMA integrity_check"), ["ok"]);
    }
}

#[test]
fn what_a_stream_has_shown_outlives_a_kill() {
    let mut server = Server::start();
    let crowd = Crowd::start(&[&server]);
    let (game, before) = crowd.answered().remove(0);
    let shown = game.follow().version(before as u64 + 5);
    server.kill();
    let key = format!("(SELECT key FROM games WHERE id = '{}')", game.id);
    let stored = server.database.number(&format!("SELECT MAX(version) FROM entries WHERE game = {key}"));
    assert!(stored >= shown["version"].as_i64().unwrap());
    server.restart();
    crowd.verify();
}

#[test]
fn a_list_is_up_to_the_log_after_a_kill() {
    let mut server = Server::start();
    let game = server.player("Ada").new_game();
    game.batch((0..40).map(right)).ok();
    game.caller.get("/games").ok();
    let last = game.play(wrong(40));
    server.restart();
    let listed = &game.caller.get("/games").ok()["games"][0];
    assert_eq!((&listed["values"], &listed["mistakes"]), (&last["values"], &json!(1)));
}
