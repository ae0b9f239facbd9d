//! JSON arrays that are grids: 81 cells, or nine rows of nine.

use super::value::Value;
use crate::Grid;
use crate::format::error::Cause;
use crate::format::symbol::{EMPTY, is_cell, parse_field, to_grid};
use crate::format::text::variant::SIDES;

/// The cells of a 25×25 grid.
pub(super) const MAX_ITEMS: usize = 625;
/// No row or cell is longer than this as text, so a longer value is not opened to find out.
const MAX_ROW_BYTES: usize = 16 << 10;

/// The cause, and the item that is at fault if it is not the whole array.
pub(super) type Flaw<'a> = (Cause, Option<&'a str>);

/// The grid of an array's items, or `None` if they were not meant as one.
pub(super) fn grid<'a>(items: &[&'a str]) -> Option<Result<Grid, Flaw<'a>>> {
    if !(4..=MAX_ITEMS).contains(&items.len()) {
        return None;
    }
    if items.len() >= 16 && is_mostly_cells(items) {
        return Some(match items.len() {
            81 => symbols(items).and_then(|symbols| to_grid(&symbols).ok_or((Cause::NoPuzzle, None))),
            16 | 36 | 60..=100 | 256 | 625 => Err((Cause::PuzzleLength(items.len()), None)),
            _ => return None,
        });
    }
    let rows: Vec<_> = items.iter().take(26).map(|item| row(item)).collect::<Option<_>>()?;
    let of_width = |width: usize| rows.iter().filter(|row| row.len() == width).count();
    if SIDES.contains(&items.len()) && of_width(items.len()) == items.len() {
        return Some(Err((Cause::Size(items.len()), None)));
    }
    if items.len() > 25 || 2 * (of_width(8) + of_width(9) + of_width(10)) <= items.len() {
        return None;
    }
    Some(from_rows(items, rows))
}

fn from_rows<'a>(items: &[&'a str], rows: Vec<Vec<Result<u8, &'a str>>>) -> Result<Grid, Flaw<'a>> {
    if let Some((row, item)) = rows.iter().zip(items).find(|(row, _)| row.len() != 9) {
        return Err((Cause::RowLength(row.len()), Some(item)));
    }
    let count = rows.len();
    let symbols: Vec<u8> = rows.into_iter().flatten().collect::<Result<_, _>>().map_err(stranger)?;
    to_grid(&symbols).ok_or((Cause::RowCount(count), None))
}

fn symbols<'a>(items: &[&'a str]) -> Result<Vec<u8>, Flaw<'a>> {
    items.iter().map(|&item| cell(item).ok_or_else(|| stranger(item))).collect()
}

fn stranger(item: &str) -> Flaw<'_> {
    (Cause::NotACell(item.trim_matches('"').chars().take(20).collect()), Some(item))
}

/// Whether most are cells of a grid of some size.
fn is_mostly_cells(items: &[&str]) -> bool {
    let is_like_cell =
        |item: &&&str| cell(item).is_some() || matches!(item.trim_matches('"').parse(), Ok(-1..=25));
    4 * items.iter().filter(is_like_cell).count() >= 3 * items.len()
}

pub(super) fn is_row(json: &str) -> bool {
    row(json).is_some_and(|cells| cells.len() == 9)
}

/// The cells of an array or a string, each as its symbol or as the text that is none.
fn row(json: &str) -> Option<Vec<Result<u8, &str>>> {
    if json.len() > MAX_ROW_BYTES {
        return None;
    }
    match Value::open(json) {
        Value::Items(items) => {
            let items: Vec<_> = items.collect();
            is_mostly_cells(&items).then(|| items.into_iter().map(|item| cell(item).ok_or(item)).collect())
        }
        Value::Text(text) if text.bytes().all(|byte| is_cell(byte) || byte == EMPTY) => {
            let spaces_are_blanks = text.len() == 9;
            Some(text.bytes().filter(|&byte| spaces_are_blanks || byte != EMPTY).map(Ok).collect())
        }
        _ => None,
    }
}

fn cell(json: &str) -> Option<u8> {
    if !json.starts_with('{') || json.len() > MAX_ROW_BYTES {
        return if json.len() <= 6 { parse_field(json) } else { None };
    }
    let Value::Members(members) = Value::open(json) else { return None };
    let members: Vec<_> = members.collect();
    let member =
        |keys: &[&str]| members.iter().find(|(key, _)| keys.contains(&key.as_str())).map(|&(_, value)| value);
    // Cells that name their own place may come in any order.
    if member(&["row", "col", "column", "x", "y", "index"]).is_some() {
        return None;
    }
    let is_players = member(&["given", "isgiven", "fixed", "isfixed", "readonly", "locked", "clue"])
        == Some("false")
        || member(&["editable", "iseditable"]) == Some("true");
    let symbol = parse_field(member(&["value", "digit"])?)?;
    Some(if is_players { EMPTY } else { symbol })
}
