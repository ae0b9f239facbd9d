//! Which message names a house or a clue, and which says what a clue asks.

use super::{Argument, Phrase, and, say, tag};
use crate::rules::{Area, AreaKind, Shape};
use crate::{CellSet, Rules};

/// The word that a message selects by: "row", "column", "box", "region", or the type of its rule.
pub(super) fn kind(rules: &Rules, area: Area) -> &'static str {
    match area.kind {
        AreaKind::Row => "row",
        AreaKind::Column => "column",
        AreaKind::Box => "box",
        AreaKind::Region => "region",
        AreaKind::Rule(rule) => rules.description().rules[usize::from(rule)].id(),
    }
}

/// "rows 2 and 7", "row 2 and box 5", "the rising diagonal".
pub(super) fn houses(rules: &Rules, houses: &[Area]) -> Argument {
    let has_siblings = |area: Area| {
        rules.houses().iter().chain(rules.groups()).any(|other| other.kind == area.kind && *other != area)
    };
    match *houses {
        [first, ..] if houses.iter().all(|house| house.kind == first.kind) => match first.kind.rule() {
            Some(rule) if !has_siblings(first) => Argument::Clue(rule),
            _ => say!(
                "houses",
                kind = tag(kind(rules, first)),
                numbers = and(houses.iter().map(|house| house.index + 1))
            )
            .into(),
        },
        _ => and(houses.iter().copied()),
    }
}

/// "the cage at r1c1", "the sandwich sum of row 3".
pub(super) fn clue(rules: &Rules, rule: usize) -> Phrase {
    let rule = &rules.description().rules[rule];
    let (name, cells) = (say!("clue", kind = tag(rule.id())), rule.shape().cells());
    match (rule.shape(), cells.first().zip(cells.last())) {
        (Shape::Outside(outside), _) => {
            let cell = outside.cell;
            let line = if outside.direction.step().0 == 0 {
                rules.rows()[cell.row()]
            } else {
                rules.columns()[cell.column()]
            };
            name.with("first", cell).with("line", line)
        }
        (Shape::Dot(dot), _) => {
            name.with("first", dot.cells[0]).with("last", dot.cells[1]).with("value", dot.value)
        }
        (_, Some((&first, &last))) => name.with("first", first).with("last", last),
        (_, None) => name.with("first", tag("nowhere")),
    }
}

/// A house through which some cells see each other, or none. A line is easier to follow than a box.
pub(crate) fn via(rules: &Rules, cells: CellSet) -> Argument {
    Vec::from_iter(rules.houses_holding(cells).min_by_key(|house| !house.kind.is_line())).into()
}

/// "The digits of the cage at r1c1 add up to 12."
pub(crate) fn statement(rules: &Rules, index: usize) -> Phrase {
    let (rule, size) = (&rules.description().rules[index], rules.size().get());
    let said =
        say!("statement", clue = Argument::Clue(index), size, half = size / 2, meaning = tag(rule.meaning()));
    match rule.shape() {
        Shape::Cage(cage) => said.with("value", cage.sum.unwrap_or_default()),
        Shape::Outside(outside) => said.with("value", outside.value.unwrap_or_default()),
        Shape::Dot(dot) => said.with("value", dot.value),
        Shape::GapLine(line) => said.with("value", line.gap),
        Shape::Corner(corner) => said.with("digits", and(corner.digits.iter().copied())),
        _ => said,
    }
}
