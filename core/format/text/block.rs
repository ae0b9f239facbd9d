//! Gathers the rows between two lines of text, and reads them in the layout that gives the most grids.

use super::layouts::{self, Part};
use super::row::Row;
use super::small_line::SmallLines;
use super::small_rows;
use super::unread::Unread;
use crate::format::error::Cause;
use crate::format::finding::Finding;
use crate::telling::say;

const MAX_ROWS: usize = 100_000;
/// From this many rows on, a block is read as soon as it could end, to keep memory flat.
const RIPE_ROWS: usize = 900;

#[derive(Default)]
pub(super) struct Block {
    pub rows: Vec<Row>,
    /// How many rows there are since the last empty line.
    paragraph: usize,
    /// How many of all the rows have nine cells.
    whole: usize,
}

impl Block {
    /// Takes a row or an empty line, and says whether a long block had best be read now.
    pub fn push(&mut self, row: Row, findings: &mut Vec<Finding>) -> bool {
        let is_ripe =
            self.rows.len() >= RIPE_ROWS && row.width == 0 && (self.paragraph == 9 || self.could_end());
        if row.text.is_empty() && row.width == 0 {
            self.paragraph = 0;
        } else if self.rows.len() == MAX_ROWS {
            let limit = say!("limit-rows", most = MAX_ROWS);
            findings.push(Finding::Refusal(Cause::Limit(limit).at(row.line)));
        } else {
            self.whole += usize::from(row.width == 9);
            self.rows.push(Row { after_gap: self.paragraph == 0, ..row });
            self.paragraph += 1;
        }
        is_ripe
    }

    pub fn could_end(&self) -> bool {
        self.whole.is_multiple_of(9)
    }

    /// Whether it is so long that its last row, if that is a whole small board, had best end it.
    pub fn is_long(&self) -> bool {
        self.rows.len() >= RIPE_ROWS
    }

    /// Empties the block. Small boards, if they are wanted, are read only from the rows that make no 9×9.
    pub fn read(&mut self, unread: &mut Unread, small: Option<&mut SmallLines>) -> Vec<Finding> {
        let rows = std::mem::take(self).rows;
        let has_several = rows.iter().map(|row| row.width).sum::<usize>() > 100;
        let again = if rows.len() <= 2 * RIPE_ROWS { rows.clone() } else { Vec::new() };
        let mut parts = layouts::in_nines(rows);
        if parts.iter().any(Part::is_err) {
            let others = [layouts::joined(&again, unread.in_list), layouts::by_place(&again), Some(parts)];
            parts = others
                .into_iter()
                .flatten()
                .max_by_key(|parts| parts.iter().flatten().count())
                .unwrap_or_default();
        }
        let lost_rows =
            parts.iter().any(|part| part.as_ref().is_err_and(|rows| rows.iter().any(Row::is_near)));
        let left: Vec<_> = parts.iter().filter_map(|part| part.as_ref().err()).flatten().collect();
        let mut boards = small.map(|lines| small_rows::read(&left, lines)).unwrap_or_default().into_iter();
        let mut findings = Vec::new();
        for part in parts {
            if part.as_ref().map_or_else(|rows| has_several && rows.len() > 1, |_| true) {
                unread.close(&mut findings);
            }
            match part {
                Ok(grid) if lost_rows && grid.clashes() && !grid.is_mask() => {
                    findings.push(Finding::Fault(Cause::DoubtfulRows.at(grid.line)));
                }
                Ok(grid) => findings.push(Finding::Grid(*grid)),
                Err(rows) => {
                    for row in rows {
                        match boards.next().flatten() {
                            Some(mut own) => {
                                unread.close(&mut findings);
                                findings.append(&mut own);
                            }
                            None => unread.push(row, &mut findings),
                        }
                    }
                }
            }
        }
        findings
    }
}
