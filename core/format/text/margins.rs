//! Removes from rows what only looks like cells: rules, the numbers of rows, frames and empty margins.
//! A grid is the rows and columns that hold digits, and those that its regular spacing adds to them.

use std::collections::{BTreeMap, BTreeSet};

use super::row::TextRow;
use crate::format::cells::Token;

/// Whether a row or a column is the grid's.
#[derive(Clone, Copy, PartialEq)]
enum Belongs {
    Yes,
    Maybe,
    No,
}

/// Nobody draws a frame with these alone.
fn is_plain_blank(cell: &str) -> bool {
    !cell.is_empty() && cell.trim_matches(['0', '.']).is_empty()
        || cell.starts_with("0.0")
        || cell.starts_with("0,0")
}

/// Leaves the rows that have digits, or blanks as those have them, and as many columns as there are in a grid.
pub(super) fn remove(rows: &mut Vec<TextRow>) {
    // Where blanks are written out, or there are none, an empty field is padding.
    let written = |row: &TextRow| row.with(row.cells().filter(|cell| !cell.is_empty()));
    let writes_blanks =
        |row: TextRow| row.width == 9 && row.cells().any(|cell| Token::of(cell) == Token::Blank);
    let padded = || rows.iter().filter(|row| row.width > 9 && row.is_sheet && !row.counts_up()).map(written);
    if padded().any(writes_blanks) || padded().all(|row| row.width == 9) && padded().count() >= 8 {
        rows.iter_mut().for_each(|row| *row = written(row));
    }
    for (width, _) in
        widths(rows).into_iter().filter(|&(width, count)| (10..=64).contains(&width) && count >= 5)
    {
        let Some(kept) = columns(rows, width) else { continue };
        for row in rows.iter_mut().filter(|row| row.width == width) {
            *row = row.with(row.cells().zip(0..).filter(|(_, at)| kept.contains(at)).map(|(cell, _)| cell));
        }
    }
    let usual = widths(rows).into_iter().max_by_key(|&(width, count)| (count, width == 9));
    drop_rules(rows, Some(usual.map_or(9, |(width, _)| width)));
}

/// How many rows with digits there are of each width.
fn widths(rows: &[TextRow]) -> BTreeMap<usize, usize> {
    let mut widths = BTreeMap::new();
    rows.iter().filter(|row| row.has_digit()).for_each(|row| *widths.entry(row.width).or_default() += 1);
    widths
}

/// Turns the rows without a digit into gaps, unless they are drawn like the others but for a slip.
pub(super) fn drop_rules(rows: &mut Vec<TextRow>, width: Option<usize>) {
    let with_digits = rows.iter().filter(|row| row.has_digit());
    let in_use: BTreeSet<_> = with_digits.flat_map(TextRow::cells).map(str::to_owned).collect();
    let mut after_gap = false;
    rows.retain_mut(|row| {
        let is_blank = |cell: &&str| {
            is_plain_blank(cell) || width.is_none_or(|width| row.width == width) && in_use.contains(*cell)
        };
        let blanks = row.cells().filter(is_blank).count();
        row.after_gap |= after_gap;
        after_gap = !row.has_digit() && (blanks == 0 || blanks + 1 < row.width);
        !after_gap
    });
}

fn columns(rows: &[TextRow], width: usize) -> Option<Vec<usize>> {
    let wide = rows.iter().filter(|row| row.width == width);
    let table: Vec<Vec<_>> = wide
        .filter(|row| row.has_digit() && !row.counts_up())
        .take(90)
        .map(|row| row.cells().collect())
        .collect();
    let column = |at: usize| table.iter().map(move |row| row[at]);
    let counts_from =
        |at, first: usize| column(at).zip(0..).all(|(cell, row)| cell.parse() == Ok(first + row % 9));
    let mut held: Vec<_> =
        (0..width).filter(|&at| column(at).any(|cell| Token::of(cell).is_digit())).collect();
    let ends = [*held.first()?, *held.last()?];
    held.retain(|&at| {
        !(ends.contains(&at) && table.len() >= 9 && (counts_from(at, 0) || counts_from(at, 1)))
    });
    let in_use: BTreeSet<_> = held.iter().flat_map(|&at| column(at)).collect();
    let belongs = |at| match column(at).all(|cell| in_use.contains(cell) && !Token::of(cell).is_digit()) {
        _ if held.contains(&at) => Belongs::Yes,
        true if column(at).all(is_plain_blank) => Belongs::Yes,
        true => Belongs::Maybe,
        false => Belongs::No,
    };
    regular(&(0..width).map(belongs).collect::<Vec<_>>()).filter(|kept| kept.len() == 9)
}

/// The rows of some grids, among empty ones that are margins or spacers.
pub(super) fn rows(rows: &[TextRow]) -> Option<Vec<&TextRow>> {
    let is_drawn = |row: &TextRow| row.has_digit() || row.cells().any(is_plain_blank);
    let belongs: Vec<_> =
        rows.iter().map(|row| if is_drawn(row) { Belongs::Yes } else { Belongs::Maybe }).collect();
    Some(regular(&belongs)?.into_iter().map(|at| &rows[at]).collect())
}

/// The places of the cells along one side of some grids, if exactly one regular spacing fits.
fn regular(belongs: &[Belongs]) -> Option<Vec<usize>> {
    let first = belongs.iter().position(|&each| each == Belongs::Yes)?;
    let last = belongs.iter().rposition(|&each| each == Belongs::Yes)?;
    let mut fits = BTreeSet::new();
    for (step, between_boxes, between_grids) in (0..40).map(|each| (1 + each % 4, each / 4 % 5, each / 20)) {
        let offsets: [usize; 9] = std::array::from_fn(|index| index * step + index / 3 * between_boxes);
        let period = offsets[8] + 1 + between_grids;
        for start in offsets.iter().filter_map(|offset| first.checked_sub(*offset)) {
            let end = start + (last - start) / period * period + offsets[8];
            let is_cell =
                |at: usize| (start..=end).contains(&at) && offsets.contains(&((at - start) % period));
            let wrong = |at| if is_cell(at) { Belongs::No } else { Belongs::Yes };
            if end < belongs.len() && (0..belongs.len()).all(|at| belongs[at] != wrong(at)) {
                fits.insert((start..=end).filter(|&at| is_cell(at)).collect::<Vec<_>>());
            }
        }
    }
    fits.pop_first().filter(|_| fits.is_empty())
}
