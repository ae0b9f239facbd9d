//! 81 cells with white space anywhere between them: wrapped by a mail program, or a cell to a line.

use super::{Layout, Row, Runs};
use crate::format::finding::{Finding, Format};
use crate::format::symbol::{EMPTY, is_digit, may_be_frame, to_grid};

/// The rows that count when line ends mean nothing. Where dots or zeros are the blanks, dashes are a rule.
fn counted(rows: &[Row]) -> Vec<&Row> {
    let has_plain_blanks = rows.iter().flat_map(Row::written).any(|symbol| matches!(symbol, b'.' | b'0'));
    let is_rule =
        |row: &Row| row.written().all(may_be_frame) && (has_plain_blanks || row.layout == Layout::Barred);
    rows.iter().filter(|row| row.written().next().is_some() && !is_rule(row)).collect()
}

/// Whether blanks are written out, so that an empty field is only white space.
fn writes_blanks(rows: &[&Row]) -> bool {
    !rows.iter().flat_map(|row| row.written()).all(is_digit)
}

/// How many cells there are, if line ends mean nothing.
pub(super) fn total(rows: &[Row]) -> usize {
    let rows = counted(rows);
    let writes_blanks = writes_blanks(&rows);
    let width = |row: &&Row| match row.layout {
        Layout::Bare | Layout::Sheet if writes_blanks => row.written().count(),
        _ => row.cells().len(),
    };
    rows.iter().map(width).sum()
}

/// Reads a block that is not in rows of nine, if it falls into puzzles at its gaps.
///
/// Among the lines of a `list`, a long run and a short one are a damaged puzzle and its rating.
pub(super) fn read(rows: &[Row], list: bool) -> Option<Vec<Finding>> {
    let has_empty_fields = rows.iter().any(|row| row.symbols.contains(&EMPTY) && !row.is_blank());
    let rows = counted(rows);

    let is_excluded = |row: &&Row| {
        row.stranger.is_some()
            || row.layout == Layout::Barred && row.symbols.len() != 81
            || list && row.runs.longest > 60
    };
    if rows.iter().all(|row| row.is_whole())
        || rows.iter().any(is_excluded)
        || has_empty_fields && !writes_blanks(&rows)
    {
        return None;
    }
    let (mut findings, mut symbols, mut start) = (Vec::new(), Vec::new(), 0);
    for (index, row) in rows.iter().enumerate() {
        symbols.extend(row.written());
        if symbols.len() < 81 {
            continue;
        }
        let lines = &rows[start..=index];
        if has_slip(lines) || rows.get(index + 1).is_some_and(|next| !next.after_gap) {
            return None;
        }
        let grid = to_grid(&symbols)?;
        let clashes = !grid.conflicts().is_empty();
        // Some programs list each given as its row, column and digit, and 27 of those make 81 numbers.
        if clashes && lines.iter().all(|row| row.runs == Runs::singles(3)) {
            return None;
        }
        findings.push(Finding::grid(grid, lines[0].line, Format::Line));
        let is_regular = lines.iter().all(|row| row.is_even() && row.symbols.len() == lines[0].symbols.len());
        if !is_regular || clashes || lines.len() < rows.len() {
            findings.push(Finding::Remark(format!(
                "line {}: joined 81 cells that are not laid out in rows of nine",
                lines[0].line
            )));
        }
        symbols.clear();
        start = index + 1;
    }
    symbols.is_empty().then_some(findings)
}

/// Whether lines that are mostly rows of nine have a cell in the wrong row, which 81 in all would hide.
fn has_slip(rows: &[&Row]) -> bool {
    let widths = || rows.iter().map(|row| row.written().count());
    let mut end = 0;
    let straddles = widths().any(|width| {
        let column = end % 9;
        end += width;
        column + width > 9 && (column != 0 || width % 9 != 0)
    });
    straddles && 2 * widths().filter(|&width| width == 9).count() > rows.len()
}
