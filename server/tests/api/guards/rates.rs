//! Limits on how fast. An allowance refills while a test runs, so tests ask until they are refused.

use std::sync::atomic::{AtomicU32, Ordering};

use crate::harness::*;

/// How many requests got in before the first refusal, and the limit that it names.
#[track_caller]
fn until_refused(ask: impl Fn() -> Reply) -> (usize, String) {
    let (count, refusal) =
        (0..1000).map(|count| (count, ask())).find(|(_, reply)| reply.status == 429).unwrap();
    (count, refusal.refused(429, "rate_limited"))
}

/// It counts, and is then refused at once: a solve could take longer than the refill on a busy machine.
fn ask_in_vain(server: &Server, route: &str) -> Reply {
    server.nobody().send("POST", &format!("/puzzles/{route}?in=vain"), "")
}

#[test]
fn a_players_requests_and_batched_commands_share_one_allowance_on_all_their_devices() {
    let server = Server::with(&[]);
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    let game = ann.new_game();
    let devices = [game.clone(), ann.new_device().1.game(&game.id)];
    let toggles = || vec![json!({"type": "notes_mode"}); 199];
    let (batches, limit) = until_refused(|| devices[usize::from(rand::random::<bool>())].batch(toggles()));
    assert!(batches >= 2 && limit.contains("50 requests") && limit.contains("400"), "{batches}: {limit}");
    bob.me();
    eventually("the allowance refills", || game.get("").status == 200);
    assert_eq!(server.database.count("entries"), 199 * batches as i64);
}

#[test]
fn an_address_has_an_allowance_for_puzzles_that_games_do_not_touch() {
    let server = Server::with(&["--puzzle-rate", "1", "--puzzle-burst", "5"]);
    let (count, limit) = until_refused(|| ask_in_vain(&server, "solve"));
    assert!(count >= 5 && limit.contains("/puzzles"), "{count}: {limit}");
    for route in ["parse", "rate", "explain", "backtrack", "generate"] {
        until_refused(|| ask_in_vain(&server, route));
    }
    server.player("Ann").new_game().play(json!({"type": "hint"}));
}

#[test]
fn a_visitors_qr_codes_use_up_that_allowance_and_a_players_do_not() {
    let server = Server::with(&["--puzzle-rate", "1", "--puzzle-burst", "5"]);
    let draw = |caller: &Caller| caller.post("/qr", json!({"text": "a"}));
    let (count, limit) = until_refused(|| draw(&server.nobody()));
    assert!(count >= 5 && limit.contains("/puzzles"), "{count}: {limit}");
    let ann = server.player("Ann");
    (0..20).for_each(|_| drop(draw(&ann).ok()));
}

#[test]
fn the_allowance_for_puzzles_is_10_a_second_in_bursts_of_50() {
    let server = Server::with(&[]);
    let limits = at_once(0..8, |_| until_refused(|| ask_in_vain(&server, "solve")));
    assert!(limits.iter().map(|(count, _)| count).sum::<usize>() >= 50);
    assert!(limits[0].1.contains("10 /puzzles requests a second") && limits[0].1.contains("50"));
}

#[test]
fn a_class_of_200_gets_in_from_one_address_and_forging_another_does_not_help() {
    let server = Server::with(&[]);
    let forger = || server.nobody().header("x-forwarded-for", &format!("192.0.2.{}", rand::random::<u8>()));
    let (count, limit) = until_refused(|| forger().post("/players", json!({})));
    assert!(count >= 200 && limit.contains("200 new players an hour"), "{count}: {limit}");
}

#[test]
fn an_address_gets_10_wrong_codes_a_minute_and_right_ones_cost_nothing() {
    let server = Server::with(&[]);
    let ann = server.player("Ann");
    let code = ann.new_game().invite("player");
    (0..12).for_each(|_| drop(ann.accept(&code).ok()));
    let wrong_link = "a".repeat(24);
    let guesses = at_once(0..16, |index| match index % 4 {
        0 => ann.claim("AAAAAAAA", json!({})),
        1 => ann.post("/sign-in", json!({"token": "nf_wrong"})),
        2 => ann.accept(&wrong_link),
        _ => ann.get(&format!("/invites/{wrong_link}")),
    });
    assert_eq!(guesses.iter().filter(|reply| reply.status == 429).count(), 6);
    assert!(
        ann.claim(&ann.pairing_code(), json!({})).refused(429, "rate_limited").contains("10 wrong codes")
    );
    ann.accept(&code).ok();
}

