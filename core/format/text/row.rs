//! Cuts a line into cells: as fields, as words and as characters. The cut that comes nearest to nine cells wins.

use crate::format::cells::{Token, is_cell, is_digit, is_marked_group, unquote};
use crate::format::report::FEWEST_GIVENS;

/// Between these, an empty field is a blank. The comma comes late because it may be a decimal sign between the others.
const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];
const SEPARATORS: [char; 8] = [' ', '\t', '|', '!', ':', ',', ';', '&'];
const BRACKETS: [char; 8] = ['[', ']', '{', '}', '(', ')', '<', '>'];

/// A line, or the part of one that is a row.
#[derive(Clone, Default)]
pub(super) struct TextRow {
    pub line: usize,
    pub text: Box<str>,
    /// The cells as they were written, each with a line end after it.
    pub cells: String,
    pub width: usize,
    pub is_sheet: bool,
    /// It has as many cells as a row or a grid, or is of a sheet, whose margins only show in all of its rows.
    pub fits: bool,
    /// It could as well be a few numbers, or a sentence that holds one.
    pub is_doubtful: bool,
    /// It has too much that is no cell.
    pub is_text: bool,
    pub after_gap: bool,
}

impl TextRow {
    fn new(cells: Vec<&str>, is_sheet: bool) -> Self {
        let has_candidates = cells.iter().any(|cell| cell.len() > 1 && Token::of(cell) == Token::Group);
        let is_known =
            |cell: &str| has_candidates && is_marked_group(cell) || matches!(cell.parse(), Ok(10..=25));
        let mut unknown = Vec::new();
        for &cell in &cells {
            if unknown.len() < 3
                && Token::of(cell) == Token::Other
                && !unknown.contains(&cell)
                && !is_known(cell)
            {
                unknown.push(cell);
            }
        }
        // In about a row or a grid, the blank and a slip may be unknown words.
        let is_text = unknown.len() > if matches!(cells.len(), 7..=13 | 60..) { 2 } else { 0 };
        let has_margins =
            cells.len() >= 7 && cells.contains(&"") && unknown.iter().all(|cell| !cell.contains(','));
        let fits = !is_text && (matches!(cells.len(), 9 | 81) || has_margins);
        Self { is_sheet, fits, is_text, ..Self::default() }.with(cells)
    }

    /// The same line with other cells.
    pub fn with<'a>(&self, cells: impl IntoIterator<Item = &'a str>) -> Self {
        let mut joined = String::with_capacity(18);
        let width = cells.into_iter().map(|cell| joined.extend([cell, "\n"])).count();
        Self { width, cells: joined, text: self.text.clone(), ..*self }
    }

    pub fn cells(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        self.cells.split_terminator('\n')
    }

    pub fn has_digit(&self) -> bool {
        self.cells().any(|cell| !matches!(Token::of(cell), Token::Blank | Token::Other))
    }

    /// Whether it could be the numbers of the columns.
    pub fn counts_up(&self) -> bool {
        let written = || self.cells().flat_map(str::bytes);
        written().eq(b'1'..=b'9') || written().eq(b'0'..=b'8')
    }

    /// Whether it is as wide as a row with a slip or two.
    pub fn is_near(&self) -> bool {
        (7..=11).contains(&self.width)
    }
}

/// The rows of a line: one, unless it has several lists in brackets. What stands around those is a language's own words.
pub(super) fn cut(line: &str, number: usize) -> Vec<TextRow> {
    // Between bars, brackets mark candidates.
    let has_lists = line.contains(BRACKETS) && (line.contains(',') || !line.contains('|'));
    let lists = line.split(BRACKETS).filter(|part| has_lists && part.len() >= 8);
    let is_row =
        |row: &TextRow| (row.fits || row.is_sheet && row.width == 10 && !row.is_text) && !row.is_doubtful;
    let mut rows: Vec<_> = lists.map(trimmed).filter(is_row).collect();
    if rows.is_empty() {
        rows.push(trimmed(line));
    }
    rows.iter_mut().for_each(|row| row.line = number);
    rows[0].text = line.into();
    rows
}

/// Whether the lists in a line's brackets have more cells than one grid.
pub(super) fn has_several_grids(line: &str) -> bool {
    let has_lists = line.len() > 162 && memchr::memchr3_iter(b'[', b'{', b'(', line.as_bytes()).count() >= 2;
    has_lists
        && matches!(&cut(line, 0)[..], rows @ [_, _, ..] if rows.iter().map(|row| row.width).sum::<usize>() > 81)
}

/// The text of a comment. A sign that is the first of nine cells, as in `#N/A`, starts none.
pub(super) fn comment(line: &str) -> Option<&str> {
    let comment = line.strip_prefix('#').or_else(|| line.strip_prefix("//"))?;
    let row = best(line);
    let is_sign = |cell: &str| {
        cell.starts_with('#') && !cell.ends_with(|last: char| last.is_ascii_digit() || last == '.')
    };
    (!(row.fits && row.cells().next().is_some_and(is_sign))).then_some(comment)
}

