//! Dots and lines that reach just outside the board, as to a clue there. Only the setter's words can say what they mean.

use serde_json::{Value, json};

use super::fields::{self, is_set, items};
use crate::Size;
use crate::rules::{Maker, Rule};

/// Makes drawings of them, if the puzzle has a text. Without one they stay, and are refused as off the board.
pub(super) fn lift(puzzle: &mut Value, size: Size) {
    let (mut lines, mut dots) = (items(&puzzle["line"]).to_vec(), items(&puzzle["circle"]).to_vec());
    let (before, has_text) = (lines.len() + dots.len(), is_set(&puzzle["ruleset"]));
    for &(key, maker) in Rule::MAKERS.iter().filter(|_| has_text) {
        let Some(Value::Array(rules)) = puzzle.get_mut(key) else { continue };
        match maker {
            Maker::Line(_) | Maker::GapLine(_) | Maker::Arrow(_) => {
                let is_out =
                    |rule: &mut Value| reaches_out(items(&rule["lines"]).iter().flat_map(items), size);
                let drawn =
                    |rule: Value| json!({"lines": rule["lines"], "outlineC": "#AAAAAA", "width": 0.2});
                lines.extend(rules.extract_if(.., is_out).map(drawn));
            }
            Maker::Dot(_) => {
                let (fill, ink) = if key == "ratio" { ("#000", "#FFF") } else { ("#FFF", "#000") };
                let is_out = |rule: &mut Value| reaches_out(items(&rule["cells"]).iter(), size);
                dots.extend(rules.extract_if(.., is_out).map(|rule| {
                    json!({
                        "cells": rule["cells"], "value": rule["value"], "width": 0.3, "height": 0.3,
                        "baseC": fill, "outlineC": "#000", "fontC": ink,
                    })
                }));
            }
            _ => {}
        }
    }
    if lines.len() + dots.len() > before {
        (puzzle["line"], puzzle["circle"], puzzle["ruleInWords"]) = (lines.into(), dots.into(), true.into());
    }
}

fn reaches_out<'a>(cells: impl Iterator<Item = &'a Value>, size: Size) -> bool {
    let places: Vec<_> = cells.flat_map(fields::point).flatten().collect();
    let lie_within = |range: std::ops::Range<i8>| places.iter().all(|place| range.contains(place));
    lie_within(-1..size.get() as i8 + 1) && !lie_within(0..size.get() as i8)
}
