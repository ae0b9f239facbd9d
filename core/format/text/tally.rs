//! Finds a grid in a form that has no reader, such as a table in HTML, by what every puzzle has: many digits, and of most kinds.

use std::collections::BTreeSet;

use super::row::TextRow;
use crate::format::cells::{digits_in, is_digit};
use crate::format::error::Cause;
use crate::format::report::{FEWEST_GIVENS, Report};

/// Markup says the same few words over and over, and prose or a program does not.
const MOST_WORDS: usize = 12;

#[derive(Default)]
pub(super) struct Tally {
    /// Every digit that stands alone, with its line. They may be a grid.
    lone: Vec<(char, usize)>,
    /// Those that are a whole field, among few words. They are one.
    fields: Vec<(char, usize)>,
    words: BTreeSet<String>,
    markup: Option<&'static str>,
    pub is_reported: bool,
}

impl Tally {
    pub fn see(&mut self, row: &TextRow) -> Option<Report> {
        let text = Some(&*row.text).filter(|_| !self.is_reported && !row.counts_up())?;
        self.markup = [self.markup, markup(text)].into_iter().flatten().min();
        self.words.extend(text.split(|each: char| !each.is_alphabetic()).take(1000).map(str::to_owned));
        let is_list = !row.is_text || text.matches(',').count() >= 8;
        let is_edge = |edge: Option<char>| edge.is_none_or(|edge| "<>\"'|,;&{}".contains(edge));
        for (at, digit) in lone_digits(text) {
            let (before, after) = (text[..at].trim_end(), text[at + 1..].trim_start());
            let is_member = before.ends_with(':') && !after.is_empty();
            let is_field =
                (is_member || is_edge(before.chars().next_back())) && is_edge(after.chars().next());
            self.lone.push((digit, row.line));
            self.fields.extend((is_field || is_list).then_some((digit, row.line)));
        }
        if self.words.len() > MOST_WORDS {
            (self.words, self.fields) = Default::default();
        }
        let markup = self.markup;
        let unknown = |digits: &mut Vec<(char, usize)>| {
            // Digits of only a few kinds must not pile up.
            digits.drain(..digits.len().saturating_sub(243));
            let is_puzzle = are_enough(digits.iter().map(|&(digit, _)| digit));
            is_puzzle.then(|| Cause::Unknown(markup).at(std::mem::take(digits)[0].1))
        };
        let fault = unknown(&mut self.fields).map(Report::Fault);
        self.is_reported = fault.is_some();
        fault.or(unknown(&mut self.lone).map(Report::Doubt))
    }
}

fn lone_digits(text: &str) -> impl Iterator<Item = (usize, char)> {
    let is_number = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let is_lone = move |at: usize| {
        is_digit(text.as_bytes()[at]) && !is_number(at + 1) && !is_number(at.wrapping_sub(1))
    };
    text.char_indices().filter(move |&(at, _)| is_lone(at))
}

/// Whether some characters have the digits of a puzzle.
pub(super) fn are_enough(characters: impl Iterator<Item = char>) -> bool {
    let digits: String = characters.filter(|each| matches!(each, '1'..='9')).collect();
    digits.len() >= FEWEST_GIVENS && digits_in(&digits).len() >= 8
}

/// Whether a text has enough digits that stand alone.
pub(in crate::format) fn may_be_a_puzzle(text: &str) -> bool {
    are_enough(lone_digits(text).map(|(_, digit)| digit))
}

/// The language that a line is marked up in. By the alphabet, the more telling name comes first.
pub(super) fn markup(line: &str) -> Option<&'static str> {
    let signs = [
        ("HTML", "<html <td <TD <table <div <span <input"),
        ("LaTeX", r"\begin \hline \\"),
        ("XML", "</ />"),
    ];
    signs
        .into_iter()
        .find(|(_, signs)| signs.split(' ').any(|sign| line.contains(sign)))
        .map(|(name, _)| name)
}
