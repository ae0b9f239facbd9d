//! Requests whose cost is bounded, so that one client cannot hurt the others. The times are in the benchmarks.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::harness::*;

/// An upload from an address that has been let in, and whose body never comes.
fn stalled_upload(server: &Server, address: &str) -> TcpStream {
    let mut connection = TcpStream::connect(server.address()).unwrap();
    let headers = format!(
        "Host: localhost\r\nX-Forwarded-For: {address}\r\nExpect: 100-continue\r\nContent-Length: 4194304"
    );
    write!(connection, "POST /api/v1/puzzles/parse HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
    let mut status = [0; 12];
    connection.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 100");
    connection
}

#[test]
fn large_uploads_are_refused_at_once_past_an_addresss_share_and_past_everyones() {
    let server = Server::with(&["--trusted-proxy", "127.0.0.1"]);
    let upload = |address| {
        let caller = server.nobody().header("x-forwarded-for", address).header("expect", "100-continue");
        caller.send("POST", "/puzzles/parse", format!("{GIVENS}\n").repeat(40_000))
    };
    let mut stalled = vec![stalled_upload(&server, "192.0.2.1"), stalled_upload(&server, "192.0.2.1")];
    assert!(upload("192.0.2.1").refused(429, "rate_limited").contains("32 MiB"));
    stalled.extend(["192.0.2.2", "192.0.2.2", "192.0.2.3"].map(|address| stalled_upload(&server, address)));
    upload("192.0.2.4").refused(503, "unavailable");
    server.nobody().send("POST", "/puzzles/parse", GIVENS).ok();
    drop(stalled);
    eventually("there is room again", || upload("192.0.2.1").status == 200);
}

#[test]
fn large_replies_that_are_not_read_use_up_their_addresss_share() {
    let server = Server::start();
    let ann = server.player("Ann");
    let (game, cells) = (ann.new_game(), Vec::from_iter(0..81));
    for _ in 0..7 {
        game.batch((0..150).map(|n| json!({"type": "mark", "cells": cells, "marker": 1 + n % 2}))).ok();
    }
    let ask = || {
        let mut connection = TcpStream::connect(server.address()).unwrap();
        let headers = format!("Host: localhost\r\nAuthorization: Bearer {}", ann.token);
        write!(connection, "GET /api/v1{} HTTP/1.1\r\n{headers}\r\n\r\n", game.path("/log")).unwrap();
        let mut status = [0; 12];
        connection.read_exact(&mut status).unwrap();
        (String::from_utf8_lossy(&status[9..]).into_owned(), connection)
    };
    let unread = [(); 3].map(|()| ask());
    assert_eq!(unread.each_ref().map(|(status, _)| status.as_str()), ["200", "200", "429"]);
    game.play(right(0));
    drop(unread);
    eventually("there is room again", || ask().0 == "200");
}

#[test]
fn a_batch_of_hints_repeats_a_step_8_times() {
    let server = Server::start();
    let game = server.player("Ann").new_game();
    let hints = || vec![json!({"type": "hint"}); 99];
    let mut reply = game.batch([hints(), vec![json!({"type": "take_hint"})], hints()].concat()).ok();
    let steps = reply["results"].take().each("hint");
    let given: Vec<usize> = (0..199).filter(|&index| !steps[index].is_null()).collect();
    assert_eq!(given, Vec::from_iter((0..8).chain(99..108)));
    assert!(steps[0] == steps[99] && steps[0] != steps[100] && reply["game"]["hints_used"] == 2);
}

#[test]
fn a_hint_is_answered_however_fast_teammates_change_the_position() {
    let server = Server::start();
    let game = server.player("Ann").new_game();
    let seats = [(); 4].map(|()| server.player("").join(&game, "player"));
    at_once(seats.iter().enumerate(), |(seat, game)| {
        for n in 0..40 {
            let reply = game.apply(if seat == 0 { json!({"type": "hint"}) } else { toggle(n) }).ok();
            assert_eq!(reply["hint"].is_object(), seat == 0);
        }
    });
}

#[test]
fn a_review_is_right_on_either_side_of_every_kept_state_of_a_long_game() {
    let server = Server::start();
    let ann = server.player("Ann");
    let (long, twin) = (ann.new_game(), ann.new_game());
    let mut expected = Vec::new();
    for (blank, version) in [511, 512, 513, 1024, 1025].into_iter().enumerate() {
        while let gap @ 1.. = version - 1 - long.view()["version"].as_u64().unwrap() {
            long.batch(vec![json!({"type": "notes_mode"}); gap.min(200) as usize]).ok();
        }
        let step = twin.apply(json!({"type": "take_hint"})).ok()["hint"].take();
        let digit = &step["place"][0];
        long.play(json!({"type": "enter", "as": "value", "cells": [digit["cell"]], "digit": digit["digit"], "id": blank.to_string()}));
        expected.push((version, step));
    }
    for (version, step) in expected {
        assert_eq!(long.get(&format!("/log/{version}/step")).ok()["step"], step, "{version}");
    }
}
