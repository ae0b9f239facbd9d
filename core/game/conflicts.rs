//! What the rules make of a board: its conflicts, and whether it is solved.

use super::{Board, Game, Square};
use crate::{Breach, CellSet};

impl Game {
    /// The cells that break a rule. Words may change a rule's meaning, so digits that are all right never do.
    pub(super) fn conflicts(&self, board: &Board) -> CellSet {
        match self.solution.filter(|_| self.rules.has_rule_in_words()) {
            Some(solution) => {
                let wrong = board.wrong(Some(&solution));
                let right = board.with(wrong, |_, square| Square { value: None, ..square });
                self.rules.conflicts(&board.values()) - self.rules.conflicts(&right.values())
            }
            None if self.judges_by_houses_alone() => self.rules.bare_conflicts(&board.values()),
            None => self.rules.conflicts(&board.values()),
        }
    }

    /// The listed rules that cause the board's `conflicts`.
    pub(super) fn breaches(&self, conflicts: CellSet) -> Vec<Breach> {
        if conflicts.is_empty() || self.judges_by_houses_alone() {
            return Vec::new();
        }
        let mut breaches = self.rules.breaches(&self.board.values());
        breaches.iter_mut().for_each(|breach| breach.cells &= conflicts);
        breaches.retain(|breach| !breach.cells.is_empty());
        breaches
    }

    fn judges_by_houses_alone(&self) -> bool {
        self.solution.is_none() && self.rules.has_rule_in_words() && self.rules.description().reworded
    }

    pub(super) fn is_solved_by(&self, board: &Board) -> bool {
        let is_full = self.rules.cells().iter().all(|cell| board[cell].value.is_some());
        is_full
            && match self.solution.filter(|_| self.rules.has_rule_in_words()) {
                Some(solution) => board.values() == solution,
                None => self.conflicts(board).is_empty(),
            }
    }
}
