//! The API is English unless `lang` asks for another language, and a page is in its browser's.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::harness::*;

#[test]
fn only_lang_changes_the_language_of_the_api() {
    let server = Server::start();
    let look = |caller: Caller, query: &str| {
        let reply = caller.post(&format!("/puzzles/explain{query}"), json!({"puzzle": GIVENS}));
        reply.ok()["steps"][0]["look"].text()
    };
    let (english, german) = (look(server.nobody(), ""), look(server.nobody(), "?lang=de"));
    assert_ne!(english, german);
    let asking = server.nobody().header("Accept-Language", "de").header("Cookie", "ninefold_language=de");
    assert_eq!([look(asking, ""), look(server.nobody(), "?lang=")], [&*english; 2]);
    assert_eq!([look(server.nobody(), "?lang=DE"), look(server.nobody(), "?lang=de-AT")], [&*german; 2]);

    let languages = server.nobody().get("/server").ok()["languages"].take();
    assert_eq!(languages[0], "en");
    let refusal = server.player("Ada").get("/players/me?lang=xx").refused(400, "bad_request");
    assert!(languages.as_array().unwrap().iter().all(|code| refusal.contains(&code.text())), "{refusal}");
}

#[test]
fn two_members_read_one_hint_each_in_their_own_language() {
    let server = Server::start();
    let (ada, bo) = (server.player("Ada"), server.player("Bo"));
    let game = ada.new_game();
    let theirs = bo.join(&game, "player");
    let french = ada.post(&game.path("/apply?lang=fr"), json!({"type": "hint"})).ok()["hint"].take();
    let (english, japanese) =
        (theirs.get("/hint").ok()["step"].take(), theirs.get("/hint?lang=ja").ok()["step"].take());
    assert_eq!([&french["place"], &japanese["place"]], [&english["place"]; 2]);
    assert_eq!(
        BTreeSet::from([french["text"].text(), english["text"].text(), japanese["text"].text()]).len(),
        3
    );
    assert_eq!(theirs.get("/steps?lang=fr&limit=1").ok()["steps"][0], french);
    assert_eq!(game.view()["hints_used"], 1);
}

/// The made-up language has no plain letters, so any text with some was not worded in it.
#[test]
fn every_route_with_words_words_them_in_the_language_that_is_asked_for() {
    fn assert_worded(value: &Value, key: &str) -> usize {
        const WORDS: [&str; 10] =
            ["name", "text", "look", "task", "title", "summary", "idea", "tip", "warnings", "detail"];
        match value {
            Value::String(text) if WORDS.contains(&key) => {
                assert!(!text.contains(|letter: char| letter.is_ascii_alphabetic()), "{key}: {text}");
                1
            }
            Value::Array(items) => items.iter().map(|item| assert_worded(item, key)).sum(),
            Value::Object(fields) => fields.iter().map(|(key, value)| assert_worded(value, key)).sum(),
            _ => 0,
        }
    }
    let server = Server::start();
    let player = server.player("1");
    let (game, puzzle) = (player.new_game(), json!({"puzzle": GIVENS}));
    let get = |path: &str| player.get(&format!("{path}?lang=en-XA")).json();
    let post = |path: &str, body| player.post(&format!("{path}?lang=en-XA"), body).json();
    let exercise = post("/exercises", json!({"technique": "x_wing"}));
    let practice = format!("/exercises/{}", exercise["id"].text());
    let mut replies = vec![
        get("/lessons"),
        post("/puzzles/explain", puzzle.clone()),
        post("/puzzles/steps", puzzle),
        post("/puzzles/parse", json!({"puzzle": format!("{GIVENS}\n{}", &GIVENS[1..])})),
        post(&game.path("/apply-batch"), json!({"commands": [{"type": "hint"}]})),
        get(&game.path("/hint")),
        get(&game.path("/steps")),
        post(&game.path("/apply"), json!({"type": "take_hint"})),
        exercise,
        post(&format!("{practice}/answer"), json!({"cells": [0]})),
        post(&format!("{practice}/reveal"), json!({})),
        get(&practice),
    ];
    game.batch((0..81).map(|_| json!({"type": "take_hint"}))).ok();
    replies.extend([get(&game.path("/log/2/step")), get(&game.path("/coach")), get("/players/me/coach")]);
    for reply in replies {
        assert!(assert_worded(&reply, "") > 0, "{reply}");
    }
}

