//! What must never get out: a solution, a race's puzzle, a token or a code.

use crate::harness::*;

/// Looks for each row of the grid among the text's digits, so that any layout of it is caught.
#[track_caller]
fn assert_absent(grid: &str, text: &str) {
    let digits: String = text.chars().filter(char::is_ascii_digit).collect();
    assert!((0..9).all(|row| !digits.contains(&grid[row * 9..][..9])), "{text}");
}

#[test]
fn nothing_about_an_unsolved_game_holds_its_solution() {
    let server = Server::with(&["--log", "debug"]);
    let ann = server.player("Ann");
    let game = ann.new_game();
    let mut stream = game.follow();
    let commands =
        [wrong(0), json!({"type": "hint"}), json!({"type": "rewind"}), json!({"type": "take_hint"})];
    let mut replies = Vec::from(commands.map(|command| game.apply(command)));
    replies
        .extend(["", "/log", "/log/1/step", "/log/4/step", "/export?format=json"].map(|rest| game.get(rest)));
    let code = game.invite("spectator");
    replies.extend([
        ann.get("/games"),
        ann.get("/players/me/export"),
        ann.get(&format!("/invites/{code}")),
        server.player("").accept(&code),
    ]);
    replies.push(ann.header("accept", "text/plain").get(&game.path("")));
    for reply in replies {
        reply.ok();
        assert_absent(SOLUTION, &reply.text());
    }
    assert_absent(SOLUTION, &stream.version(5).to_string());
    assert_absent(SOLUTION, &server.log());
}

#[test]
fn a_race_shows_neither_its_puzzle_nor_a_rivals_digits() {
    let server = Server::start();
    let (race, bob) = (server.player("Ann").new_race(), server.player("Bob"));
    let mut replies =
        vec![bob.get(&format!("/invites/{}", race.code)), bob.accept(&race.code), bob.get("/races")];
    replies.extend([bob.get("/games"), bob.get("/players/me/export"), race.post("start")]);
    race.game().solve();
    replies.push(bob.join_race(&race).get());
    for reply in replies {
        reply.ok();
        assert_absent(GIVENS, &reply.text());
        assert_absent(SOLUTION, &reply.text());
    }
}

#[test]
fn no_token_or_code_reaches_the_log_or_the_metrics() {
    for format in ["text", "json"] {
        let server = Server::with(&["--log", "debug", "--log-format", format, "--metrics"]);
        let ann = server.player("Ann");
        let game = ann.new_game();
        let (invite, pairing, race) = (game.invite("player"), ann.pairing_code(), ann.new_race().code);
        let claimed = server.nobody().claim(&pairing, json!({})).created()["token"].text();
        server.browser_of(&ann).post("/sign-in", json!({"token": claimed})).ok();
        ann.post("/qr", json!({"text": invite})).ok();
        let secrets = [&ann.token, &claimed, &invite, &pairing, &race];
        for secret in secrets {
            for path in ["//join/", "//pair/", "/invites/", "/nowhere/", "/games?cursor="] {
                ann.get(&format!("{path}{secret}"));
            }
            ann.accept(secret);
        }
        let written = server.log() + &server.nobody().get("//metrics").text();
        assert!(server.log().contains("/api/v1/pairings/{code}/claim"));
        assert!(secrets.iter().all(|secret| !written.contains(*secret)), "{written}");
    }
}