/// If need be, without a closing full stop, a remark outside the frame, or other words.
fn trimmed(text: &str) -> TextRow {
    let whole = best(text);
    let without_stop = text.trim_end().strip_suffix('.').filter(|rest| !rest.contains('.')).map(best);
    let in_frame = || Some(best(text.trim().strip_prefix('|')?.rsplit_once('|')?.0));
    let is_nine = |row: &TextRow| row.fits && row.width == 9;
    match without_stop.filter(is_nine) {
        _ if is_date(text.trim()) => TextRow { is_text: true, ..TextRow::default() },
        None if !whole.fits => in_frame().filter(is_nine).or_else(|| among_words(text)).unwrap_or(whole),
        without_stop => without_stop.unwrap_or(whole),
    }
}

fn best(text: &str) -> TextRow {
    let distance = |row: &TextRow| match row.is_text {
        // It may yet be a row of letters, one to a cell.
        true => (1 + u8::from(row.cells().any(|cell| cell.len() > 2)), 0),
        false => (0, row.width.abs_diff(9)),
    };
    let mut others = Vec::new();
    for row in cuts(text) {
        if row.fits {
            return row;
        }
        others.push(row);
    }
    others.into_iter().min_by_key(distance).unwrap_or_default()
}

fn cuts(text: &str) -> impl Iterator<Item = TextRow> {
    let in_frame = text.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    let in_frame = in_frame.filter(|_| text.matches('|').count() != 8).unwrap_or(text);
    let without_label = |field| unquote(str::rsplit(field, ": ").next().unwrap_or(field));
    let fields = move |delimiter| TextRow::new(in_frame.split(delimiter).map(without_label).collect(), true);
    let words =
        || text.split(SEPARATORS).map(|word| word.trim_matches(is_quote)).filter(|word| !word.is_empty());
    let by_character = move |plus_is_blank| {
        let row = TextRow::new(characters(text, plus_is_blank), false);
        let is_doubtful = row.fits && words().map(str::len).min() != words().map(str::len).max();
        TextRow { fits: row.fits && row.width == 9, is_doubtful, ..row }
    };
    (DELIMITERS.into_iter().filter(|&delimiter| text.contains(delimiter)).map(fields))
        .chain(std::iter::once_with(move || TextRow::new(words().collect(), false)))
        .chain([false, true].into_iter().filter(|&plus| !plus || text.contains('+')).map(by_character))
}

/// Nine cells in words of one length, beside other words that have too few digits to be the rest of a puzzle.
fn among_words(text: &str) -> Option<TextRow> {
    let words: Vec<_> = text.split(is_frame).filter(|word| !word.is_empty()).collect();
    let is_cells =
        |word: &&str| word.bytes().all(is_cell) && (word.len() == 1 || !Token::of(word).is_digit());
    let mut runs = words.chunk_by(|one, next| one.len() == next.len() && is_cells(one) && is_cells(next));
    let run = runs.find(|run| is_cells(&run[0]) && run.len() * run[0].len() == 9)?.concat();
    (!words.iter().all(is_cells) && text.bytes().filter(|&byte| is_digit(byte)).count() < FEWEST_GIVENS)
        .then(|| TextRow { is_doubtful: true, ..TextRow::new(characters(&run, false), false) })
}

fn is_quote(character: char) -> bool {
    BRACKETS.contains(&character) || "=\"'`/\\".contains(character)
}

fn is_frame(character: char) -> bool {
    SEPARATORS.contains(&character) || is_quote(character) || character == '+'
}

/// A `+` is a blank if asked, or else parts the boxes, or else marks a player's digit.
pub(super) fn characters(text: &str, plus_is_blank: bool) -> Vec<&str> {
    let count = |part: &str| part.bytes().filter(|&byte| is_cell(byte)).count();
    let plus_marks = !plus_is_blank && !text.split('+').all(|part| matches!(count(part), 0 | 3 | 9));
    let cell = |(at, each): (usize, char)| {
        let is_entered = plus_marks && text[..at].ends_with('+') && matches!(each, '1'..='9');
        &text[at - usize::from(is_entered)..at + each.len_utf8()]
    };
    text.char_indices()
        .filter(|&(_, each)| !is_frame(each) || plus_is_blank && each == '+')
        .map(cell)
        .collect()
}

fn is_date(text: &str) -> bool {
    let parts: Vec<_> = text.split(['.', '-', '/']).take(4).collect();
    parts.len() == 3
        && parts.iter().all(|part| matches!(part.parse(), Ok(1..=31 | 2000..=2099)))
        && parts.iter().any(|part| part.len() == 4)
}
