//! Two to four strong links on one digit: skyscrapers, kites, turbot fish, empty rectangles, short X-chains.
//! If the first link's start is not the digit, the last link's end is.

mod link;
mod story;
mod strong_chain;

use link::StrongLink;
use strong_chain::StrongChain;

use crate::Digit;
use crate::grid::AreaKind;
use crate::logic::Technique;
use crate::logic::finding::{Enough, Finding, Finds};
use crate::logic::position::{CandidateSet, Position};
use crate::logic::techniques::layouts::stray_places;

/// The chains of `length` links.
pub fn find(position: &Position, length: usize, finds: &mut Finds) -> Option<Enough> {
    for digit in Digit::all() {
        let stray = stray_places(position, digit);
        if stray.is_empty() {
            continue;
        }
        let links = link::all(position, digit);
        let mut chain = StrongChain { digit, links: Vec::with_capacity(length) };
        for &first in &links {
            let targets = first.sees_start & stray;
            if !targets.is_empty() {
                chain.links.push(first);
                chain.extend(&links, length, first.cells(), &mut |chain, end| {
                    if !(targets & end.sees_end).is_empty()
                        && let Some(found) = chain.finding(position)
                    {
                        finds.weigh(found);
                    }
                });
                chain.links.clear();
            }
        }
    }
    None
}

impl StrongChain {
    fn finding(&self, position: &Position) -> Option<Finding> {
        let mut targets = position.rules().seeing_all(self.ends());
        if self.is_loop() {
            for pair in self.links.windows(2) {
                targets |= pair[0].sees_end & pair[1].sees_start;
            }
        }
        let digits = self.remote_pair(position).unwrap_or(self.digit.into());
        let gone: CandidateSet = position.candidates(digits, targets - self.cells()).if_any()?;
        let (chain, technique) = (self.clone(), self.technique(position));
        let found = Finding::new(technique, self.tenths(), gone, move |position| {
            chain.teach(position, technique, gone)
        });
        let is_chain = matches!(technique, Technique::XChain | Technique::XCycle);
        Some(if is_chain { found.of_length(2 * self.links.len()) } else { found })
    }

    fn technique(&self, position: &Position) -> Technique {
        let is_cross = |link: &StrongLink| link.cross(position.rules()).is_some();
        if self.is_loop() {
            Technique::XCycle
        } else if self.remote_pair(position).is_some() {
            Technique::RemotePair
        } else if self.links.len() > 2 {
            Technique::XChain
        } else if self.links.iter().any(is_cross) {
            Technique::EmptyRectangle
        } else if self.leaves_the_lines() {
            Technique::TurbotFish
        } else if self.has(AreaKind::Row) && self.has(AreaKind::Column) {
            Technique::TwoStringKite
        } else if self.is_grouped() {
            Technique::FinnedXWing
        } else {
            Technique::Skyscraper
        }
    }

    /// Parallel lines are the easiest to see, and groups the hardest.
    fn tenths(&self) -> u8 {
        let [rows, columns] = [AreaKind::Row, AreaKind::Column].map(|kind| self.has(kind));
        let base = match self.links.len() {
            2 => 40,
            3 => 54,
            _ => 58,
        };
        base + match (self.leaves_the_lines(), rows && columns) {
            _ if self.is_grouped() => 3,
            (true, true) => 2,
            (false, false) => 0,
            _ => 1,
        }
    }
}
