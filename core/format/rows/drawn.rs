//! Rows as people and programs draw them: bare, spaced, in boxes, or as arrays in source code.

use super::{Layout, Piece, Row, Runs, pencil_marks};
use crate::format::symbol::{EMPTY, count_digits, is_cell, parse_field, without_placed};

/// Markup that may touch the first and the last row.
const WRAPPERS: [(&str, &str); 4] =
    [("[code]", "[/code]"), ("<pre>", "</pre>"), ("<code>", "</code>"), ("<br>", "<br>")];

fn is_frame(character: char) -> bool {
    " \t|!:+=,;[]{}()\"'`/\\<>&“”‘’".contains(character)
}

pub(super) fn parse(line: &str) -> Piece {
    let line = WRAPPERS.iter().fold(line.trim(), |line, (opening, closing)| {
        line.trim_start_matches(opening).trim_end_matches(closing)
    });
    if is_date(line) {
        return Piece::Text;
    }
    let body = without_label(line);
    if let Some(row) = spaces_as_blanks(body).or_else(|| decimals(body)) {
        return Piece::Row(row);
    }
    if !line.contains(char::is_alphanumeric) && is_rule(line) {
        return Piece::Gap;
    }
    let row =
        inside_frame(body).or_else(|| cells_only(body).filter(|row| body == line || row.cells().len() == 9));
    let row = row.or_else(|| pencil_marks::decorated(body)).or_else(|| before_remark(body));
    row.or_else(|| with_stranger(line)).map_or(Piece::Text, Piece::Row)
}

/// Whether a line without letters or digits cannot be a row of blanks.
fn is_rule(line: &str) -> bool {
    let mut marks = line.chars().filter(|&each| !is_frame(each));
    let is_one_blank = marks
        .next()
        .is_some_and(|first| u8::try_from(first).is_ok_and(is_cell) && marks.all(|each| each == first));
    let is_spaced = line.split(' ').all(|word| word.len() == 1);
    let is_mixed_blanks =
        (line.len() == 9 || is_spaced) && line.bytes().all(|byte| is_cell(byte) || byte == b' ');
    !(is_one_blank || is_mixed_blanks) || line.trim_end_matches(" +").contains(['+', '='])
}

/// Whether a word names a row: `C`, `r3` or `Row 3`.
pub(super) fn is_label(word: &str) -> bool {
    let word = word.trim().to_ascii_lowercase();
    let number = word.strip_prefix("row").or_else(|| word.strip_prefix('r')).unwrap_or("");
    matches!(word.as_bytes(), [b'a'..=b'k']) || matches!(number.trim().as_bytes(), [b'0'..=b'9'])
}

/// The line without a row's name, or the source code before the first row of an array.
fn without_label(line: &str) -> &str {
    let after = |at: usize| line[at..].trim_start_matches([' ', ':']);
    let mut ends = [line.find([':', '|']), line.find(' ')].into_iter().flatten();
    if let Some(end) = ends.find(|&end| is_label(&line[..end])) {
        return after(end);
    }
    let is_name = |name: &str| name.contains(|each: char| each.is_alphabetic() && !matches!(each, 'x' | 'X'));
    let value = line.find('=').unwrap_or(0);
    let array = line[value..].find(['[', '{']).map(|at| value + at).filter(|&at| is_name(&line[..at]));
    array.map_or(line, |at| &line[at..])
}

fn cells_only(text: &str) -> Option<Row> {
    let mut row = Row {
        layout: if text.contains(['|', '!']) { Layout::Barred } else { Layout::Bare },
        ..Row::default()
    };
    let is_list = text.contains(',');
    let words: Vec<_> = text.split(is_frame).filter(|word| !word.is_empty()).collect();
    for word in &words {
        match parse_field(word).filter(|_| is_list) {
            Some(symbol) => row.symbols.push(if symbol == EMPTY { b'0' } else { symbol }),
            None if word.bytes().all(is_cell) => row.symbols.extend(word.bytes()),
            None => return None,
        }
        row.runs.push(if is_list && parse_field(word).is_some() { 1 } else { word.len() });
    }
    if words.len() < row.symbols.len() {
        row.marks = pencil_marks::groups(text);
    }
    let parts_boxes =
        text.split('+').all(|part| matches!(part.bytes().filter(|&byte| is_cell(byte)).count(), 0 | 3));
    if text.contains('+') && !parts_boxes && row.marks.is_none() {
        row.symbols =
            without_placed(&text.bytes().filter(|&byte| is_cell(byte) || byte == b'+').collect::<Vec<_>>());
    }
    row.doubtful = row.marks.is_none() && !row.is_even();
    (!row.symbols.is_empty()).then_some(row)
}

