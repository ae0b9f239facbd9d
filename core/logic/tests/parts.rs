//! A step's parts: short, together the whole step, and with the drawing in step with the words.

use std::collections::BTreeSet;

use super::minimal_puzzle;
use crate::logic::{Candidate, MarkRole, Part, Step, Technique, explain};
use crate::rules::tests::random_puzzle;
use crate::{Effort, Language, Puzzle};

/// The soundness tests hold each of their steps to this too.
pub fn assert_in_parts(step: &Step) {
    let texts = Vec::from_iter(step.parts.iter().map(|part| part.text.as_str()));
    assert_eq!(texts.join(" "), step.text);
    for part in &step.parts {
        assert!(part.text.split_whitespace().count() <= 40, "too long: {}", part.text);
        assert!(part.text.ends_with('.') && !part.cells.is_empty(), "{part:?}");
    }
    assert_all_drawn(step);
}

pub fn assert_all_drawn(step: &Step) {
    assert_drawn(step, step.candidates.len(), |part| &part.candidates);
    assert_drawn(step, step.links.len(), |part| &part.links);
}

/// Each of `count` things is drawn, and at most once in a case.
fn assert_drawn(step: &Step, count: usize, drawn: fn(&Part) -> &Vec<usize>) {
    for case in step.parts.chunk_by(|_, next| !next.anew) {
        let own = Vec::from_iter(case.iter().flat_map(drawn));
        assert_eq!(BTreeSet::from_iter(&own).len(), own.len(), "{step:?}");
    }
    assert!(
        BTreeSet::from_iter(step.parts.iter().flat_map(drawn).copied()).into_iter().eq(0..count),
        "{step:?}"
    );
}

fn classic_steps() -> impl Iterator<Item = Step> {
    let golden =
        include_str!("golden.txt").lines().map(|line| Puzzle::new(line[..81].parse().unwrap()).unwrap());
    golden.chain((0..40).map(minimal_puzzle)).flat_map(|puzzle| explain(&puzzle).steps)
}

#[test]
fn parts_of_at_most_forty_words_make_up_the_text_and_the_drawing() {
    let variants = (200..212)
        .map(random_puzzle)
        .flat_map(|(rules, puzzle)| rules.explain(&puzzle, Effort::Full, Language::ENGLISH).unwrap().steps);
    classic_steps().chain(variants).for_each(|step| assert_in_parts(&step));
}

#[test]
fn a_part_of_a_chain_draws_one_link_and_only_in_cells_that_it_names() {
    use Technique::*;
    let kinds = [Skyscraper, WWing, XChain, XyChain, AlternatingChain, CellForcingChain, DynamicForcingChain];
    let chains = Vec::from_iter(classic_steps().filter(|step| kinds.contains(&step.technique)));
    assert!(kinds.iter().all(|&kind| chains.iter().any(|step| step.technique == kind)));
    for step in &chains {
        let mut drawn = Vec::new();
        for part in &step.parts {
            if part.anew {
                drawn.clear();
            }
            for mark in part.candidates.iter().map(|&index| step.candidates[index]) {
                assert!(part.text.contains(&mark.cell.to_string()), "{mark:?} in {part:?}");
                drawn.push(Candidate { cell: mark.cell, digit: mark.digit });
            }
            let links = Vec::from_iter(part.links.iter().map(|&index| step.links[index]));
            assert!(
                links.iter().all(|link| drawn.contains(&link.from) && drawn.contains(&link.to)),
                "{part:?}"
            );
            let mut placed = Vec::from_iter(links.iter().filter(|link| link.strong).map(|link| link.to));
            placed.dedup();
            assert!(placed.len() <= 1, "{part:?}");
        }
    }
}

#[test]
fn a_later_case_of_a_forcing_chain_draws_its_own_supposition_as_it_is_told() {
    let (mut opened, mut turned) = (0, 0);
    for step in classic_steps() {
        for part in step.parts.iter().filter(|part| part.anew) {
            let [index] = part.candidates[..] else { panic!("{part:?}") };
            let is_true = (step.candidates[index].role == MarkRole::On) != part.turned.contains(&index);
            assert_eq!(is_true, !part.text.contains(" is not "), "{part:?}");
            (opened, turned) = (opened + 1, turned + part.turned.len());
        }
    }
    assert!(opened > turned && turned > 0);
}
