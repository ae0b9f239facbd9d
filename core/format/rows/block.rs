//! Gathers the rows between two lines of text, and cuts them into grids.

use super::{Layout, Row, faults, margins, pencil_marks, wrapped};
use crate::format::error::Cause;
use crate::format::finding::{Finding, Format};
use crate::format::symbol::to_grid;

const MAX_ROWS: usize = 100_000;
/// From this many rows on, a block is read as soon as it could end, to keep memory flat.
const RIPE_ROWS: usize = 900;

#[derive(Default)]
pub(in crate::format) struct Block {
    rows: Vec<Row>,
    /// How many rows there are since the last gap.
    paragraph: usize,
    /// How many of all the rows have nine cells.
    whole: usize,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn push(&mut self, row: Row, findings: &mut Vec<Finding>) {
        if self.rows.len() == MAX_ROWS {
            let limit = format!("{MAX_ROWS} rows without a title or an empty line between puzzles");
            return findings.push(Finding::Refusal(Cause::Limit(limit).at(row.line)));
        }
        self.whole += usize::from(row.is_whole());
        self.rows.push(Row { after_gap: self.paragraph == 0, ..row });
        self.paragraph += 1;
    }

    /// Notes an empty line or a rule, and says whether a long block had best be read now.
    pub fn gap(&mut self) -> bool {
        let paragraph = std::mem::take(&mut self.paragraph);
        self.rows.len() >= RIPE_ROWS && (paragraph == 9 || self.could_end())
    }

    /// Whether its rows make whole grids.
    pub fn could_end(&self) -> bool {
        self.whole > 0 && self.whole.is_multiple_of(9)
    }

    /// Empties the block. `list` says that lines around it hold whole puzzles.
    pub fn read(&mut self, list: bool) -> Vec<Finding> {
        let mut rows = std::mem::take(self).rows;
        if rows.is_empty() {
            return Vec::new();
        }
        if let Some(findings) = wrapped::read(&rows, list) {
            return findings;
        }
        let (first_line, total, count) = (rows[0].line, wrapped::total(&rows), rows.len());
        let mut findings = Vec::new();
        margins::remove(&mut rows, &mut findings);
        cut(&rows, &mut findings);
        faults::add_total(&mut findings, first_line, total, count);
        findings
    }
}

/// How many whole rows follow from some row on: up to a gap, and across gaps.
#[derive(Clone, Copy, Default)]
struct Ahead {
    paragraph: usize,
    run: usize,
}

fn cut(rows: &[Row], findings: &mut Vec<Finding>) {
    let mut ahead = vec![Ahead::default(); rows.len() + 1];
    for (index, _) in rows.iter().enumerate().rev().filter(|(_, row)| row.is_whole()) {
        let (next, joined) = (ahead[index + 1], rows.get(index + 1).is_some_and(|next| !next.after_gap));
        ahead[index] = Ahead { paragraph: 1 + if joined { next.paragraph } else { 0 }, run: 1 + next.run };
    }
    let grid_rows_at = |index: usize| grid_rows(&rows[index..], ahead[index]);
    let mut index = 0;
    while let Some(row) = rows.get(index) {
        let is_title = !row.is_whole() || is_dispensable(row) && !ahead[index].run.is_multiple_of(9);
        index += match grid_rows_at(index) {
            _ if is_title && grid_rows_at(index + 1) > 0 => faults::lone(row, findings),
            0 if faults::starts_grid(&rows[index..]) => {
                let ends_before = |count: usize| match &rows[index + count] {
                    next if count >= 8 => next.after_gap || next.symbols.len() < 6,
                    next => next.after_gap && ahead[index + count].paragraph >= 9,
                };
                let count =
                    (1..rows.len() - index).find(|&count| ends_before(count)).unwrap_or(rows.len() - index);
                findings.push(Finding::Fault(faults::of_grid(&rows[index..index + count])));
                count
            }
            0 => faults::lone(row, findings),
            count => {
                findings.extend(rows[index..index + count].chunks(9).filter_map(grid));
                count
            }
        };
    }
}

/// Whether a row beside nine others is rather a heading than a tenth.
pub(super) fn is_dispensable(row: &Row) -> bool {
    row.doubtful || row.counts_up()
}

/// How many of the first rows are grids for sure.
fn grid_rows(rows: &[Row], ahead: Ahead) -> usize {
    if ahead.paragraph.is_multiple_of(9) {
        return ahead.paragraph;
    }
    let ends =
        ahead.run == 9 || ahead.run > 9 && (rows[9].after_gap || ahead.run == 10 && is_dispensable(&rows[9]));
    let gaps_part_bands = || (1..9).all(|index| index % 3 == 0 || !rows[index].after_gap);
    if ends && (ahead.run.is_multiple_of(9) || gaps_part_bands()) { 9 } else { 0 }
}

fn grid(rows: &[Row]) -> Option<Finding> {
    if let Some((row, cells)) = pencil_marks::slip(rows) {
        return Some(Finding::Fault(Cause::RowLength(cells).at(row.line)));
    }
    let format = match rows[0].layout {
        _ if rows.iter().any(|row| row.marks.is_some()) => Format::PencilMarks,
        Layout::Sheet => Format::Sheet,
        Layout::Bare | Layout::Barred => Format::Rows,
    };
    let symbols: Vec<u8> = rows.iter().flat_map(Row::cells).copied().collect();
    Some(Finding::grid(to_grid(&symbols)?, rows[0].line, format))
}
