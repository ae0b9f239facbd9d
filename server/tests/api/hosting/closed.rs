//! `--invite-only`.

use crate::harness::*;

/// With its first member.
fn closed(flags: &[&str]) -> (Server, Caller) {
    let server = Server::with(&[&["--invite-only"], flags].concat());
    let member = let_in(&server, &server.database.code_from(&["invite"]));
    (server, member)
}

fn knock(server: &Server, code: &str) -> Reply {
    server.nobody().post("/players", json!({"invite": code}))
}

#[track_caller]
fn let_in(server: &Server, code: &str) -> Caller {
    server.nobody().bearer(&knock(server, code).created()["token"].text())
}

#[track_caller]
fn turned_away(server: &Server, code: &str) {
    knock(server, code).refused(403, "forbidden");
}

#[test]
fn a_closed_server_says_so_and_makes_no_player_without_a_good_invite() {
    let (server, _) = closed(&["--no-rate-limit"]);
    assert_eq!(server.nobody().get("/server").ok()["invite_only"], true);
    server.nobody().post("/players", json!({"name": "Eve"})).refused(403, "forbidden");
    for code in ["", "host_", "host_0000", "ABCDEF", "nul\0", &"x".repeat(500)] {
        turned_away(&server, code);
    }
    assert_eq!(server.database.count("players"), 1);
}

#[test]
fn members_pair_and_sign_in_as_on_an_open_server() {
    let (server, member) = closed(&[]);
    let token = server.nobody().claim(&member.pairing_code(), json!({})).created()["token"].text();
    let browser = server.page().with_cookie_from(&server.page().post("/sign-in", json!({"token": token})));
    assert_eq!(browser.post("/players", json!({})).ok()["player"]["id"], member.me()["id"]);
}

#[test]
fn an_open_server_takes_no_notice_of_an_invite() {
    let server = Server::start();
    assert_eq!(server.nobody().get("/server").ok()["invite_only"], false);
    let code = server.database.code_from(&["invite", "--people", "1"]);
    for code in ["wrong", &code, &code] {
        let_in(&server, code);
    }
}

#[test]
fn the_hosts_invitation_lets_in_as_many_as_it_says_even_at_once() {
    let (server, _) = closed(&["--no-rate-limit"]);
    let code = server.database.code_from(&["invite", "--people", "3"]);
    server.nobody().get(&format!("/server/invites/{code}")).is(204);
    let statuses = at_once(0..6, |_| knock(&server, &code).status);
    assert_eq!(sorted(statuses), [201, 201, 201, 403, 403, 403]);
    server.nobody().get(&format!("/server/invites/{code}")).refused(404, "not_found");
}

#[test]
fn the_hosts_invitation_lasts_its_days_and_is_stored_as_a_digest() {
    let (server, _) = closed(&[]);
    let [week, longer] =
        [&["invite"][..], &["invite", "--days", "8"]].map(|words| server.database.code_from(words));
    let stored = server.database.texts("SELECT code_digest FROM server_invites").concat();
    assert!(!stored.contains(week.trim_start_matches("host_")));
    server.database.execute("UPDATE server_invites SET expires_at = expires_at - 7 * 86400000");
    turned_away(&server, &week);
    let_in(&server, &longer);
}

#[test]
fn an_invite_to_a_board_serves_until_it_is_revoked() {
    let (server, member) = closed(&[]);
    let game = member.new_game();
    let code = game.invite("spectator");
    let_in(&server, &code).accept(&code).ok();
    game.delete("/invites").is(204);
    turned_away(&server, &code);
}

#[test]
fn either_code_of_a_race_serves_until_it_is_finished() {
    let (server, member) = closed(&[]);
    let race = member.new_race();
    let codes = [race.code.clone(), race.view()["invite"]["short_code"].text().to_lowercase()];
    for stage in ["start", "finish"] {
        codes.iter().for_each(|code| drop(let_in(&server, code).accept(code).ok()));
        race.post(stage).ok();
    }
    codes.iter().for_each(|code| turned_away(&server, code));
}

#[test]
fn no_link_from_before_a_removal_or_a_withdrawal_lets_anyone_new_in() {
    let (server, member) = closed(&["--no-rate-limit"]);
    let friend = let_in(&server, &server.database.code_from(&["invite"]));
    for removes in [true, false] {
        let codes = [
            server.database.code_from(&["invite"]),
            member.new_game().invite("player"),
            member.new_race().code,
        ];
        let ids = codes.each_ref().map(|code| let_in(&server, code).me()["id"].text());
        server.database.players(0, &["remove", &ids[0], "--yes", "--keep-invites"]);
        codes.iter().for_each(|code| drop(let_in(&server, code)));
        let withdrawn = |code| server.nobody().get(&format!("/invites/{code}")).ok()["withdrawn"] == true;
        assert!(!codes[1..].iter().any(withdrawn));
        let removal = ["remove", &ids[1], "--yes"];
        server.database.players(0, if removes { &removal } else { &["withdraw"] });
        codes.iter().for_each(|code| turned_away(&server, code));
        assert!(codes[1..].iter().all(withdrawn));
        codes[1..].iter().for_each(|code| drop(friend.accept(code).ok()));
    }
}

#[test]
fn wrong_invites_count_as_guesses_and_a_refusal_uses_up_no_new_player() {
    let (server, _) = closed(&["--wrong-code-rate", "2", "--new-player-rate", "2"]);
    for _ in 0..3 {
        server.nobody().post("/players", json!({})).refused(403, "forbidden");
    }
    for n in 10..22 {
        turned_away(&server, &format!("ABCD{n}"));
    }
    assert!(knock(&server, "ABCDEF").refused(429, "rate_limited").contains("wrong short codes"));
    let_in(&server, &server.database.code_from(&["invite"]));
}
