//! Which Move wrote each aspect of each cell last. Undo and redo go by that, and not by what the cell holds, so that
//! nobody takes back what a teammate has written again.

use super::history::{Move, Travel, Writer};
use super::{Board, Change, Square};

#[derive(Clone, Copy)]
enum Aspect {
    Contents,
    Marker,
}

impl Aspect {
    /// Those that the change is to.
    fn of(change: &Change) -> impl Iterator<Item = Self> {
        [Self::Contents, Self::Marker]
            .into_iter()
            .filter(|aspect| aspect.copy(change.after, change.before) != change.before)
    }

    /// `onto`, with this aspect of `from`.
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
            Aspect::of(change).for_each(|aspect| self.0[change.cell][aspect as usize] = version);
        }
        replaced
    }

    /// Undoes or redoes each aspect that nobody has written since. Tells whether that was all of them.
    pub(super) fn replay(&mut self, next: &Move, travel: Travel, board: &mut Board) -> bool {
        let mut whole = true;
        for (change, aspect, [from, to]) in steps(next, travel) {
            let writer = &mut self.0[change.cell][aspect as usize];
            if *writer == from {
                let [_, source] = travel.order([change.before, change.after]);
                (*writer, board[change.cell]) = (to, aspect.copy(source, board[change.cell]));
            } else {
                whole = false;
            }
        }
        whole
    }

    /// Follows an undo or redo that was decided before, and came to `changes`. 0.1.0 decided by contents, so an aspect
    /// that it changed has been replayed, whoever wrote it last.
    pub(super) fn follow(&mut self, next: &Move, travel: Travel, changes: &[Change]) {
        for (change, aspect, [from, to]) in steps(next, travel) {
            let made = changes.binary_search_by_key(&change.cell, |made| made.cell).map(|at| &changes[at]);
            let was_changed =
                made.is_ok_and(|made| Aspect::of(made).any(|other| other as u8 == aspect as u8));
            let writer = &mut self.0[change.cell][aspect as usize];
            if *writer == from || was_changed {
                *writer = to;
            }
        }
    }
}

/// Each aspect that a Move changed, with the writer that it must have and the one that it then gets.
fn steps(next: &Move, travel: Travel) -> impl Iterator<Item = (&Change, Aspect, [u32; 2])> {
    next.changes.iter().zip(&next.replaced).flat_map(move |(change, replaced)| {
        Aspect::of(change)
            .map(move |aspect| (change, aspect, travel.order([replaced[aspect as usize], next.version])))
    })
}
