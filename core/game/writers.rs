//! Which Move wrote each part of each cell last. Undo and redo go by that, and not by what the cell holds, so that
//! nobody takes back what a teammate has written again.

use super::history::{Direction, Move, Writer};
use super::{Board, Change, Square};

#[derive(Clone, Copy)]
enum Part {
    Contents,
    Marker,
}

impl Part {
    /// Those that the change is to.
    fn of(change: &Change) -> impl Iterator<Item = Self> {
        [Self::Contents, Self::Marker]
            .into_iter()
            .filter(|part| part.copy(change.after, change.before) != change.before)
    }

    /// `onto`, with this part of `from`.
    fn copy(self, from: Square, onto: Square) -> Square {
        match self {
            Self::Contents => from.marked_as(onto),
            Self::Marker => onto.marked_as(from),
        }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Writers(pub [Writer; 81]);

impl Writers {
    pub(super) const NONE: Self = Self([[0; 2]; 81]);

    /// Notes a new Move, and returns the writers that each of its changes replaces.
    pub(super) fn record(&mut self, version: u32, changes: &[Change]) -> Box<[Writer]> {
        let replaced = changes.iter().map(|change| self.0[change.cell]).collect();
        for change in changes {
            Part::of(change).for_each(|part| self.0[change.cell][part as usize] = version);
        }
        replaced
    }

    /// Undoes or redoes each part that nobody has written since. Tells whether that was all of them.
    pub(super) fn replay(&mut self, next: &Move, direction: Direction, board: &mut Board) -> bool {
        let mut whole = true;
        for (change, part, [from, to]) in steps(next, direction) {
            let writer = &mut self.0[change.cell][part as usize];
            if *writer == from {
                let [_, source] = direction.order([change.before, change.after]);
                (*writer, board[change.cell]) = (to, part.copy(source, board[change.cell]));
            } else {
                whole = false;
            }
        }
        whole
    }

    /// Follows an undo or redo that was decided before, and came to `changes`. 0.1.0 decided by contents, so a part
    /// that it changed has been replayed, whoever wrote it last.
    pub(super) fn follow(&mut self, next: &Move, direction: Direction, changes: &[Change]) {
        for (change, part, [from, to]) in steps(next, direction) {
            let made = changes.binary_search_by_key(&change.cell, |made| made.cell).map(|at| &changes[at]);
            let was_changed = made.is_ok_and(|made| Part::of(made).any(|other| other as u8 == part as u8));
            let writer = &mut self.0[change.cell][part as usize];
            if *writer == from || was_changed {
                *writer = to;
            }
        }
    }
}

/// Each part that a Move changed, with the writer that it must have and the one that it then gets.
fn steps(next: &Move, direction: Direction) -> impl Iterator<Item = (&Change, Part, [u32; 2])> {
    next.changes.iter().zip(&next.replaced).flat_map(move |(change, replaced)| {
        Part::of(change)
            .map(move |part| (change, part, direction.order([replaced[part as usize], next.version])))
    })
}
