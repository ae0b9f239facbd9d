//! Lists as text what a drawn board does not show: the setter's words, irregular regions and each rule.

use super::draw::{Boxes, joined};
use crate::rules::{Direction, Rule, Shape};
use crate::{Cell, Rules};

/// Lists what [`write_board`](crate::write_board) leaves out, for a person to read. A plain board has nothing to list.
///
/// ```
/// use ninefold_core::{Rules, write_rules};
///
/// let rules: Rules = serde_json::from_str(r#"{"size": 4, "rules": [{"type": "cage", "cells": [0, 1], "sum": 3}]}"#)?;
/// assert_eq!(write_rules(&rules), "Rules:\n  cage 3: r1c1 r1c2\n");
/// assert_eq!(write_rules(Rules::classic()), "");
/// # Ok::<(), serde_json::Error>(())
/// ```
pub fn write_rules(rules: &Rules) -> String {
    let description = rules.description();
    let words = |text: &Option<String>| {
        let lines = text.iter().flat_map(|text| text.lines()).filter(|line| !line.trim().is_empty());
        lines.map(|line| line.replace(char::is_control, " ")).collect()
    };
    let parts: [(_, Vec<String>); 4] = [
        ("Set by", words(&description.author)),
        ("In the setter's words", words(&description.text)),
        ("Regions", regions(rules)),
        ("Rules", description.rules.iter().map(rule).collect()),
    ];
    let parts = parts.into_iter().filter(|(_, lines)| !lines.is_empty());
    parts.map(|(heading, lines)| format!("{heading}:\n  {}\n", lines.join("\n  "))).collect()
}

/// A map with the numbers by which the steps name the regions.
fn regions(rules: &Rules) -> Vec<String> {
    let boxes = Boxes::of(rules);
    let Some(mut regions) = rules.description().regions.clone().filter(|_| boxes.height == boxes.side) else {
        return Vec::new();
    };
    regions.sort_by_key(|region| region.first());
    let number = |cell| match regions.iter().position(|region| region.contains(cell)) {
        Some(index) => (index + 1).to_string(),
        None => "-".to_owned(),
    };
    let numbers: Vec<_> = rules.cells().iter().map(number).collect();
    numbers.chunks(boxes.side).map(|row| row.join(" ")).collect()
}

fn rule(rule: &Rule) -> String {
    let (name, list) = (rule.id().replace('_', " "), |cells: &[Cell]| joined(cells, " "));
    let value = match rule.shape() {
        Shape::Everywhere(_) => return name,
        Shape::Pencilled(marks) => joined(marks.digits.iter(), ""),
        Shape::Corner(corner) => joined(&corner.digits, ""),
        Shape::Cage(cage) => joined(cage.sum, ""),
        Shape::Outside(clue) => joined(clue.value, ""),
        Shape::Dot(dot) => dot.value.to_string(),
        Shape::GapLine(line) => line.gap.to_string(),
        _ => String::new(),
    };
    let place = match rule.shape() {
        Shape::Twins(pair) => format!("{} = {}", list(&pair.cells), list(&pair.twins)),
        Shape::Arrow(arrow) => {
            let shafts = arrow.lines.iter().map(|line| list(line.get(1..).unwrap_or_default()));
            format!("{} = {}", joined(arrow.bulb.iter(), " "), joined(shafts, " = "))
        }
        Shape::Outside(clue) => format!("{} from {}", way(clue.direction), clue.cell),
        shape => list(&shape.cells()),
    };
    format!("{}: {place}", format!("{name} {value}").trim_end())
}

fn way(direction: Direction) -> String {
    let (down, across) = direction.step();
    let word = |step: isize, [back, forth]: [&'static str; 2]| {
        (step != 0).then_some(if step < 0 { back } else { forth })
    };
    joined(word(down, ["up", "down"]).into_iter().chain(word(across, ["left", "right"])), " and ")
}
