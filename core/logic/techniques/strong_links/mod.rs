//! Two to four strong links on one digit: skyscrapers, kites, turbot fish, empty rectangles, short X-chains.
//! If the first link's start is not the digit, the last link's end is.

mod link;
mod story;

use link::StrongLink;

use crate::grid::AreaKind;
use crate::logic::Technique;
use crate::logic::candidate::CandidateSet;
use crate::logic::finding::Finding;
use crate::logic::finds::{Enough, Finds};
use crate::logic::layouts::stray_places;
use crate::logic::position::Position;
use crate::{CellSet, Digit, DigitSet};

/// Strong links, of which each one's end sees the next one's start.
#[derive(Clone)]
struct Chain {
    digit: Digit,
    links: Vec<StrongLink>,
}

/// The chains of `length` links.
pub fn find(position: &Position, length: usize, finds: &mut Finds) -> Option<Enough> {
    for digit in Digit::all() {
        let stray = stray_places(position, digit);
        if stray.is_empty() {
            continue;
        }
        let links = link::all(position, digit);
        let mut chain = Chain { digit, links: Vec::with_capacity(length) };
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

impl Chain {
    /// Visits each way to make it `length` links long without using a cell twice.
    fn extend(
        &mut self,
        links: &[StrongLink],
        length: usize,
        used: CellSet,
        visit: &mut impl FnMut(&Self, &StrongLink),
    ) {
        let Some(&last) = self.links.last() else { return };
        if self.links.len() == length {
            return visit(self, &last);
        }
        for next in links {
            if (next.start - last.sees_end).is_empty() && (next.cells() & used).is_empty() {
                self.links.push(*next);
                self.extend(links, length, used | next.cells(), visit);
                self.links.pop();
            }
        }
    }

    fn first(&self) -> StrongLink {
        self.links[0]
    }

    fn last(&self) -> StrongLink {
        self.links[self.links.len() - 1]
    }

    fn cells(&self) -> CellSet {
        self.links.iter().fold(CellSet::EMPTY, |cells, link| cells | link.cells())
    }

    /// The cells of which one must hold the digit.
    fn ends(&self) -> CellSet {
        self.first().start | self.last().end
    }

    /// Whether its end sees its start.
    fn is_loop(&self) -> bool {
        (self.first().start - self.last().sees_end).is_empty()
    }

    fn is_grouped(&self) -> bool {
        self.cells().len() > 2 * self.links.len()
    }

    fn has(&self, kind: AreaKind) -> bool {
        self.links.iter().any(|link| link.house.kind == kind)
    }

    /// Whether it has a link in a house that is no row or column.
    fn leaves_the_lines(&self) -> bool {
        self.links.iter().any(|link| !link.house.kind.is_line())
    }

    /// The two candidates that all its cells have, if they have no others.
    fn remote_pair(&self, position: &Position) -> Option<DigitSet> {
        Some(position.digits_among(self.cells())).filter(|pair| pair.len() == 2 && !self.is_grouped())
    }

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
