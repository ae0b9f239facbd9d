//! Reads text a line at a time. A line holds a whole puzzle, or rows of one, or other text.

mod arrangements;
mod headings;
mod held;
mod hodoku;
mod killer;
mod line;
mod link;
mod maps;
mod margins;
mod packed;
mod row;
mod simple_sudoku;
mod small_line;
mod small_rows;
mod stretch;
mod tally;
mod tatham;
mod unread;
mod variant;

use self::headings::Headings;
use self::held::Held;
use self::row::TextRow;
use self::small_line::SmallLines;
use self::stretch::Stretch;
use self::tally::Tally;
pub(super) use self::tally::may_be_a_puzzle;
use self::unread::Unread;
use self::variant::VariantWatch;
use super::cells;
use super::error::Cause;
use super::intake::Intake;
use super::report::{Format, Report};
use crate::telling::say;

const MAX_LINE_KIB: usize = 64;

#[derive(Default)]
pub(super) struct Text {
    held: Option<Held>,
    stretch: Stretch,
    /// None for a reader that takes no small boards.
    small: Option<SmallLines>,
    unread: Unread,
    variant_watch: VariantWatch,
    headings: Headings,
    /// Simple Sudoku's, for the pending grid.
    moves: Vec<simple_sudoku::SavedMove>,
    /// The last line held a whole puzzle, so nothing is pending.
    in_list: bool,
}

impl Text {
    pub fn new(intake: Intake) -> Self {
        Self { small: (intake == Intake::Any).then(SmallLines::default), ..Self::default() }
    }

    /// Whether a line of just 81 cells would be a puzzle and change nothing here.
    #[inline]
    pub fn is_in_list(&self) -> bool {
        self.in_list
    }

    /// How many rows are pending. Each may become a report.
    pub fn pending(&self) -> usize {
        self.stretch.rows.len() + self.held.as_ref().map_or(0, Held::len)
    }

    pub fn read(&mut self, line: &str, number: usize, reports: &mut Vec<Report>) {
        if line.len() > MAX_LINE_KIB << 10 {
            let limit = Cause::Limit(say!("limit-line", kib = MAX_LINE_KIB));
            return reports.push(Report::Refusal(limit.at(number)));
        }
        // A byte order mark that was once read as Windows-1252 and saved again.
        let line = line.trim_start_matches("ï»¿");
        while let Some(held) = &mut self.held {
            if held.push(line, number, MAX_LINE_KIB << 10) {
                return;
            }
            self.release(reports);
        }
        self.held = Held::start(line, number);
        if self.held.is_some() { self.in_list = false } else { self.read_line(line, number, reports) }
    }

    /// Reads the lines that were held: as one, as far as they make a whole.
    fn release(&mut self, reports: &mut Vec<Report>) {
        let mut lines = self.held.take().into_iter().flat_map(Held::into_lines);
        if let Some((first, number)) = lines.next() {
            self.read_line(&first, number, reports);
        }
        lines.for_each(|(line, number)| self.read(&line, number, reports));
    }

    fn read_line(&mut self, line: &str, number: usize, reports: &mut Vec<Report>) {
        let (trimmed, start) = (line.trim_ascii(), reports.len());
        let was_in_list = std::mem::take(&mut self.in_list);
        if line.matches("\\n").count() >= 8 {
            // A string in source code.
            line.split("\\n").for_each(|line| self.read(line, number, reports));
        } else if let Some(name) = headings::section(trimmed) {
            self.close(reports);
            self.headings.see_section(name);
        } else if let Some(comment) = row::comment(trimmed) {
            // It may stand between two rows of a grid, so it ends one only where it could end.
            if self.stretch.could_end() {
                self.close(reports);
                self.headings.see_comment(comment);
            }
            self.stretch.push(TextRow::default(), reports);
            self.variant_watch.see(comment, number, reports);
        } else if let Some(made) = simple_sudoku::read(trimmed) {
            self.moves.extend(Some(made).filter(|_| !self.stretch.rows.is_empty()));
        } else if packed::read(trimmed, number, reports)
            || variant::stray_rules(trimmed, number, reports)
            || hodoku::read(trimmed, number, reports)
            || link::read(trimmed, number, reports)
            || killer::read(trimmed, number, reports)
            || maps::read(trimmed, number, reports)
            || !row::has_several_grids(line) && line::read(line, number, reports)
            || tatham::read(trimmed, number, reports)
        {
            self.after_whole_line(start, was_in_list, reports);
        } else {
            row::cut(line, number).into_iter().for_each(|row| self.row(row, reports));
        }
    }

