//! The reasoning and the marks of a chain of strong links.

use super::strong_chain::StrongChain;
use crate::logic::position::{CandidateSet, Position};
use crate::logic::step::Story;
use crate::logic::{Candidate, MarkRole, Technique};
use crate::telling::{Phrase, and, or, say};
use crate::{CellSet, DigitSet};

impl StrongChain {
    pub(super) fn teach(&self, position: &Position, technique: Technique, gone: CandidateSet) -> Story {
        let (digit, houses) = (self.digit, self.links.iter().map(|link| link.house));
        let mut story = match self.remote_pair(position).filter(|_| !self.is_loop()) {
            Some(pair) => self.tell_remote_pair(pair, gone),
            None => {
                let look = say!("where-digit-look", digit, houses = Vec::from_iter(houses.clone()));
                let cross = self.links.iter().find_map(|link| {
                    let (row, column) = link.cross(position.rules())?;
                    Some(say!("empty-rectangle", house = link.house, digit, row, column))
                });
                Story::new(look, cross.filter(|_| technique == Technique::EmptyRectangle))
                    .then(self.tell(position, gone))
                    .houses(houses)
            }
        };
        if self.is_grouped() && !matches!(technique, Technique::EmptyRectangle | Technique::FinnedXWing) {
            story = story.named(say!("grouped-technique", technique));
        }
        let joints = self.links.windows(2).map(|pair| (pair[0].end, pair[1].start));
        let seen = if self.is_loop() { self.cells() } else { self.ends() };
        let closing = self.is_loop().then(|| (self.last().end, self.first().start));
        story = story.bonds(position.rules(), joints.chain(closing).chain([(seen, gone.cells())]));
        let mut previous = self.is_loop().then(|| self.last().end);
        for link in &self.links {
            if let Some(previous) = previous.replace(link.end) {
                story = self.join(story, previous, link.start, false);
            }
            story = self
                .join(story, link.start, link.end, true)
                .marks(MarkRole::Off, CandidateSet::of(digit, link.start))
                .marks(MarkRole::On, CandidateSet::of(digit, link.end));
        }
        story
    }

    /// Links two groups by their first cells.
    fn join(&self, story: Story, from: CellSet, to: CellSet, strong: bool) -> Story {
        let candidate = |group: CellSet| group.first().map(|cell| Candidate { cell, digit: self.digit });
        match (candidate(from), candidate(to)) {
            (Some(from), Some(to)) => story.link(from, to, strong),
            _ => story,
        }
    }

    fn tell(&self, position: &Position, gone: CandidateSet) -> Vec<Phrase> {
        let (digit, start, end) = (self.digit, self.first().start, self.last().end);
        let (mut parts, mut before) = (Vec::new(), None);
        for link in &self.links {
            let part = match before.replace(link.end) {
                None => say!("strong-link-first", digit),
                Some(before) => {
                    say!("strong-link-next", digit, via = position.rules().via(before | link.start))
                }
            };
            parts.push(
                part.with("cells", link.start).with("end", or(link.end.iter())).with("house", link.house),
            );
        }
        if !self.is_loop() {
            parts.push(say!("chain-ends", cells = start, end = or(end.iter()), digit));
            parts.push(say!("chain-ends-removing", holders = self.ends(), digit, gone));
            return parts;
        }
        parts.push(say!(
            "strong-link-closing",
            cells = start,
            digit,
            via = position.rules().via(end | start)
        ));
        for (one, next) in self.links.iter().zip(self.links.iter().cycle().skip(1)) {
            let joint = one.end | next.start;
            let either = say!("is", cell = or(joint.iter()), digit);
            let victims = gone.within(position.rules().seeing_all(joint)).if_any();
            parts.extend(victims.map(|victims| say!("loop-joint", either, victims = victims.listed())));
        }
        parts.push(say!("so-remove", gone));
        parts
    }

    fn tell_remote_pair(&self, pair: DigitSet, gone: CandidateSet) -> Story {
        let cells = self.links.iter().flat_map(|link| link.start.iter().chain(link.end.iter()));
        let opening = [say!("remote-pair", cells = and(cells), pair), say!("remote-pair-alternating")];
        let (ends, one, other) = (self.ends(), or(pair.first()), or(pair.last()));
        Story::new(say!("remote-pair-look", pair), opening)
            .claim(CandidateSet::of(self.digit, self.cells()), [])
            .then([say!("remote-pair-ends", ends, one, other), say!("remote-pair-removing", ends, gone)])
    }
}
