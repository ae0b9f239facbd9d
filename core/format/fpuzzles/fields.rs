//! The values in f-puzzles JSON, read as loosely as its exporters write them. An error is the end of a sentence.

use serde_json::{Map, Value};

use crate::rules::Point;
use crate::telling::{Phrase, say};
use crate::{Cell, Digit, Size};

/// By these keys a userscript marks its own drawings.
pub(super) const TAGS: &str = "fromConstraint isNewConstraint isLLConstraint fromRangskSolver";

pub(super) type Object = Map<String, Value>;

/// Whether a value says anything.
pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(set) => *set,
        Value::Number(number) => number.as_f64() != Some(0.0),
        Value::String(text) => !matches!(text.trim(), "" | "false"),
        Value::Array(items) => items.iter().any(is_set),
        Value::Object(members) => members.values().any(is_set),
    }
}

/// The items of a list. Anything else is a list of itself, or of nothing.
pub(super) fn items(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        _ if is_set(value) => std::slice::from_ref(value),
        _ => &[],
    }
}

/// A string or a number that is not blank, without what could steer a terminal.
pub(super) fn text(value: &Value) -> Option<String> {
    let text = match value {
        Value::String(text) => text.replace(|each: char| each.is_control() && !"\n\t".contains(each), ""),
        Value::Number(number) => number.to_string(),
        _ => return None,
    };
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

pub(super) fn number<T: std::str::FromStr>(value: &Value) -> Option<T> {
    let text = text(value)?;
    text.strip_suffix(".0").unwrap_or(&text).parse().ok()
}

/// The start of a value, to show in a message.
pub(super) fn quoted(value: &Value) -> String {
    value.to_string().chars().take(40).collect()
}

pub(super) fn digit(value: &Value, size: Size) -> Result<Digit, Phrase> {
    let digit = number::<u8>(value).and_then(|number| Digit::try_from(number).ok());
    digit
        .filter(|&digit| size.digits().contains(digit))
        .ok_or_else(|| say!("fault-no-digit", quote = quoted(value), size))
}

pub(super) fn digits(value: &Value, size: Size) -> Result<Vec<Digit>, Phrase> {
    items(value).iter().filter(|item| is_set(item)).map(|item| digit(item, size)).collect()
}

/// The row and the column of `R3C7`, from 0. A drawing may lie between cells.
pub(super) fn place(value: &Value) -> Result<[f32; 2], Phrase> {
    let read = || {
        let (row, column) = value.as_str()?.trim().strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        let [row, column] =
            [row, column].map(|part| part.parse::<f32>().ok().filter(|each| each.is_finite()));
        Some([row? - 1.0, column? - 1.0])
    };
    read().ok_or_else(|| say!("fault-no-cell", quote = quoted(value)))
}

pub(super) fn point(value: &Value) -> Result<Point, Phrase> {
    Ok(place(value)?.map(|part| if part.fract() == 0.0 { part as i8 } else { i8::MIN }))
}

pub(super) fn cell_at(point: Point, size: Size) -> Option<Cell> {
    size.step(Cell::at(0), (point[0].into(), point[1].into()))
}

pub(super) fn point_of(cell: Cell) -> Point {
    [cell.row() as i8, cell.column() as i8]
}

pub(super) fn cells(value: &Value, size: Size) -> Result<Vec<Cell>, Phrase> {
    let off = |item| say!("fault-off-board", place = quoted(item), size);
    items(value).iter().map(|item| cell_at(point(item)?, size).ok_or_else(|| off(item))).collect()
}

pub(super) fn name([row, column]: Point) -> String {
    format!("R{}C{}", row + 1, column + 1)
}

/// Refuses the first key that says something and is not known.
pub(super) fn only_known(object: &Value, is_known: impl Fn(&str) -> bool) -> Result<(), Phrase> {
    let members = object.as_object().ok_or_else(|| say!("fault-no-object", quote = quoted(object)))?;
    match members.iter().find(|(key, value)| is_set(value) && !is_known(key)) {
        Some((key, _)) => Err(say!("fault-key", quote = quoted(&key.as_str().into()))),
        None => Ok(()),
    }
}

/// Whether a list of words with spaces between them has this one.
pub(super) fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|each| each.eq_ignore_ascii_case(word))
}
