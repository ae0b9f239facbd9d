//! What a finder offers its findings to. It keeps the best one, or every one.

use std::collections::HashMap;

use super::Finding;
use super::budget::Budget;
use crate::logic::position::Conclusion;
use crate::logic::{Rating, Technique};

/// The most findings that are kept of one search.
const MOST_KEPT: usize = 2_000;

/// The answer to an offer that ends the search. A finder passes it up, as `find_map` does.
pub(crate) struct Enough;

/// A finding's rating, and what decides between those of one rating. The lowest is the best.
pub(crate) type Cost = (Rating, isize);

pub(crate) struct Finds<'a> {
    pub budget: &'a mut Budget,
    techniques: &'a [Technique],
    suits: fn(&Finding) -> bool,
    best: &'a mut Option<Finding>,
    to_beat: Option<Cost>,
    every: Option<&'a mut Every>,
}

#[derive(Default)]
struct Every {
    findings: Vec<Finding>,
    /// Where in `findings` the shortest chain for each conclusion is.
    chains: HashMap<(Technique, Conclusion), usize>,
}

impl Finds<'_> {
    /// The best that `find` offers, of the findings of `techniques` that suit.
    #[inline]
    pub fn best(
        techniques: &[Technique],
        suits: fn(&Finding) -> bool,
        budget: &mut Budget,
        find: impl FnOnce(&mut Finds) -> Option<Enough>,
    ) -> Option<Finding> {
        let mut best = None;
        find(&mut Finds { budget, techniques, suits, best: &mut best, to_beat: None, every: None });
        best
    }

    /// All of those, but of chains only the shortest for each conclusion.
    pub fn every(
        techniques: &[Technique],
        suits: fn(&Finding) -> bool,
        budget: &mut Budget,
        find: impl FnOnce(&mut Finds) -> Option<Enough>,
    ) -> Vec<Finding> {
        let mut all = Every::default();
        find(&mut Finds { budget, techniques, suits, best: &mut None, to_beat: None, every: Some(&mut all) });
        all.findings
    }

    pub fn wants(&self, technique: Technique) -> bool {
        self.techniques.contains(&technique)
    }

    pub fn wants_every(&self) -> bool {
        self.every.is_some()
    }

    /// Whether a finding of this cost would be kept.
    pub fn would_take(&self, cost: Cost) -> bool {
        self.to_beat.is_none_or(|best| cost < best)
    }

    /// For a finder that comes upon its best finding first.
    #[inline]
    pub fn offer(&mut self, finding: Finding) -> Option<Enough> {
        if !(self.wants(finding.technique) && (self.suits)(&finding)) {
            return None;
        }
        match &mut self.every {
            Some(every) => every.add(finding),
            None => {
                *self.best = Some(finding);
                Some(Enough)
            }
        }
    }

    /// For a finder that has to see them all. Of equal costs, the first is the best.
    pub fn weigh_at(&mut self, cost: Cost, finding: Finding) {
        if self.would_take(cost) && self.offer(finding).is_some() && !self.wants_every() {
            self.to_beat = Some(cost);
        }
    }

    /// The same, where the best of one rating is the one that eliminates the most.
    pub fn weigh(&mut self, finding: Finding) {
        let gone = if let Conclusion::Eliminate(gone) = finding.conclusion { gone.len() } else { 0 };
        self.weigh_at((finding.rating, -(gone as isize)), finding);
    }
}

impl Every {
    fn add(&mut self, finding: Finding) -> Option<Enough> {
        let key = (finding.length > 0).then_some((finding.technique, finding.conclusion));
        match key.and_then(|key| self.chains.get(&key).copied()) {
            Some(at) => {
                let known = &mut self.findings[at];
                if (finding.length, finding.rating) < (known.length, known.rating) {
                    *known = finding;
                }
            }
            None if self.findings.len() == MOST_KEPT => return Some(Enough),
            None => {
                self.chains.extend(key.map(|key| (key, self.findings.len())));
                self.findings.push(finding);
            }
        }
        None
    }
}
