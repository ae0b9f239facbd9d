//! How much of the board a deduction takes into account.

use crate::logic::position::Position;
use crate::rules::Candidates;
use crate::{CellSet, DigitSet};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lens {
    /// Only the digits that the clue itself holds. It takes no notes to see what follows.
    Bare,
    /// The candidates of its cells.
    Noted,
}

impl Lens {
    /// What each of a clue's `cells` may hold. Other cells have nothing.
    pub fn of(self, position: &Position, cells: CellSet) -> Candidates {
        let (mut open, empty) = ([DigitSet::EMPTY; 81], cells & position.empty());
        for cell in empty.iter() {
            open[cell] = if self == Self::Bare { position.rules().digits() } else { position.digits(cell) };
        }
        for cell in (cells - empty).iter() {
            let digit = position.possible(cell);
            open[cell] = digit;
            if self == Self::Bare {
                (position.peers(cell) & empty).iter().for_each(|peer| open[peer] -= digit);
            }
        }
        open
    }

    pub fn is_noted(self) -> bool {
        self == Self::Noted
    }
}
