//! Recognises other sizes and variants, so that they are refused by name and never read as classic puzzles.

use std::collections::BTreeSet;

use super::row::TextRow;
use crate::Grid;
use crate::format::cells::Token;
use crate::format::error::Cause;
use crate::format::report::Report;
use crate::telling::say;

/// Each variant, and what a text or an address may say for it. A space stands for any break between words.
const NAMES: [(&str, &[&str]); 17] = [
    ("killer", &["killer"]),
    ("jigsaw", &["jigsaw"]),
    ("samurai", &["samurai"]),
    ("windoku", &["windoku"]),
    ("KenKen", &["kenken"]),
    ("diagonal", &["sudokux", "sudoku x ", " x sudoku", "diagonal sudoku", "sudoku diagonal "]),
    ("anti-knight", &["antiknight", "anti knight"]),
    ("anti-king", &["antiking", "anti king"]),
    ("non-consecutive", &["nonconsecutive", "non consecutive"]),
    ("odd-even", &[" odd even ", " even odd "]),
    ("thermo", &[" thermo "]),
    ("arrow", &[" arrow "]),
    ("sandwich", &[" sandwich "]),
    ("kropki", &["kropki"]),
    ("renban", &["renban"]),
    ("whispers", &["german whisper", "dutch whisper", "whispers sudoku"]),
    ("XV", &["xv sudoku", "sudoku xv "]),
];

pub(super) fn named_in(text: &str) -> Option<&'static str> {
    let text = format!(" {} ", text.to_ascii_lowercase().replace(|each: char| !each.is_alphanumeric(), " "));
    NAMES.iter().find(|(_, words)| words.iter().any(|word| text.contains(word))).map(|&(name, _)| name)
}

/// Catches our own JSON where it was not read as that, so that its givens are not taken without their rules.
pub(super) fn stray_rules(line: &str, number: usize, reports: &mut Vec<Report>) -> bool {
    let after_key = memchr::memchr(b'{', line.as_bytes()).and_then(|_| line.split_once("\"rules\":"));
    if !after_key.is_some_and(|(_, value)| value.trim_start().starts_with('{')) {
        return false;
    }

    let error = Cause::Invalid("JSON", say!("json-stray-rules")).at(number);
    reports.push(if line.contains("\"givens\"") { Report::Fault(error) } else { Report::Refusal(error) });
    true
}

/// What lines of one width are, if they make a square of another size or of letters.
pub(super) fn of_square(rows: &[TextRow]) -> Option<Report> {
    let (width, line) = (rows[0].width, rows[0].line);
    let ends_with_comma = matches!(width, 13 | 17 | 26) && rows[0].cells().next_back() == Some("");
    let side = width - usize::from(ends_with_comma);
    let cells: Vec<_> = rows.iter().filter(|_| side <= 25).flat_map(TextRow::cells).collect();
    let count = |test: fn(&str) -> bool| cells.iter().filter(|cell| test(cell)).count();
    let has_blanks = 4 * count(|cell| Token::of(cell) == Token::Blank) >= cells.len();
    let letters = count(|cell| cell.starts_with(char::is_alphabetic) && Token::of(cell) == Token::Other);
    let is_small =
        |cell: &&str| Token::of(cell) == Token::Blank || cell.parse().is_ok_and(|digit: usize| digit <= side);
    let kinds = cells.iter().collect::<BTreeSet<_>>().len();
    let cause = match side {
        21 if rows.len() >= 3 && has_blanks && letters == 0 => Cause::Variant("samurai"),
        _ if rows.len() < side.min(7) || side == 9 && !rows.iter().any(|row| row.is_text) => return None,
        9 if has_blanks && letters >= 17 && count(|cell| Token::of(cell).is_digit()) == 0 => {
            Cause::Variant("letter")
        }
        9 if 4 * letters >= 3 * cells.len()
            && cells.windows(2).filter(|pair| pair[0] == pair[1]).count() >= 15 =>
        {
            let name = if kinds == 9 { "jigsaw" } else { "killer" };
            return Some(Report::Refusal(Cause::Variant(name).at(line)));
        }
        4 | 6 | 12 | 16 | 25 if cells.iter().all(is_small) || side > 9 && has_blanks => Cause::Size(side),
        10..=25
            if rows.len() == side
                && has_blanks
                && letters + count(|cell| matches!(cell.parse(), Ok(10..=25))) > 0 =>
        {
            Cause::Size(side)
        }
        _ => return None,
    };
    Some(Report::Fault(cause.at(line)))
}

/// Watches for a variant's name. That alone proves nothing, since a hard classic puzzle may be "a killer".
#[derive(Default)]
pub(super) struct VariantWatch {
    first: Option<(&'static str, usize)>,
    is_remarked: bool,
    saw_cages: bool,
}

impl VariantWatch {
    pub fn see(&mut self, text: &str, number: usize, reports: &mut Vec<Report>) {
        if self.first.is_none()
            && !text.contains("://")
            && !text.contains("\"killercage\"")
            && let Some(name) = named_in(text)
        {
            self.first = Some((name, number));
            reports.push(Report::Doubt(Cause::Variant(name).at(number)));
        }
        let mut words = text.split(|each: char| !each.is_ascii_alphabetic());
        self.saw_cages |=
            words.any(|word| word.eq_ignore_ascii_case("cage") || word.eq_ignore_ascii_case("cages"));
        if let (Some((name @ "killer", line)), true) = (self.first, self.saw_cages) {
            reports.push(Report::Refusal(Cause::Variant(name).at(line)));
        }
    }

    /// After a name, an empty grid is that variant's, and the first other one gets a remark.
    pub fn correct(&mut self, report: &mut Report) {
        let (Some((name, line)), Report::Grid(sighting)) = (self.first, &mut *report) else { return };
        if sighting.grid == Grid::EMPTY {
            *report = Report::Refusal(Cause::Variant(name).at(line));
        } else if !std::mem::replace(&mut self.is_remarked, true) {
            sighting.remark = Some(|| say!("remark-names-variant"));
        }
    }
}
