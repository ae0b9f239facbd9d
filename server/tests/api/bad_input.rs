//! A bad request gets a problem document that names the cause, and changes nothing.

use crate::harness::*;

#[test]
fn a_bad_command_is_refused_by_the_name_of_its_field() {
    let server = Server::start();
    let game = server.player("Ann").new_game();
    for (body, named) in [
        ("", "`type`"),
        ("{", "not JSON"),
        ("[]", "object"),
        ("null", "object"),
        (r#"{"type": 3}"#, "`type`"),
        (r#"{"type": "join"}"#, "`type`"),
        (r#"{"type": "select"}"#, "`cells`"),
        (r#"{"type": "select", "cells": [81]}"#, "`cells`"),
        (r#"{"type": "select", "cells": 4}"#, "`cells`"),
        (r#"{"type": "enter", "cells": [0]}"#, "`digit`"),
        (r#"{"type": "enter", "cells": [0], "digit": 0}"#, "`digit`"),
        (r#"{"type": "enter", "cells": [0], "digit": "4"}"#, "`digit`"),
        (r#"{"type": "enter", "cells": [0], "digit": 4.5}"#, "`digit`"),
        (r#"{"type": "enter", "cell": [0], "digit": 4}"#, "`cell`"),
        (r#"{"type": "enter", "digit": 4, "as": "pen"}"#, "`as`"),
        (r#"{"type": "mark", "cells": [0], "marker": 10}"#, "`marker`"),
        (r#"{"type": "fill_notes", "cells": [0]}"#, "`cells`"),
        (r#"{"type": "undo", "of": ""}"#, "`of`"),
        (r#"{"type": "pause", "id": "é"}"#, "`id`"),
        (r#"{"type": "pause", "id": 7}"#, "`id`"),
        (r#"{"type": "pause", "expected_version": -1}"#, "`expected_version`"),
        (r#"{"type": "pause", "elapsed_ms": 1e99}"#, "`elapsed_ms`"),
        (&format!(r#"{{"type": "pause", "id": "{}"}}"#, "x".repeat(65)), "`id`"),
        (&"[".repeat(60_000), "not JSON"),
    ] {
        let detail = game.caller.send("POST", &game.path("/apply"), body).refused(400, "bad_request");
        assert!(detail.contains(named), "{body}: {detail}");
    }
    game.caller.send("POST", &game.path("/apply"), b"{\"type\": \"\xff\"}").refused(400, "bad_request");
    assert_eq!(server.database.count("entries"), 0);
}

#[test]
fn a_typo_never_passes_as_a_default() {
    let server = Server::start();
    let ann = server.player("Ann");
    let game = ann.new_game();
    for (method, path, body, named) in [
        ("POST", "/players", json!({"nmae": "Ann"}), "nmae"),
        ("PATCH", "/players/me", json!({"settings": []}), "settings"),
        ("POST", "/players/me/devices", json!({}), "label"),
        ("POST", "/players/me/devices", json!({"label": " "}), "label"),
        ("POST", "/pairings", json!({"minutes": 5}), "minutes"),
        ("POST", "/sign-in", json!({"token": ann.token, "merge": "yes"}), "merge"),
        ("POST", "/games", json!({"dificulty": "hard"}), "dificulty"),
        ("POST", "/games", json!({"difficulty": "extreme"}), "diabolical"),
        ("POST", "/games?difficulty=hard", json!({}), "difficulty"),
        ("POST", "/games", json!({"puzzle": GIVENS, "difficulty": "easy"}), "puzzle"),
        ("POST", "/games", json!({"allow_ambiguous": true}), "puzzle"),
        ("POST", "/games", json!({"daily": "2026-02-30"}), "daily"),
        ("POST", "/races", json!({"puzzle": GIVENS, "difficulty": "easy"}), "puzzle"),
        ("POST", "/puzzles/generate?difficulty=hard", json!({}), "difficulty"),
        ("POST", "/puzzles/solve", json!({"puzzle": GIVENS, "fast": true}), "fast"),
        ("POST", &game.path("/apply?id=a"), right(0), "id"),
        ("DELETE", &game.path("?only=leave"), json!({}), "only"),
        ("POST", &game.path("/apply-batch"), json!({"command": []}), "command"),
        ("POST", &game.path("/invites"), json!({"role": "owner"}), "role"),
    ] {
        let detail = ann.send(method, path, body.to_string()).refused(400, "bad_request");
        assert!(detail.contains(named), "{path} {body}: {detail}");
    }
    for (path, named) in [
        ("/games?state=solved", "state"),
        ("/games?status=won", "status"),
        ("/games?limit=0", "limit"),
        ("/games?limit=-1", "limit"),
        ("/games?cursor=next", "cursor"),
        ("/players/me/stats?today=20260101", "today"),
        (&game.path("/log?after=x"), "after"),
        (&game.path("/export?format=pdf"), "format"),
        ("/races?status=over", "status"),
        (&game.path("?format=text"), "format"),
        (&game.path("/events?after=3"), "after"),
    ] {
        let detail = ann.get(path).refused(400, "bad_request");
        assert!(detail.contains(named), "{path}: {detail}");
    }
    assert_eq!(ann.game_ids(), json!([game.id]));
}

#[test]
fn json_is_read_whatever_its_content_type_and_past_a_byte_order_mark() {
    let server = Server::start();
    for kind in ["application/x-www-form-urlencoded", "text/plain", "nonsense"] {
        let reply = server.nobody().header("content-type", kind).send(
            "POST",
            "/players",
            "\u{feff}{\"name\": \"Ann\"}",
        );
        assert_eq!(reply.created()["player"]["name"], "Ann");
    }
}

#[test]
fn an_odd_address_or_method_is_a_problem_document_too() {
    let server = Server::start();
    let ann = server.player("Ann");
    for id in ["nothing", "%00", "%ff", "'%20OR%201=1--", "..%2f..", &"a".repeat(5000)] {
        for resource in ["games", "races", "invites"] {
            ann.get(&format!("/{resource}/{id}")).refused(404, "not_found");
        }
        ann.claim(id, json!({})).refused(404, "not_found");
    }
    for path in ["", "/", "/nothing", "/games/", "//api", "//api/v2/games"] {
        ann.get(path).refused(404, "not_found");
    }
    for (method, path, allowed) in
        [("PUT", "/games", "POST"), ("GET", "/sign-in", "POST"), ("POST", "//", "GET")]
    {
        let reply = ann.send(method, path, "");
        reply.refused(405, "method_not_allowed");
        assert!(reply.header("allow").contains(allowed), "{method} {path}");
    }
}
