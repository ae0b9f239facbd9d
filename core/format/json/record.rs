//! A JSON object is one record: the grids under its keys are a puzzle and what is about it, or several puzzles.

use super::array;
use super::value::{Json, Members};
use crate::format::error::Cause;
use crate::format::jigsaw;
use crate::format::label::Label;
use crate::format::related::keep_puzzles;
use crate::format::report::{Report, Sighting};
use crate::telling::{say, tag};

/// Keys that name an object's puzzle. An earlier one wins.
const NAME_KEYS: [&str; 3] = ["name", "title", "id"];
const VARIANT_KEYS: [(&str, &str); 5] = [
    ("cages", "killer"),
    ("killercage", "killer"),
    ("thermometer", "thermometer"),
    ("arrows", "arrow"),
    ("diagonal", "diagonal"),
];
const MAP_KEYS: [&str; 4] = ["region", "jigsaw", "area", "shape"];

/// Makes one list of what was found under each key.
pub(super) fn merge(mut groups: Vec<(Label, Vec<Report>)>) -> Vec<Report> {
    let is_puzzle =
        |each: &Report| each.sighting().is_none_or(|one| !one.is_mask() && one.is_like_a_puzzle());
    let has_puzzle = groups.iter().any(|(_, own)| own.iter().any(is_puzzle));
    let names_puzzle = groups.iter().any(|(label, own)| *label == Label::Givens && own.iter().any(is_puzzle));
    let count = groups.len();
    for (label, own) in groups.iter_mut().filter(|_| count > 1) {
        let is_single = own.len() == 1;
        // Colours, counts and the like fill a grid too, and need not be readable.
        own.retain(|each| {
            each.sighting().is_some() || !(label.is_sequel() || names_puzzle && *label == Label::None)
        });
        for each in own {
            let is_other = is_single && has_puzzle && *label == Label::None && !is_puzzle(each);
            if let Report::Grid(one) = each {
                one.label = if is_other && !one.is_mask() { Label::Sequel } else { *label };
            }
        }
    }
    let mut record: Vec<_> = groups.into_iter().flat_map(|(_, own)| own).collect();
    if count > 1 {
        keep_puzzles(&mut record);
        record.retain(|each| {
            !has_puzzle || each.sighting().is_none_or(|one| !one.is_mask() || one.label != Label::None)
        });
    }
    record
}

/// Gives a record's one puzzle its name and its marks.
pub(super) fn describe(members: Members<'_>, record: &mut [Report]) {
    let named = NAME_KEYS.iter().filter_map(|wanted| members.clone().find(|(key, _)| key == wanted));
    let names = named.filter_map(|(_, name)| match Json::open(name) {
        Json::Text(name) => Some(name),
        Json::Literal(number) if number != "null" => Some(number.into()),
        _ => None,
    });
    match record {
        [Report::Grid(puzzle)] => {
            names.for_each(|name| puzzle.name(&name));
            add_marks(members, puzzle);
        }
        [Report::Small(board)] => names.for_each(|name| board.name(&name)),
        _ => {}
    }
}

/// Numbers are masks only in a game of ours, whose `candidates` are no notes.
fn add_marks(members: Members<'_>, puzzle: &mut Sighting) {
    let is_ours = members.clone().any(|(key, _)| key == "struck");
    for (key, value) in
        members.filter(|(key, _)| if is_ours { key != "candidates" } else { array::is_notes(key) })
    {
        match (&*key, array::marks(value, is_ours)) {
            ("struck", Some(marks)) => puzzle.position().struck = marks,
            ("corner", Some(marks)) => puzzle.position().corner = marks,
            (key, Some(marks)) if array::is_notes(key) => puzzle.position().notes = marks,
            _ => {}
        }
    }
}

/// What a member says against reading its object's grid as a classic puzzle in rows.
pub(super) fn other_rules(key: &str, value: &str) -> Option<Cause> {
    let is_set = || {
        value == "true" || value.starts_with(['[', '{']) && value.contains(|each: char| each.is_ascii_digit())
    };
    let is_kind = key.ends_with("type") || matches!(key, "variant" | "order" | "layout");
    let map = || Vec::from_iter(value.bytes().filter(u8::is_ascii_alphanumeric).take(100));
    match value.trim_matches('"') {
        _ if MAP_KEYS.iter().any(|part| key.contains(part)) && jigsaw::is_irregular(&map()) => {
            Some(Cause::Variant("jigsaw"))
        }
        "killer" if is_kind => Some(Cause::Variant("killer")),
        "jigsaw" if is_kind => Some(Cause::Variant("jigsaw")),
        "diagonal" if is_kind => Some(Cause::Variant("diagonal")),
        order @ ("columns" | "boxes" | "blocks") if is_kind => {
            Some(Cause::Invalid("JSON", say!("json-order", order = tag(order))))
        }
        _ => VARIANT_KEYS
            .iter()
            .find(|(start, _)| key.starts_with(start) && is_set())
            .map(|(_, name)| Cause::Variant(name)),
    }
}