/// Another wrong short code each time: no right one has a 0.
fn typo() -> String {
    static MADE: AtomicU32 = AtomicU32::new(0);
    format!("0{:05X}", MADE.fetch_add(1, Ordering::Relaxed))
}

#[test]
fn one_pupils_typos_lock_out_neither_the_others_nor_a_link() {
    let server = Server::with(&[]);
    let race = server.player("Teacher").new_race();
    let (short, [clumsy, other]) = (race.short_code(), ["Clumsy", "Other"].map(|name| server.player(name)));
    let (count, limit) = until_refused(|| clumsy.accept(&format!("{}X", typo())));
    assert!(count == 10 && limit.contains("from a player"), "{count}: {limit}");
    (0..70).for_each(|_| drop(clumsy.get(&format!("/invites/{}", typo())).refused(429, "rate_limited")));
    clumsy.accept(&short).refused(429, "rate_limited");
    // Someone who is no player yet holds a key down on a typo, and then makes thirty more.
    let stranger = |code: &str| server.nobody().get(&format!("/invites/{code}"));
    assert_eq!((0..70).filter(|_| stranger("OOOOOO").status == 404).count(), 10);
    (0..30).for_each(|_| drop(stranger(&typo()).refused(404, "not_found")));

    stranger(&short).ok();
    other.accept(&short).ok();
    clumsy.accept(&race.code).ok();
    server.nobody().claim(&other.pairing_code(), json!({})).created();
}

#[test]
fn short_codes_cannot_be_guessed_faster_by_making_players_or_by_changing_address() {
    let server = Server::with(&["--wrong-code-rate", "1", "--trusted-proxy", "127.0.0.1"]);
    let race = server.player("Teacher").new_race();
    let (count, limit) = until_refused(|| server.player("").accept(&typo()));
    assert!(count == 6 && limit.contains("6 wrong short codes a minute from an address"), "{count}: {limit}");
    let guesses = at_once(0..16, |_| server.nobody().get(&format!("/invites/{}", typo())));
    assert_eq!(guesses.iter().filter(|reply| reply.status == 404).count(), 6);

    let elsewhere = || {
        let address = std::net::Ipv4Addr::from_bits(0xc612_0000 | u32::from(rand::random::<u16>()));
        server.nobody().header("x-forwarded-for", &address.to_string())
    };
    let (count, limit) = until_refused(|| elsewhere().get(&format!("/invites/{}", typo())));
    assert!(count == 48 && limit.contains("on this server"), "{count}: {limit}");
    elsewhere().get(&format!("/invites/{}", race.short_code())).refused(429, "rate_limited");
    server.player("").accept(&race.code).ok();
}

#[test]
fn behind_a_trusted_proxy_each_client_is_counted_by_the_address_that_the_proxy_saw() {
    let server = Server::with(&["--trusted-proxy", "127.0.0.1,10.0.0.0/8", "--new-player-rate", "1"]);
    for (forwarded_for, status) in [
        ("192.0.2.1", 201),
        ("192.0.2.2", 201),
        ("198.51.100.9, 192.0.2.1", 429),
        ("192.0.2.2, 10.1.1.1", 429),
        ("2001:db8:0:1::1", 201),
        ("2001:db8:0:1::2", 429),
        ("2001:db8:0:2::1", 201),
    ] {
        let reply = server.nobody().header("x-forwarded-for", forwarded_for).post("/players", json!({}));
        assert_eq!(reply.status, status, "{forwarded_for}");
    }
}

#[test]
fn no_rate_limit_turns_the_rates_off() {
    let server = Server::with(&["--no-rate-limit", "--new-player-rate", "1", "--player-burst", "1"]);
    for _ in 0..12 {
        let player = server.player("");
        player.me();
        player.accept("wrong").refused(404, "not_found");
    }
}
