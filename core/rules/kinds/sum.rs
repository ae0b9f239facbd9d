//! Digits that, each times its weight, add up to a total.

use super::candidates::{Candidates, keep};
use super::totals::{Totals, members};
use super::{Combination, DigitSets};
use crate::{Cell, CellSet, DigitSet};

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Sum {
    /// No cell is in two.
    pub parts: Vec<SumPart>,
    pub total: i32,
}

/// Up to nine cells of one weight that all differ, and so have fewer sums between them than any cells would.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct SumPart {
    pub cells: CellSet,
    pub weight: i32,
}

impl Sum {
    /// A cell may come several times among the `terms`.
    pub fn new(terms: impl IntoIterator<Item = (Cell, i32)>, total: i32, peers: &[CellSet; 81]) -> Self {
        let (mut weights, mut left, mut parts) = ([0; 81], CellSet::EMPTY, Vec::new());
        for (cell, weight) in terms {
            weights[cell] += weight;
            left = if weights[cell] == 0 { left - cell } else { left | cell };
        }
        while let Some(first) = left.first() {
            let alike: CellSet = left.iter().filter(|&cell| weights[cell] == weights[first]).collect();
            let cells = differing(alike, peers);
            parts.push(SumPart { cells, weight: weights[first] });
            left -= cells;
        }
        Self { parts, total }
    }

    pub fn cells(&self) -> CellSet {
        self.parts.iter().fold(CellSet::EMPTY, |cells, part| cells | part.cells)
    }

    pub fn terms(&self) -> impl Iterator<Item = (Cell, i32)> + Clone {
        self.parts.iter().flat_map(|part| part.cells.iter().map(|cell| (cell, part.weight)))
    }

    pub fn narrow(&self, candidates: &mut Candidates) -> Option<CellSet> {
        if self.parts.is_empty() {
            return (self.total == 0).then_some(CellSet::EMPTY);
        }
        self.narrow_among(&self.parts, Totals::ZERO, candidates)
    }

    /// Narrows `parts`, given what all the other parts can add up to. Halving keeps long sums from taking square time.
    fn narrow_among(
        &self,
        parts: &[SumPart],
        others: Totals,
        candidates: &mut Candidates,
    ) -> Option<CellSet> {
        if let [part] = parts {
            let (sums, mut fitting) = (part.sums(candidates), 0);
            for sum in members(sums.into()) {
                fitting |= u64::from(others.contains(self.total - sum * part.weight)) << sum;
            }
            return part.narrow(fitting, candidates);
        }
        let (front, back) = parts.split_at(parts.len() / 2);
        [(front, back), (back, front)].into_iter().try_fold(CellSet::EMPTY, |changed, (own, rest)| {
            let others = rest.iter().try_fold(others, |totals, part| {
                let sums = Some(part.sums(candidates)).filter(|&sums| sums != 0)?;
                Some(totals.plus(Totals::of(sums, part.weight)))
            })?;
            Some(changed | self.narrow_among(own, others, candidates)?)
        })
    }
}

impl SumPart {
    /// A bit for each number that its digits can add up to.
    pub fn sums(&self, candidates: &Candidates) -> u64 {
        if let Some(cell) = self.cells.first().filter(|_| self.cells.len() == 1) {
            return u64::from(candidates[cell].bits()) << 1;
        }
        let held = DigitSets::held_by(self.cells.iter().map(|cell| candidates[cell]));
        held.iter().fold(0, |sums, set| sums | 1 << set.sum())
    }

    fn narrow(&self, sums: u64, candidates: &mut Candidates) -> Option<CellSet> {
        if let Some(cell) = self.cells.first().filter(|_| self.cells.len() == 1) {
            return keep(candidates, [(cell, DigitSet::from_bits((sums >> 1) as u16))]);
        }
        let sets = members(sums.into()).fold(DigitSets::default(), |sets, sum| sets | DigitSets::of_sum(sum));
        Combination { cells: self.cells, sets }.narrow(candidates)
    }
}

/// Many of `cells`, and at most nine, that all see each other.
fn differing(mut cells: CellSet, peers: &[CellSet; 81]) -> CellSet {
    let mut chosen = CellSet::EMPTY;
    while let Some(cell) =
        cells.iter().max_by_key(|&cell| (peers[cell] & cells).len()).filter(|_| chosen.len() < 9)
    {
        chosen |= cell;
        cells &= peers[cell];
    }
    chosen
}
