//! A disk with no room, made by a limit on the size of the server's files.

use rustix::process::{Resource, Rlimit, prlimit};

use crate::harness::*;

fn start() -> Server {
    Server::on(Database::sqlite(), &["--no-rate-limit"])
}

fn limit_files(server: &Server, bytes: Option<u64>) {
    prlimit(Some(server.pid()), Resource::Fsize, Rlimit { current: bytes, maximum: None }).unwrap();
}

#[test]
fn a_move_is_refused_whole_and_shown_to_nobody_until_there_is_room() {
    let mut server = start();
    let game = server.player("Ada").new_game();
    game.play(toggle(0));
    let mut stream = game.follow();
    stream.version(1);

    limit_files(&server, Some(1));
    game.apply(wrong(3)).refused(503, "unavailable");
    game.batch([toggle(1), wrong(4)]).refused(503, "unavailable");
    assert_toggled(&game, 1);

    limit_files(&server, None);
    game.play(toggle(1));
    stream.until("game", |shown| {
        assert_eq!(shown["mistakes"], 0);
        shown["version"] == 2
    });
    server.restart();
    assert_toggled(&game, 2);
}

#[test]
fn reads_go_on_while_every_kind_of_write_is_refused() {
    let mut server = start();
    let (ada, ben) = (server.player("Ada"), server.player("Ben"));
    let game = ada.new_game();
    let code = game.invite("player");
    game.batch((0..40).map(right)).ok();
    let race = format!("/races/{}", ada.post("/races", json!({"puzzle": GIVENS})).created()["id"].text());
    // Nothing is in memory, and the devices' times are due to be written.
    server.restart_after("UPDATE devices SET last_seen = last_seen - 3600000");

    limit_files(&server, Some(1));
    let writes = [
        server.nobody().post("/players", json!({})),
        ada.post("/games", json!({"puzzle": GIVENS})),
        ada.post("/pairings", json!({})),
        ada.patch("/players/me", json!({"name": "Ida"})),
        ada.post(&format!("{race}/start"), json!({})),
        ben.accept(&code),
        game.delete("/invites"),
        game.delete(""),
        ben.delete("/players/me"),
    ];
    for write in writes {
        write.refused(503, "unavailable");
    }
    let view = game.view();
    assert_eq!((&view["version"], view["players"].each("name")), (&json!(40), json!(["Ada"])));
    assert_eq!(ada.get("/games").ok()["games"].each("values"), json!([view["values"]]));
    assert_eq!(game.log().len(), 40);
    assert_eq!(game.follow().first("game")["version"], 40);
    assert_eq!(ada.get(&race).ok()["status"], "waiting");
    ada.get("/players/me/stats").ok();

    limit_files(&server, None);
    assert_eq!(ben.accept(&code).ok()["game"]["version"], 41);
}

#[test]
fn health_fails_while_writes_do_and_recovers_with_no_traffic() {
    let server = start();
    let game = server.player("Ada").new_game();
    limit_files(&server, Some(1));
    game.apply(right(0)).refused(503, "unavailable");
    // This commits, since it writes nothing.
    server.nobody().claim("AAAAAAAA", json!({})).refused(404, "not_found");
    for _ in 0..3 {
        server.nobody().get("//healthz").refused(503, "unavailable");
    }
    limit_files(&server, None);
    server.nobody().get("//healthz").ok();
}

#[test]
fn a_merge_that_fails_leaves_its_code_good_and_both_players_as_they_were() {
    let server = start();
    let (ada, phone) = (server.player("Ada"), server.player("Phone"));
    let (game, code) = (phone.join(&ada.new_game(), "player"), ada.pairing_code());
    limit_files(&server, Some(1));
    phone.claim(&code, json!({"merge": true})).refused(503, "unavailable");
    limit_files(&server, None);
    assert_eq!(game.view()["players"].each("name"), json!(["Ada", "Phone"]));
    phone.claim(&code, json!({"merge": true})).created();
    assert_eq!(game.view()["players"].each("name"), json!(["Ada"]));
}

#[test]
fn a_disk_that_fills_in_the_middle_of_commits_loses_and_doubles_nothing() {
    let mut server = start();
    let (crowd, game) = (Crowd::start(&[&server]), server.player("Ada").new_game());
    let wal = format!("{}-wal", server.database.location);
    for room in [1, 5_000, 30_000, 70_000] {
        limit_files(&server, Some(std::fs::metadata(&wal).unwrap().len() + room));
        eventually("the disk is full", || game.apply(json!({"type": "notes_mode"})).status == 503);
        limit_files(&server, None);
        crowd.advance();
    }
    server.restart();
    crowd.verify();
    assert_eq!(server.database.texts("PRAGMA integrity_check"), ["ok"]);
}
