//! How f-puzzles spells the number on a dot, and the way that an outside clue looks.

use crate::rules::{Direction, Outside, Point};

use super::fields::point_of;

/// For a key, the spellings that are no number. A dot with no value has the blank one.
const SPELLINGS: [(&str, &str, u16); 4] =
    [("difference", "", 1), ("ratio", "", 2), ("xv", "X", 10), ("xv", "V", 5)];

pub(super) const DIAGONALS: [(&str, Direction); 4] = [
    ("UL", Direction::UpLeft),
    ("UR", Direction::UpRight),
    ("DL", Direction::DownLeft),
    ("DR", Direction::DownRight),
];

pub(super) fn dot_value(key: &str, text: &str) -> Option<u16> {
    let known =
        SPELLINGS.iter().find(|(own, spelling, _)| *own == key && spelling.eq_ignore_ascii_case(text));
    known.map(|&(.., value)| value).or_else(|| text.parse().ok())
}

pub(super) fn dot_text(key: &str, value: u16) -> String {
    let known = SPELLINGS.iter().find(|&&(own, _, number)| own == key && number == value);
    known.map_or_else(|| value.to_string(), |&(_, spelling, _)| spelling.to_owned())
}

/// The point so many steps from another.
pub(super) fn moved([row, column]: Point, direction: Direction, steps: i8) -> Point {
    let (down, across) = direction.step();
    [row.saturating_add(steps * down as i8), column.saturating_add(steps * across as i8)]
}

/// Where a clue stands.
pub(super) fn stand(clue: &Outside) -> Point {
    moved(point_of(clue.cell), clue.direction, -1)
}
