//! Where a game has gone astray from its solution, and how it would stand without that.

use super::history::{Move, Travel};
use super::{Board, Change, Game, Square};
use crate::{Cell, CellSet, DigitSet};

impl Game {
    /// Whether the cell holds a wrong digit, or is empty with the right one struck.
    pub(super) fn is_astray(&self, cell: Cell) -> bool {
        self.mended(cell) != self.board[cell]
    }

    pub(super) fn has_gone_astray(&self) -> bool {
        Cell::all().any(|cell| self.is_astray(cell))
    }

    /// The board with every mistake taken back.
    pub(super) fn mended_board(&self) -> Board {
        self.board.with(CellSet::ALL, |cell, _| self.mended(cell))
    }

    /// Gives `board`, on which `cell` has been emptied, the pencil marks that its wrong digits took away and that fit.
    pub(super) fn restore_pencil_marks(&self, cell: Cell, board: &mut Board) {
        let mut fitting = board.candidates(&self.rules);
        let mut wrong = self.board[cell].value;
        for _ in DigitSet::ALL.iter() {
            let Some(digit) = wrong else { return };
            fitting[cell] -= digit;
            let wrote = |change: &&Change| {
                change.cell == cell && change.after.value == wrong && change.before.value != wrong
            };
            let mut moves = self.seats.values().flat_map(|seat| seat.history.moves(Travel::Undo));
            let found = moves.find_map(|Move { changes, .. }| Some((changes, changes.iter().find(wrote)?)));
            let Some((changes, own)) = found else { return };
            for &Change { cell: other, before, after } in changes {
                let square = &mut board[other];
                square.notes |= (before.notes - after.notes) & fitting[other];
                square.corner |= (before.corner - after.corner) & fitting[other];
            }
            // It may have replaced another digit, which cleaned notes in its turn.
            wrong = own.before.value;
        }
    }

    /// The cell with its mistake, if any, taken back.
    pub(super) fn mended(&self, cell: Cell) -> Square {
        let square = self.board[cell];
        match self.solution.and_then(|solution| solution.get(cell)) {
            Some(right) if square.value != Some(right) => {
                Square { value: None, struck: square.struck - right, ..square }
            }
            _ => square,
        }
    }
}
