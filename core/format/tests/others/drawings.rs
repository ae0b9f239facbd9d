//! Drawings and words, which are no rules and may hide one.

use super::*;

#[test]
fn a_drawing_that_only_shows_a_rule_is_dropped_tagged_or_not() {
    let cells = json!([["R1C1", "R2C1"]]);
    for line in [json!({"lines": cells}), json!({"lines": [["R2C1", "R1C1"]], "isNewConstraint": true})] {
        let puzzle = fpuzzle(FOUR, json!({"renban": [{"lines": cells}], "line": [line]}));
        assert_eq!(
            (only(&link(&puzzle)).rules().description().drawings.len(), &*warnings(&link(&puzzle))),
            (0, "")
        );
    }
}

#[test]
fn a_square_round_an_even_cell_is_that_rule_and_a_circle_is_not() {
    let with = |key: &str| rules_of(json!({"even": [{"cell": "R1C4"}], key: [{"cells": ["R1C4"]}]}));
    assert_eq!(["rectangle", "circle"].map(|key| with(key).get("drawings").is_some()), [false, true]);
}

#[test]
fn a_dot_or_a_line_that_reaches_outside_is_a_drawing_if_words_may_explain_it() {
    let dots = json!([{"cells": ["R1C3", "R1C4"]}, {"cells": ["R1C4", "R1C5"]}]);
    let mut keys = json!({"ratio": dots, "renban": [{"lines": [["R0C1", "R1C1"]]}]});
    assert_unread(&link(&fpuzzle(FOUR, keys.clone())), "off a 4×4 board");
    keys["ruleset"] = "Clues outside obey the dots.".into();
    let rules = rules_of(keys.clone());
    assert_eq!(["rules", "drawings"].map(|key| rules[key].as_array().unwrap().len()), [1, 2]);
    assert_eq!(rules["rule_in_words"], true);
    keys["ratio"][1]["cells"][1] = "R1C6".into();
    assert_unread(&link(&fpuzzle(FOUR, keys)), "off a 4×4 board");
}

#[test]
fn any_other_drawing_is_kept_with_a_warning_and_is_no_rule() {
    for keys in [
        json!({"line": [{"lines": [["R1C1", "R2C1"]], "outlineC": "#67F067", "fromConstraint": "Whispers"}]}),
        json!({"cage": [{"cells": ["R1C1", "R1C2"], "value": "4"}]}),
        json!({"text": [{"cells": ["R0C1"], "value": "<b>"}]}),
    ] {
        let rules = rules_of(keys.clone());
        assert_eq!((&rules["rules"], rules["drawings"].as_array().unwrap().len()), (&json!([]), 1));
        assert!(warnings(&link(&fpuzzle(FOUR, keys))).contains("drawings that no known rule accounts for"));
    }
}

#[test]
fn notes_in_cages_are_no_drawings() {
    let cages = ["title: Dawn", "Author: Ann", "rules: Be kind."].map(|note| json!({"value": note}));
    let expected = json!({"size": 4, "rules": [], "title": "Dawn", "author": "Ann", "text": "Be kind."});
    assert_eq!(rules_of(json!({"cage": cages})), expected);
}

#[test]
fn a_rule_in_words_shows_when_the_keys_do_not_give_the_setters_solution() {
    let (blank, other) = ("0".repeat(16), "3142432124131324");
    for (givens, keys, sign) in [
        (FOUR, json!({"ruleset": "Normal rules.", "solution": FOUR_SOLVED}), None),
        (&blank, json!({}), None),
        (&blank, json!({"ruleset": "Guess."}), Some("more than one solution")),
        (FOUR, json!({"ruleset": "Odd is even.", "odd": [{"cell": "R2C1"}]}), Some("no solution")),
        (FOUR, json!({"solution": FOUR_SOLVED.replacen("42", "44", 1)}), Some("another solution")),
        (FOUR, json!({"solution": other}), None),
    ] {
        let puzzle = only(&link(&fpuzzle(givens, keys)));
        let words = puzzle.examine(Effort::Brief).rule_in_words;
        assert_eq!(puzzle.rule_in_words(Effort::Brief), words);
        assert_eq!(words.is_some(), sign.is_some(), "{puzzle:?}");
        assert!(words.zip(sign).is_none_or(|(words, sign)| words.to_string().contains(sign)));
    }
}

#[test]
fn a_title_that_names_a_variant_above_bare_givens_is_warned_of() {
    for title in ["Anti-knight sudoku", "Thermo", "Arrow #3", "Sudoku XV", "Odd/Even", "German Whispers"] {
        assert_ne!(warnings(&format!("{title}\n@A")), "", "{title}");
    }
    for title in ["A narrow escape", "Puzzle XV", "Diagonal symmetry"] {
        assert_eq!(warnings(&format!("{title}\n@A")), "", "{title}");
    }
}

#[test]
fn a_coloured_cell_is_a_drawing_if_words_may_explain_it() {
    let mut puzzle = fpuzzle(FOUR, json!({}));
    (puzzle["grid"][0][1], puzzle["grid"][0][3]) = (json!({"c": "#A8A8FF"}), json!({"highlight": "#FFA0A0"}));
    assert_eq!(essence(&only(&link(&puzzle))), essence(&only("@4")));
    puzzle["ruleset"] = "The blue cell is odd.".into();
    let read = only(&link(&puzzle));
    let drawings = json!(read.rules().description().drawings);
    assert_eq!((&drawings[0]["points"], &drawings[0]["fill"]), (&json!([[0, 1]]), &json!("#A8A8FF")));
    assert_eq!(drawings.as_array().unwrap().len(), 1);
}

#[test]
fn words_in_json_stay_as_typed_wherever_the_text_is_cut() {
    let words = "Mum’s “1–9”\u{a0}· \"wait…\" 👨\u{200d}👧！ \\";
    let own =
        json!({"givens": Grid::EMPTY, "rules": {"size": 4, "title": words, "author": words, "text": words}});
    let theirs = fpuzzle(FOUR, json!({"title": words, "author": words, "ruleset": words}));
    for text in [own.to_string(), format!("{own:#}"), theirs.to_string(), format!("{theirs:#}")] {
        for piece in [1, 7, text.len()] {
            let mut reader = Reader::any_rules();
            let mut found: Vec<_> =
                text.as_bytes().chunks(piece).flat_map(|piece| reader.push(piece).unwrap()).collect();
            found.extend(reader.finish().unwrap());
            let Some(Found::Puzzle(puzzle)) = found.pop() else { panic!("no puzzle in {text}") };
            let read = puzzle.rules().description();
            assert_eq!([&read.title, &read.author, &read.text].map(Option::as_deref), [Some(words); 3]);
        }
    }
    let curled = r#"{“givens”: “@A”, “rules”: {“size”: 9, “title”: “Mine”}}"#;
    assert_eq!(only(curled).rules().description().title.as_deref(), Some("Mine"));
}
