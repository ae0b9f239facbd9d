//! A digit in a cell, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOrAssign};

use serde::{Deserialize, Serialize};

use crate::telling::{Argument, joined, say};
use crate::{Cell, CellSet, Digit, DigitSet};

/// A digit that a cell may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.digit, self.cell)
    }
}

/// A set of candidates: for each digit, its cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    /// One digit in each of `cells`.
    pub fn of(digit: Digit, cells: CellSet) -> Self {
        let mut set = Self::default();
        set.add(digit, cells);
        set
    }

    pub fn add(&mut self, digit: Digit, cells: CellSet) {
        self.0[digit.index()] |= cells;
    }

    pub fn remove(&mut self, digit: Digit, cells: CellSet) {
        self.0[digit.index()] -= cells;
    }

    /// The cells in which it has `digit`.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.0[digit.index()]
    }

    pub fn contains(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.places(digit).contains(cell)
    }

    pub fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    pub fn digits(&self) -> DigitSet {
        Digit::all().filter(|&digit| !self.places(digit).is_empty()).collect()
    }

    /// The digits that it has in `cell`.
    pub fn digits_at(&self, cell: Cell) -> DigitSet {
        Digit::all().filter(|&digit| self.places(digit).contains(cell)).collect()
    }

    /// Its members in `cells`.
    pub fn within(self, cells: CellSet) -> Self {
        Self(self.0.map(|places| places & cells))
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    /// Itself, unless it is empty.
    pub fn if_any(self) -> Option<Self> {
        (!self.is_empty()).then_some(self)
    }

    /// Its cells, in groups that have the same digits.
    pub fn alike(self) -> impl Iterator<Item = (CellSet, DigitSet)> {
        alike(self.cells(), move |cell| self.digits_at(cell))
    }

    /// "4 in r1c1 and r1c2, and 5 in r1c3".
    pub fn listed(self) -> Argument {
        let each = self.alike().map(|(cells, digits)| say!("candidate", cell = cells, digit = digits));
        joined(say!("list-removals"), each)
    }

    /// The members, digit by digit.
    pub fn iter(self) -> impl Iterator<Item = Candidate> {
        Digit::all()
            .flat_map(move |digit| self.places(digit).iter().map(move |cell| Candidate { cell, digit }))
    }
}

/// Sorts cells into groups that have the same digits.
pub(crate) fn alike(
    mut cells: CellSet,
    digits: impl Fn(Cell) -> DigitSet,
) -> impl Iterator<Item = (CellSet, DigitSet)> {
    std::iter::from_fn(move || {
        let shared = digits(cells.first()?);
        let group: CellSet = cells.iter().filter(|&cell| digits(cell) == shared).collect();
        cells -= group;
        Some((group, shared))
    })
}

impl BitAnd for CandidateSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|digit| self.0[digit] & other.0[digit]))
    }
}

impl BitOrAssign for CandidateSet {
    fn bitor_assign(&mut self, other: Self) {
        Digit::all().for_each(|digit| self.add(digit, other.places(digit)));
    }
}

impl From<Candidate> for CandidateSet {
    fn from(candidate: Candidate) -> Self {
        Self::of(candidate.digit, candidate.cell.into())
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::default();
        for Candidate { cell, digit } in candidates {
            set.add(digit, cell.into());
        }
        set
    }
}

/// "4 in r1c2".
impl From<Candidate> for Argument {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        say!("candidate", cell, digit).into()
    }
}

/// What follows "remove": "4 from r1c2 and r1c3", with the digits that go from the same cells named together.
impl From<CandidateSet> for Argument {
    fn from(gone: CandidateSet) -> Self {
        let (mut removals, mut left) = (Vec::new(), gone.digits());
        while let Some(digit) = left.first() {
            let cells = gone.places(digit);
            let digits: DigitSet = left.iter().filter(|&other| gone.places(other) == cells).collect();
            removals.push(say!("removal", digits, cells));
            left -= digits;
        }
        joined(say!("list-removals"), removals)
    }
}
