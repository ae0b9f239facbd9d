//! Reads text a line at a time. A line holds a whole puzzle, or rows of one, or other text.

mod block;
mod headings;
mod held;
mod hodoku;
mod killer;
mod layouts;
mod line;
mod link;
mod maps;
mod margins;
mod moves;
mod packed;
mod row;
mod small_line;
mod small_rows;
mod tally;
mod tatham;
mod unread;
mod variant;

use self::block::Block;
use self::headings::Headings;
use self::held::Held;
use self::row::Row;
use self::small_line::SmallLines;
use self::tally::Tally;
pub(super) use self::tally::may_be_a_puzzle;
use self::unread::Unread;
use self::variant::Mentions;
use super::cells;
use super::error::Cause;
use super::finding::{Finding, Format};
use super::scope::Scope;
use crate::telling::say;

const MAX_LINE_KIB: usize = 64;

#[derive(Default)]
pub(super) struct Text {
    held: Option<Held>,
    block: Block,
    /// None for a reader that takes no small boards.
    small: Option<SmallLines>,
    unread: Unread,
    mentions: Mentions,
    headings: Headings,
    /// Simple Sudoku's, for the pending grid.
    moves: Vec<moves::Move>,
    /// The last line held a whole puzzle, so nothing is pending.
    in_list: bool,
}

impl Text {
    pub fn new(scope: Scope) -> Self {
        Self { small: (scope == Scope::Any).then(SmallLines::default), ..Self::default() }
    }

    /// Whether a line of just 81 cells would be a puzzle and change nothing here.
    #[inline]
    pub fn is_in_list(&self) -> bool {
        self.in_list
    }

    /// How many rows are pending. Each may become a finding.
    pub fn pending(&self) -> usize {
        self.block.rows.len() + self.held.as_ref().map_or(0, Held::len)
    }

    pub fn read(&mut self, line: &str, number: usize, findings: &mut Vec<Finding>) {
        if line.len() > MAX_LINE_KIB << 10 {
            let limit = Cause::Limit(say!("limit-line", kib = MAX_LINE_KIB));
            return findings.push(Finding::Refusal(limit.at(number)));
        }
        // A byte order mark that was once read as Windows-1252 and saved again.
        let line = line.trim_start_matches("ï»¿");
        while let Some(held) = &mut self.held {
            if held.push(line, number, MAX_LINE_KIB << 10) {
                return;
            }
            self.release(findings);
        }
        self.held = Held::start(line, number);
        if self.held.is_some() { self.in_list = false } else { self.read_line(line, number, findings) }
    }

    /// Reads the lines that were held: as one, as far as they make a whole.
    fn release(&mut self, findings: &mut Vec<Finding>) {
        let mut lines = self.held.take().into_iter().flat_map(Held::into_lines);
        if let Some((first, number)) = lines.next() {
            self.read_line(&first, number, findings);
        }
        lines.for_each(|(line, number)| self.read(&line, number, findings));
    }

    fn read_line(&mut self, line: &str, number: usize, findings: &mut Vec<Finding>) {
        let (trimmed, start) = (line.trim_ascii(), findings.len());
        let was_in_list = std::mem::take(&mut self.in_list);
        if line.matches("\\n").count() >= 8 {
            // A string in source code.
            line.split("\\n").for_each(|line| self.read(line, number, findings));
        } else if let Some(name) = headings::section(trimmed) {
            self.close(findings);
            self.headings.see_section(name);
        } else if let Some(comment) = row::comment(trimmed) {
            // It may stand between two rows of a grid, so it ends one only where it could end.
            if self.block.could_end() {
                self.close(findings);
                self.headings.see_comment(comment);
            }
            self.block.push(Row::default(), findings);
            self.mentions.see(comment, number, findings);
        } else if let Some(made) = moves::read(trimmed) {
            self.moves.extend(Some(made).filter(|_| !self.block.rows.is_empty()));
        } else if packed::read(trimmed, number, findings)
            || variant::stray_rules(trimmed, number, findings)
            || hodoku::read(trimmed, number, findings)
            || link::read(trimmed, number, findings)
            || killer::read(trimmed, number, findings)
            || maps::read(trimmed, number, findings)
            || !row::has_several_grids(line) && line::read(line, number, findings)
            || tatham::read(trimmed, number, findings)
        {
            self.after_whole_line(start, was_in_list, findings);
        } else {
            row::cut(line, number).into_iter().for_each(|row| self.row(row, findings));
        }
    }

