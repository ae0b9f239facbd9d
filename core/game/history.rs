//! A seat's own Moves, and how undo and redo write one back onto a board that teammates may have changed.

use std::sync::Arc;

use rpds::StackSync;

use super::{Board, Change, CommandId, Square};
use crate::CellSet;

/// One reversible edit.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Move {
    pub changes: Box<[Change]>,
    /// The cells that the player aimed at and that it changed. A whole-board Move has none.
    pub aim: CellSet,
    pub id: Option<CommandId>,
}

#[derive(Clone, Copy)]
pub(super) enum Direction {
    Undo,
    Redo,
}

impl Move {
    /// Writes each part of a cell that is still as this Move left it, or found it. Tells whether that was all of them.
    pub(super) fn replay(&self, direction: Direction, board: &mut Board) -> bool {
        let mut whole = true;
        for change in &self.changes {
            let (from, to) = match direction {
                Direction::Undo => (change.after, change.before),
                Direction::Redo => (change.before, change.after),
            };
            let now = board[change.cell];
            let marker = restore(from.marker, to.marker, now.marker, &mut whole);
            let rest = restore(from.unmarked(), to.unmarked(), now.unmarked(), &mut whole);
            board[change.cell] = Square { marker, ..rest };
        }
        whole
    }
}

fn restore<Part: PartialEq>(from: Part, to: Part, now: Part, whole: &mut bool) -> Part {
    if now == from {
        return to;
    }
    *whole &= from == to;
    now
}

/// The stacks share their nodes between copies, which is what makes a game cheap to clone.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct History {
    done: StackSync<Arc<Move>>,
    undone: StackSync<Arc<Move>>,
}

impl History {
    /// How many Moves are in force.
    pub(super) fn position(&self) -> usize {
        self.done.size()
    }

    /// How many Moves there are, undone ones included.
    pub(super) fn len(&self) -> usize {
        self.done.size() + self.undone.size()
    }

    /// The Moves that lie one way, the nearest first.
    pub(super) fn moves(&self, direction: Direction) -> impl Iterator<Item = &Move> {
        let stack = match direction {
            Direction::Undo => &self.done,
            Direction::Redo => &self.undone,
        };
        stack.iter().map(|each| &**each)
    }

    pub(super) fn next(&self, direction: Direction) -> Option<&Move> {
        self.moves(direction).next()
    }

    pub(super) fn record(&mut self, new: Move) {
        self.done.push_mut(new.into());
        self.undone = StackSync::default();
    }

    /// Moves the position by one, if there is a Move that way.
    pub(super) fn step(&mut self, direction: Direction) {
        let (from, to) = match direction {
            Direction::Undo => (&mut self.done, &mut self.undone),
            Direction::Redo => (&mut self.undone, &mut self.done),
        };
        if let Some(next) = from.peek().cloned() {
            from.pop_mut();
            to.push_mut(next);
        }
    }

    pub(super) fn seek(&mut self, position: usize) {
        let direction = if position < self.position() { Direction::Undo } else { Direction::Redo };
        for _ in 0..position.abs_diff(self.position()) {
            self.step(direction);
        }
    }
}
