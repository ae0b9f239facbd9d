//! What unique loops and the bivalue universal grave share. Each is a deadly pattern: candidates that would
//! give the puzzle two solutions if they were all that their cells had. So some extra candidate is true.

use super::subsets::{Extent, find_cells};
use crate::grid::Area;
use crate::logic::finding::Finding;
use crate::logic::position::{CandidateSet, Position};
use crate::logic::step::Story;
use crate::logic::{MarkRole, Technique};
use crate::telling::{Phrase, or, say};
use crate::{CellSet, Digit, DigitSet};

/// A deadly pattern, and its ways out.
#[derive(Clone, Copy)]
pub struct Deadly {
    pub technique: Technique,
    /// The candidates that must not be all that is left.
    pub pattern: CandidateSet,
    /// The other candidates of its cells.
    pub extras: CandidateSet,
    /// Says where to look, and why the pattern is deadly.
    pub introduce: fn(&Deadly) -> Story,
}

/// What follows from a deadly pattern. The numbers are the types that players know.
#[derive(Clone, Copy)]
pub enum Escape {
    /// Type 1: one cell has all the extras.
    OneCell,
    /// Type 2: the extras are all one digit.
    OneDigit(Digit),
    /// Type 3: the extras, as if one cell, make a naked set with `cells`.
    NakedSet { house: Area, cells: CellSet, digits: DigitSet },
    /// Type 3: the pattern's two digits and some others make a hidden set in `cells` and one cell with extras.
    HiddenSet { house: Area, cells: CellSet, digits: DigitSet },
    /// Type 4: two cells have extras, and one of them must hold this digit of the pattern.
    LockedDigit { house: Area, digit: Digit },
}

/// An escape and what it eliminates.
pub type WayOut = (Escape, CandidateSet);

impl Deadly {
    /// Every escape of types 1, 2 and 4 and every naked set that eliminates something.
    pub fn ways_out(&self, position: &Position) -> Vec<WayOut> {
        let (cells, digits) = (self.extras.cells(), self.extras.digits());
        let mut ways = Vec::new();
        if cells.len() == 1 {
            return vec![(Escape::OneCell, position.candidates(!digits, cells))];
        }
        if let Some(digit) = digits.first().filter(|_| digits.len() == 1) {
            ways.push((Escape::OneDigit(digit), position.seeing(digit, cells)));
        }
        for house in position.rules().houses_holding(cells) {
            ways.extend(self.locked_digit(position, house));
            if digits.len() > 1 {
                ways.extend(self.naked_set(position, house));
            }
        }
        ways.retain(|(_, gone)| !gone.is_empty());
        ways
    }

    fn locked_digit(&self, position: &Position, house: Area) -> Option<WayOut> {
        let cells = self.extras.cells();
        let is_locked = |&digit: &Digit| {
            position.places_in(digit, house) == cells && (self.extras.places(digit) & cells).is_empty()
        };
        let digit = position.digits_among(cells).iter().find(is_locked).filter(|_| cells.len() == 2)?;
        let gone = self.pattern.iter().filter(|each| cells.contains(each.cell) && each.digit != digit);
        Some((Escape::LockedDigit { house, digit }, gone.collect()))
    }

    /// The smallest set that eliminates something.
    fn naked_set(&self, position: &Position, house: Area) -> Option<WayOut> {
        let (others, extra) =
            ((position.empty() & house.cells()) - self.extras.cells(), self.extras.digits());
        (extra.len()..=others.len()).find_map(|width| {
            // The cells alone lack one digit of the set at most, or they would be a set of their own.
            find_cells(position, others, Extent { size: width - 1, width }, |cells, digits| {
                let gone = position.candidates(digits, others - cells).if_any()?;
                (extra - digits).is_empty().then_some((Escape::NakedSet { house, cells, digits }, gone))
            })
        })
    }

    pub fn finding(self, tenths: u8, (escape, gone): WayOut) -> Finding {
        Finding::new(self.technique, tenths, gone, move |position| {
            let name = say!("typed-technique", technique = self.technique, number = escape.number());
            let story = (self.introduce)(&self).then(self.argue(escape, gone)).named(name);
            let story = story.marks(MarkRole::On, self.extras).pattern(self.pattern);
            match escape {
                Escape::OneCell | Escape::OneDigit(_) => story,
                Escape::LockedDigit { house, .. } => story.houses([house]),
                Escape::NakedSet { house, cells, digits } | Escape::HiddenSet { house, cells, digits } => {
                    story.pattern(position.candidates(digits, cells)).houses([house])
                }
            }
        })
    }

    fn argue(&self, escape: Escape, gone: CandidateSet) -> Vec<Phrase> {
        let holders = self.extras.cells();
        let mut parts = vec![say!("way-out", holders, extra = or(self.extras.digits().iter()))];
        let ending = match escape {
            Escape::OneCell => say!("escape-one-cell"),
            Escape::OneDigit(digit) => say!("escape-one-digit", holders, digit),
            Escape::NakedSet { house, cells, digits } => {
                say!("escape-naked-set", house, cells, digits = or(digits.iter()))
            }
            Escape::HiddenSet { house, cells, digits } => {
                parts.push(say!("escape-hidden-set", house, cells, digits = or(digits.iter())));
                say!("escape-hidden-set-removing")
            }
            Escape::LockedDigit { house, digit } => say!("escape-locked-digit", holders, house, digit),
        };
        parts.push(ending.with("gone", gone));
        parts
    }
}

impl Escape {
    pub fn number(self) -> u8 {
        match self {
            Self::OneCell => 1,
            Self::OneDigit(_) => 2,
            Self::NakedSet { .. } | Self::HiddenSet { .. } => 3,
            Self::LockedDigit { .. } => 4,
        }
    }

    /// The tenths that a set adds to the rating: one for each digit after the first.
    pub fn surcharge(self) -> u8 {
        match self {
            Self::NakedSet { digits, .. } | Self::HiddenSet { digits, .. } => digits.len() as u8 - 1,
            _ => 0,
        }
    }
}
