//! Which message names a clue, and which says what it asks.

use super::{Rules, Shape};
use crate::CellSet;
use crate::grid::{Area, AreaKind};
use crate::telling::{Argument, Glossary, Phrase, and, clue, say, tag};

impl Glossary for Rules {
    fn is_plain(&self) -> bool {
        self.region_houses().first().is_some_and(|house| house.kind == AreaKind::Box) && !self.has_far_peers()
    }

    fn kind(&self, rule: usize) -> &'static str {
        self.rule(rule).id()
    }

    fn name(&self, rule: usize) -> Phrase {
        let (name, shape) = (say!("clue", kind = tag(self.kind(rule))), self.rule(rule).shape());
        let cells = shape.cells();
        match (shape, cells.first().zip(cells.last())) {
            (Shape::Outside(outside), _) => {
                let cell = outside.cell;
                let is_along_a_row = outside.direction.step().0 == 0;
                let line =
                    if is_along_a_row { self.rows()[cell.row()] } else { self.columns()[cell.column()] };
                name.with("first", cell).with("line", line)
            }
            (Shape::Dot(dot), _) => {
                name.with("first", dot.cells[0]).with("last", dot.cells[1]).with("value", dot.value)
            }
            (_, Some((&first, &last))) => name.with("first", first).with("last", last),
            (_, None) => name.with("first", tag("nowhere")),
        }
    }

    fn drawn_on(&self, rule: usize) -> CellSet {
        self.rule(rule).shape().cells().into_iter().collect()
    }

    fn has_siblings(&self, area: Area) -> bool {
        self.areas().any(|other| other.kind == area.kind && *other != area)
    }
}

impl Rules {
    /// "The digits of the cage at r1c1 add up to 12."
    pub(crate) fn statement(&self, index: usize) -> Phrase {
        let (rule, size) = (self.rule(index), self.size().get());
        let said =
            say!("statement", clue = clue(index), size, half = size / 2, meaning = tag(rule.meaning()));
        match rule.shape() {
            Shape::Cage(cage) => said.with("value", cage.sum.unwrap_or_default()),
            Shape::Outside(outside) => said.with("value", outside.value.unwrap_or_default()),
            Shape::Dot(dot) => said.with("value", dot.value),
            Shape::GapLine(line) => said.with("value", line.gap),
            Shape::Corner(corner) => said.with("digits", and(corner.digits.iter().copied())),
            _ => said,
        }
    }

    /// A house through which some cells see each other, or none. A line is easier to follow than a box.
    pub(crate) fn via(&self, cells: CellSet) -> Argument {
        Vec::from_iter(self.houses_holding(cells).min_by_key(|house| !house.kind.is_line())).into()
    }
}
