//! A player's devices, and the ways to add one: a key, a pairing code, or signing in.

use crate::harness::*;

#[test]
fn the_list_of_devices_marks_the_one_that_asks() {
    let server = Server::start();
    let ann =
        server.nobody().header("user-agent", "Mozilla/5.0 (X11; Linux) Firefox/140.0").become_player("Ann");
    let (_, spare) = ann.new_device();
    let devices = spare.get("/players/me/devices").ok()["devices"].take();
    assert_eq!(devices.each("label"), json!(["Firefox on Linux", "Spare"]));
    assert_eq!(devices.each("current"), json!([false, true]));
}

#[test]
fn using_a_device_moves_its_last_seen() {
    let mut server = Server::start();
    let ann = server.player("Ann");
    server.restart_after("UPDATE devices SET last_seen = 0");
    ann.me();
    eventually("it is noted", || server.database.count("devices WHERE last_seen > 0") == 1);
}

#[test]
fn a_revoked_device_stops_at_once_and_its_streams_end() {
    let server = Server::start();
    let ann = server.player("Ann");
    let (game, race, (device, spare)) = (ann.new_game(), ann.new_race(), ann.new_device());
    let (mut kept, cut) = (game.follow(), [spare.game(&game.id).follow(), spare.join_race(&race).follow()]);
    let path = format!("/players/me/devices/{device}");

    server.player("Bob").delete(&path).refused(404, "not_found");
    ann.delete(&path).is(204);
    spare.get("/players/me").refused(401, "unauthorized");
    game.play(right(0));
    assert!(cut.into_iter().flat_map(Stream::ends).all(|event| event.data["version"] != 1));
    kept.version(1);
}

#[test]
fn a_game_goes_on_from_a_paired_device_with_its_history() {
    let server = Server::start();
    let ann = server.player("Ann");
    let game = ann.new_game();
    game.play(wrong(0));
    let pairing = ann.post("/pairings", json!({})).created();
    let code = pairing["code"].text();
    assert_eq!((code.len(), pairing["url"].text()), (8, format!("{}/pair/{code}", server.origin())));

    let as_typed = format!("{}%20-%20{}", code[..4].to_lowercase(), &code[4..]);
    let reply = server.nobody().claim(&as_typed, json!({}));
    let token = reply.created()["token"].text();
    assert!(token != ann.token && reply.header("set-cookie").contains(&token));
    let undone = server.nobody().bearer(&token).game(&game.id).play(json!({"type": "undo"}));
    assert_eq!((&undone["values"], &undone["mistakes"]), (&json!(GIVENS), &json!(1)));
}

#[test]
fn a_pairing_code_works_once_however_many_race_for_it() {
    let server = Server::start();
    let code = server.player("Ann").pairing_code();
    let statuses = sorted(at_once(0..6, |_| server.nobody().claim(&code, json!({})).status));
    assert_eq!(statuses, [201, 404, 404, 404, 404, 404]);
    assert_eq!(server.database.count("devices"), 2);
}

#[test]
fn a_pairing_code_expires_after_ten_minutes() {
    let server = Server::start();
    let ann = server.player("Ann");
    let (first, second) = (ann.pairing_code(), ann.pairing_code());
    server.database.execute("UPDATE pairings SET expires_at = expires_at - 8 * 60000");
    server.nobody().claim(&first, json!({})).created();
    server.database.execute("UPDATE pairings SET expires_at = expires_at - 2 * 60000 - 1");
    server.nobody().claim(&second, json!({})).refused(404, "not_found");
}

#[test]
fn a_browser_signed_in_with_a_key_is_a_device_of_its_own() {
    let server = Server::start();
    let ann = server.player("Ann");
    server.page().post("/sign-in", json!({"token": "nf_wrong"})).refused(401, "unauthorized");
    let sign_in = |browser: &Caller| {
        let reply = browser.post("/sign-in", json!({"token": format!(" {}\n", ann.token)}));
        assert_eq!(reply.ok(), json!({"player": {"id": ann.id, "name": "Ann"}}));
        browser.with_cookie_from(&reply)
    };
    let (laptop, phone) = (sign_in(&sign_in(&server.page())), sign_in(&server.page()));
    let devices = laptop.devices();
    assert_eq!(devices.each("kind"), json!(["key", "browser", "browser"]));

    for gone in [&devices[2], &devices[0]] {
        laptop.delete(&format!("/players/me/devices/{}", gone["id"].text())).is(204);
    }
    assert_eq!([&laptop, &phone, &ann].map(|caller| caller.get("/players/me").status), [200, 401, 401]);
}

#[test]
fn a_script_that_signs_in_has_its_own_token_as_the_cookie() {
    let server = Server::start();
    let ann = server.player("Ann");
    let reply = server.nobody().post("/sign-in", json!({"token": ann.token}));
    assert!(reply.header("set-cookie").starts_with(&format!("ninefold={};", ann.token)));
    assert_eq!(server.database.count("devices"), 1);
}

#[test]
fn signing_out_removes_a_browser_and_leaves_a_key() {
    let server = Server::start();
    let ann = server.player("Ann");
    let phone = server.page().with_cookie_from(&server.page().claim(&ann.pairing_code(), json!({})));
    for browser in [&phone, &server.browser_of(&ann), &server.page()] {
        let out = browser.post("/sign-out", json!({}));
        assert!(
            out.header("set-cookie").starts_with("ninefold=;")
                && out.header("set-cookie").contains("Max-Age=0")
        );
    }
    phone.get("/players/me").refused(401, "unauthorized");
    assert_eq!(ann.devices().each("kind"), json!(["key"]));
}

#[test]
fn a_browser_has_one_row_however_it_comes_to_be_a_player() {
    for merge in [true, false] {
        let server = Server::start();
        let (ann, before) = (server.player("Ann"), server.browser("Trial"));
        before.new_game();
        let mut phone = before.clone();
        for _ in 0..3 {
            phone = phone.with_cookie_from(&phone.claim(&ann.pairing_code(), json!({"merge": merge})));
        }
        assert_eq!((phone.me()["id"].text(), server.database.count("devices")), (ann.id.clone(), 2));
        ann.delete(&format!("/players/me/devices/{}", ann.devices()[1]["id"].text())).is(204);
        assert_eq!([&before, &phone].map(|browser| browser.get("/players/me").status), [401, 401]);
    }
}

#[test]
fn a_code_ends_with_the_device_that_made_it() {
    let server = Server::start();
    let ann = server.player("Ann");
    let (device, lost) = ann.new_device();
    let (lost_code, own_code) = (lost.pairing_code(), ann.pairing_code());
    ann.delete(&format!("/players/me/devices/{device}")).is(204);
    server.nobody().claim(&lost_code, json!({})).refused(404, "not_found");
    server.nobody().claim(&own_code, json!({})).created();
}

#[test]
fn only_its_claim_makes_a_code_claimed() {
    let server = Server::start();
    let ann = server.player("Ann");
    let (code, other) = (ann.pairing_code(), ann.pairing_code());
    let state = || ann.get(&format!("/pairings/{code}")).ok();
    ann.new_device();
    server.nobody().claim(&other, json!({})).created();
    assert_eq!(state(), json!({"claimed": false}));
    server.nobody().claim(&code, json!({})).created();
    assert_eq!(state(), json!({"claimed": true}));
}
