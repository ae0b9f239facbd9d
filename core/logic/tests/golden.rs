//! Classic explanations are what 0.1.0 gave, to the byte.

use std::collections::BTreeSet;

use crate::{Puzzle, explain};

/// Each line of `golden.txt` is a puzzle from this crate's generator, and then what 0.1.0 made of it: its rating,
/// and the CRC-32 of its explanation's JSON.
#[test]
fn classic_explanations_are_those_of_the_first_release() {
    let mut techniques = BTreeSet::new();
    for line in include_str!("golden.txt").lines() {
        let (givens, expected) = line.split_once(' ').unwrap();
        let explanation = explain(&Puzzle::new(givens.parse().unwrap()).unwrap());
        let checksum = crc32fast::hash(&serde_json::to_vec(&explanation).unwrap());
        assert_eq!(format!("{} {checksum:08x}", explanation.rating), expected, "{givens}");
        techniques.extend(explanation.steps.iter().map(|step| step.technique));
    }
    assert_eq!(techniques.len(), 44, "all that it had but a mistake, the search and direct claiming");
}
