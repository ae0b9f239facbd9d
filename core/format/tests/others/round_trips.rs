//! Random mixes of rules, written and read again, whole and damaged.

use rand::prelude::*;

use super::*;
use crate::rules::tests::random::Random;
use crate::rules::tests::random_puzzle;
use crate::{Variant, write_puzzles, write_rules};

/// Rules may come back in another order, and the candidates of one cell as one rule.
fn meaning(rules: &Rules) -> impl PartialEq + std::fmt::Debug + use<> {
    let description = rules.description();
    let listed = description.rules.iter().filter(|rule| rule.id() != "candidates");
    let listed = std::collections::BTreeSet::from_iter(listed.map(|rule| format!("{rule:?}")));
    let houses = Vec::from_iter(rules.houses().iter().map(|house| house.cells()));
    let houses =
        std::collections::BTreeSet::from_iter(houses.iter().map(|cells| Vec::from_iter(cells.iter())));
    (description.size, houses, listed, description.drawings.clone())
}

#[test]
fn what_is_written_reads_back_with_the_same_rules() {
    for seed in 0..150 {
        let (rules, puzzle) = random_puzzle(seed);
        for &form in Form::ALL {
            let Ok(text) = write_puzzle(puzzle.givens(), &rules, form) else {
                assert!(!matches!(form, Form::FPuzzles | Form::Ninefold) && !rules.is_classic());
                continue;
            };
            let back = only(&text);
            assert_eq!(
                (&back.givens, meaning(back.rules())),
                (puzzle.givens(), meaning(&rules)),
                "{seed} as {form}"
            );
            assert_eq!(
                back.rules().solve(&back.givens, Effort::Full),
                Ok(Solutions::One(*puzzle.solution())),
                "{seed} as {form}"
            );
            assert!(form != Form::Ninefold || back.rules() == &rules);
        }
        assert!(
            rules.variant() == Variant::Classic
                || rules.description().rules.len() <= write_rules(&rules).lines().count()
        );
    }
}

#[test]
fn words_and_drawings_read_back() {
    let keys = json!({
        "title": "Ünïcode 数独 🎲", "author": "<Ann>", "ruleset": "One.\n\"Two\".", "metadata": {"ruleInWords": true},
        "circle": [{"cells": ["R1C1", "R1C2"], "baseC": "#FFF", "width": 0.5, "height": 0.5, "value": "?"}],
        "line": [{"lines": [["R0C1", "R1C1"]], "outlineC": "#123456", "width": 0.25}],
    });
    let puzzle = only(&link(&fpuzzle(FOUR, keys)));
    assert!(puzzle.rules().has_rule_in_words() && puzzle.rules().description().drawings.len() == 2);
    for form in [Form::FPuzzles, Form::Ninefold] {
        assert_eq!(only(&write_puzzle(&puzzle.givens, puzzle.rules(), form).unwrap()), puzzle);
    }
    assert!(write_puzzle(&puzzle.givens, puzzle.rules(), Form::Line).is_err());
}

#[test]
fn a_list_holds_what_its_form_can_and_reads_the_same_in_pieces() {
    let puzzles: Vec<_> =
        (0..60).map(random_puzzle).map(|(rules, puzzle)| (*puzzle.givens(), rules)).collect();
    for form in [Form::Grid, Form::Csv, Form::Json, Form::FPuzzles, Form::Ninefold] {
        let mut refused = Vec::new();
        let text: String = write_puzzles(puzzles.clone(), form, |index, _| refused.push(index)).collect();
        let held = puzzles.iter().enumerate().filter(|(index, _)| !refused.contains(index));
        assert_eq!(
            listed(&text),
            Vec::from_iter(held.map(|(_, (givens, rules))| digits(givens, rules))),
            "{form}"
        );
        let mut reader = Reader::any_rules();
        let mut found: Vec<_> =
            text.as_bytes().chunks(37).flat_map(|piece| reader.push(piece).unwrap()).collect();
        found.extend(reader.finish().unwrap());
        found.retain(|each| matches!(each, Found::Puzzle(_)));
        assert_eq!(
            found,
            Vec::from_iter(read_any(text.as_bytes()).unwrap().puzzles.into_iter().map(Found::Puzzle))
        );
    }
}

#[test]
fn our_json_never_gives_its_givens_without_their_rules() {
    let own = json!({"givens": A, "rules": {"size": 9, "rules": [{"type": "anti_king"}]}});
    let broken = own.to_string().replace("}]", "},]");
    assert_unread(&broken, "JSON");
    assert_unread(&format!("{own:#}").replace("\"size\": 9", "\"size\": 9,"), "JSON");
    assert_unread(&format!("@B\n{own:#}"), "not on one line");
    for text in [format!("@B\n{broken}"), format!("{}\n{broken}", json!({"givens": B}))] {
        let found = listed(&text);
        assert!(
            found[0] == B && found[1..].iter().all(|bad| bad.contains("JSON")) && found.len() > 1,
            "{found:?}"
        );
    }
    assert_unread(&fpuzzle(FOUR, json!({"killercage": []})).to_string().replace("[]", "[,]"), "JSON");
}

#[test]
fn a_link_that_lost_or_gained_letters_is_refused_or_reads_the_same() {
    let mut random = Random::new(1);
    for seed in 0..40 {
        let (rules, puzzle) = random_puzzle(seed);
        let link = write_puzzle(puzzle.givens(), &rules, Form::FPuzzles).unwrap();
        let whole = essence(&only(&link));
        for _ in 0..50 {
            let (at, count) = (random.0.random_range(28..link.len() - 3), random.0.random_range(1..4));
            let (before, after) = link.split_at(at);
            for text in [[before, &after[count..]].concat(), [before, &after[..count], after].concat()] {
                assert!(
                    read_any(text.as_bytes()).ok().is_none_or(|read| essence(&read.puzzles[0]) == whole),
                    "{text}"
                );
            }
        }
    }
}
