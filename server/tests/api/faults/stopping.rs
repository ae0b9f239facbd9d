//! SIGTERM and Ctrl+C.

use std::io::{BufRead, BufReader};
use std::net::TcpListener;

use rustix::process::{Pid, Signal, kill_process};

use super::clients::{send, unread_stream};
use crate::harness::*;

#[test]
fn either_signal_ends_the_streams_cleanly_and_exits_with_0() {
    for signal in [Signal::TERM, Signal::INT] {
        let mut server = Server::start();
        let ada = server.player("Ada");
        let race = ada.post("/races", json!({"puzzle": GIVENS})).created()["id"].text();
        let streams = [ada.new_game().follow(), ada.follow(&format!("/races/{race}/events"))];
        server.signal(signal);
        streams.into_iter().for_each(|stream| drop(stream.ends()));
        assert_eq!(server.terminate().code(), Some(0));
    }
}

#[test]
fn clients_that_stall_do_not_keep_the_server_from_stopping() {
    let mut server = Server::start();
    let ada = server.player("Ada");
    let game = ada.new_game();
    let _half_a_body =
        send(&server, "POST /api/v1/players HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{");
    let _unread = unread_stream(&server, &ada, &game);
    (0..150).for_each(|n| drop(game.play(toggle(n))));
    assert_eq!(server.terminate().code(), Some(0));
}

#[test]
fn stopping_during_writes_loses_and_doubles_nothing() {
    let mut server = Server::start();
    let crowd = Crowd::start(&[&server]);
    for _ in 0..3 {
        crowd.advance();
        assert_eq!(server.terminate().code(), Some(0));
        server.restart();
    }
    crowd.verify();
}

#[test]
fn after_a_stop_the_file_alone_holds_everything() {
    let (mut server, copy) = (Server::on(Database::sqlite(), &[]), Database::sqlite());
    let game = server.player("Ada").new_game();
    game.play(toggle(0));
    server.terminate();
    std::fs::copy(server.database.file(), copy.file()).unwrap();
    let moved = Server::on(copy, &[]);
    assert_toggled(&game.caller.at(&moved).game(&game.id), 1);
}

#[test]
fn a_server_that_is_waiting_for_its_database_can_be_stopped() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("postgres://someone@{}/games", silent.local_addr().unwrap());
    let mut process = binary().args(["--listen", "127.0.0.1:0", "--database", &url]).spawn().unwrap();
    let _connection = silent.accept().unwrap();
    kill_process(Pid::from_child(&process), Signal::INT).unwrap();
    assert_eq!(process.wait().unwrap().code(), Some(0));
}

#[test]
fn a_standard_error_that_nobody_reads_holds_up_neither_requests_nor_the_stop() {
    let database = Database::sqlite();
    let mut command = binary();
    command.args(["--listen", "127.0.0.1:0", "--log", "debug", "--database", &database.location]);
    let (output, pipe) = std::io::pipe().unwrap();
    let process = command.stdout(pipe.try_clone().unwrap()).stderr(pipe).spawn().unwrap();
    let mut process = scopeguard::guard(process, |mut process| drop((process.kill(), process.wait())));
    let mut lines = BufReader::new(output).lines().map(Result::unwrap);
    let greeting = lines.find(|line| line.starts_with("Ninefold is at")).unwrap();
    let url = format!("{}/api/v1/server", greeting.split_whitespace().last().unwrap());
    let agent = ureq::Agent::config_builder().proxy(None).timeout_global(Some(PATIENCE)).build().new_agent();
    // More lines than the pipe and the queue before it hold.
    for _ in 0..6000 {
        agent.get(&url).call().unwrap().body_mut().read_to_vec().unwrap();
    }
    kill_process(Pid::from_child(&process), Signal::TERM).unwrap();
    eventually("the server exits", || process.try_wait().unwrap().is_some());
    assert_eq!(process.wait().unwrap().code(), Some(0));
}
