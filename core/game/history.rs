//! A seat's own Moves: those in force, and those undone.

use std::sync::Arc;

use rpds::StackSync;

use super::{Change, CommandId};
use crate::CellSet;

/// For a cell's contents and for its colours, the version that the Move which wrote it last made, or 0.
pub(super) type Writer = [u32; 2];

/// One reversible edit.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Move {
    /// The version that it made.
    pub version: u32,
    pub changes: Box<[Change]>,
    /// For each change, who had written the cell before.
    pub replaced: Box<[Writer]>,
    /// The cells that the player aimed at and that it changed. A whole-board Move has none.
    pub aim: CellSet,
    pub id: Option<CommandId>,
}

/// A way through a history.
#[derive(Clone, Copy)]
pub(super) enum Travel {
    Undo,
    Redo,
}

impl Travel {
    /// What was before a Move and after it, in the order in which this way meets them.
    pub(super) fn order<T>(self, [before, after]: [T; 2]) -> [T; 2] {
        match self {
            Self::Undo => [after, before],
            Self::Redo => [before, after],
        }
    }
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
    pub(super) fn moves(&self, travel: Travel) -> impl Iterator<Item = &Move> {
        let stack = match travel {
            Travel::Undo => &self.done,
            Travel::Redo => &self.undone,
        };
        stack.iter().map(|each| &**each)
    }

    pub(super) fn next(&self, travel: Travel) -> Option<&Move> {
        self.moves(travel).next()
    }

    pub(super) fn record(&mut self, new: Move) {
        self.done.push_mut(new.into());
        self.undone = StackSync::default();
    }

    /// Moves the position by one, if there is a Move that way.
    pub(super) fn step(&mut self, travel: Travel) {
        let (from, to) = match travel {
            Travel::Undo => (&mut self.done, &mut self.undone),
            Travel::Redo => (&mut self.undone, &mut self.done),
        };
        if let Some(next) = from.peek().cloned() {
            from.pop_mut();
            to.push_mut(next);
        }
    }

    /// Goes to a position, and shows `passed` each Move on the way.
    pub(super) fn seek(&mut self, position: usize, mut passed: impl FnMut(&Move, Travel)) {
        let travel = if position < self.position() { Travel::Undo } else { Travel::Redo };
        for _ in 0..position.abs_diff(self.position()) {
            self.next(travel).into_iter().for_each(|next| passed(next, travel));
            self.step(travel);
        }
    }
}
