//! Which digits on a board break a rule.

use super::{Candidates, Constraint, Rules, Shape};
use crate::{Cell, CellSet, DigitSet, Grid};

impl Rules {
    /// The filled cells that break a rule, or lie beyond the board. A full board is a solution when there are none.
    ///
    /// A clue is broken as soon as its own digits leave no way to complete it, whatever the rest of the board holds.
    pub fn conflicts(&self, values: &Grid) -> CellSet {
        let (mut holders, mut conflicts) = ([CellSet::EMPTY; 9], CellSet::EMPTY);
        for (cell, digit) in Cell::all().filter_map(|cell| Some((cell, values.get(cell)?))) {
            let clashing = holders[digit.index()] & self.peers(cell);
            if !clashing.is_empty() || !self.allowed()[cell].contains(digit) {
                conflicts |= clashing | cell;
            }
            holders[digit.index()] |= cell;
        }
        let rules = self.constraints().chunk_by(|one, next| one.rule == next.rule);
        rules.fold(conflicts, |all, constraints| all | self.breaking(constraints, values, conflicts))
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
        let shape = self.description().rules[constraints[0].rule].shape();
        let broken = broken.fold(CellSet::EMPTY, cells_of);
        // The pairs of a thermometer may each hold, and still leave no digit for a gap between them.
        let is_line = matches!(shape, Shape::Line(_) | Shape::GapLine(_));
        if void || broken.is_empty() && is_line && Constraint::settle(telling, &mut open.clone()).is_none() {
            return shape.cells().into_iter().collect::<CellSet>() & filled;
        }
        broken
    }
}
