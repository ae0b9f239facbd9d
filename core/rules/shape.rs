//! The ways in which a rule lies on the board. Rules of one shape are read, written and checked alike.

use serde::{Deserialize, Serialize};

use super::Size;
use crate::telling::{Phrase, say};
use crate::{Cell, CellSet, Digit, DigitSet};

macro_rules! shapes {
    ($($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty,)* })*) => {
        $(
            $(#[$doc])*
            #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
            #[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
            #[serde(deny_unknown_fields)]
            pub(crate) struct $name { $($(#[$field_doc])* pub $field: $type,)* }
        )*

        /// A rule's shape, whatever the rule.
        #[derive(Clone, Copy)]
        pub(crate) enum Shape<'a> { $($name(&'a $name),)* }
    };
}

shapes! {
    /// It holds on the whole board.
    Everywhere {}
    /// It marks one cell.
    Spot { cell: Cell, }
    /// It lists the digits of one cell.
    Pencilled { cell: Cell, digits: DigitSet, }
    /// It marks some cells.
    Patch { cells: CellSet, }
    /// It goes round some cells.
    Cage { cells: CellSet, sum: Option<u16>, }
    /// It stands between two cells.
    Dot { cells: [Cell; 2], value: u16, }
    /// It stands where cells meet.
    Corner { cells: CellSet, digits: Vec<Digit>, }
    /// It runs through cells in order, and may come back to one.
    Line { cells: Vec<Cell>, }
    /// A line with a number.
    GapLine { cells: Vec<Cell>, gap: u16, }
    /// Two lists of cells of the same length.
    Twins { cells: Vec<Cell>, twins: Vec<Cell>, }
    /// A bulb, and lines that each start with the cell that they are drawn from.
    Arrow { bulb: CellSet, lines: Vec<Vec<Cell>>, }
    /// It stands outside the board, one step before `cell`. Without a `value` it says nothing.
    Outside { cell: Cell, direction: Direction, value: Option<u16>, }
}

/// The way that a clue outside the board looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Direction {
    UpLeft,
    Up,
    UpRight,
    Left,
    Right,
    DownLeft,
    Down,
    DownRight,
}

impl Direction {
    /// Rows down, and columns across.
    pub fn step(self) -> (isize, isize) {
        [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)][self as usize]
    }
}

impl Outside {
    /// The cells that it looks along, the nearest first.
    pub fn ray(&self, size: Size) -> Vec<Cell> {
        std::iter::successors(Some(self.cell), |&cell| size.step(cell, self.direction.step())).collect()
    }
}

impl Shape<'_> {
    /// The cells that it is drawn on, in its own order.
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Self::Everywhere(Everywhere {}) => Vec::new(),
            Self::Spot(Spot { cell }) | Self::Pencilled(Pencilled { cell, .. }) => vec![*cell],
            Self::Outside(outside) => vec![outside.cell],
            Self::Patch(Patch { cells }) | Self::Cage(Cage { cells, .. }) => cells.iter().collect(),
            Self::Corner(corner) => corner.cells.iter().collect(),
            Self::Dot(dot) => dot.cells.into(),
            Self::Line(Line { cells }) | Self::GapLine(GapLine { cells, .. }) => cells.clone(),
            Self::Twins(Twins { cells, twins }) => [&cells[..], twins].concat(),
            Self::Arrow(Arrow { bulb, lines }) => bulb.iter().chain(lines.concat()).collect(),
        }
    }

    /// Says what is wrong with it, as the end of a sentence.
    pub(super) fn check(self, size: Size) -> Result<(), Phrase> {
        let cells = self.cells();
        if let Some(cell) = cells.iter().find(|&&cell| !size.cells().contains(cell)) {
            return Err(say!("fault-off-board", place = *cell, size));
        }
        let is_at_the_edge = |outside: &Outside| {
            let (down, across) = outside.direction.step();
            size.step(outside.cell, (-down, -across)).is_none()
        };
        let fault = match self {
            Self::Everywhere(_) => return Ok(()),
            _ if cells.is_empty() => return Err(say!("fault-empty")),
            Self::Dot(Dot { cells: [one, other], .. }) if one == other => say!("fault-joins-itself"),
            Self::Corner(corner) if cells.len() > 4 || corner.digits.len() > cells.len() => {
                say!("fault-corner")
            }
            Self::Twins(Twins { cells, twins }) if cells.len() != twins.len() => say!("fault-twins"),
            Self::Arrow(arrow) if !(1..=3).contains(&arrow.bulb.len()) => {
                say!("fault-bulb")
            }
            Self::Outside(outside) if !is_at_the_edge(outside) => say!("fault-edge"),
            _ => return Ok(()),
        };
        Err(say!("fault-at", place = cells[0], fault))
    }
}