#[test]
fn an_error_keeps_its_code_and_says_what_it_was_worded_from() {
    let server = Server::start();
    let refuse = |query| {
        server.nobody().post(&format!("/puzzles/solve{query}"), json!({"puzzle": &GIVENS[1..]})).is(422)
    };
    let (mut english, mut spanish) = (refuse(""), refuse("?lang=es"));
    assert_eq!(english["detail"].take(), "line 1 has 80 cells, not 81");
    assert!(spanish["detail"].take().text().contains("línea 1"));
    assert_eq!(english, spanish);
    assert_eq!(
        [&english["code"], &english["reason"], &english["values"]],
        [&json!("unreadable_puzzle"), &json!("puzzle-length"), &json!({"line": 1, "cells": 80})]
    );

    let reply = server.nobody().get("/players/me?lang=de");
    assert_eq!(
        (reply.is(401)["reason"].text(), reply.header("www-authenticate")),
        ("no-token".into(), "Bearer")
    );
    let unseen = server.player("Ada").patch("/players/me?lang=de", json!({"name": "\u{200b}"})).is(400);
    assert_eq!(unseen["values"]["fault"]["reason"], "name-unseen");
}

#[test]
fn a_race_names_a_guest_and_its_columns_in_the_readers_language() {
    let server = Server::start();
    let (host, guest) = (server.player("Ada"), server.player(""));
    let race = host.new_race();
    guest.join_race(&race);
    let path = format!("/races/{}?lang=de", race.view()["id"].text());
    assert_eq!(
        [&race.view()["racers"][1]["label"], &host.get(&path).ok()["racers"][1]["label"]],
        ["Guest", "Gast"]
    );
    let table = host.header("Accept", "text/csv").get(&path).text();
    assert!(table.contains("Gast") && !table.contains("mistakes"), "{table}");
}

#[test]
fn a_page_is_in_the_chosen_language_or_else_the_browsers_first_that_there_is() {
    let server = Server::start();
    for (accepted, cookie, language) in [
        ("", "", "en"),
        ("pt-BR,pt;q=0.9,en;q=0.8", "", "pt"),
        ("sv, zh-CN;q=0.8, en;q=0.5", "", "zh"),
        ("sv, *;q=0.5", "", "en"),
        ("de", "a=b; ninefold_language=ja", "ja"),
        ("de", "ninefold_language=en", "en"),
        ("de", "ninefold_language=xx", "de"),
    ] {
        let page =
            server.nobody().header("Accept-Language", accepted).header("Cookie", cookie).get("//learn");
        assert_eq!(page.header("content-language"), language, "{accepted} {cookie}");
        assert!(page.header("vary").ends_with("Accept-Language, Cookie"));
        let text = page.text();
        assert!(text.contains(&format!("<html lang=\"{language}\"")) && !text.contains('%'), "{text}");
        for file in text.split('"').filter(|part| part.starts_with("/assets/")) {
            assert_eq!(server.nobody().get(&format!("/{file}")).status, 200, "{file}");
        }
    }
}

/// The ids in quotes after each of `openings`, in the Rust files under `path`.
fn ids_under(path: &Path, openings: &[&str]) -> Vec<String> {
    if path.is_dir() {
        let entries = path.read_dir().unwrap().map(|entry| entry.unwrap().path());
        return entries
            .filter(|path| !path.ends_with("tests"))
            .flat_map(|path| ids_under(&path, openings))
            .collect();
    }
    let source = fs::read_to_string(path).unwrap();
    let rests = openings.iter().flat_map(|opening| source.split(opening).skip(1));
    rests
        .filter_map(|rest| Some(rest.trim_start().strip_prefix('"')?.split_once('"')?.0.to_owned()))
        .collect()
}

#[test]
fn every_id_that_the_server_says_has_a_message_and_every_message_is_used() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let openings = [
        "Message::new(",
        "::Unauthorized(",
        "::Forbidden(",
        "::NotFound(",
        "::IdTaken(",
        "::WrongStage(",
        "::TooHard(",
    ];
    let said = BTreeSet::from_iter(ids_under(&root.join("server"), &openings));
    let files = ["errors", "server"]
        .map(|name| fs::read_to_string(root.join(format!("core/languages/en/{name}.ftl"))).unwrap());
    let messages =
        files.iter().flat_map(|file| file.lines()).filter(|line| line.starts_with(char::is_lowercase));
    let written = BTreeSet::from_iter(messages.filter_map(|line| Some(line.split_once(" =")?.0.to_owned())));
    assert_eq!(Vec::from_iter(said.symmetric_difference(&written)), [""; 0]);
}
