//! A choice is a cell's candidates, or a digit's places in a house: exactly one of its members is true.

use crate::grid::Area;
use crate::{Cell, Digit};

/// One of the 81 cells, or a pair of a house and a digit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice(pub u16);

/// What a choice decides.
#[derive(Clone, Copy)]
pub enum Question {
    /// Which digit does this cell hold?
    Cell(Cell),
    /// Where in this house is this digit?
    Place(Area, Digit),
}

/// Some of a candidate's choices.
#[derive(Clone, Copy)]
pub enum Scope {
    Cell,
    Houses,
    Both,
}

impl Choice {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn is_cell(self) -> bool {
        self.0 < 81
    }
}
