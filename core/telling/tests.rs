//! The messages against the source that says them, and the wording of arguments.

use std::collections::BTreeSet;
use std::path::Path;

use super::english::FILES;
use super::{ENGLISH, or, say, spelled};
use crate::{Cell, Digit, House, HouseKind, Technique};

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
    let messages: Vec<&str> =
        FILES.iter().flat_map(|file| file.lines()).filter(|line| !line.starts_with('#')).collect();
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
    ENGLISH.tell(&say!("full-house", cell = Cell::at(0)));
}

#[test]
fn english_names_are_those_that_the_types_give() {
    for &technique in Technique::ALL {
        assert_eq!(ENGLISH.tell(&say!("technique", technique)), technique.name());
    }
    for house in House::all() {
        assert_eq!(
            ENGLISH.tell(&say!("full-house-look", house)),
            format!("Look at {house}: it is nearly full.")
        );
    }
    for cell in Cell::all() {
        assert_eq!(ENGLISH.tell(&say!("is", cell, digit = Digit::at(0))), format!("{cell} is 1"));
    }
}

#[test]
fn lists_and_numbers_read_as_english_does() {
    let tell = |digit| ENGLISH.tell(&say!("is", cell = Cell::at(0), digit));
    assert_eq!(tell(or([1])), "r1c1 is 1");
    assert_eq!(tell(or([1, 2])), "r1c1 is 1 or 2");
    assert_eq!(tell(or([1, 2, 30])), "r1c1 is 1, 2 or 30");
    assert_eq!([tell(spelled(9)), tell(spelled(10))], ["r1c1 is nine", "r1c1 is 10"]);
    let (row, block) = (|index| House::at(HouseKind::Row, index), House::at(HouseKind::Box, 4));
    assert_eq!(tell(vec![row(6), row(1), row(6)].into()), "r1c1 is rows 2 and 7");
    assert_eq!(tell(vec![block, row(1)].into()), "r1c1 is row 2 and box 5");
}