    pub fn finish(&mut self, findings: &mut Vec<Finding>) {
        while self.held.is_some() {
            self.release(findings);
        }
        self.close(findings);
    }

    fn close(&mut self, findings: &mut Vec<Finding>) {
        self.settle(findings);
        self.unread.close(findings);
    }

    /// Puts what was pending before the findings from `start` on, which are this line's.
    fn after_whole_line(&mut self, start: usize, was_in_list: bool, findings: &mut Vec<Finding>) {
        (self.unread.in_list, self.in_list) = (true, true);
        if let Some(small) = &mut self.small {
            small.is_beside_nine |= findings[start..].iter().any(|finding| finding.sighting().is_some());
        }
        if !was_in_list {
            let own = findings.split_off(start);
            self.close(findings);
            self.hand_over(own, false, findings);
        }
    }

    fn row(&mut self, row: Row, findings: &mut Vec<Finding>) {
        let is_rule = || ["---", "==="].iter().any(|rule| row.text.contains(rule));
        if row.fits && row.width == 81 && row.has_digit() {
            let read = cells::read(&row.cells().collect::<Vec<_>>(), row.line, Format::Line);
            findings.push(Finding::of(read.map_err(|(cause, _)| cause), row.line));
            self.after_whole_line(findings.len() - 1, false, findings);
        } else if !row.is_text || !self.block.could_end() && is_rule() {
            let ends_list =
                self.block.is_long() && self.small.is_some() && small_line::likely_size(&row).is_some();
            if self.block.push(if row.is_text { Row::default() } else { row }, findings) || ends_list {
                self.settle(findings);
            }
        } else {
            self.settle(findings);
            if let Some(own) = self.small.as_mut().and_then(|small| small.read(&[&row]).pop()?) {
                self.unread.close(findings);
                return self.hand_over(own, false, findings);
            }
            self.mentions.see(&row.text, row.line, findings);
            self.headings.see_text(&row.text);
            self.unread.push(row, findings);
        }
    }

    /// Reads the rows that are pending.
    fn settle(&mut self, findings: &mut Vec<Finding>) {
        let mut own = self.block.read(&mut self.unread, self.small.as_mut());
        moves::play(self.moves.drain(..), own.last_mut());
        self.hand_over(own, true, findings);
    }

    /// Adds what the text before them says of some findings. Of a player's sections, only the grids are of use.
    fn hand_over(&mut self, mut own: Vec<Finding>, are_in_rows: bool, findings: &mut Vec<Finding>) {
        if self.headings.in_players_section == Some(true) {
            own.retain(|finding| finding.sighting().is_some());
            self.unread = Unread::default();
        }
        for mut finding in own {
            match &mut finding {
                Finding::Grid(sighting) => self.headings.hand_to(sighting, are_in_rows),
                Finding::Small(board) | Finding::Ruled(board) => {
                    let is_in_rows = matches!(board.format, Format::Rows | Format::Sheet);
                    self.headings
                        .take_title()
                        .iter()
                        .filter(|_| is_in_rows)
                        .for_each(|title| board.name(title));
                }
                Finding::Regions(..) => drop(self.headings.take_title()),
                _ => {}
            }
            if matches!(finding, Finding::Grid(_) | Finding::Small(_)) {
                self.unread.tally = Tally::default();
            }
            self.mentions.correct(&mut finding);
            findings.push(finding);
        }
    }
}
