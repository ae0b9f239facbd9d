//! All the lines that made no grid come here, so that nothing that looks like one is left out in silence.

use std::collections::BTreeSet;

use super::row::{TextRow, characters};
use super::tally::{self, Tally};
use super::{line, link, packed, variant};
use crate::format::cells::{self, Token, is_cell};
use crate::format::error::{Cause, ReadError};
use crate::format::report::{FEWEST_GIVENS, Format, Report};

/// More than a grid has with a cell on each line, and more cells than one has in a row.
const MOST: usize = 128;

#[derive(Default)]
pub(super) struct Unread {
    rows: Vec<TextRow>,
    /// Of the lines since the last grid.
    pub tally: Tally,
    /// Some line has held a whole puzzle.
    pub in_list: bool,
}

impl Unread {
    pub fn push(&mut self, row: TextRow, reports: &mut Vec<Report>) {
        // Text goes with the rows before it only as one more of a square.
        let is_apart =
            |last: &TextRow| last.width > MOST || (last.is_text || row.is_text) && last.width != row.width;
        if self.rows.len() == MOST || self.rows.last().is_some_and(is_apart) {
            self.close(reports);
        }
        self.rows.push(row);
    }

    /// Says what is wrong with the latest lines, if they were meant as a puzzle.
    pub fn close(&mut self, reports: &mut Vec<Report>) {
        let rows = std::mem::take(&mut self.rows);
        let mut own: Vec<_> =
            rows.chunk_by(|one, next| one.width == next.width).filter_map(variant::of_square).collect();
        if own.is_empty() {
            own.extend(broken_grid(&rows, self.in_list).map(Report::Fault));
        }
        if own.is_empty() {
            own.extend(rows.iter().filter_map(broken_line).map(Report::Fault));
        }
        self.tally.is_reported |= !own.is_empty();
        own.extend(rows.iter().filter_map(|row| self.tally.see(row)).chain(rows.iter().find_map(doubt)));
        own.extend(rows.iter().filter_map(|row| Some(Report::Doubt(packed::doubt(&row.text)?.at(row.line)))));
        reports.append(&mut own);
    }
}

fn broken_grid(rows: &[TextRow], in_list: bool) -> Option<ReadError> {
    let rows: Vec<_> = rows.iter().filter(|row| !row.is_text || row.is_near()).collect();
    rows.iter().find(|row| !row.is_text)?;
    let (first, cells) = (rows.first()?, || rows.iter().flat_map(|row| row.cells()));
    let is_bare =
        rows.iter().all(|row| row.text.bytes().all(|byte| is_cell(byte) || byte.is_ascii_whitespace()));
    let written = rows.iter().map(|row| characters(&row.text, false).len()).sum();
    let total = if is_bare && (72..=90).contains(&written) { written } else { cells().count() };
    let total = Some(total).filter(|total| matches!(total, 60..=80 | 82..=100));
    let is_row = |row: &&TextRow| row.is_near() && !row.counts_up();
    let weight =
        |row: &&TextRow| if is_row(row) && !row.is_text { 2 - usize::from(row.is_doubtful) } else { 0 };
    let with_spaces = rows.iter().filter(|row| row.text.trim().contains("  ")).count();

    if tally::markup(&first.text) == Some("LaTeX") && cells().count() > FEWEST_GIVENS {
        return Some(Cause::Unknown(Some("LaTeX")).at(first.line));
    } else if rows.len() >= 7
        && with_spaces >= 3
        && total.is_none()
        && cells().all(|cell| Token::of(cell).is_digit())
    {
        return Some(Cause::Spaces.at(first.line));
    } else if rows.iter().map(weight).sum::<usize>() < 6 {
        let is_one_grid = rows.len() > 1 && !(in_list && rows.iter().any(|row| row.width >= 60));
        return Some(Cause::GridLength(total.filter(|_| is_one_grid)?).at(first.line));
    }
    let grid = &rows[rows.iter().position(is_row)?..=rows.iter().rposition(is_row)?];
    let cells: Vec<_> = grid.iter().flat_map(|row| row.cells()).collect();
    let error = match (grid.iter().find(|row| row.width != 9), cells::read(&cells, 0, Format::Rows)) {
        (Some(row), _) => Cause::RowLength(row.width).at(row.line),
        _ if grid.len() != 9 => Cause::RowCount(grid.len()).at(grid[0].line),
        (_, Err((cause, at))) => cause.at(grid[at / 9].line),
        (_, Ok(_)) => Cause::Unknown(None).at(grid[0].line),
    };
    Some(ReadError { total, ..error })
}

/// A line was meant as a puzzle if it has a damaged run of cells, or is long and has little but digits and blanks.
fn broken_line(row: &TextRow) -> Option<ReadError> {
    let long = || {
        let cells = characters(&row.text, true);
        let (digits, others): (Vec<_>, Vec<_>) = cells.iter().partition(|cell| Token::of(cell).is_digit());
        let is_plain = others.into_iter().collect::<BTreeSet<&&str>>().len() <= 6;
        let is_counted = !row.is_text && row.width >= 60;
        let cause = if is_counted { Cause::PuzzleLength(row.width) } else { Cause::Unknown(None) };
        (digits.len() >= FEWEST_GIVENS && (is_counted || is_plain && cells.len() >= 60)).then_some(cause)
    };
    let is_small =
        row.width == 16 && row.cells().all(|cell| "01234.".contains(cell)) && row.cells.contains('4');
    Some(
        line::damage(&row.text, line::SHORTEST_DAMAGED)
            .or_else(long)
            .or(is_small.then_some(Cause::Size(4)))?
            .at(row.line),
    )
}

fn doubt(row: &TextRow) -> Option<Report> {
    if packed::doubt(&row.text).is_some() {
        return None;
    }
    let cells = (!row.is_text && row.has_digit()).then_some(Cause::PuzzleLength(row.width));
    Some(Report::Doubt(cells.or_else(|| link::doubt(&row.text))?.at(row.line)))
}
