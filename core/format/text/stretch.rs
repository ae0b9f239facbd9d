//! Gathers the rows between two lines of text, and reads them in the arrangement that gives the most grids.

use super::arrangements::{self, GridOrRows};
use super::row::TextRow;
use super::small_line::SmallLines;
use super::small_rows;
use super::unread::Unread;
use crate::format::error::Cause;
use crate::format::report::Report;
use crate::telling::say;

const MAX_ROWS: usize = 100_000;
/// From this many rows on, a stretch is read as soon as it could end, to keep memory flat.
const RIPE_ROWS: usize = 900;

#[derive(Default)]
pub(super) struct Stretch {
    pub rows: Vec<TextRow>,
    /// How many rows there are since the last empty line.
    paragraph: usize,
    /// How many of all the rows have nine cells.
    whole: usize,
}

impl Stretch {
    /// Takes a row or an empty line, and says whether a long stretch had best be read now.
    pub fn push(&mut self, row: TextRow, reports: &mut Vec<Report>) -> bool {
        let is_ripe =
            self.rows.len() >= RIPE_ROWS && row.width == 0 && (self.paragraph == 9 || self.could_end());
        if row.text.is_empty() && row.width == 0 {
            self.paragraph = 0;
        } else if self.rows.len() == MAX_ROWS {
            let limit = say!("limit-rows", most = MAX_ROWS);
            reports.push(Report::Refusal(Cause::Limit(limit).at(row.line)));
        } else {
            self.whole += usize::from(row.width == 9);
            self.rows.push(TextRow { after_gap: self.paragraph == 0, ..row });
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

    /// Empties the stretch. Small boards, if they are wanted, are read only from the rows that make no 9×9.
    pub fn read(&mut self, unread: &mut Unread, small: Option<&mut SmallLines>) -> Vec<Report> {
        let rows = std::mem::take(self).rows;
        let has_several = rows.iter().map(|row| row.width).sum::<usize>() > 100;
        let again = if rows.len() <= 2 * RIPE_ROWS { rows.clone() } else { Vec::new() };
        let mut parts = arrangements::in_nines(rows);
        if parts.iter().any(GridOrRows::is_err) {
            let others =
                [arrangements::joined(&again, unread.in_list), arrangements::by_place(&again), Some(parts)];
            parts = others
                .into_iter()
                .flatten()
                .max_by_key(|parts| parts.iter().flatten().count())
                .unwrap_or_default();
        }
        let lost_rows =
            parts.iter().any(|part| part.as_ref().is_err_and(|rows| rows.iter().any(TextRow::is_near)));
        let left: Vec<_> = parts.iter().filter_map(|part| part.as_ref().err()).flatten().collect();
        let mut boards = small.map(|lines| small_rows::read(&left, lines)).unwrap_or_default().into_iter();
        let mut reports = Vec::new();
        for part in parts {
            if part.as_ref().map_or_else(|rows| has_several && rows.len() > 1, |_| true) {
                unread.close(&mut reports);
            }
            match part {
                Ok(grid) if lost_rows && grid.clashes() && !grid.is_mask() => {
                    reports.push(Report::Fault(Cause::DoubtfulRows.at(grid.line)));
                }
                Ok(grid) => reports.push(Report::Grid(*grid)),
                Err(rows) => {
                    for row in rows {
                        match boards.next().flatten() {
                            Some(mut own) => {
                                unread.close(&mut reports);
                                reports.append(&mut own);
                            }
                            None => unread.push(row, &mut reports),
                        }
                    }
                }
            }
        }
        reports
    }
}
