//! The reasoning and the marks of a chain of strong links.

use super::Chain;
use crate::logic::candidate::CandidateSet;
use crate::logic::position::Position;
use crate::logic::story::Story;
use crate::logic::{Candidate, MarkRole, Technique};
use crate::telling::{Phrase, and, joined, or, say};
use crate::{CellSet, DigitSet};

impl Chain {
    pub(super) fn teach(&self, position: &Position, technique: Technique, gone: CandidateSet) -> Story {
        let (digit, houses) = (self.digit, self.links.iter().map(|link| link.house));
        let mut story = match self.remote_pair(position).filter(|_| !self.is_loop()) {
            Some(pair) => Story::new(say!("remote-pair-look", pair), self.tell_remote_pair(pair, gone)),
            None => {
                let look = say!("where-digit-look", digit, houses = Vec::from_iter(houses.clone()));
                Story::new(look, self.tell(gone)).houses(houses)
            }
        };
        if self.is_grouped() && !matches!(technique, Technique::EmptyRectangle | Technique::FinnedXWing) {
            story = story.named(say!("grouped-technique", technique));
        }
        let joints = self.links.windows(2).map(|pair| (pair[0].end, pair[1].start));
        let seen = if self.is_loop() { self.cells() } else { self.ends() };
        let closing = self.is_loop().then(|| (self.last().end, self.first().start));
        story = story.sight(position.rules(), joints.chain(closing).chain([(seen, gone.cells())]));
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

    fn tell(&self, gone: CandidateSet) -> Vec<Phrase> {
        let (digit, mut parts) = (self.digit, Vec::new());
        for link in &self.links {
            let part = if parts.is_empty() {
                say!("strong-link-first", digit)
            } else {
                say!("strong-link-next", digit)
            };
            parts.push(
                part.with("cells", link.start).with("end", or(link.end.iter())).with("house", link.house),
            );
        }
        if self.is_loop() {
            let next = self.links.iter().cycle().skip(1);
            let joints = self.links.iter().zip(next).map(|(one, next)| or((one.end | next.start).iter()));
            parts.push(say!("strong-link-closing", cells = self.first().start, digit));
            parts.push(say!("strong-link-loop", digit, joints = joined(say!("list-joints"), joints), gone));
        } else {
            parts.push(say!("so-one-of-them", holders = or(self.ends().iter()), digit, gone));
        }
        parts
    }

    fn tell_remote_pair(&self, pair: DigitSet, gone: CandidateSet) -> [Phrase; 2] {
        let cells = self.links.iter().flat_map(|link| link.start.iter().chain(link.end.iter()));
        [
            say!("remote-pair", cells = and(cells), pair),
            say!("remote-pair-removing", ends = self.ends(), gone),
        ]
    }
}
