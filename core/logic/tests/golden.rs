//! Classic explanations take the steps that 0.1.0 took, and their words change only on purpose.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::{Puzzle, Step, explain};

fn checksum<'a, T: Serialize>(steps: &'a [Step], fields: impl Fn(&'a Step) -> T) -> String {
    format!(
        "{:08x}",
        crc32fast::hash(&serde_json::to_vec(&Vec::from_iter(steps.iter().map(fields))).unwrap())
    )
}

/// Each line of `golden.txt` is a puzzle from this crate's generator, the rating and the CRC-32 of the steps and drawings
/// that 0.1.0 gave it, and the CRC-32 of today's words.
/// With `NINEFOLD_REWORD=1`, the test writes that last one.
#[test]
fn classic_explanations_take_the_steps_of_the_first_release() {
    let (mut techniques, mut today) = (BTreeSet::new(), String::new());
    for line in include_str!("golden.txt").lines() {
        let givens = &line[..81];
        let explanation = explain(&Puzzle::new(givens.parse().unwrap()).unwrap());
        let steps = &explanation.steps;
        let deductions = checksum(steps, |step| {
            let drawing = (step.cells, &step.houses, &step.candidates, &step.links);
            (step.technique, &step.name, step.rating, &step.place, &step.eliminate, drawing)
        });
        let released = format!("{givens} {} {deductions}", explanation.rating);
        assert!(line.starts_with(&released), "{released}");
        let words = checksum(steps, |step| (&step.look, &step.parts));
        today += &format!("{released} {words}\n");
        techniques.extend(steps.iter().map(|step| step.technique));
    }
    assert_eq!(techniques.len(), 44, "all that it had but a mistake, the search and direct claiming");
    if std::env::var_os("NINEFOLD_REWORD").is_some() {
        return std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/logic/tests/golden.txt"), today)
            .unwrap();
    }
    for (now, before) in today.lines().zip(include_str!("golden.txt").lines()) {
        assert_eq!(now, before, "if the words were meant to change, set NINEFOLD_REWORD=1");
    }
}
