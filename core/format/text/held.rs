//! Holds back lines that may be one thing: a link or a killer that was wrapped, or the rows of a map in letters.

use super::{killer, maps, packed};

/// A form that may run over several lines.
struct Spread {
    opens: fn(&str) -> bool,
    goes_on: fn(&str) -> bool,
    /// The one line that the first of some lines make, and how many of them that took.
    join: fn(&[&str]) -> Option<(String, usize)>,
    most_lines: usize,
}

const SPREADS: [Spread; 3] = [
    Spread { opens: packed::is_cut, goes_on: packed::may_go_on, join: packed::join, most_lines: 2000 },
    Spread { opens: killer::is_cut, goes_on: killer::may_go_on, join: killer::join, most_lines: 82 },
    Spread { opens: maps::is_row, goes_on: maps::may_go_on, join: maps::join, most_lines: 20 },
];

pub(super) struct Held {
    spread: &'static Spread,
    /// Each with its number.
    lines: Vec<(String, usize)>,
    bytes: usize,
}

impl Held {
    #[inline]
    pub fn start(line: &str, number: usize) -> Option<Self> {
        let spread = SPREADS.iter().find(|spread| (spread.opens)(line))?;
        Some(Self { spread, lines: vec![(line.to_owned(), number)], bytes: line.len() })
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// Holds one more line if it may belong to the others, and says whether it does.
    pub fn push(&mut self, line: &str, number: usize, most_bytes: usize) -> bool {
        self.bytes += line.len() + 1;
        let is_held = self.len() < self.spread.most_lines
            && self.bytes <= most_bytes
            && (self.spread.goes_on)(unquoted(line));
        self.lines.extend(is_held.then(|| (line.to_owned(), number)));
        is_held
    }

    /// The lines, with the first ones joined if they make a whole.
    pub fn into_lines(mut self) -> Vec<(String, usize)> {
        let texts: Vec<_> = self.lines.iter().map(|(line, _)| unquoted(line)).collect();
        if let Some((joined, count)) = (self.spread.join)(&texts) {
            self.lines[0].0 = joined;
            self.lines.drain(1..count);
        }
        self.lines
    }
}

/// A line without the signs with which a mail quotes it.
fn unquoted(line: &str) -> &str {
    if line.starts_with('>') { line.trim_start_matches(['>', ' ']) } else { line }
}