    pub fn finish(&mut self, reports: &mut Vec<Report>) {
        while self.held.is_some() {
            self.release(reports);
        }
        self.close(reports);
    }

    fn close(&mut self, reports: &mut Vec<Report>) {
        self.settle(reports);
        self.unread.close(reports);
    }

    /// Puts what was pending before the reports from `start` on, which are this line's.
    fn after_whole_line(&mut self, start: usize, was_in_list: bool, reports: &mut Vec<Report>) {
        (self.unread.in_list, self.in_list) = (true, true);
        if let Some(small) = &mut self.small {
            small.is_beside_nine |= reports[start..].iter().any(|report| report.sighting().is_some());
        }
        if !was_in_list {
            let own = reports.split_off(start);
            self.close(reports);
            self.hand_over(own, false, reports);
        }
    }

    fn row(&mut self, row: TextRow, reports: &mut Vec<Report>) {
        let is_rule = || ["---", "==="].iter().any(|rule| row.text.contains(rule));
        if row.fits && row.width == 81 && row.has_digit() {
            let read = cells::read(&row.cells().collect::<Vec<_>>(), row.line, Format::Line);
            reports.push(Report::of(read.map_err(|(cause, _)| cause), row.line));
            self.after_whole_line(reports.len() - 1, false, reports);
        } else if !row.is_text || !self.stretch.could_end() && is_rule() {
            let ends_list =
                self.stretch.is_long() && self.small.is_some() && small_line::likely_size(&row).is_some();
            if self.stretch.push(if row.is_text { TextRow::default() } else { row }, reports) || ends_list {
                self.settle(reports);
            }
        } else {
            self.settle(reports);
            if let Some(own) = self.small.as_mut().and_then(|small| small.read(&[&row]).pop()?) {
                self.unread.close(reports);
                return self.hand_over(own, false, reports);
            }
            self.variant_watch.see(&row.text, row.line, reports);
            self.headings.see_text(&row.text);
            self.unread.push(row, reports);
        }
    }

    /// Reads the rows that are pending.
    fn settle(&mut self, reports: &mut Vec<Report>) {
        let mut own = self.stretch.read(&mut self.unread, self.small.as_mut());
        simple_sudoku::play(self.moves.drain(..), own.last_mut());
        self.hand_over(own, true, reports);
    }

    /// Adds what the text before them says of some reports. Of a player's sections, only the grids are of use.
    fn hand_over(&mut self, mut own: Vec<Report>, are_in_rows: bool, reports: &mut Vec<Report>) {
        if self.headings.in_players_section == Some(true) {
            own.retain(|report| report.sighting().is_some());
            self.unread = Unread::default();
        }
        for mut report in own {
            match &mut report {
                Report::Grid(sighting) => self.headings.hand_to(sighting, are_in_rows),
                Report::Small(board) | Report::Ruled(board) => {
                    let is_in_rows = matches!(board.format, Format::Rows | Format::Sheet);
                    self.headings
                        .take_title()
                        .iter()
                        .filter(|_| is_in_rows)
                        .for_each(|title| board.name(title));
                }
                Report::Regions(..) => drop(self.headings.take_title()),
                _ => {}
            }
            if matches!(report, Report::Grid(_) | Report::Small(_)) {
                self.unread.tally = Tally::default();
            }
            self.variant_watch.correct(&mut report);
            reports.push(report);
        }
    }
}
