//! A board smaller than 9×9 on one line.

use super::line;
use super::row::{TextRow, characters};
use crate::Size;
use crate::format::cells::{Token, is_cell, is_digit, unquote};
use crate::format::error::Cause;
use crate::format::report::{Format, Report, Ruled};
use crate::format::small::{self, size_of};
use crate::telling::say;

/// An id and a rating have no more digits than this. With more, the line is a 9×9 that came apart.
pub(super) const MOST_OTHER_CELLS: usize = 12;
/// A board, its solution and a long name take less.
const LONGEST_LINE: usize = 400;
/// In a list, a line that has this many cells more or fewer than the others was meant as one of them.
const NEAR: usize = 3;

/// What some lines come to, one by one. A line that is no small board comes to `None`.
pub(super) type Claims = Vec<Option<Vec<Report>>>;

/// Tells small boards from the pieces of a 9×9 that is wrapped or cut short.
#[derive(Default)]
pub(super) struct SmallLines {
    /// The size of the latest one.
    list: Option<Size>,
    /// The text has a 9×9 on a line.
    pub is_beside_nine: bool,
}

impl SmallLines {
    /// Reads lines that stand together, and of which no 9×9 could be made.
    pub fn read(&mut self, rows: &[&TextRow]) -> Claims {
        let sizes: Vec<_> = rows.iter().filter_map(|row| likely_size(row)).collect();
        let long = rows.iter().filter(|row| row.width + NEAR >= 16).count();
        let may_be_wrapped = (72..=90).contains(&rows.iter().map(|row| row.width).sum::<usize>());
        let is_list = match sizes[..] {
            _ if self.list.is_some() && (long <= 1 || !may_be_wrapped) => true,
            [] => false,
            // The start of a 9×9 is a good 4×4 once in some hundreds of times.
            [size] if self.is_beside_nine && size.get() <= 5 => false,
            _ if may_be_wrapped => 2 * sizes.len() > rows.len(),
            _ => 2 * sizes.len() >= long,
        };
        self.list = sizes.first().copied().filter(|_| is_list).or(self.list);
        rows.iter().map(|row| is_list.then(|| self.read_one(row))?).collect()
    }

    fn read_one(&mut self, row: &TextRow) -> Option<Vec<Report>> {
        self.list = likely_size(row).or(self.list);
        let (size, boards) = (self.list?, boards(row));
        if boards.first().is_some_and(|board| board.text.len() == size.cells().len()) {
            return Some(boards.into_iter().map(Report::Small).collect());
        }
        let is_run = |word: &&str| {
            word.bytes().filter(|&byte| is_cell(byte)).count() + NEAR >= word.len()
                && word.bytes().any(is_digit)
        };
        let runs = words(&row.text).map(|(_, word)| word).filter(is_run).map(str::len);
        let mut widths = runs.chain((!row.is_text && row.has_digit()).then_some(row.width));
        let why = match widths.find(|width| width.abs_diff(size.cells().len()) <= NEAR)? {
            cells if cells == size.cells().len() => say!("small-not-a-cell"),
            cells => say!("cell-count", cells, due = size.cells().len()),
        };
        Some(vec![Report::Fault(Cause::NotSmall(size.get(), why).at(row.line))])
    }
}

/// The size of the line's board, if it may have one solution.
pub(super) fn likely_size(row: &TextRow) -> Option<Size> {
    small::likely_size(&boards(row).first()?.text)
}

/// The words of a line that are as many cells as a small board has, or else all its cells if they are.
fn boards(row: &TextRow) -> Vec<Ruled> {
    let (text, body) = (&*row.text, line::without_comment(&row.text));
    if !(16..=LONGEST_LINE).contains(&body.len()) || row.fits && row.width == 9 {
        return Vec::new();
    }
    let is_board =
        |cells: &str| cells.len() < 81 && size_of(cells.len()).is_some() && cells.bytes().any(is_digit);
    let board = |digits: &str| Ruled::new(small::read_line, digits, row.line, Format::Line);
    let runs: Vec<_> = words(body).filter(|(_, word)| is_board(word) && word.bytes().all(is_cell)).collect();
    if let (Some(&(start, first)), Some(&(at, last))) = (runs.first(), runs.last()) {
        let cells = |text: &str| text.bytes().filter(|&byte| byte.is_ascii_digit() || byte == b'.').count();
        let others = cells(body) - runs.iter().map(|(_, run)| cells(run)).sum::<usize>();
        if others > MOST_OTHER_CELLS || runs.iter().any(|(_, run)| run.len() != first.len()) {
            return Vec::new();
        }
        // A full one beside a puzzle is its solution.
        let mut runs: Vec<_> = runs.iter().map(|(_, run)| digits(run)).collect();
        if runs.iter().any(|run| run.contains('0')) {
            runs.retain(|run| run.contains('0'));
        }
        let name = line::name(&text[..start], &text[at + last.len()..]);
        return runs.iter().map(|run| board(run).named(name)).collect();
    }
    let inside = body.trim_matches([' ', '[', ']', '{', '}', '(', ')']);
    let fields = ['\t', ';', ','].into_iter().map(|sign| inside.split(sign).map(unquote).collect::<Vec<_>>());
    let cuts = fields.chain(std::iter::once_with(|| characters(body, false)));
    cuts.filter_map(spelt).find(|digits| is_board(digits)).map(|digits| board(&digits)).into_iter().collect()
}

/// The words of a line, each with its place.
pub(super) fn words(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let words = line.split([' ', '\t', ',', ';', ':', '|', '"', '\'']).filter(|word| !word.is_empty());
    words.map(move |word| (word.as_ptr().addr() - line.as_ptr().addr(), word))
}

/// A run of cells, with 0 for a blank.
pub(super) fn digits(run: &str) -> String {
    run.replace(|each: char| !each.is_ascii_digit(), "0")
}

/// The same of tokens, if each is a digit or a blank.
pub(super) fn spelt<'a>(tokens: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let digit = |token| match Token::of(token) {
        Token::Digit(digit) => Some(char::from(b'0' + u8::from(digit))),
        token => (token == Token::Blank).then_some('0'),
    };
    tokens.into_iter().map(digit).collect()
}
