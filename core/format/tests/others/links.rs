//! Links as people paste them.

use super::*;

/// Its payload has each sign that a link can lose.
fn sample() -> (NamedGrid, String) {
    let cage = json!([{"cells": ["R1C3", "R1C4"], "value": "5"}]);
    let packed =
        |number| payload(&fpuzzle(A, json!({"title": format!("Cagé {number}"), "killercage": cage})));
    let payload = (0..)
        .map(packed)
        .find(|it| it.matches('+').count() > 1 && it.contains('/') && it.ends_with('='))
        .unwrap();
    (only(&payload), payload)
}

#[test]
fn a_link_reads_the_same_however_it_is_pasted() {
    let (puzzle, payload) = sample();
    let encoded = payload.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    let broken = wrapped(&payload, 50, " ");
    let spellings = [
        payload.trim_end_matches('='),
        &encoded,
        &encoded.replace('%', "%25"),
        &payload.replace('+', " "),
        &payload.replace('/', "-"),
        &broken,
    ];
    for frame in [
        "@",
        "f-puzzles.com/?load=@",
        "https://www.f-puzzles.com/?utm=1&load=@&solve=true#top",
        "https://sudokupad.app/fpuzzles@?setting-nogrid=1",
        "https://sudokupad.app/sudoku/fpuz@",
        "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles@",
        "Try this one (https://f-puzzles.com/?load=@), it took me 20 minutes.",
        "[Cages, by Ann](https://f-puzzles.com/?load=@)",
        "[url=https://f-puzzles.com/?load=@]Play[/url]",
        "<a href=\"https://f-puzzles.com/?load=@\">Play</a>",
        "{\"url\": \"https://f-puzzles.com/?load=@\"}",
        "\u{FEFF}name,link\r\nCages,\"https://f-puzzles.com/?load=@\"\r\n",
        "Killer Sudoku\nDigits in cages add up.\n\nhttps://f-puzzles.com/?load=@\nNo digit repeats in a cage.",
    ] {
        for spelling in spellings {
            assert_eq!(only(&frame.replace('@', spelling)), puzzle, "{frame}");
        }
    }
}

#[test]
fn a_wrapped_link_is_joined_and_what_follows_it_is_still_read() {
    let (puzzle, payload) = sample();
    let link = format!("https://f-puzzles.com/?load={payload}");
    for width in (32..100).step_by(3) {
        for spelling in [&link, &link.replace('+', "%2B"), &link.replace('+', " ")] {
            assert_eq!(only(&wrapped(spelling, width, "\r\n")), puzzle);
        }
        assert_eq!(only(&format!("> {}", wrapped(&link, width, "\n> "))), puzzle);
        assert_eq!(listed(&format!("{0}{0}@B\n", wrapped(&link, width, "\n"))), [A, A, B]);
    }
    assert_eq!(only(&link.replace('+', "\n")), puzzle);
}

#[test]
fn links_lines_and_json_mix_in_one_file() {
    let small = fpuzzle(FOUR, json!({"antiking": true}));
    assert_eq!(listed(&format!("{0} {0}\n@A\n{small}\n\n{0}", link(&small))), [FOUR, FOUR, A, FOUR, FOUR]);
    assert_eq!(listed(&format!("{small:#}\n{}", link(&small))), [FOUR, FOUR]);
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused_and_swallows_nothing() {
    let (_, payload) = sample();
    for length in 4..payload.trim_end_matches('=').len() - 1 {
        let cut = format!("https://f-puzzles.com/?load={}", &payload[..length]);
        assert_unread(&cut, "cut short");
        let found = listed(&format!("{cut}\n@B\n@A\n"));
        assert!(
            found[0].contains("line 1 has a link that is cut short") && found[1..] == [B, A],
            "{found:?}"
        );
    }
}

#[test]
fn a_damaged_link_is_told_of_in_a_players_words() {
    let (_, payload) = sample();
    for payload in [format!("{}!{}", &payload[..40], &payload[40..]), "lost".to_owned()] {
        let error = read_any(format!("https://f-puzzles.com/?load={payload}").as_bytes()).unwrap_err();
        assert_eq!(
            error.to_string(),
            "line 1 has a link that is cut short or damaged: copy the whole link again"
        );
    }
}

#[test]
fn a_link_that_holds_no_rules_says_what_to_do() {
    let (_, payload) = sample();
    for (text, name) in [
        (format!("https://sudokupad.app/scl{payload}"), "only the look"),
        (format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=ctc{payload}"), "only the look"),
        ("https://sudokupad.app/abc123".to_owned(), "short link"),
        ("Play it at https://f-puzzles.com/?id=y3k5abcd today".to_owned(), "short link"),
    ] {
        assert_unread(&text, name);
        assert_unread(&text, "ask the puzzle's setter for its long f-puzzles link");
        let beside = format!("{text}\n{payload}\n{text}");
        assert_eq!((listed(&beside).len(), warnings(&beside).matches(name).count()), (1, 2));
    }
    assert_eq!(warnings("@A\nhttps://sudokupad.app/abc123"), "");
}

#[test]
fn a_program_that_knows_only_classic_gets_no_other_rules() {
    assert_refused(&sample().1, "killer");
    assert_refused(&link(&fpuzzle(FOUR, json!({}))), "4×4");
    assert_refused(&link(&fpuzzle(&"0".repeat(81), json!({"ruleset": "Guess."}))), "only classic");
    let reading = crate::read(link(&fpuzzle(A, json!({"ruleset": "Normal rules."}))).as_bytes()).unwrap();
    assert_eq!(essence(&reading.puzzles[0]), (A.parse().unwrap(), Rules::classic().clone()));
}

#[test]
fn a_link_that_is_its_own_label_is_one_puzzle() {
    let [whole, other] = ["R1C1", "R2C1"].map(|cell| link(&fpuzzle(FOUR, json!({"odd": [{"cell": cell}]}))));
    let start = &whole[..50];
    for text in [
        format!("[{whole}]({whole})"),
        format!("[url={whole}]{whole}[/url]"),
        format!("<a href=\"{whole}\">{start}...</a>"),
        format!("[{start} … xyz]({whole})"),
    ] {
        assert_eq!(only(&text), only(&whole));
    }
    assert_eq!(listed(&format!("[{whole}]({other})")).len(), 2);
}
