//! Reads text a line at a time. A line holds a whole puzzle, or rows of one, or other text.

mod block;
mod hodoku;
mod layouts;
mod line;
mod link;
mod margins;
mod moves;
mod row;
mod tally;
mod unread;
mod variant;

use self::block::Block;
use self::row::Row;
use self::tally::Tally;
pub(super) use self::tally::may_be_a_puzzle;
use self::unread::Unread;
use self::variant::Mentions;
use super::cells;
use super::error::{Cause, ReadError};
use super::finding::{Finding, Format, MAX_POSITIONS, Quota};
use super::label::Label;
use super::plain::plain;

const MAX_LINE_KIB: usize = 64;

#[derive(Default)]
pub(super) struct Text {
    block: Block,
    unread: Unread,
    mentions: Mentions,
    /// The lines of text since the last puzzle: the latest, and how many. Of several, none is known to be a title.
    title: (String, usize),
    /// An `.sdk` file's own name for its puzzle.
    description: Option<String>,
    /// After a `[Puzzle]` heading, whether the lines are in a later section, which is the player's.
    in_players_section: Option<bool>,
    /// Simple Sudoku's, for the pending grid.
    moves: Vec<moves::Move>,
    /// The last line held a whole puzzle, so nothing is pending.
    in_list: bool,
}

/// Reads values of a document as one text. All that a value holds counts as being on its line.
pub(super) fn read_values<'a>(
    values: impl IntoIterator<Item = (usize, &'a str)>,
    format: Format,
    quota: Quota,
    findings: &mut Vec<Finding>,
) -> Result<(), ReadError> {
    let (mut text, start) = (Text::default(), findings.len());
    for (number, value) in values {
        for line in plain(value).lines() {
            text.read(line, number, findings);
            // Each pending row may become a finding.
            quota.allow(findings.len() + text.block.rows.len(), number)?;
            if let Some(Finding::Grid(last)) = findings.get_mut(MAX_POSITIONS..).and_then(<[_]>::last_mut) {
                last.position = None;
            }
        }
    }
    text.finish(findings);
    let is_doubt = |finding: &mut Finding| {
        if let Finding::Grid(sighting) = finding
            && sighting.format != Format::PencilMarks
        {
            sighting.format = format;
        }
        matches!(finding, Finding::Doubt(_))
    };
    findings.extract_if(start.., is_doubt).for_each(drop);
    Ok(())
}

impl Text {
    /// Whether a line of just 81 cells would be a puzzle and change nothing here.
    #[inline]
    pub fn is_in_list(&self) -> bool {
        self.in_list
    }

    pub fn read(&mut self, line: &str, number: usize, findings: &mut Vec<Finding>) {
        if line.len() > MAX_LINE_KIB << 10 {
            let limit = Cause::Limit(format!("{MAX_LINE_KIB} KiB for a line"));
            return findings.push(Finding::Refusal(limit.at(number)));
        }
        // A byte order mark that was once read as Windows-1252 and saved again.
        let line = line.trim_start_matches("ï»¿");
        let (trimmed, was_in_list, start) =
            (line.trim_ascii(), std::mem::take(&mut self.in_list), findings.len());
        if line.matches("\\n").count() >= 8 {
            // A string in source code.
            line.split("\\n").for_each(|line| self.read(line, number, findings));
        } else if let Some(name) = section(trimmed) {
            self.finish(findings);
            let is_puzzle = name.to_ascii_lowercase().starts_with("puzzle");
            self.in_players_section =
                if is_puzzle { Some(false) } else { self.in_players_section.and(Some(true)) };
        } else if let Some(comment) = row::comment(trimmed) {
            self.comment(comment, number, findings);
        } else if let Some(made) = moves::read(trimmed) {
            self.moves.extend(Some(made).filter(|_| !self.block.rows.is_empty()));
        } else if hodoku::read(trimmed, number, findings)
            || link::read(trimmed, number, findings)
            || !row::has_several_grids(line) && line::read(line, number, findings)
        {
            self.after_whole_line(start, was_in_list, findings);
        } else {
            row::cut(line, number).into_iter().for_each(|row| self.row(row, findings));
        }
    }