fn is_date(text: &str) -> bool {
    let parts: Vec<_> = text.split(['.', '-', '/']).take(4).collect();
    parts.len() == 3
        && parts.iter().all(|part| matches!(part.parse(), Ok(1..=31 | 2000..=2099)))
        && parts.iter().any(|part| part.len() == 4)
}

/// Nine cells between the outer bars, whatever is written beside them.
fn inside_frame(text: &str) -> Option<Row> {
    let (inside, beside) = text.strip_prefix('|')?.rsplit_once('|')?;
    let row = cells_only(inside).filter(|row| row.cells().len() == 9 && !beside.is_empty());
    row.map(|row| Row { layout: Layout::Barred, ..row })
}

/// Nine cells, and then words.
fn before_remark(text: &str) -> Option<Row> {
    let first_stranger = text.find(|each| !is_frame(each) && !u8::try_from(each).is_ok_and(is_cell))?;
    let row = cells_only(&text[..text[..first_stranger].rfind([' ', '\t'])?])?;
    (row.cells().len() == 9).then_some(Row { doubtful: true, ..row })
}

/// A row with one wrong character, such as the letter O for a zero.
fn with_stranger(text: &str) -> Option<Row> {
    let characters: Vec<_> = text.chars().filter(|&each| !is_frame(each)).take(10).collect();
    let as_cell = |each: char| u8::try_from(each).ok().filter(|&symbol| is_cell(symbol));
    let mut strangers = characters.iter().filter(|&&each| as_cell(each).is_none());
    let first = *strangers.next()?;
    (characters.len() == 9 && strangers.all(|&each| each == first)).then(|| Row {
        symbols: characters.iter().map(|&each| as_cell(each).unwrap_or(b'.')).collect(),
        stranger: Some(first.into()),
        doubtful: true,
        ..Row::default()
    })
}

/// Nine cells as NumPy saves them: `5.000e+00 0.000e+00 …`.
fn decimals(text: &str) -> Option<Row> {
    let cell = |word: &str| {
        parse_field(word).filter(|symbol| word.len() > 2 && symbol.is_ascii_digit() && word.contains('.'))
    };
    let symbols: Vec<u8> = text.split_whitespace().map(cell).collect::<Option<_>>()?;
    (symbols.len() == 9).then(|| Row { symbols, runs: Runs::singles(9), ..Row::default() })
}

/// A row whose blanks are spaces, where the bars tell which cell each digit is in.
fn spaces_as_blanks(text: &str) -> Option<Row> {
    if !text.contains('|') || !text.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b' ' | b'|')) {
        return None;
    }
    let parts: Vec<_> = text.split('|').collect();
    let symbols: Vec<u8> = match parts[..] {
        _ if parts.len() == 9 => parts.iter().map(|part| parse_field(part)).collect::<Option<_>>()?,
        ["", ref cells @ .., ""] if cells.len() == 9 => {
            cells.iter().map(|part| parse_field(part)).collect::<Option<_>>()?
        }
        ["", one, two, three, ""] if one.len() == two.len() && two.len() == three.len() => {
            let places = match one.len() {
                3 => [0, 1, 2],
                5 => [0, 2, 4],
                7 => [1, 3, 5],
                9 => [1, 4, 7],
                _ => return None,
            };
            [one, two, three].iter().flat_map(|part| places.map(|at| part.as_bytes()[at])).collect()
        }
        _ => return None,
    };
    let all_placed = count_digits(&symbols) == count_digits(text.as_bytes());
    all_placed.then(|| Row { symbols, layout: Layout::Barred, runs: Runs::singles(9), ..Row::default() })
}
