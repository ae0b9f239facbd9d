//! Rows with a group of digits for each cell: forums' pencil-mark grids, and SudoCue's `.sdx`.

use super::{Layout, Row, Runs};
use crate::format::symbol::{is_cell, is_digit};

/// The symbol of a cell that holds candidates, or a digit of the player's.
pub(super) const MARKED: u8 = b'?';

/// The cells of a text that has 9 or 81 groups, some of them marked.
pub(super) fn groups(text: &str) -> Option<Vec<u8>> {
    let words = text.split([' ', '\t', '|', '!', ':', ',', ';']).filter(|word| !word.is_empty());
    let cells: Vec<u8> = words.map(cell).collect::<Option<_>>()?;
    (matches!(cells.len(), 9 | 81) && cells.contains(&MARKED)).then_some(cells)
}

/// A row whose groups carry letters and signs: `u5` for a player's digit, or a forum's `a12`, `*35` and `4-7`.
pub(super) fn decorated(text: &str) -> Option<Row> {
    let is_barred = text.contains('|');
    let is_sdx = text.bytes().all(|byte| byte.is_ascii_digit() || matches!(byte, b'u' | b'U' | b' ' | b'\t'));
    if !is_barred && !is_sdx {
        return None;
    }
    let inside_frame = || groups(text.strip_prefix('|')?.rsplit_once('|')?.0);
    let marks = groups(text).or_else(inside_frame)?;
    Some(Row {
        symbols: text.bytes().filter(u8::is_ascii_digit).collect(),
        layout: if is_barred { Layout::Barred } else { Layout::Bare },
        runs: Runs::singles(marks.len()),
        marks: Some(marks),
        ..Row::default()
    })
}

fn cell(word: &str) -> Option<u8> {
    let digits: Vec<u8> = word.bytes().filter(|&byte| is_digit(byte)).take(10).collect();
    let repeats = (1..digits.len()).any(|index| digits[..index].contains(&digits[index]));
    match (word.as_bytes(), &digits[..]) {
        (&[symbol], _) if is_cell(symbol) => Some(symbol),
        _ if digits.is_empty()
            || repeats
            || word.contains(['0', '.', '_'])
            || word.len() > digits.len() + 4 =>
        {
            None
        }
        ([b'u' | b'U' | b'+', ..], _) => Some(MARKED),
        (_, &[digit]) => Some(digit),
        _ => Some(MARKED),
    }
}

/// The first of nine rows that is a slip, if the rest show that its groups are not what they seem.
pub(super) fn slip(rows: &[Row]) -> Option<(&Row, usize)> {
    let cells = || rows.iter().flat_map(Row::cells);
    let marked = cells().filter(|&&symbol| symbol == MARKED).count();
    let blanks = cells().filter(|&&symbol| symbol != MARKED && !is_digit(symbol)).count();
    let overlong = rows.iter().find(|row| row.marks.is_some() && row.symbols.len() > 9);
    match overlong {
        Some(row) if marked <= 2 && blanks > 9 => Some((row, row.symbols.len())),
        _ if marked == 0 => None,
        _ => rows
            .iter()
            .find(|row| row.runs.count != 9 && row.marks.is_none())
            .map(|row| (row, row.runs.count)),
    }
}