    pub fn finish(&mut self, findings: &mut Vec<Finding>) {
        self.settle(findings);
        self.unread.close(findings);
    }

    /// Puts what was pending before the findings from `start` on, which are this line's.
    fn after_whole_line(&mut self, start: usize, was_in_list: bool, findings: &mut Vec<Finding>) {
        (self.unread.in_list, self.in_list) = (true, true);
        if !was_in_list {
            let own = findings.split_off(start);
            self.finish(findings);
            self.hand_over(own, findings);
        }
    }

    fn row(&mut self, row: Row, findings: &mut Vec<Finding>) {
        let is_rule = || ["---", "==="].iter().any(|rule| row.text.contains(rule));
        if row.fits && row.width == 81 && row.has_digit() {
            let read = cells::read(&row.cells().collect::<Vec<_>>(), row.line, Format::Line);
            findings.push(Finding::of(read.map_err(|(cause, _)| cause), row.line));
            self.after_whole_line(findings.len() - 1, false, findings);
        } else if !row.is_text || !self.block.could_end() && is_rule() {
            if self.block.push(if row.is_text { Row::default() } else { row }, findings) {
                self.settle(findings);
            }
        } else {
            self.settle(findings);
            self.mentions.see(&row.text, row.line, findings);
            self.remember_title(&row.text);
            self.unread.push(row, findings);
        }
    }

    /// A comment may stand between two rows of a grid, so it ends one only where it could end.
    fn comment(&mut self, comment: &str, number: usize, findings: &mut Vec<Finding>) {
        if self.block.could_end() {
            self.finish(findings);
        }
        self.block.push(Row::default(), findings);
        self.mentions.see(comment, number, findings);
        // In an `.sdk` file, a capital says what a comment is: `#DA gentle start` is the description.
        match comment.split_at_checked(1).filter(|(_, text)| !text.starts_with(char::is_lowercase)) {
            Some(("D", description)) => self.description = Some(description.to_owned()),
            Some(("A" | "B" | "C" | "H" | "L" | "N" | "S" | "T" | "U", _)) => {}
            _ => self.remember_title(comment.trim_start_matches('#')),
        }
    }

    fn remember_title(&mut self, text: &str) {
        if text.contains(char::is_alphanumeric) && self.block.rows.is_empty() {
            let is_code = text.contains([';', '\t', '[', '{', '<', '`']) || text.matches(',').count() >= 3;
            self.title = (text.to_owned(), self.title.1 + 1 + usize::from(is_code));
        }
    }

    /// Reads the rows that are pending.
    fn settle(&mut self, findings: &mut Vec<Finding>) {
        let mut own = self.block.read(&mut self.unread);
        if let Some(Finding::Grid(first)) = own.iter_mut().find(|finding| finding.sighting().is_some()) {
            first.name(
                self.description
                    .as_ref()
                    .or((self.title.1 == 1).then_some(&self.title.0))
                    .map_or("", |name| name),
            );
        }
        moves::play(self.moves.drain(..), own.last_mut());
        self.hand_over(own, findings);
    }

    /// Adds what the text before them says of some findings. Of a player's sections, only the grids are of use.
    fn hand_over(&mut self, own: Vec<Finding>, findings: &mut Vec<Finding>) {
        let is_players = self.in_players_section == Some(true);
        for mut finding in own.into_iter().filter(|finding| !is_players || finding.sighting().is_some()) {
            if let Finding::Grid(sighting) = &mut finding {
                let (title, _) = std::mem::take(&mut self.title);
                sighting.label = if is_players {
                    Label::Sequel
                } else if sighting.is_mask() {
                    Label::of(&title)
                } else {
                    Label::None
                };
                (self.description, self.unread.tally) = (None, Tally::default());
            }
            self.mentions.correct(&mut finding);
            findings.push(finding);
        }
        if is_players {
            self.unread = Unread::default();
        }
    }
}

/// The name in a heading such as `[Puzzle]` or `[State]`.
fn section(line: &str) -> Option<&str> {
    let name = line.strip_prefix('[')?.strip_suffix(']')?;
    let is_word = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b' ');
    (is_word
        && name.bytes().take(4).filter(|&byte| byte.is_ascii_alphabetic() && !cells::is_cell(byte)).count()
            == 4)
        .then_some(name)
}
