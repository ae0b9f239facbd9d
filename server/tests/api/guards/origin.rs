//! The cookie, and which pages may use it.

use crate::harness::*;

fn attributes(reply: &Reply) -> Vec<&str> {
    let mut attributes: Vec<&str> = reply.header("set-cookie").split("; ").skip(1).collect();
    attributes.sort_unstable();
    attributes
}

#[test]
fn the_cookie_is_hidden_from_scripts_lasts_a_year_and_is_renewed_by_use() {
    let server = Server::start();
    let ann = server.player("Ann");
    for reply in [server.nobody().post("/players", json!({})), server.cookie_of(&ann).get("/players/me")] {
        assert_eq!(attributes(&reply), ["HttpOnly", "Max-Age=31536000", "Path=/", "SameSite=Lax"]);
    }
    assert_eq!(ann.get("/players/me").header("set-cookie"), "");
}

#[test]
fn a_late_reply_about_games_cannot_undo_a_sign_out() {
    let server = Server::start();
    let ann = server.player("Ann");
    for path in ["/games", &ann.new_game().path(""), "/players/me/stats", "/players/me/devices"] {
        assert_eq!(server.cookie_of(&ann).get(path).header("set-cookie"), "", "{path}");
    }
}

#[test]
fn a_write_with_the_cookie_needs_this_servers_own_origin() {
    let server = Server::start();
    let ann = server.player("Ann");
    let own = server.origin();
    for origin in [
        "null",
        "http://127.0.0.1",
        "http://127.0.0.1:1",
        &format!("{own}.other.example"),
        &format!("{own}/"),
    ] {
        server.cookie_of(&ann).header("origin", origin).post("/games", json!({})).refused(403, "forbidden");
    }
    assert_eq!(ann.game_ids(), json!([]));
    server.browser_of(&ann).new_game();
    ann.header("origin", "https://other.example").new_game();
}

#[test]
fn another_site_can_neither_set_the_cookie_nor_merge_its_player_away() {
    let server = Server::start();
    let (ann, other) = (server.player("Ann"), server.player("Other"));
    let (foreign, code) = (server.nobody().header("origin", "https://other.example"), other.pairing_code());
    for reply in [
        foreign.post("/players", json!({})),
        foreign.post("/sign-in", json!({"token": other.token})),
        foreign.post("/sign-out", json!({})),
        foreign.claim(&code, json!({})),
        server.cookie_of(&ann).claim(&code, json!({"merge": true})),
        server.cookie_of(&ann).post("/sign-in", json!({"token": other.token, "merge": true})),
    ] {
        reply.refused(403, "forbidden");
        assert_eq!([reply.header("set-cookie"), reply.header("access-control-allow-origin")], ["", ""]);
    }
    server.browser_of(&ann).claim(&code, json!({"merge": true})).created();
}

#[test]
fn a_bearer_header_wins_and_never_falls_back_to_the_cookie() {
    let server = Server::start();
    let (browser, bob) = (server.browser_of(&server.player("Ann")), server.player("Bob"));
    assert_eq!(browser.bearer(&bob.token).me()["name"], "Bob");
    for header in ["Bearer nf_wrong", "bearer"] {
        let reply = browser.header("authorization", header).get("/players/me");
        reply.refused(401, "unauthorized");
        assert_eq!(reply.header("www-authenticate"), "Bearer");
    }
    assert_eq!(browser.header("authorization", "Basic cHJveHk6cHJveHk=").me()["name"], "Ann");
}

#[test]
fn without_a_public_url_the_origin_and_the_links_come_from_the_host_header() {
    let server = Server::start();
    let page = server.cookie_of(&server.player("Ann")).header("host", "den.example:8080");
    let pairing = page.header("origin", "http://den.example:8080").post("/pairings", json!({})).created();
    assert!(pairing["url"].text().starts_with("http://den.example:8080/pair/"));
    assert_eq!(page.get("/server").ok()["loopback_only"], true);
}

#[test]
fn a_public_url_is_the_only_origin_and_https_makes_the_cookie_secure() {
    let server = Server::with(&["--public-url", "https://sudoku.example/"]);
    let made = server.nobody().post("/players", json!({}));
    assert!(attributes(&made).contains(&"Secure") && !made.header("strict-transport-security").is_empty());

    let browser = server.browser_of(&server.player("Ann"));
    browser.post("/pairings", json!({})).refused(403, "forbidden");
    browser.header("origin", "http://sudoku.example").post("/pairings", json!({})).refused(403, "forbidden");
    let race = browser.header("origin", "https://sudoku.example").new_race();
    assert_eq!(race.view()["invite"]["url"], format!("https://sudoku.example/join/{}", race.code));
    assert_eq!(browser.get("/server").ok()["loopback_only"], false);
}
