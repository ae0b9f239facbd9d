//! Reads f-puzzles JSON, bare or packed.

use serde_json::Value;

use super::contents::{self, CELL_KEYS};
use super::cosmetics::{self, FIGURES};
use super::fields::{self, is_among, is_set, items};
use super::packing::{self, Damage};
use super::repeats::repeated_key;
use super::shapes::Shapes;
use super::{margin, metadata};
use crate::format::error::Cause;
use crate::format::ruled::{self, MAX_SOURCE_KIB, Opened};
use crate::rules::{Arrow, Description, Maker, Rule, Shape};
use crate::telling::{Phrase, say, tag};
use crate::{Cell, Grid, Size};

fn invalid(why: Phrase) -> Cause {
    Cause::Invalid("f-puzzles", why)
}

/// A space is a `+` that went through a query string, or else a forum's break in a long word.
fn unpack(payload: &str) -> Result<Vec<u16>, Damage> {
    let unpack = |payload: &str| packing::unpack(payload, MAX_SOURCE_KIB << 10);
    unpack(payload).or_else(|damage| match payload.contains(' ') {
        true => unpack(&payload.replace(' ', "")).or(Err(damage)),
        false => Err(damage),
    })
}

/// Whether a payload breaks off before its end.
pub(in crate::format) fn is_cut(payload: &str) -> bool {
    unpack(payload).is_err_and(|damage| damage != Damage::TooLong)
}

/// Reads the payload that a text starts with.
pub(in crate::format) fn read_packed(payload: &str) -> Result<Opened, Cause> {
    let units = unpack(payload).map_err(|damage| match damage {
        Damage::TooLong => ruled::too_long(),
        Damage::CutShort => Cause::CutLink,
        Damage::Garbled => Cause::DamagedLink,
    })?;
    let json = String::from_utf16_lossy(&units);
    let puzzle = serde_json::from_str(&json);
    let opened = read(&json, puzzle.map_err(|_| Cause::DamagedLink)?)?;
    Ok(Opened { unpacked: json.len(), ..opened })
}

pub(in crate::format) fn read_json(json: &str) -> Result<Opened, Cause> {
    read(json, ruled::parse_json(json)?)
}

/// Whether an object that has a `grid` of objects is of f-puzzles. Other programs write a blank as a value, or flag no givens.
pub(in crate::format) fn is_meant(json: &str) -> bool {
    let Ok(puzzle) = ruled::parse_json::<Value>(json) else { return true };
    let cells = || items(&puzzle["grid"]).iter().flat_map(items);
    let is_own = |(key, value): (&String, &Value)| is_set(value) && (key == "ruleset" || is_rule(key));
    let is_alike = |cell: &Value| {
        let has_own_keys =
            cell.as_object().is_some_and(|keys| keys.keys().all(|key| is_among(key, CELL_KEYS)));
        has_own_keys && cell.get("value").is_none_or(is_set) && cell.get("given").is_none_or(is_set)
    };
    let has = |key: &str| cells().any(|cell| is_set(&cell[key]));
    puzzle.as_object().is_some_and(|members| members.iter().any(is_own))
        || puzzle["size"].as_u64().is_some_and(|size| size < 9) && has("given")
        || has("region") && has("given") && cells().any(|cell| cell.get("region").is_none())
        || cells().all(is_alike) && (has("given") || !has("value"))
}

fn is_rule(key: &str) -> bool {
    let is_own = |own: &str| own.split('.').next() == Some(key);
    let makers = Rule::MAKERS.iter().filter(|(_, maker)| !matches!(maker, Maker::Pencilled(_)));
    makers.map(|(own, _)| own).chain(FIGURES.iter().map(|(own, _)| own)).any(|own| is_own(own))
}

