//! Which passage of a story draws what. A passage draws the candidates that its words name, so most stories say
//! nothing about that. Where words cannot tell, as in a chain that comes back to a cell, a passage claims its own.

use std::ops::Range;

use super::candidate::CandidateSet;
use super::{Candidate, Link, Mark, Part};
use crate::telling::{Mentions, Phrase, Teller};
use crate::{CellSet, Rules};

/// A sentence or two of an argument, and what it claims of the drawing. The first claim to anything holds.
pub(super) struct Passage {
    pub phrase: Phrase,
    pub candidates: CandidateSet,
    pub links: Vec<Link>,
}

impl From<Phrase> for Passage {
    fn from(phrase: Phrase) -> Self {
        Self { phrase, candidates: CandidateSet::default(), links: Vec::new() }
    }
}

/// Words the passages, and gives each mark and link to one part. `cells` are those of the whole pattern.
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
            parts.push(Part { text, cells: named.cells, candidates: Vec::new(), links: Vec::new() });
            mentions.push(named);
        }
        spans.push(start..parts.len());
    }
    let within = |passage: usize, candidate| {
        spans[passage].start + closest(&mentions[spans[passage].clone()], candidate)
    };
    let drawing = |candidate: Candidate| {
        let claims = |passage: &Passage| passage.candidates.places(candidate.digit).contains(candidate.cell);
        let claimed = passages.iter().position(claims).map(|passage| within(passage, candidate));
        claimed.unwrap_or_else(|| closest(&mentions, candidate))
    };
    for (index, &Mark { cell, digit, .. }) in marks.iter().enumerate() {
        let part = &mut parts[drawing(Candidate { cell, digit })];
        part.candidates.push(index);
        part.cells |= cell;
    }
    for (index, link) in links.iter().enumerate() {
        // A link waits for both of its ends, and then for words about its effect.
        let ready = drawing(link.from).max(drawing(link.to));
        let at = match passages.iter().position(|passage| passage.links.contains(link)) {
            Some(passage) => within(passage, link.to).max(ready),
            None => ready + mentions[ready..].iter().position(|named| names(named, link.to)).unwrap_or(0),
        };
        parts[at].links.push(index);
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
