//! Which digits on a board break a rule.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Candidates, Constraint, Rules, Shape};
use crate::{Cell, CellSet, DigitSet, Grid};

/// A rule that the digits on a board break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Breach {
    /// Its place in the list of `rules`, from 0.
    pub rule: usize,
    /// The filled cells that break it.
    pub cells: CellSet,
}

impl Rules {
    /// The filled cells that break a rule, or lie beyond the board. A full board is a solution when there are none.
    ///
    /// A clue is broken as soon as its own digits leave no way to complete it, whatever the rest of the board holds.
    pub fn conflicts(&self, values: &Grid) -> CellSet {
        let clashing = clashing(values, self.all_peers(), self.allowed());
        self.broken_clues(values, clashing).fold(clashing, |all, breach| all | breach.cells)
    }

    /// The conflicts that there would be under the [bare](Self::bare) rules.
    pub(crate) fn bare_conflicts(&self, values: &Grid) -> CellSet {
        let (mut peers, mut allowed) = ([CellSet::EMPTY; 81], [DigitSet::EMPTY; 81]);
        for area in self.areas().filter(|area| area.kind.rule().is_none()) {
            area.cells().iter().for_each(|cell| peers[cell] |= area.cells() - cell);
        }
        self.cells().iter().for_each(|cell| allowed[cell] = self.digits());
        clashing(values, &peers, &allowed)
    }

    /// The listed rules that are broken, in their order. A digit that repeats in a row, a column or a region is none of them.
    pub(crate) fn breaches(&self, values: &Grid) -> Vec<Breach> {
        let clashing = clashing(values, self.all_peers(), self.allowed());
        let mut blamed = BTreeMap::<usize, CellSet>::new();
        for cell in clashing.iter() {
            let twins =
                (self.peers(cell) & clashing).iter().filter(|&peer| values.get(peer) == values.get(cell));
            let excludes = |digits: DigitSet| values.get(cell).is_some_and(|digit| !digits.contains(digit));
            let narrowing = self.0.narrowed.iter().filter(|&&(_, at, digits)| at == cell && excludes(digits));
            for rule in
                twins.filter_map(|twin| self.bond(cell, twin)).chain(narrowing.map(|&(rule, ..)| rule))
            {
                *blamed.entry(rule).or_default() |= cell;
            }
        }
        for Breach { rule, cells } in
            self.broken_clues(values, clashing).filter(|each| !each.cells.is_empty())
        {
            *blamed.entry(rule).or_default() |= cells;
        }
        blamed.into_iter().map(|(rule, cells)| Breach { rule, cells }).collect()
    }

    /// Each rule that has constraints, with the cells that break them, if any.
    fn broken_clues(&self, values: &Grid, clashing: CellSet) -> impl Iterator<Item = Breach> {
        let rules = self.constraints_by_rule();
        rules.map(move |parts| Breach { rule: parts[0].rule, cells: self.breaking(parts, values, clashing) })
    }

    /// The cells that break the constraints of one rule. One with two `clashing` cells is left alone, as they say enough.
    fn breaking(&self, constraints: &[Constraint], values: &Grid, clashing: CellSet) -> CellSet {
        let filled = values.filled();
        let open: Candidates =
            std::array::from_fn(|at| values.get(Cell::at(at)).map_or(self.digits(), DigitSet::from));
        let telling = constraints.iter().filter(|each| (each.cells & clashing).len() < 2);
        let cells_of = |all, each: &Constraint| all | (each.cells & filled);
        let touched = telling.clone().filter(|each| !(each.cells & filled).is_empty());
        let broken = touched.filter(|each| each.narrow(&mut open.clone()).is_none());
        // A sum whose terms cancel out has no cell of its own to blame.
        let void =
            telling.clone().any(|each| each.cells.is_empty() && each.narrow(&mut open.clone()).is_none());
        let shape = self.rule(constraints[0].rule).shape();
        let broken = broken.fold(CellSet::EMPTY, cells_of);
        // The pairs of a thermometer may each hold, and still leave no digit for a gap between them.
        let is_line = matches!(shape, Shape::Line(_) | Shape::GapLine(_));
        if void || broken.is_empty() && is_line && Constraint::settle(telling, &mut open.clone()).is_none() {
            return shape.cells().into_iter().collect::<CellSet>() & filled;
        }
        broken
    }
}

/// The cells whose digit a peer holds too, or which they are not allowed.
fn clashing(values: &Grid, peers: &[CellSet; 81], allowed: &Candidates) -> CellSet {
    let (mut holders, mut conflicts) = ([CellSet::EMPTY; 9], CellSet::EMPTY);
    for (cell, digit) in Cell::all().filter_map(|cell| Some((cell, values.get(cell)?))) {
        let clashing = holders[digit.index()] & peers[cell];
        if !clashing.is_empty() || !allowed[cell].contains(digit) {
            conflicts |= clashing | cell;
        }
        holders[digit.index()] |= cell;
    }
    conflicts
}
