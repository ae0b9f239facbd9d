//! Downloads of many slices, and those that are slow or cut.

use std::io::Read;

use super::{PATH, export, nothing_damaged};
use crate::harness::*;

/// A game whose log is some 18 MB in the file, which is more than a connection buffers.
fn long_game(player: &Player) -> Game {
    let (game, cells) = (player.new_game(), Vec::from_iter(0..81));
    for _ in 0..10 {
        game.batch((0..150).map(|n| json!({"type": "mark", "cells": cells, "marker": 1 + n % 2}))).ok();
    }
    game
}

/// A download that has come into its first game's log, and that nobody reads on.
fn stalled(caller: &Caller) -> (Vec<u8>, impl Read + use<>) {
    let (mut file, mut reader) =
        (vec![0; 64 << 10], caller.open("GET", PATH, b"").unwrap().into_body().into_reader());
    reader.read_exact(&mut file).unwrap();
    (file, reader)
}

#[test]
fn every_entry_game_result_and_race_comes_once_across_the_slices() {
    let server = Server::start();
    let ann = server.player("Ann");
    let (game, cells) = (ann.new_game(), Vec::from_iter(0..81));
    for round in 0..3 {
        game.batch((round * 200..).take(200).map(toggle)).ok();
        game.batch((0..20).map(|n| json!({"type": "mark", "cells": cells, "marker": 1 + n % 2}))).ok();
    }
    game.solve();
    let ids = Vec::from_iter([game.id.clone()].into_iter().chain((0..260).map(|_| ann.new_game().id)));
    let races = sorted((0..260).map(|_| ann.new_race().id).collect());
    server.database.execute(
        "INSERT INTO results (player, game, solved_at, blanks, elapsed_ms, mistakes, alone, steady, hints_used, hints_by_technique)
         SELECT player, 1000 + key, 1, blanks, 1, 0, 1, 1, 0, '{}' FROM results, games",
    );

    let file = export(&ann);
    assert_eq!((file["games"].each("id"), file["races"].each("id")), (json!(ids), json!(races)));
    assert_eq!(file["games"][0]["log"], json!(game.log()));
    assert_eq!((file["results"].as_array().unwrap().len(), &file["damaged"]), (262, &nothing_damaged()));
}

#[test]
fn downloads_that_nobody_reads_hold_no_turn_and_no_game_and_count_as_streams() {
    let server = Server::start();
    let ann = server.player("Ann");
    let game = long_game(&ann);
    let unread = [(); 3].map(|()| stalled(&ann));
    ann.get("/games").ok();
    game.play(right(0));
    let streams = Vec::from_iter((0..29).map(|_| ann.follow("/players/me/events")));
    assert!(ann.get(PATH).refused(429, "rate_limited").contains("32 open streams"));
    drop(unread);
    eventually("there is room again", || ann.open("GET", PATH, b"").unwrap().status() == 200);
    drop(streams);
}

#[test]
fn a_download_whose_key_is_revoked_or_whose_server_stops_breaks_off_and_is_no_json() {
    let mut server = Server::start();
    let ann = server.player("Ann");
    long_game(&ann);
    let (device, key) = ann.new_device();
    let assert_cut = |(mut file, mut rest): (Vec<u8>, Box<dyn Read>)| {
        assert!(rest.read_to_end(&mut file).is_err());
        assert!(serde_json::from_slice::<Value>(&file).is_err_and(|cause| cause.is_eof()));
    };
    let [revoked, stopped] =
        [&key, &ann].map(stalled).map(|(file, rest)| (file, Box::new(rest) as Box<dyn Read>));
    ann.delete(&format!("/players/me/devices/{device}")).is(204);
    assert_cut(revoked);
    assert!(server.terminate().success());
    assert_cut(stopped);
}

#[test]
fn a_game_that_is_deleted_meanwhile_is_marked_as_short_and_the_rest_goes_on() {
    let server = Server::start();
    let ann = server.player("Ann");
    let (long, doomed, kept) = (long_game(&ann), ann.new_game(), ann.new_game());
    let (mut file, mut rest) = stalled(&ann);
    [&doomed, &long].iter().for_each(|game| drop(game.delete("").is(204)));
    rest.read_to_end(&mut file).unwrap();
    let file: Value = serde_json::from_slice(&file).unwrap();
    assert_eq!(file["games"].each("id"), json!([long.id, kept.id]));
    assert_eq!(
        (file["games"].each("complete"), &file["damaged"]),
        (json!([false, true]), &nothing_damaged())
    );
}