/// Reads the `puzzle` that `json` was parsed to.
fn read(json: &str, mut puzzle: Value) -> Result<Opened, Cause> {
    if let Some(key) = repeated_key(json) {
        return Err(invalid(say!("fpuzzles-key-twice", quote = fields::quoted(&key.into()))));
    }
    let members = puzzle.as_object_mut().ok_or_else(|| invalid(say!("fpuzzles-empty")))?;
    metadata::lift(members);
    if metadata::has_fog(members) {
        return Err(invalid(say!("fpuzzles-fog")));
    }
    let side = fields::number(&puzzle["size"]).unwrap_or(items(&puzzle["grid"]).len());
    if let Some(inner) = contents::framed_side(&puzzle["grid"]) {
        return Err(invalid(say!("fpuzzles-frame", side, inner)));
    }
    let size = ruled::size(side)?;
    margin::lift(&mut puzzle, size);
    let contents = contents::read(&puzzle["grid"], size).map_err(invalid)?;
    let mut description = describe(&puzzle, size, contents.candidates).map_err(invalid)?;
    ruled::set_regions(&mut description, contents.regions);
    let in_cells =
        Some(contents.values).filter(|values| values.filled() == size.cells() && *values != contents.givens);
    let slip = likely_slip(&description, contents.givens, contents.values);
    let mut opened = Opened::new(contents.givens, description)?;
    opened.remark =
        opened.remark.into_iter().chain(slip).reduce(|one, other| say!("two-remarks", one, other));
    opened.puzzle.own_solution = contents::solution(&puzzle["solution"], size).or(in_cells).map(Box::new);
    Ok(opened)
}

/// What the format allows, but whoever wrote it by hand is unlikely to have meant.
fn likely_slip(description: &Description, givens: Grid, values: Grid) -> Option<Phrase> {
    if givens == Grid::EMPTY && values != Grid::EMPTY && values.filled() != description.size.cells() {
        return Some(say!("remark-no-givens"));
    }
    description.rules.iter().find_map(|rule| {
        let Shape::Arrow(Arrow { bulb, lines }) = rule.shape() else { return None };
        let is_loose =
            |&&start: &&Cell| !bulb.contains(start) && !lines.iter().any(|line| line[1..].contains(&start));
        let start = lines.iter().filter_map(|line| line.first()).find(is_loose)?;
        Some(say!("remark-loose-arrow", cell = *start))
    })
}

fn describe(puzzle: &Value, size: Size, mut rules: Vec<Rule>) -> Result<Description, Phrase> {
    let unknown = |fault| say!("of-puzzle", fault);
    fields::only_known(puzzle, |key| is_rule(key) || metadata::is_harmless(key)).map_err(unknown)?;
    let negative = |item: &Value| format!("negative.{}", fields::text(item).unwrap_or_default());
    let negatives: Vec<_> =
        items(&puzzle["negative"]).iter().filter(|item| is_set(item)).map(negative).collect();
    if let Some(key) = negatives.iter().find(|key| Rule::MAKERS.iter().all(|(own, _)| own != key)) {
        return Err(unknown(say!("fault-key", quote = fields::quoted(&key.as_str().into()))));
    }
    let mut clues = Vec::new();
    for &(key, maker) in Rule::MAKERS {
        let json = if negatives.iter().any(|own| own == key) { &Value::Bool(true) } else { &puzzle[key] };
        let mut shapes = Shapes { key, size, rules: &mut rules, drawings: &mut clues };
        shapes.read(maker, json).map_err(|fault| say!("of-key", key = tag(key), fault))?;
    }
    // A text that has a digit for each cell is the solution, under whatever name.
    let digits = |text: &String| text.bytes().filter(u8::is_ascii_digit).count();
    let text = metadata::text(&puzzle["ruleset"]);
    let shades = cosmetics::shades(&puzzle["grid"], size).filter(|_| text.is_some()).collect();
    let mut drawings = [shades, cosmetics::read(puzzle, &rules)?, clues].concat();
    drawings.retain(|drawing| drawing.text.as_ref().map_or(0, digits) < size.cells().len());
    Ok(Description {
        title: fields::text(&puzzle["title"]),
        author: fields::text(&puzzle["author"]),
        text,
        rule_in_words: is_set(&puzzle["ruleInWords"]),
        drawings,
        rules,
        ..Description::plain(size)
    })
}
