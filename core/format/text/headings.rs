//! What the text before a grid says of it: a title, or the headers and sections of an `.sdk` file.

use crate::format::cells::is_cell;
use crate::format::label::Label;
use crate::format::report::Sighting;

#[derive(Default)]
pub(super) struct Headings {
    /// The latest line of text since the last grid, and how many there were. Of several, none is known to be a title.
    latest: (String, usize),
    description: Option<String>,
    /// After a `[Puzzle]` heading, whether the lines are in a later section, which is the player's.
    pub in_players_section: Option<bool>,
}

impl Headings {
    pub fn see_text(&mut self, text: &str) {
        let is_code = text.contains([';', '\t', '[', '{', '<', '`']) || text.matches(',').count() >= 3;
        if text.contains(char::is_alphanumeric) {
            self.latest = (text.to_owned(), self.latest.1 + 1 + usize::from(is_code));
        }
    }

    /// In an `.sdk` file, a capital says what a comment is: `#DA gentle start` is the description.
    pub fn see_comment(&mut self, comment: &str) {
        match comment.split_at_checked(1).filter(|(_, text)| !text.starts_with(char::is_lowercase)) {
            Some(("D", description)) => self.description = Some(description.to_owned()),
            Some(("A" | "B" | "C" | "H" | "L" | "N" | "S" | "T" | "U", _)) => {}
            _ => self.see_text(comment.trim_start_matches('#')),
        }
    }

    pub fn see_section(&mut self, name: &str) {
        let is_puzzle = name.to_ascii_lowercase().starts_with("puzzle");
        self.in_players_section =
            if is_puzzle { Some(false) } else { self.in_players_section.and(Some(true)) };
    }

    /// Gives the next grid its label, and its name if it `is_in_rows`. A line has its name beside it.
    pub fn hand_to(&mut self, grid: &mut Sighting, is_in_rows: bool) {
        if self.in_players_section == Some(true) {
            grid.label = Label::Sequel;
        } else if grid.is_mask() {
            grid.label = Label::of(&self.latest.0);
        }
        if let Some(title) = self.take_title().filter(|_| is_in_rows) {
            grid.name(&title);
        }
    }

    pub fn take_title(&mut self) -> Option<String> {
        let (text, lines) = std::mem::take(&mut self.latest);
        self.description.take().or((lines == 1).then_some(text))
    }
}

/// The name in a heading such as `[Puzzle]` or `[State]`.
pub(super) fn section(line: &str) -> Option<&str> {
    let name = line.strip_prefix('[')?.strip_suffix(']')?;
    let is_word = name.as_bytes().get(..4)?.iter().all(|&byte| byte.is_ascii_alphabetic() && !is_cell(byte));
    (is_word && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b' ')).then_some(name)
}
