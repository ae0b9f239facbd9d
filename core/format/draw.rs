//! Draws a board as text, with lines between its boxes.

use std::fmt::Display;

use crate::{Grid, Rules};

/// The side of a board, and the height and the width of its boxes. Without boxes, the whole board is one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Boxes {
    pub side: usize,
    pub height: usize,
    pub width: usize,
}

impl Boxes {
    pub const CLASSIC: Self = Self { side: 9, height: 3, width: 3 };

    pub fn of(rules: &Rules) -> Self {
        let (size, regions) = (rules.size(), rules.description().all_regions());
        let side = size.get();
        let fits = |&height: &usize| {
            side % height == 0 && size.boxes(height).iter().all(|each| regions.contains(each))
        };
        let (height, width) = (2..side).find(fits).map_or((side, side), |height| (height, side / height));
        Self { side, height, width }
    }

    /// Draws the cells in reading order, each column as wide as its widest cell.
    pub fn draw(self, cells: &[String], gap: &str) -> String {
        let width = |column| cells.iter().skip(column).step_by(self.side).map(String::len).max().unwrap_or(1);
        let widths: Vec<_> = (0..self.side).map(width).collect();
        let dashes =
            |stack: &[usize]| "-".repeat(stack.iter().sum::<usize>() + (self.width - 1) * gap.len() + 2);
        let rule = format!("+{}+\n", joined(widths.chunks(self.width).map(dashes), "+"));
        let row = |row: &[String]| {
            let padded: Vec<_> =
                row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}")).collect();
            format!("| {} |\n", joined(padded.chunks(self.width).map(|part| part.join(gap)), " | "))
        };
        let band = |band: &[String]| band.chunks(self.side).map(row).collect::<String>();
        cells.chunks(self.side * self.height).fold(rule.clone(), |text, cells| text + &band(cells) + &rule)
    }
}

/// Draws the digits of any board, in its boxes if it has some. Other regions and rules are not shown.
///
/// ```
/// use ninefold_core::{Grid, Rules, write_board};
///
/// let rules: Rules = serde_json::from_str(r#"{"size": 4}"#)?;
/// assert!(write_board(&Grid::EMPTY, &rules).starts_with("+-----+-----+\n| . . | . . |\n"));
/// # Ok::<(), serde_json::Error>(())
/// ```
pub fn write_board(values: &Grid, rules: &Rules) -> String {
    Boxes::of(rules).draw(&dotted(values, rules).into_iter().map(String::from).collect::<Vec<_>>(), " ")
}

/// The cells of a board in reading order, with a dot for a blank.
pub(super) fn dotted(values: &Grid, rules: &Rules) -> Vec<char> {
    let ascii = values.to_ascii();
    rules.cells().iter().map(|cell| if ascii[cell] == b'0' { '.' } else { char::from(ascii[cell]) }).collect()
}

pub(super) fn joined(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}
