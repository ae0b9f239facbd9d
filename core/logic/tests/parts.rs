//! A step's parts: short, together the whole step, and with the drawing in step with the words.

use super::minimal_puzzle;
use crate::Puzzle;
use crate::logic::{Candidate, Step, Technique, explain};
use crate::rules::tests::random_puzzle;

/// The soundness tests hold each of their steps to this too.
pub fn assert_in_parts(step: &Step) {
    let texts = Vec::from_iter(step.parts.iter().map(|part| part.text.as_str()));
    assert_eq!(texts.join(" "), step.text);
    for part in &step.parts {
        assert!(part.text.split_whitespace().count() <= 40, "too long: {}", part.text);
        assert!(part.text.ends_with('.') && !part.cells.is_empty(), "{part:?}");
    }
    let mut candidates = Vec::from_iter(step.parts.iter().flat_map(|part| part.candidates.iter().copied()));
    let mut links = Vec::from_iter(step.parts.iter().flat_map(|part| part.links.iter().copied()));
    candidates.sort();
    links.sort();
    assert_eq!(candidates, Vec::from_iter(0..step.candidates.len()), "{step:?}");
    assert_eq!(links, Vec::from_iter(0..step.links.len()), "{step:?}");
}

fn classic_steps() -> impl Iterator<Item = Step> {
    let golden =
        include_str!("golden.txt").lines().map(|line| Puzzle::new(line[..81].parse().unwrap()).unwrap());
    golden.chain((0..40).map(minimal_puzzle)).flat_map(|puzzle| explain(&puzzle).steps)
}

#[test]
fn parts_of_at_most_forty_words_make_up_the_text_and_the_drawing() {
    let variants = (200..212).map(random_puzzle).flat_map(|(rules, puzzle)| rules.explain(&puzzle).steps);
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
