//! Other sites' pages that the host has named with `--allow-origin`.

use crate::harness::*;

const MINE: &str = "https://mine.example";
const ALLOWED: &str = "access-control-allow-origin";

fn naming(origins: &str) -> Server {
    Server::with(&["--no-rate-limit", "--allow-origin", origins])
}

fn preflight(page: &Caller, path: &str) -> Reply {
    let asking = page.header("access-control-request-headers", "authorization,content-type");
    asking.header("access-control-request-method", "DELETE").send("OPTIONS", path, "")
}

#[test]
fn a_named_page_reads_replies_errors_and_streams_and_is_never_allowed_credentials() {
    let server = naming(MINE);
    let page = server.player("Ann").header("origin", MINE);
    let game = page.new_game();
    let asked = preflight(&page, &game.path(""));
    let granted =
        ["access-control-allow-methods", "access-control-allow-headers"].map(|name| asked.header(name));
    assert_eq!(granted, ["DELETE", "authorization,content-type"]);
    assert_eq!(game.get("").header("access-control-expose-headers"), "*");
    for (reply, status) in [
        (asked, 200),
        (game.get("/events"), 200),
        (page.get("/players/me/export"), 200),
        (game.apply(json!({"type": "dance"})), 400),
        (page.bearer("nf_wrong").get("/games"), 401),
        (page.get("/nowhere"), 404),
        (page.delete("/games"), 405),
        (game.delete(""), 204),
    ] {
        let credentials = reply.header("access-control-allow-credentials");
        assert_eq!((reply.status, reply.header(ALLOWED), credentials), (status, MINE, ""));
    }
}

#[test]
fn no_other_origin_and_nothing_outside_the_api_is_let_in() {
    let server = Server::with(&["--allow-origin", MINE, "--metrics"]);
    let ann = server.player("Ann");
    for origin in
        ["http://mine.example", "https://mine.example:8443", "https://mine.example.other.example", "null"]
    {
        let page = ann.header("origin", origin);
        assert_eq!(
            [page.get("/games").header(ALLOWED), preflight(&page, "/games").header(ALLOWED)],
            ["", ""]
        );
        page.post("/players", json!({})).refused(403, "forbidden");
    }
    for path in ["//metrics", "//healthz", "//settings"] {
        assert_eq!(ann.header("origin", MINE).get(path).header(ALLOWED), "", "{path}");
    }
    assert_eq!(Server::start().nobody().header("origin", MINE).get("/server").header(ALLOWED), "");
}

#[test]
fn a_named_page_is_nobody_by_the_cookie_even_on_the_same_site() {
    let server = naming("http://127.0.0.1:1");
    let (browser, bob) = (server.browser("Ann"), server.player("Bob"));
    let (ann, game) = (browser.me()["id"].take(), browser.new_game());
    let page = browser.header("origin", "http://127.0.0.1:1");
    for reply in [page.get("/players/me"), page.get(&game.path("/events")), page.post("/games", json!({}))] {
        reply.refused(401, "unauthorized");
    }
    for (reply, status) in [
        (page.post("/players", json!({})), 201),
        (page.claim(&bob.pairing_code(), json!({"merge": true})), 201),
        (page.post("/sign-in", json!({"token": bob.token, "merge": true})), 200),
        (page.post("/sign-out", json!({})), 204),
    ] {
        assert_ne!(reply.is(status)["player"]["id"], ann);
        assert_eq!(reply.header("set-cookie"), "");
    }
    assert_eq!((&browser.me()["id"], browser.game_ids()), (&ann, json!([game.id])));
}

#[test]
fn a_token_that_a_named_page_gets_is_a_key_with_that_pages_name() {
    let server = naming(MINE);
    let (page, ann) = (server.nobody().header("origin", MINE), server.player("Ann"));
    for made in [page.post("/players", json!({})), page.claim(&ann.pairing_code(), json!({}))] {
        let devices = page.bearer(&made.created()["token"].text()).devices();
        let own = devices.as_array().unwrap().iter().find(|device| device["current"] == true).unwrap();
        assert_eq!(own.pick(&["kind", "label"]), json!(["key", "mine.example"]));
    }
}

#[test]
fn naming_the_servers_own_origin_leaves_its_pages_their_cookie() {
    let server = Server::with(&["--public-url", MINE, "--allow-origin", MINE]);
    let page = server.nobody().header("origin", MINE);
    page.with_cookie_from(&page.post("/players", json!({}))).new_game();
}

#[test]
fn origins_are_taken_as_people_type_them_by_flag_or_by_variable() {
    let typed = [
        "--allow-origin",
        "HTTPS://Mine.Example/, http://localhost:3000",
        "--allow-origin",
        "https://bücher.example:443",
    ];
    let mut database = Database::fresh();
    database.environment.push(("NINEFOLD_ALLOW_ORIGIN", [typed[1], typed[3]].join(",").into()));
    for server in [Server::with(&typed), Server::on(database, &[])] {
        for origin in [MINE, "http://localhost:3000", "https://xn--bcher-kva.example"] {
            assert_eq!(server.nobody().header("origin", origin).get("/server").header(ALLOWED), origin);
        }
    }
}

#[test]
fn what_is_no_origin_is_refused_with_what_to_give() {
    let database = Database::sqlite();
    for (typed, advice) in [
        ("*", "no wildcards"),
        ("https://*.mine.example", "no wildcards"),
        ("mine.example", "give http:// or https://"),
        ("localhost:3000", "give http:// or https://"),
        ("null", "give http:// or https://"),
        ("file:///page.html", "give http:// or https://"),
        ("https://mine.example/sudoku", "https://mine.example allows every page there"),
        ("https://me@mine.example", "https://mine.example allows every page there"),
    ] {
        let said =
            exits(2, &["--listen", "127.0.0.1:0", "--database", &database.location, "--allow-origin", typed]);
        assert!(said.contains("--allow-origin") && said.contains(advice), "{said}");
    }
}
