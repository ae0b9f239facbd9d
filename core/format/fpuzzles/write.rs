//! Writes a puzzle as a link that f-puzzles and SudokuPad open.

use serde_json::{Value, json};

use super::clues::{self, DIAGONALS};
use super::cosmetics::FIGURES;
use super::fields::{self, point_of};
use super::{looks, packing};
use crate::rules::{Description, Drawing, Figure, Rule, Shape};
use crate::{Cell, Grid, Rules};

pub(in crate::format) fn link(givens: &Grid, rules: &Rules) -> String {
    format!("https://f-puzzles.com/?load={}", packing::pack(&puzzle(givens, rules.description()).to_string()))
}

fn puzzle(givens: &Grid, description: &Description) -> Value {
    let Description { size, title, author, text, .. } = description;
    let mut puzzle = without_blanks(json!({
        "size": size,
        "grid": grid(givens, description),
        "title": title,
        "author": author,
        "ruleset": text,
        "metadata": description.rule_in_words.then(|| json!({"ruleInWords": true})),
    }));
    for rule in &description.rules {
        match (rule.key().split_once('.'), rule.shape()) {
            (Some((list, item)), _) => push(&mut puzzle[list], item.into()),
            (None, Shape::Everywhere(_)) => puzzle[rule.key()] = true.into(),
            (None, Shape::Pencilled(_)) => {}
            (None, _) => push(&mut puzzle[rule.key()], without_blanks(shape(rule, description))),
        }
        looks::of(rule).iter().for_each(|look| draw(&mut puzzle, look, Some(rule.id())));
    }
    description.drawings.iter().for_each(|drawing| draw(&mut puzzle, drawing, None));
    puzzle
}

fn grid(givens: &Grid, description: &Description) -> Value {
    let (size, regions) = (description.size, description.all_regions());
    let boxes = size.boxes(size.box_height());
    let cell = |cell: Cell| {
        let marks = description.rules.iter().filter_map(|rule| match rule.shape() {
            Shape::Pencilled(marks) if marks.cell == cell => Some(marks.digits),
            _ => None,
        });
        let mut json = without_blanks(json!({
            "value": givens.get(cell),
            "given": givens.get(cell).map(|_| true),
            "givenPencilMarks": marks.reduce(|one, other| one & other).map(|digits| Vec::from_iter(digits.iter())),
        }));
        let [region, usual] = [&regions, &boxes].map(|all| all.iter().position(|each| each.contains(cell)));
        if region != usual {
            json["region"] = region.into();
        }
        json
    };
    size.cells().iter().map(cell).collect::<Vec<_>>().chunks(size.get()).collect()
}

fn shape(rule: &Rule, description: &Description) -> Value {
    let (cells, text) = (names(rule.shape().cells()), |number: Option<u16>| number.map(|it| it.to_string()));
    match rule.shape() {
        Shape::Everywhere(_) | Shape::Spot(_) | Shape::Pencilled(_) => json!({"cell": cells[0]}),
        Shape::Patch(_) => json!({"cells": cells}),
        Shape::Cage(cage) => json!({"cells": cells, "value": text(cage.sum)}),
        Shape::Dot(dot) => json!({"cells": cells, "value": clues::dot_text(rule.key(), dot.value)}),
        Shape::Corner(corner) => json!({"cells": cells, "values": corner.digits}),
        Shape::Line(_) => json!({"lines": [cells]}),
        Shape::GapLine(line) => json!({"lines": [cells], "value": line.gap.to_string()}),
        Shape::Twins(it) => json!({"cells": names(it.cells.clone()), "cloneCells": names(it.twins.clone())}),
        Shape::Arrow(arrow) => {
            json!({"cells": names(arrow.bulb.iter()), "lines": Value::from_iter(arrow.lines.iter().cloned().map(names))})
        }
        Shape::Outside(clue) => {
            let diagonal = DIAGONALS.iter().find(|(_, own)| *own == clue.direction).map(|(name, _)| name);
            json!({
                "cell": fields::name(clues::stand(clue)),
                "direction": diagonal,
                "cells": diagonal.map(|_| names(clue.ray(description.size))),
                "value": text(clue.value),
            })
        }
    }
}

/// A userscript that knows the rule removes the drawings that are tagged as coming from one.
fn draw(puzzle: &mut Value, drawing: &Drawing, rule: Option<&str>) {
    let points: Vec<_> = drawing.points.iter().copied().map(fields::name).collect();
    let length = |hundredths: Option<u16>| hundredths.map(|length| f64::from(length) / 100.0);
    let is_line = drawing.figure == Figure::Line;
    let json = without_blanks(json!({
        (if is_line { "lines" } else { "cells" }): if is_line { json!([points]) } else { json!(points) },
        (if drawing.figure == Figure::Text { "size" } else { "width" }): length(drawing.width),
        "height": length(drawing.height),
        "angle": drawing.angle,
        "value": drawing.text,
        "outlineC": drawing.outline,
        "baseC": drawing.fill,
        "fontC": drawing.ink,
        "fromConstraint": rule,
    }));
    let keys = FIGURES.iter().filter(|(_, figure)| *figure == drawing.figure);
    keys.for_each(|(key, _)| push(&mut puzzle[key], json.clone()));
}

fn names(cells: impl IntoIterator<Item = Cell>) -> Value {
    cells.into_iter().map(|cell| fields::name(point_of(cell))).collect()
}

fn push(list: &mut Value, item: Value) {
    match list {
        Value::Array(items) => items.push(item),
        _ => *list = json!([item]),
    }
}

fn without_blanks(mut object: Value) -> Value {
    if let Value::Object(members) = &mut object {
        members.retain(|_, value| !value.is_null() && *value != "");
    }
    object
}
