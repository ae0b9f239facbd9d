//! Writes puzzles in each [`Form`], and a position as a pencil-mark grid or for HoDoKu.

use std::fmt::Display;

use super::form::Form;
use crate::{Cell, DigitSet, Grid};

/// Writes one puzzle. The text ends with a line end.
///
/// ```
/// use ninefold_core::{Form, Grid, write_grid};
///
/// let grid: Grid = format!("12{}", "0".repeat(79)).parse()?;
/// assert!(write_grid(&grid, Form::Ss).starts_with("12.|...|...\n"));
/// # Ok::<(), ninefold_core::ParseGridError>(())
/// ```
pub fn write_grid(grid: &Grid, form: Form) -> String {
    write_grids([*grid], form).collect()
}

/// Writes any number of puzzles as one text, a piece for each, so that a long list need not fit in memory.
///
/// In JSON, one puzzle stands alone and several make a list.
pub fn write_grids(grids: impl IntoIterator<Item = Grid>, form: Form) -> impl Iterator<Item = String> {
    let mut grids = grids.into_iter().enumerate().peekable();
    std::iter::from_fn(move || {
        let (index, grid) = grids.next()?;
        let (first, last) = (index == 0, grids.peek().is_none());
        let [opening, between, closing] = match form {
            Form::Line => ["", "", ""],
            Form::Grid | Form::Sdk | Form::Ss | Form::Csv => ["", "\n", ""],
            Form::Json if first && last => ["", "", "\n"],
            Form::Json => ["[", ", ", "]\n"],
            Form::OpenSudoku => [OPENSUDOKU_OPENING, "", "</opensudoku>\n"],
        };
        Some(
            [if first { opening } else { between }, &body(&grid, form), if last { closing } else { "" }]
                .concat(),
        )
    })
}

const OPENSUDOKU_OPENING: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Ninefold</name>\n";

fn body(grid: &Grid, form: Form) -> String {
    let dotted = || grid.to_ascii().map(|cell| if cell == b'0' { '.' } else { char::from(cell) });
    match form {
        Form::Line => format!("{grid}\n"),
        Form::Grid => boxed(&dotted().map(String::from), " "),
        Form::Sdk => dotted().chunks(9).map(|row| joined(row, "") + "\n").collect(),
        Form::Ss => {
            let row = |row: &[char]| joined(row.chunks(3).map(|three| joined(three, "")), "|") + "\n";
            joined(
                dotted().chunks(27).map(|band| band.chunks(9).map(row).collect::<String>()),
                "-----------\n",
            )
        }
        Form::Csv => grid.numbers().chunks(9).map(|row| joined(row, ",") + "\n").collect(),
        Form::Json => {
            format!("[\n{}\n]", joined(grid.numbers().chunks(9).map(|row| format!("  {row:?}")), ",\n"))
        }
        Form::OpenSudoku => format!("  <game data=\"{grid}\"/>\n"),
    }
}

/// Writes a position as forums show it: the puzzle, and below it a group of digits for each cell.
///
/// A filled cell shows its digit and an empty one its candidates. The text reads back as `givens`.
pub fn write_pencil_marks(givens: &Grid, values: &Grid, candidates: &[DigitSet; 81]) -> String {
    let group = |cell| match values.get(cell) {
        Some(digit) => digit.to_string(),
        None if candidates[cell].is_empty() => ".".to_owned(),
        None => joined(candidates[cell].iter(), ""),
    };
    let groups = std::array::from_fn(|index| group(Cell::at(index)));
    format!("{}\n\n{}", givens.to_string().replace('0', "."), boxed(&groups, "  "))
}

/// Writes a position as a line of HoDoKu's library, which tells a player's digits from givens and lone candidates.
///
/// The text reads back as `givens` and this position.
pub fn write_hodoku(givens: &Grid, values: &Grid, candidates: &[DigitSet; 81]) -> String {
    let cells = Cell::all().map(|cell| match (givens.get(cell), values.get(cell)) {
        (Some(given), _) => given.to_string(),
        (None, Some(entered)) => format!("+{entered}"),
        (None, None) => ".".to_owned(),
    });
    let open = values.candidates();
    let deleted = Cell::all().flat_map(|cell| {
        let (row, column) = (cell.index() / 9 + 1, cell.index() % 9 + 1);
        (open[cell] - candidates[cell]).iter().map(move |digit| format!("{digit}{row}{column}"))
    });
    format!(":0000:x:{}:{}::\n", joined(cells, ""), joined(deleted, " "))
}

/// Draws cells in boxes, each column as wide as its widest cell.
fn boxed(cells: &[String; 81], gap: &str) -> String {
    let width = |column| cells.iter().skip(column).step_by(9).map(String::len).max().unwrap_or(1);
    let widths: [usize; 9] = std::array::from_fn(width);
    let dashes = |stack: &[usize]| "-".repeat(stack.iter().sum::<usize>() + 2 * gap.len() + 2);
    let rule = format!("+{}+\n", joined(widths.chunks(3).map(dashes), "+"));
    let row = |row: &[String]| {
        let padded: Vec<_> = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}")).collect();
        format!("| {} |\n", joined(padded.chunks(3).map(|three| three.join(gap)), " | "))
    };
    cells
        .chunks(27)
        .fold(rule.clone(), |text, band| text + &band.chunks(9).map(row).collect::<String>() + &rule)
}

fn joined(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}
