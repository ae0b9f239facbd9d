//! Objects that hold a puzzle with its rules: those of f-puzzles, and our own with `givens` and `rules`.

use serde::Deserialize;

use super::value::{Json, Members};
use crate::format::error::Cause;
use crate::format::ruled::{self, Open, Opened};
use crate::format::{fpuzzles, reading};
use crate::rules::Description;
use crate::{Grid, Size};

#[derive(Deserialize)]
struct Own {
    givens: Grid,
    rules: Description,
    name: Option<String>,
}

/// How to read an object, if it is one of these. A classic puzzle of ours is read as any other JSON, with its position.
pub(super) fn opener(json: &str, members: Members<'_>) -> Option<Open> {
    let (mut grid, mut rules, mut has_givens) = (None, None, false);
    for (key, value) in members {
        match key.as_str() {
            "grid" => grid = Some(value),
            "rules" => rules = Some(value),
            "givens" => has_givens = true,
            _ => {}
        }
    }
    let is_ours = |rules: &str| {
        let is_sized =
            matches!(Json::open(rules), Json::Members(keys) if keys.clone().any(|(key, _)| key == "size"));
        is_sized && ruled::parse_json(rules) != Ok(Description::plain(Size::NINE))
    };
    let is_of_objects =
        |grid: &str| grid.chars().filter(|each| !each.is_whitespace()).take(3).eq("[[{".chars());
    if has_givens && rules.is_some_and(is_ours) {
        Some(read)
    } else if grid.is_some_and(is_of_objects) && fpuzzles::is_meant(json) {
        Some(fpuzzles::read_json)
    } else {
        None
    }
}

fn read(json: &str) -> Result<Opened, Cause> {
    let Own { givens, rules, name } = ruled::parse_json(json)?;
    let mut opened = Opened::new(givens, rules)?;
    opened.puzzle.name = name.as_deref().and_then(reading::name).or(opened.puzzle.name);
    Ok(opened)
}
