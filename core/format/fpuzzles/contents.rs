//! The `grid` of f-puzzles: givens, regions, and the digits that are not given.

use std::collections::BTreeMap;

use serde_json::Value;

use super::fields::{self, is_among, is_set, items};
use crate::rules::{Pencilled, Rule};
use crate::telling::{Phrase, say};
use crate::{Cell, CellSet, Grid, Size};

pub(super) const CELL_KEYS: &str = "value given region givenPencilMarks centerPencilMarks cornerPencilMarks \
                                    candidates c cArray highlight highlightArray";

pub(super) struct Contents {
    pub givens: Grid,
    /// With the digits that are not given: a player's progress, or the whole answer.
    pub values: Grid,
    pub regions: Vec<CellSet>,
    pub candidates: Vec<Rule>,
}

pub(super) fn read(grid: &Value, size: Size) -> Result<Contents, Phrase> {
    let rows = items(grid);
    if rows.len() != size.get() || rows.iter().any(|row| items(row).len() != size.get()) {
        return Err(say!("fpuzzles-grid", side = size.get()));
    }
    let mut contents =
        Contents { givens: Grid::EMPTY, values: Grid::EMPTY, regions: Vec::new(), candidates: Vec::new() };
    let (boxes, mut regions) = (size.boxes(size.box_height()), BTreeMap::<usize, CellSet>::new());
    for (cell, json) in size.cells().iter().zip(rows.iter().flat_map(items)) {
        contents.read_cell(cell, json, size).map_err(|fault| say!("of-cell", cell, fault))?;
        let region = match json.get("region") {
            None => boxes.iter().position(|each| each.contains(cell)),
            Some(region) => fields::number(region),
        };
        region.into_iter().for_each(|region| *regions.entry(region).or_default() |= cell);
    }
    Ok(Contents { regions: regions.into_values().collect(), ..contents })
}

impl Contents {
    fn read_cell(&mut self, cell: Cell, json: &Value, size: Size) -> Result<(), Phrase> {
        if !is_set(json) {
            return Ok(());
        }
        fields::only_known(json, |key| is_among(key, CELL_KEYS))?;
        if is_set(&json["region"]) && fields::number::<i16>(&json["region"]).is_none() {
            return Err(say!("fault-no-region", quote = fields::quoted(&json["region"])));
        }
        let digit = fields::digit(&json["value"], size);
        self.values.set(cell, digit.clone().ok());
        if is_set(&json["given"]) && is_set(&json["value"]) {
            self.givens.set(cell, Some(digit?));
        } else if let digits @ [_, ..] = &fields::digits(&json["givenPencilMarks"], size)?[..] {
            self.candidates
                .push(Rule::Candidates(Pencilled { cell, digits: digits.iter().copied().collect() }));
        }
        Ok(())
    }
}

/// The side of the smaller square that the cells with a region fill, if they do.
pub(super) fn framed_side(grid: &Value) -> Option<usize> {
    let has_region = |cell: &&Value| cell.get("region").is_none_or(|region| !region.is_null());
    let widths = items(grid).iter().map(|row| items(row).iter().filter(has_region).count());
    let widths: Vec<_> = widths.filter(|&width| width > 0).collect();
    let is_square = widths.iter().all(|&width| width == widths.len());
    (is_square && (4..items(grid).len()).contains(&widths.len())).then_some(widths.len())
}

/// A solution as a list or a string, in which anything but a digit is a blank.
pub(super) fn solution(json: &Value, size: Size) -> Option<Grid> {
    let numbers: Vec<Option<u8>> = match json {
        Value::String(text) => {
            let cells = text.chars().filter(|&each| !each.is_whitespace() && each != ',');
            cells.map(|each| Some(each.to_digit(10)? as u8)).collect()
        }
        _ => {
            let row = |item| if Value::is_array(item) { items(item) } else { std::slice::from_ref(item) };
            items(json).iter().flat_map(row).map(fields::number).collect()
        }
    };
    let mut grid = Grid::EMPTY;
    for (cell, number) in size.cells().iter().zip(&numbers) {
        grid.set(cell, number.and_then(|number| number.try_into().ok()));
    }
    (numbers.len() == size.cells().len() && grid != Grid::EMPTY).then_some(grid)
}
