//! Reads text a line at a time. A line holds a whole puzzle, or is a row of one, or is other text.

mod damage;
mod hodoku;
mod line;
mod link;
mod sdk;
pub(super) mod variant;

use super::ReadError;
use super::error::Cause;
use super::finding::{Finding, Format, Quota};
use super::normalize::normalize;
use super::rows::{Block, Piece, RowParser};

const MAX_LINE_KIB: usize = 64;

#[derive(Default)]
pub(super) struct Text {
    parser: RowParser,
    block: Block,
    sections: sdk::Sections,
    variants: variant::Watch,
    title: Title,
    /// The last line held a whole puzzle, so nothing is pending.
    in_list: bool,
    /// Some line has held a whole puzzle.
    has_list: bool,
}

/// The text since the last puzzle. Of several lines, none is known to be the next one's title.
#[derive(Default)]
enum Title {
    #[default]
    None,
    One(String),
    Several,
    Declared(String),
}

impl Text {
    /// Reads a text that is a value in JSON or XML. All that it finds counts as being on that value's line.
    pub fn read_value(
        &mut self,
        value: &str,
        number: usize,
        format: Format,
        quota: Quota,
        findings: &mut Vec<Finding>,
    ) -> Result<(), ReadError> {
        let start = findings.len();
        *self = Self { parser: std::mem::take(&mut self.parser), ..Self::default() };
        for lines in value.lines().filter_map(|line| normalize(line.as_bytes())) {
            for line in lines.split('\n') {
                self.read(line, number, findings);
                // Each pending row may become a finding.
                quota.allow(findings.len() + self.block.len(), number)?;
            }
        }
        self.finish(findings);
        for finding in &mut findings[start..] {
            if let Finding::Grid(sighting) = finding
                && sighting.format != Format::PencilMarks
            {
                sighting.format = format;
            }
        }
        Ok(())
    }

    /// Whether a line of just 81 cells would be a puzzle and change nothing here.
    #[inline]
    pub fn is_in_list(&self) -> bool {
        self.in_list
    }

    pub fn read(&mut self, line: &str, number: usize, findings: &mut Vec<Finding>) {
        let was_in_list = std::mem::take(&mut self.in_list);
        if line.len() > MAX_LINE_KIB << 10 {
            return findings
                .push(Finding::Refusal(Cause::Limit(format!("{MAX_LINE_KIB} KiB for a line")).at(number)));
        }
        let trimmed = line.trim_ascii();
        if self.sections.skips(trimmed, self.has_list || !self.block.is_empty()) {
            return self.settle(findings);
        }
        if let Some(comment) = trimmed.strip_prefix('#').or_else(|| trimmed.strip_prefix("//")) {
            return self.comment(comment, number, findings);
        }
        let start = findings.len();
        if hodoku::read(trimmed, number, findings)
            || link::read(trimmed, number, findings)
            || line::read(trimmed, number, findings)
        {
            return self.after_whole_line(start, was_in_list, findings);
        }
        let piece = self.parser.parse(line, number);
        if let Piece::Row(row) = &piece
            && let Some(finding) = row.as_whole_puzzle()
        {
            findings.push(finding);
            return self.after_whole_line(start, was_in_list, findings);
        }
        match piece {
            Piece::Gap => {
                if self.block.gap() {
                    self.settle(findings);
                }
            }
            Piece::Row(row) => {
                self.variants.see_shape(line, number, findings);
                self.block.push(row, findings);
            }
            Piece::Text => {
                self.settle(findings);
                self.variants.see_shape(line, number, findings);
                findings.extend(damage::fault(trimmed, number).or_else(|| link::doubt(trimmed, number)));
                self.variants.see_words(trimmed, number, findings);
                self.remember_title(trimmed);
            }
        }
    }

    pub fn finish(&mut self, findings: &mut Vec<Finding>) {
        self.settle(findings);
    }

    /// Puts what was pending before the findings from `start` on, which are this line's.
    fn after_whole_line(&mut self, start: usize, was_in_list: bool, findings: &mut Vec<Finding>) {
        self.has_list = true;
        self.in_list = true;
        if !was_in_list {
            let mut own = findings.split_off(start);
            self.settle(findings);
            self.variants.see_grids(&mut own);
            findings.append(&mut own);
            self.title = Title::None;
        }
    }

    /// A comment may stand between two rows of a grid, so it ends one only where it could end.
    fn comment(&mut self, comment: &str, number: usize, findings: &mut Vec<Finding>) {
        if self.block.gap() || self.block.could_end() {
            self.settle(findings);
        }
        self.variants.see_words(comment, number, findings);
        match sdk::header(comment) {
            Some(sdk::Header::Description(text)) => self.title = Title::Declared(text.to_owned()),
            Some(sdk::Header::Other) => {}
            None if self.block.is_empty() => self.remember_title(comment.trim_start_matches('#')),
            None => {}
        }
    }

    fn remember_title(&mut self, text: &str) {
        match self.title {
            _ if !text.contains(char::is_alphanumeric) => {}
            Title::None
                if !text.contains([';', '\t', '[', '{', '<', '`']) && text.matches(',').count() < 3 =>
            {
                self.title = Title::One(text.to_owned());
            }
            Title::Declared(_) => {}
            _ => self.title = Title::Several,
        }
    }

    /// Reads the rows that are pending.
    fn settle(&mut self, findings: &mut Vec<Finding>) {
        let mut own = self.block.read(self.has_list);
        self.variants.see_grids(&mut own);
        if let Some(first) =
            own.iter_mut().find(|finding| matches!(finding, Finding::Grid(_) | Finding::Fault(_)))
            && let Title::One(title) | Title::Declared(title) = std::mem::take(&mut self.title)
        {
            first.name(&title);
        }
        findings.append(&mut own);
    }
}
