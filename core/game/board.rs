//! The 81 squares of a game, and what is derived from them.

use std::ops::{Index, IndexMut};

use super::{Change, Square};
use crate::{Cell, CellSet, DigitSet, Grid, Rules};

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Board([Square; 81]);

impl Board {
    pub(super) fn new(givens: &Grid) -> Self {
        Self(std::array::from_fn(|index| Square { value: givens.get(Cell::at(index)), ..Square::default() }))
    }

    /// One part of every square.
    pub(super) fn layer<T>(&self, part: impl Fn(&Square) -> T) -> [T; 81] {
        std::array::from_fn(|index| part(&self.0[index]))
    }

    /// A part that few games use, unless every square is without it.
    pub(super) fn rare_layer<T: Default + PartialEq>(&self, part: impl Fn(&Square) -> T) -> Option<Vec<T>> {
        let layer = self.layer(part);
        layer.iter().any(|each| *each != T::default()).then(|| layer.into())
    }

    pub(super) fn values(&self) -> Grid {
        Grid::from_numbers(self.layer(|square| square.value.map_or(0, u8::from)))
    }

    pub(super) fn candidates(&self, rules: &Rules) -> [DigitSet; 81] {
        let open = rules.candidates(&self.values());
        std::array::from_fn(|index| open[index] - self.0[index].struck)
    }

    /// Those of `cells` whose square passes the test.
    pub(super) fn those(&self, cells: CellSet, test: impl Fn(Square) -> bool) -> CellSet {
        cells.iter().filter(|&cell| test(self[cell])).collect()
    }

    /// The filled cells whose digit is not the solution's.
    pub(super) fn wrong(&self, solution: Option<&Grid>) -> CellSet {
        let Some(solution) = solution else { return CellSet::EMPTY };
        Cell::all()
            .filter(|&cell| self[cell].value.is_some() && self[cell].value != solution.get(cell))
            .collect()
    }

    /// A copy with each of `cells` rewritten.
    pub(super) fn with(&self, cells: CellSet, rewrite: impl Fn(Cell, Square) -> Square) -> Self {
        let mut board = self.clone();
        for cell in cells.iter() {
            board[cell] = rewrite(cell, self[cell]);
        }
        board
    }

    /// What turns this board into `after`.
    pub(super) fn changes_to(&self, after: &Self) -> Vec<Change> {
        Cell::all()
            .filter(|&cell| self[cell] != after[cell])
            .map(|cell| Change { cell, before: self[cell], after: after[cell] })
            .collect()
    }
}

impl Index<Cell> for Board {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.0[cell]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.0[cell]
    }
}
