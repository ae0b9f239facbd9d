//! Which passage of a story draws what. A passage draws the candidates that its words name, so most stories say
//! nothing about that. Where words cannot tell, as in a chain that comes back to a cell, a passage claims its own.

use std::ops::Range;

use super::drawing::{Link, Mark, MarkRole, Part};
use crate::logic::Candidate;
use crate::logic::position::CandidateSet;
use crate::telling::{Mentions, Phrase, Teller};
use crate::{CellSet, Rules};

/// A sentence or two of an argument, and what it claims of the drawing. In each case of the argument, the first
/// claim to anything holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Passage {
    pub phrase: Phrase,
    pub candidates: CandidateSet,
    pub links: Vec<Link>,
    /// If it opens a later case, the candidates that are true in that one.
    pub anew: Option<CandidateSet>,
}

impl From<Phrase> for Passage {
    fn from(phrase: Phrase) -> Self {
        Self { phrase, candidates: CandidateSet::default(), links: Vec::new(), anew: None }
    }
}

/// Words the passages, and gives each mark and link to one part of each case that has it. `cells` are those of the whole pattern.
pub(super) fn parts(
    teller: Teller,
    rules: &Rules,
    passages: &[Passage],
    cells: CellSet,
    marks: &[Mark],
    links: &[Link],
) -> Vec<Part> {
    let (mut parts, mut mentions, mut spans) = (Vec::new(), Vec::new(), Vec::<Range<usize>>::new());
    for passage in passages {
        let start = parts.len();
        for (phrase, text) in teller.fit(passage.phrase.clone()) {
            let named = phrase.mentions(rules);
            let anew = passage.anew.is_some() && parts.len() == start;
            let (candidates, links, turned) = Default::default();
            parts.push(Part { text, cells: named.cells, candidates, links, anew, turned });
            mentions.push(named);
        }
        spans.push(start..parts.len());
    }
    let within = |passage: usize, candidate| {
        spans[passage].start + closest(&mentions[spans[passage].clone()], candidate)
    };
    let all = Vec::from_iter(0..passages.len());
    let claimant = |among: &[usize], candidate: Candidate| {
        among.iter().copied().find(|&at| passages[at].candidates.contains(candidate))
    };
    let drawing = |case: &[usize], candidate| match claimant(case, candidate).or(claimant(&all, candidate)) {
        Some(passage) => within(passage, candidate),
        None => closest(&mentions, candidate),
    };
    for case in all.chunk_by(|_, &next| passages[next].anew.is_none()) {
        // What no passage claims goes with the first case.
        let trues = passages[case[0]].anew;
        for (index, mark) in marks.iter().enumerate() {
            let candidate = mark.candidate();
            if claimant(case, candidate).is_some() || trues.is_none() && claimant(&all, candidate).is_none() {
                let part = &mut parts[drawing(case, candidate)];
                let is_turned =
                    trues.is_some_and(|trues| trues.contains(candidate) != (mark.role == MarkRole::On));
                part.candidates.push(index);
                part.turned.extend(is_turned.then_some(index));
                part.cells |= mark.cell;
            }
        }
        for (index, link) in links.iter().enumerate() {
            let claims = |at: &&usize| passages[**at].links.contains(link);
            // A link waits for both of its ends, and then for words about its effect.
            let ready = drawing(case, link.from).max(drawing(case, link.to));
            let at = match case.iter().find(claims) {
                Some(&passage) => within(passage, link.to).max(ready),
                None if trues.is_some() || all.iter().any(|at| claims(&at)) => continue,
                None => ready + mentions[ready..].iter().position(|named| names(named, link.to)).unwrap_or(0),
            };
            parts[at].links.push(index);
        }
    }
    // Words that name no cell are about their houses and clues, or else go on about the cells before.
    let mut before = cells;
    for (part, named) in parts.iter_mut().zip(&mentions) {
        part.cells = [part.cells, named.areas].into_iter().find(|cells| !cells.is_empty()).unwrap_or(before);
        before = part.cells;
    }
    parts
}

fn names(named: &Mentions, Candidate { cell, digit }: Candidate) -> bool {
    named.cells.contains(cell) && named.digits.contains(digit)
}

/// The first of the parts that come closest to naming a candidate.
fn closest(mentions: &[Mentions], Candidate { cell, digit }: Candidate) -> usize {
    let distance = |named: &Mentions| match (
        named.cells.contains(cell),
        named.areas.contains(cell),
        named.digits.contains(digit),
    ) {
        (true, _, true) => 0,
        (_, true, true) => 1,
        (true, ..) => 2,
        (_, true, _) => 3,
        _ => 4,
    };
    (0..mentions.len()).min_by_key(|&at| distance(&mentions[at])).unwrap_or(0)
}
