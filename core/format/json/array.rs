//! JSON arrays that have an item for each cell. They are read as the text that they would be in a spreadsheet.

use super::value::Value;
use crate::format::cells::{FEWEST_GIVENS, digits_in, unquote};
use crate::format::label::Label;
use crate::{Cell, Digit, DigitSet, Grid};

/// The cells of a 25×25 grid.
pub(super) const MAX_ITEMS: usize = 625;
/// No row or cell is longer than this as text, so a longer value is not opened to find out.
const MAX_ROW_BYTES: usize = 16 << 10;
const VALUE_KEYS: [&str; 5] = ["value", "digit", "number", "val", "num"];

/// An array of cells as a line, or a short string as itself.
pub(super) fn row(json: &str) -> Option<String> {
    match Value::open(Some(json).filter(|json| json.len() <= MAX_ROW_BYTES)?) {
        Value::Items(items) => line(items),
        Value::Text(text) => Some(text.into_owned()).filter(|text| (4..=60).contains(&text.len())),
        _ => None,
    }
}

pub(super) fn line<'a>(items: impl Iterator<Item = &'a str>) -> Option<String> {
    Some(items.map(cell).collect::<Option<Vec<_>>>()?.join("\t"))
}

/// A short scalar, or an object's value, marked as the player's if a flag beside it says so.
fn cell(json: &str) -> Option<String> {
    let Value::Members(members) = Value::open(Some(json).filter(|json| json.len() <= MAX_ROW_BYTES)?) else {
        return (json.len() <= 12 && !json.starts_with('[')).then(|| unquote(json).to_owned());
    };
    let has = |keys: &[&str]| members.clone().find(|(key, _)| keys.contains(&key.as_str()));
    // Cells that name their own place may come in any order.
    let value =
        cell(has(&VALUE_KEYS).filter(|_| has(&["row", "col", "column", "x", "y", "index"]).is_none())?.1)?;
    let is_players = |(key, flag): (String, &str)| {
        matches!((Label::of(&key), flag), (Label::Givens, "false") | (Label::Blanks, "true"))
    };
    let is_entered = members.clone().any(is_players) && value.len() == 1 && !digits_in(&value).is_empty();
    Some(if is_entered { format!("+{value}") } else { value })
}

/// The mask that a list of places stands for: each a cell's number, or its row and column, from 0.
pub(super) fn places(json: &str) -> Option<Grid> {
    let place = |item: &str| match serde_json::from_str::<[u8; 2]>(item) {
        Ok([row @ 0..9, column @ 0..9]) => Cell::try_from(9 * row + column).ok(),
        _ => Cell::try_from(item.parse::<u8>().ok()?).ok(),
    };
    let (items, mut mask) = (Value::open(json).items(), Grid::EMPTY);
    items.iter().try_for_each(|item| place(item).map(|cell| mask.set(cell, Digit::all().next())))?;
    (items.len() >= FEWEST_GIVENS && mask.filled().len() == items.len()).then_some(mask)
}

pub(super) fn is_notes(key: &str) -> bool {
    ["notes", "pencil", "candidates"].iter().any(|part| key.contains(part))
}

/// The marks in an array of 81, or of nine times nine. Each is a list or a string of digits, an object that has one, or a mask.
pub(super) fn marks(json: &str, are_masks: bool) -> Option<[DigitSet; 81]> {
    fn of_cell(json: &str, is_mask: bool) -> Option<DigitSet> {
        match (Value::open(Some(json).filter(|json| json.len() <= MAX_ROW_BYTES)?), digits_in(json)) {
            (Value::Members(mut members), _) => of_cell(members.find(|(key, _)| is_notes(key))?.1, is_mask),
            (Value::Literal(mask), _) if mask != "null" => {
                DigitSet::try_from(mask.parse::<u16>().ok().filter(|_| is_mask)?).ok()
            }
            (_, digits) => {
                Some(digits).filter(|_| digits.len() == json.bytes().filter(u8::is_ascii_digit).count())
            }
        }
    }
    let items = Value::open(json).items();
    let cells = if items.len() == 9 {
        items.into_iter().flat_map(|row| Value::open(row).items()).collect()
    } else {
        items
    };
    cells.into_iter().map(|cell| of_cell(cell, are_masks)).collect::<Option<Vec<_>>>()?.try_into().ok()
}
