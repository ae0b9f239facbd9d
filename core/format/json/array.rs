//! JSON arrays that have an item for each cell. They are read as the text that they would be in a spreadsheet.

use std::collections::BTreeMap;

use super::value::Json;
use crate::format::cells::{digits_in, unquote};
use crate::format::label::Label;
use crate::format::report::FEWEST_GIVENS;
use crate::{Cell, Digit, DigitSet, Grid};

/// The cells of a 25×25 grid.
pub(super) const MAX_ITEMS: usize = 625;
/// No row or cell is longer than this as text, so a longer value is not opened to find out.
const MAX_ROW_BYTES: usize = 16 << 10;
const MAX_LAYERS: usize = 32;

/// An array of cells as a line, or a short string as itself.
pub(super) fn row(json: &str) -> Option<String> {
    match Json::open(Some(json).filter(|json| json.len() <= MAX_ROW_BYTES)?) {
        Json::Items(items) => line(items),
        Json::Text(text) => Some(text.into_owned()).filter(|text| (4..=60).contains(&text.len())),
        _ => None,
    }
}

pub(super) fn line<'a>(items: impl Iterator<Item = &'a str>) -> Option<String> {
    let cell = |json: &'a str| (json.len() <= 12 && !json.starts_with(['[', '{'])).then(|| unquote(json));
    Some(items.map(cell).collect::<Option<Vec<_>>>()?.join("\t"))
}

/// The items of an array of 81, or of nine times nine.
fn cells(json: &str) -> Option<[&str; 81]> {
    let items = Json::open(json).items();
    let in_rows = items.len() == 9;
    let cells =
        items.into_iter().flat_map(|item| if in_rows { Json::open(item).items() } else { vec![item] });
    cells.collect::<Vec<_>>().try_into().ok()
}

/// Cells that are objects, as a line for each of their keys. If they name their rows, those must be in order.
pub(super) fn layers(json: &str) -> Option<BTreeMap<String, String>> {
    let mut layers = BTreeMap::new();
    for (at, cell) in cells(json)?.into_iter().enumerate().filter(|&(_, cell)| cell != "null") {
        let Json::Members(members) = Json::open(cell) else { return None };
        for (key, value) in members.filter(|_| cell.len() <= MAX_ROW_BYTES).take(MAX_LAYERS) {
            // A word such as "given" is a flag.
            let flag = || if Label::of(value) == Label::Givens { "1" } else { "0" };
            let is_word = value.starts_with('"') && value.len() > 4;
            layers.entry(key).or_insert([""; 81])[at] = if is_word { flag() } else { value };
        }
    }
    let is_in_order = ["row", "y"].iter().filter_map(|key| layers.get(*key)).all(|rows| rows.is_sorted());
    let lines = layers.into_iter().filter_map(|(key, cells)| Some((key, line(cells.into_iter())?)));
    is_in_order.then(|| lines.take(MAX_LAYERS).collect())
}

/// The mask that a list of places stands for: each a cell's number, or its row and column, from 0.
pub(super) fn places(json: &str) -> Option<Grid> {
    let place = |item: &str| match serde_json::from_str::<[u8; 2]>(item) {
        Ok([row @ 0..9, column @ 0..9]) => Cell::try_from(9 * row + column).ok(),
        _ => Cell::try_from(item.parse::<u8>().ok()?).ok(),
    };
    let (items, mut mask) = (Json::open(json).items(), Grid::EMPTY);
    items.iter().try_for_each(|item| place(item).map(|cell| mask.set(cell, Digit::all().next())))?;
    (items.len() >= FEWEST_GIVENS && mask.filled().len() == items.len()).then_some(mask)
}

pub(super) fn is_notes(key: &str) -> bool {
    ["notes", "pencil", "candidates"].iter().any(|part| key.contains(part))
}

/// The marks in an array of 81, or of nine times nine. Each is a list or a string of digits, an object that has one, or a mask.
pub(super) fn marks(json: &str, are_masks: bool) -> Option<[DigitSet; 81]> {
    fn of_cell(json: &str, is_mask: bool) -> Option<DigitSet> {
        match (Json::open(Some(json).filter(|json| json.len() <= MAX_ROW_BYTES)?), digits_in(json)) {
            (Json::Members(mut members), _) => of_cell(members.find(|(key, _)| is_notes(key))?.1, is_mask),
            (Json::Literal(mask), _) if mask != "null" => {
                DigitSet::try_from(mask.parse::<u16>().ok().filter(|_| is_mask)?).ok()
            }
            (_, digits) => {
                Some(digits).filter(|_| digits.len() == json.bytes().filter(u8::is_ascii_digit).count())
            }
        }
    }
    cells(json)?.into_iter().map(|cell| of_cell(cell, are_masks)).collect::<Option<Vec<_>>>()?.try_into().ok()
}
