//! The digits of a whole board.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Cell, CellSet, Digit, DigitSet};

/// 81 cells, each empty or holding a digit. Its digits may clash.
///
/// As text it is 81 digits with `0` for an empty cell. Parsing also takes `.`, and passes over white space.
///
/// ```
/// use ninefold_core::Grid;
///
/// let grid: Grid = format!("11{}", ".".repeat(79)).parse()?;
/// assert_eq!(grid.filled().len(), 2);
/// assert_eq!(grid.conflicts(), grid.filled());
/// # Ok::<(), ninefold_core::ParseGridError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid([u8; 81]);

/// Why a text is not 81 cells.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// The text has this many cells.
    #[error("there are {0} cells, not 81")]
    Length(usize),
    /// The text has this character, which is no cell.
    #[error("{0:?} is not a cell: write 1 to 9, or 0 or a dot for a blank")]
    Character(char),
}

impl Grid {
    /// The grid with no digit.
    pub const EMPTY: Self = Self([0; 81]);

    /// A grid of numbers that the caller knows to be at most 9, with 0 for an empty cell.
    pub(crate) fn from_numbers(numbers: [u8; 81]) -> Self {
        debug_assert!(numbers.iter().all(|&number| number <= 9));
        Self(numbers)
    }

    pub(crate) const fn numbers(&self) -> &[u8; 81] {
        &self.0
    }

    /// The digit in a cell.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::try_from(self.0[cell]).ok()
    }

    /// Fills or empties a cell.
    #[inline]
    pub fn set(&mut self, cell: Cell, value: Option<Digit>) {
        self.0[cell] = value.map_or(0, u8::from);
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        Cell::all().filter(|&cell| self.0[cell] != 0).collect()
    }

    /// The filled cells whose digit a peer also holds.
    pub fn conflicts(&self) -> CellSet {
        let mut holders = [CellSet::EMPTY; 10];
        let mut conflicts = CellSet::EMPTY;
        for cell in Cell::all().filter(|&cell| self.0[cell] != 0) {
            let same = &mut holders[usize::from(self.0[cell])];
            let clashing = *same & cell.peers();
            if !clashing.is_empty() {
                conflicts |= clashing | cell;
            }
            *same |= cell;
        }
        conflicts
    }

    /// For each empty cell, the digits that no peer holds. A filled cell has none.
    pub(crate) fn candidates(&self) -> [DigitSet; 81] {
        let places = |index: usize| [index / 9, 9 + index % 9, 18 + index / 27 * 3 + index % 9 / 3];
        let mut held = [0u16; 27];
        for (index, &number) in self.0.iter().enumerate() {
            for house in places(index) {
                held[house] |= 1 << number >> 1;
            }
        }
        std::array::from_fn(|index| match (self.0[index], places(index)) {
            (0, [row, column, block]) => !DigitSet::from_bits(held[row] | held[column] | held[block]),
            _ => DigitSet::EMPTY,
        })
    }

    /// The text form as bytes, for output in bulk.
    #[inline]
    pub fn to_ascii(&self) -> [u8; 81] {
        self.0.map(|number| b'0' + number)
    }
}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (mut numbers, mut count) = ([0; 81], 0);
        for character in text.chars().filter(|character| !character.is_whitespace()) {
            let number = match character {
                '.' => 0,
                '0'..='9' => character as u8 - b'0',
                other => return Err(ParseGridError::Character(other)),
            };
            if let Some(slot) = numbers.get_mut(count) {
                *slot = number;
            }
            count += 1;
        }
        if count == 81 { Ok(Self::from_numbers(numbers)) } else { Err(ParseGridError::Length(count)) }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(str::from_utf8(&self.to_ascii()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[cfg(feature = "openapi")]
super::schema::describe!(
    Grid,
    utoipa::openapi::ObjectBuilder::new()
        .schema_type(utoipa::openapi::Type::String)
        .pattern(Some("^[0-9]{81}$"))
        .description(Some("81 digits, row by row, with 0 for an empty cell"))
);
