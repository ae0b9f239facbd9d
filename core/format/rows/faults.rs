//! Says what is wrong with rows that make no grid, and tells them from numbers that are just text.

use super::Row;
use super::block::is_dispensable;
use crate::format::ReadError;
use crate::format::error::Cause;
use crate::format::finding::Finding;
use crate::format::symbol::{EMPTY, count_digits};

/// Whether the first rows were meant as a grid.
pub(super) fn starts_grid(rows: &[Row]) -> bool {
    let is_near = |row: &&Row| (7..=11).contains(&row.cells().len()) && !row.doubtful;
    rows.iter().take(9).filter(is_near).count() >= 3 && rows.iter().take(2).any(|row| is_near(&row))
}

pub(super) fn of_grid(rows: &[Row]) -> ReadError {
    let has_marks = rows.iter().filter(|row| row.marks.is_some()).count() > 2;
    match rows.iter().find(|row| !row.is_whole()) {
        Some(Row { stranger: Some(stranger), line, .. }) => Cause::NotACell(stranger.clone()).at(*line),
        Some(row) => {
            Cause::RowLength(if has_marks { row.runs.count } else { row.symbols.len() }).at(row.line)
        }
        None => Cause::RowCount(rows.len()).at(rows[0].line),
    }
}

/// Judges a row that belongs to no grid, and gives how many rows that was: one.
pub(super) fn lone(row: &Row, findings: &mut Vec<Finding>) -> usize {
    let width = row.symbols.len();
    let digits = count_digits(&row.symbols);
    let signs = row.symbols.iter().filter(|&&symbol| !symbol.is_ascii_digit() && symbol != EMPTY).count();
    let longest = row.runs.longest;
    let is_cells = match width {
        _ if row.stranger.is_some() || row.marks.is_some() => false,
        9 => !is_dispensable(row),
        0..8 => false,
        8..=20 => !row.doubtful && signs >= 3 && digits >= 2,
        // With one sign, it is a decimal number.
        21..60 => digits >= 4 && signs != 1 && (row.is_even() || longest > 20),
        _ => digits >= 4 || row.symbols[0] == b'0',
    };
    let error = match &row.stranger {
        Some(stranger) => Cause::NotACell(stranger.clone()).at(row.line),
        // The other runs are an id or a rating.
        None if width == 81 || longest.abs_diff(81) < width.abs_diff(81) => {
            Cause::PuzzleLength(longest).at(row.line)
        }
        None => Cause::PuzzleLength(width).at(row.line),
    };
    findings.push(if is_cells { Finding::Fault(error) } else { Finding::Doubt(error) });
    1
}

/// For a block of `rows` that is one puzzle gone wrong, leaves one fault, which also counts the cells.
pub(super) fn add_total(findings: &mut Vec<Finding>, line: usize, total: usize, rows: usize) {
    if findings.iter().any(Finding::is_grid) || total == 81 || total == 0 {
        return;
    }
    let is_about_rows = |finding: &Finding| {
        matches!(
            finding,
            Finding::Fault(ReadError {
                cause: Cause::RowLength(_) | Cause::RowCount(_) | Cause::NotACell(_),
                ..
            })
        )
    };
    let is_one_puzzle = (60..=100).contains(&total);
    match findings.iter().position(is_about_rows) {
        Some(index) if is_one_puzzle => {
            if let Finding::Fault(error) = findings.swap_remove(index) {
                *findings = vec![Finding::Fault(ReadError { total: Some(total), ..error })];
            }
        }

        None if rows > 1 && is_one_puzzle && !findings.is_empty() => {
            *findings = vec![Finding::Fault(Cause::GridLength(total).at(line))]
        }
        None if rows > 1 || findings.is_empty() => {
            findings.insert(0, Finding::Doubt(Cause::GridLength(total).at(line)))
        }
        _ => {}
    }
}
