//! A shared board: invites, spectators, leaving and being removed.

use crate::harness::*;

#[test]
fn an_invite_works_for_anyone_until_it_is_revoked() {
    let server = Server::start();
    let [ann, bob, cat, dan] = ["Ann", "Bob", "Cat", "Dan"].map(|name| server.player(name));
    let game = ann.new_game();
    let code = game.invite("player");
    let url = format!("{}/join/{code}", server.origin());
    assert_eq!(game.get("/invites").ok()["invites"], json!([{"code": code, "url": url, "role": "player"}]));
    let preview = server.nobody().get(&format!("/invites/{code}")).ok();
    assert_eq!(
        preview,
        json!({"kind": "game", "role": "player", "status": null, "host": "Ann", "variant": "classic", "size": 9, "difficulty": "easy", "host_can_replay": false, "withdrawn": false})
    );

    for (guest, version) in [(&bob, 1), (&bob, 1), (&ann, 1), (&cat, 2)] {
        assert_eq!(guest.accept(&code).ok()["game"]["version"], version);
    }
    game.delete("/invites").is(204);
    dan.accept(&code).refused(404, "not_found");
    assert_eq!(game.view()["players"].each("role"), json!(["owner", "player", "player"]));
}

#[test]
fn an_undo_leaves_a_teammates_later_digit_alone_and_says_so() {
    let server = Server::start();
    let game = server.player("Ann").new_game();
    let bobs = server.player("Bob").join(&game, "player");
    game.play(enter(0, 5));
    bobs.play(enter(0, 6));
    let undone = game.apply(json!({"type": "undo"})).ok();
    assert_eq!(undone.pick(&["outcome", "reason"]), json!(["applied", "superseded"]));
    assert!(undone["game"]["values"].text().starts_with('6'));
    assert_eq!(bobs.apply(json!({"type": "rewind"})).ok()["reason"], "not_allowed");
}

#[test]
fn an_undo_leaves_a_digit_that_a_teammate_wrote_again_after_a_restart_too() {
    let mut server = Server::start();
    let game = server.player("Ann").new_game();
    let bobs = server.player("Bob").join(&game, "player");
    game.play(right(0));
    bobs.batch([json!({"type": "restart"}), right(0)]).ok();
    server.restart();
    let undone = game.apply(json!({"type": "undo"})).ok();
    assert_eq!((&undone["reason"], &undone["game"]["written_by"][0]), (&json!("superseded"), &json!([4, 0])));
    assert!(undone["game"]["values"].text().starts_with(&SOLUTION[..1]));
}

#[test]
fn leaving_a_board_that_one_has_inherited_does_not_delete_it() {
    let server = Server::start();
    let [ann, bob, cat] = ["Ann", "Bob", "Cat"].map(|name| server.player(name));
    let game = ann.new_game();
    let (bobs, cats) = (bob.join(&game, "player"), cat.join(&game, "player"));
    ann.delete("/players/me").is(204);
    bobs.leave().is(204);
    bobs.leave().refused(404, "not_found");
    assert_eq!(cats.view()["players"].each("role"), json!(["owner"]));
    cats.leave().is(204);
    assert_eq!(server.database.count("games"), 0);
}

#[test]
fn a_spectator_only_watches_until_they_accept_a_players_invite() {
    let server = Server::start();
    let (game, bob) = (server.player("Ann").new_game(), server.player("Bob"));
    let bobs = bob.join(&game, "spectator");
    let mut stream = bobs.follow();
    bobs.apply(json!({"type": "select", "cells": [0]})).refused(403, "forbidden");
    game.play(wrong(0));
    assert_eq!(stream.version(2).pick(&["wrong", "shared"]), json!([[0], false]));
    game.play(json!({"type": "rewind"}));

    bob.join(&game, "player");
    assert_eq!(bob.join(&game, "spectator").play(right(0))["you"]["role"], "player");
}

#[test]
fn someone_who_is_removed_stops_receiving_at_once() {
    let server = Server::start();
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let game = ann.new_game();
    let bobs = bob.join(&game, "player");
    let stream = bobs.follow();
    game.delete(&format!("/players/{}", ann.id)).refused(403, "forbidden");
    game.delete(&format!("/players/{}", bob.id)).is(204);
    game.delete(&format!("/players/{}", bob.id)).refused(404, "not_found");
    assert_eq!(game.play(right(0))["version"], 3);

    assert!(stream.ends().iter().all(|event| event.name != "game" || event.data["version"] == 1));
    bobs.get("").refused(404, "not_found");
    assert_eq!(bob.game_ids(), json!([]));
}

#[test]
fn someone_who_leaves_and_comes_back_has_their_history_but_only_to_play() {
    let server = Server::start();
    let (game, bob) = (server.player("Ann").new_game(), server.player("Bob"));
    let bobs = bob.join(&game, "player");
    bobs.play(right(0));
    bobs.delete("").is(204);
    assert_eq!(bob.join(&game, "spectator").view()["you"]["can_undo"], false);
    assert_eq!(bob.join(&game, "player").play(json!({"type": "undo"}))["values"], GIVENS);
    let types = Value::from(game.log()).each("command").each("type");
    assert_eq!(types, json!(["join", "enter", "leave", "join", "join", "undo"]));
}

#[test]
fn a_damaged_game_holds_nobody_back_and_is_kept_for_those_who_stay() {
    let mut server = Server::start();
    let [ann, bob, cat, dan, phone] = ["Ann", "Bob", "Cat", "Dan", ""].map(|name| server.player(name));
    let game = ann.new_game();
    let [bobs, cats, ..] = [&bob, &cat, &dan, &phone].map(|guest| guest.join(&game, "player"));
    server.restart_after("UPDATE entries SET effect = 'rot' WHERE number = 1");
    bobs.get("").refused(500, "damaged_game");

    bobs.delete("").is(204);
    phone.merge_into(&dan);
    ann.delete("/players/me").is(204);
    let roles = [&bob, &cat, &dan].map(|player| player.get("/games").ok()["games"].each("role"));
    assert_eq!(roles, [json!([]), json!(["owner"]), json!(["player"])]);
    cats.delete("").is(204);
    assert_eq!(server.database.count("games"), 0);
}
