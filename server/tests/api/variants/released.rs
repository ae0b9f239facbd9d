//! A program that knows only classic Sudoku is handed nothing else unasked.

use super::*;

#[test]
fn lists_have_other_kinds_only_when_asked() {
    let server = Server::start();
    let ann = server.player("Ann");
    let (game, race) = (ann.new_game(), ann.new_race());
    for order in [of(killer()), json!({"size": 6})] {
        ann.start_game(order.clone());
        ann.host_race(order);
    }
    for query in ["", "?limit=1", "?status=playing&rules="] {
        let page = ann.get(&format!("/games{query}")).ok();
        assert_eq!((page["games"].each("id"), &page["next_cursor"]), (json!([game.id]), &Value::Null));
    }
    assert_eq!(ann.get("/games?rules=any&status=playing").ok()["games"].each("size"), json!([6, 4, 9]));

    assert_eq!(ann.get("/races").ok()["races"].each("id"), json!([race.id]));
    assert_eq!(ann.get("/races?rules=any").ok()["races"].as_array().unwrap().len(), 3);
    for query in ["", "?rules=any"] {
        let mut stream = ann.follow(&format!("/players/me/events{query}"));
        assert_eq!(stream.first("races"), ann.get(&format!("/races{query}")).ok());
    }
}

#[test]
fn an_invite_to_another_kind_says_so_and_is_accepted_only_when_asked() {
    let server = Server::start();
    let (ann, bob) = (server.player("Ann"), server.player("Bob"));
    for code in [ann.start_game(of(killer())).invite("player"), ann.host_race(of(killer())).code] {
        let preview = server.nobody().get(&format!("/invites/{code}")).ok();
        assert_eq!(preview.pick(&["variant", "size"]), json!(["killer", 4]));
        assert!(bob.accept(&code).refused(409, "other_rules").contains("4×4 killer"));
    }
    assert_eq!([server.database.count("members"), server.database.count("racers")], [1, 1]);
}

#[test]
fn a_file_of_another_kind_is_parsed_only_when_asked() {
    let server = Server::start();
    assert!(
        server
            .nobody()
            .post("/puzzles/parse", killer())
            .refused(422, "unreadable_puzzle")
            .contains("`?rules=any`")
    );
    assert_eq!(
        server.nobody().post("/puzzles/parse?rules=any", killer()).ok()["puzzles"][0]["rules"]["size"],
        4
    );
}

#[test]
fn every_route_takes_rules_any_and_no_other_value() {
    let server = Server::start();
    let ann = server.player("Ann");
    let game = ann.new_game();
    for (method, path) in [
        ("GET", "/games".into()),
        ("GET", "/races".into()),
        ("GET", "/players/me/stats".into()),
        ("GET", game.path("")),
        ("GET", game.path("/log")),
        ("POST", "/games".into()),
        ("POST", "/puzzles/generate".into()),
    ] {
        let send = |query| ann.send(method, &format!("{path}?{query}"), "");
        assert!(send("rules=any").status < 300, "{path}");
        assert!(send("rules=all").refused(400, "bad_request").contains("`any`"));
        assert!(send("rules=any&colour=red").refused(400, "bad_request").contains("`colour`"));
    }
}
