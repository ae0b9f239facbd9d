//! The kinds of constraint. Each says which candidates it rules out, and is broken when that leaves a cell with none.

mod candidates;
mod cases;
mod combination;
mod digit_sets;
mod pair;
mod sum;
mod totals;

pub(crate) use candidates::Candidates;
pub(crate) use cases::{Case, Cases};
pub(crate) use combination::Combination;
pub(crate) use digit_sets::DigitSets;
pub(crate) use pair::Pair;
pub(crate) use sum::{Sum, SumPart};

use crate::CellSet;

/// A part of a rule's meaning.
#[derive(Clone)]
pub(crate) struct Constraint {
    /// The index of its rule.
    pub rule: usize,
    pub cells: CellSet,
    pub kind: Kind,
}

#[derive(Clone)]
pub(crate) enum Kind {
    Pair(Pair),
    Sum(Sum),
    Combination(Combination),
    Cases(Cases),
}

impl Constraint {
    pub(super) fn new(rule: usize, kind: Kind) -> Self {
        let cells = match &kind {
            Kind::Pair(pair) => pair.cells.into_iter().collect(),
            Kind::Sum(sum) => sum.cells(),
            Kind::Combination(combination) => combination.cells,
            Kind::Cases(cases) => cases.cells.iter().copied().collect(),
        };
        Self { rule, cells, kind }
    }

    /// Removes the candidates that it rules out, and gives the cells that lost some. None if it cannot be met.
    ///
    /// Once each of its cells has one candidate, it is met exactly when this gives something.
    pub fn narrow(&self, candidates: &mut Candidates) -> Option<CellSet> {
        match &self.kind {
            Kind::Pair(pair) => pair.narrow(candidates),
            Kind::Sum(sum) => sum.narrow(candidates),
            Kind::Combination(combination) => combination.narrow(candidates),
            Kind::Cases(cases) => cases.narrow(candidates),
        }
    }

    /// Narrows by all of `constraints`, until none rules out more.
    pub fn settle<'a>(
        constraints: impl Iterator<Item = &'a Self> + Clone,
        candidates: &mut Candidates,
    ) -> Option<CellSet> {
        let mut changed = CellSet::EMPTY;
        loop {
            let round = constraints
                .clone()
                .try_fold(CellSet::EMPTY, |all, each| Some(all | each.narrow(candidates)?))?;
            if round.is_empty() {
                return Some(changed);
            }
            changed |= round;
        }
    }
}
