//! The messages against the source that says them, and the wording of arguments.

use std::collections::BTreeSet;
use std::path::Path;

use super::{Language, Phrase, and, clue, or, say, spelled};
use crate::rules::tests::random::Random;
use crate::rules::{Description, Rule};
use crate::{Cell, Digit, House, Rules, Size, Technique};

const ENGLISH: Language = Language::ENGLISH;

fn tell(phrase: &Phrase) -> String {
    ENGLISH.teller().tell(phrase)
}

/// An argument by itself.
fn named(rules: &Rules, what: impl Into<super::Argument>) -> String {
    ENGLISH.about(rules).tell(&say!("parser-says", quote = what.into()))
}

fn is_id_letter(letter: char) -> bool {
    letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '-'
}

/// The ids that follow each `opening` in `text`.
fn ids_after(text: &str, opening: &str) -> Vec<String> {
    let rests = text.split(opening).skip(1).map(|rest| rest.trim_start().trim_start_matches('"'));
    let ids = rests.filter_map(|rest| rest.split(|letter| !is_id_letter(letter)).next());
    ids.filter(|id| id.starts_with(char::is_lowercase)).map(str::to_owned).collect()
}

/// The ids that the Rust files under `path` say, tests aside.
fn said_under(path: &Path) -> Vec<String> {
    match path.file_name().and_then(|name| name.to_str()).unwrap_or_default() {
        "tests" | "tests.rs" | "fuzz" | "target" => Vec::new(),
        name if name.ends_with(".rs") => ids_after(&std::fs::read_to_string(path).unwrap(), "say!("),
        _ => path
            .read_dir()
            .into_iter()
            .flatten()
            .flat_map(|entry| said_under(&entry.unwrap().path()))
            .collect(),
    }
}

#[test]
fn every_id_that_is_said_has_a_message_and_every_message_is_used() {
    // The ids of lessons are made from the lessons' own, and the server has a test for its messages.
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("languages/en");
    let paths = folder.join("steps").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files = Vec::from_iter(
        paths.chain([folder.join("reading.ftl")]).map(|path| std::fs::read_to_string(path).unwrap()),
    );
    let messages: Vec<&str> =
        files.iter().flat_map(|file| file.lines()).filter(|line| !line.starts_with('#')).collect();
    let written: BTreeSet<String> = messages
        .iter()
        .flat_map(|line| line.split_once(" ="))
        .map(|(id, _)| id)
        .filter(|id| id.chars().all(is_id_letter))
        .map(str::to_owned)
        .collect();
    let mut used: BTreeSet<String> = said_under(Path::new(env!("CARGO_MANIFEST_DIR"))).into_iter().collect();
    used.extend(["{", "CAPITAL("].iter().flat_map(|opening| ids_after(&messages.join("\n"), opening)));
    assert_eq!(Vec::from_iter(used.difference(&written)), [""; 0], "these have no message");
    assert_eq!(Vec::from_iter(written.difference(&used)), [""; 0], "these are never used");
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "the message full-house cannot be worded")]
fn a_missing_argument_fails_a_test() {
    tell(&say!("full-house", cell = Cell::at(0)));
}

#[test]
fn english_names_are_those_that_the_types_give() {
    for &technique in Technique::ALL {
        assert_eq!(tell(&say!("technique", technique)), technique.name());
    }
    for &house in Rules::classic().houses() {
        let same = House::all().find(|each| each.cells() == house.cells()).unwrap();
        assert_eq!(named(Rules::classic(), house), same.to_string());
    }
    for cell in Cell::all() {
        assert_eq!(tell(&say!("is", cell, digit = Digit::at(0))), format!("{cell} is 1"));
    }
}

#[test]
fn lists_and_numbers_read_as_english_does() {
    let tell = |digit| tell(&say!("is", cell = Cell::at(0), digit));
    assert_eq!(tell(or([1])), "r1c1 is 1");
    assert_eq!(tell(or([1, 2])), "r1c1 is 1 or 2");
    assert_eq!(tell(or([1, 2, 30])), "r1c1 is 1, 2 or 30");
    assert_eq!([tell(spelled(9)), tell(spelled(10))], ["r1c1 is nine", "r1c1 is 10"]);
    let (row, block) = (|index: usize| Rules::classic().rows()[index], Rules::classic().region_houses()[4]);
    assert_eq!(tell(vec![row(6), row(1), row(6)].into()), "r1c1 is rows 2 and 7");
    assert_eq!(tell(vec![block, row(1)].into()), "r1c1 is row 2 and box 5");
}

#[test]
fn what_is_too_long_goes_on_in_whole_sentences() {
    let fit = |phrase| Vec::from_iter(ENGLISH.teller().fit(phrase).into_iter().map(|(_, text)| text));
    let removal = |digit: u8, count| say!("removal", digits = digit, cells = and(Cell::all().take(count)));
    let remove = |removals: &[Phrase]| say!("so-remove", gone = and(removals.to_vec()));
    assert_eq!(fit(remove(&[removal(1, 35)])).len(), 1);
    assert_eq!(fit(remove(&[removal(1, 35), removal(2, 1)]))[1], "Also remove 2 from r1c1.");
    let halves = fit(remove(&[removal(1, 36)]));
    assert!(halves[0].ends_with("r2c8 and r2c9.") && halves[1].starts_with("Also remove 1 from r3c1, "));
    assert_eq!(
        fit(remove(&[removal(1, 36)]).or_else([remove(&[removal(2, 1)])])),
        ["So remove 2 from r1c1."]
    );
}

#[test]
fn every_house_has_a_name_of_its_own() {
    let rules: Rules = serde_json::from_str(
        r#"{"size": 4, "regions": [[3, 10, 11, 12], [0, 1, 2, 9], [18, 19, 20, 27], [21, 28, 29, 30]], "rules": [
            {"type": "rising_diagonal"}, {"type": "extra_region", "cells": [10, 11, 19, 20]}, {"type": "disjoint_groups"}
        ]}"#,
    )
    .unwrap();
    let name = |houses: &[_]| named(&rules, houses.to_vec());
    assert_eq!(name(&rules.houses()[..1]), "region 1");
    assert!(rules.houses()[0].cells().contains(Cell::at(0)));
    assert_eq!(name(&rules.houses()[1..3]), "regions 2 and 3");
    assert_eq!(
        name(&rules.extra_houses()[..3]),
        "the rising diagonal, the extra region at r2c2 and disjoint group 1"
    );
}

#[test]
fn every_type_of_rule_can_be_named() {
    let mut random = Random::new(1);
    for &(_, maker) in Rule::MAKERS {
        let mut tries = std::iter::repeat_with(|| vec![random.rule(maker, Size::NINE)]);
        let rules =
            tries.find_map(|rules| Rules::new(Description { rules, ..Description::plain(Size::NINE) }).ok());
        let name = named(&rules.unwrap(), clue(0));
        assert!(name.starts_with("the ") && !name.contains("nowhere"), "{name}");
    }
}
