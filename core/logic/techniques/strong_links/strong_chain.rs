//! Strong links on one digit, end to end.

use super::link::StrongLink;
use crate::grid::AreaKind;
use crate::logic::position::Position;
use crate::{CellSet, Digit, DigitSet};

/// Strong links, of which each one's end sees the next one's start.
#[derive(Clone)]
pub struct StrongChain {
    pub digit: Digit,
    pub links: Vec<StrongLink>,
}

impl StrongChain {
    /// Visits each way to make it `length` links long without using a cell twice.
    pub fn extend(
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

    pub fn first(&self) -> StrongLink {
        self.links[0]
    }

    pub fn last(&self) -> StrongLink {
        self.links[self.links.len() - 1]
    }

    pub fn cells(&self) -> CellSet {
        self.links.iter().fold(CellSet::EMPTY, |cells, link| cells | link.cells())
    }

    /// The cells of which one must hold the digit.
    pub fn ends(&self) -> CellSet {
        self.first().start | self.last().end
    }

    /// Whether its end sees its start.
    pub fn is_loop(&self) -> bool {
        (self.first().start - self.last().sees_end).is_empty()
    }

    pub fn is_grouped(&self) -> bool {
        self.cells().len() > 2 * self.links.len()
    }

    pub fn has(&self, kind: AreaKind) -> bool {
        self.links.iter().any(|link| link.house.kind == kind)
    }

    /// Whether it has a link in a house that is no row or column.
    pub fn leaves_the_lines(&self) -> bool {
        self.links.iter().any(|link| !link.house.kind.is_line())
    }

    /// The two candidates that all its cells have, if they have no others.
    pub fn remote_pair(&self, position: &Position) -> Option<DigitSet> {
        Some(position.digits_among(self.cells())).filter(|pair| pair.len() == 2 && !self.is_grouped())
    }
}
