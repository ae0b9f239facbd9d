//! What a token stands for, and the one way in which 81 of them become a grid, whatever format they were cut from.

use super::error::Cause;
use super::report::{Format, Sighting};
use crate::{Cell, Digit, DigitSet, Grid};

/// An unknown token is the blank only if it stands this often. A few are slips in a full grid.
const FEWEST_ODD_BLANKS: usize = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    Digit(Digit),
    Blank,
    /// A player's digit, written `+5` or `u5`.
    Entered(Digit),
    /// Several digits, each of them once.
    Group,
    Other,
}

/// Whether a character stands for a cell: a digit, or a blank that needs no other cell to tell it.
pub(super) const fn is_cell(symbol: u8) -> bool {
    // No short circuits, so that a loop over a line becomes vector code.
    (symbol.wrapping_sub(b'0') < 10)
        | (symbol == b'.')
        | (symbol == b'_')
        | (symbol == b'-')
        | (symbol == b'*')
        | (symbol | 0x20 == b'x')
}

pub(super) const fn is_digit(symbol: u8) -> bool {
    symbol.wrapping_sub(b'1') < 9
}

/// The digits that a text has, whatever stands between them.
pub(super) fn digits_in(text: &str) -> DigitSet {
    text.bytes().filter_map(digit).collect()
}

fn digit(symbol: u8) -> Option<Digit> {
    Digit::try_from(symbol.wrapping_sub(b'0')).ok()
}

/// A field without the quotes that spreadsheets and programming languages put around it.
pub(super) fn unquote(field: &str) -> &str {
    field.trim_matches([' ', '\t', '"', '\'', '=', '|'])
}

/// The grid that a run of exactly 81 cells spells. 81 dashes are a rule, and no grid.
#[inline]
pub(super) fn parse_run(run: &str) -> Option<Grid> {
    let run: &[u8; 81] = run.as_bytes().try_into().ok()?;
    let all_cells = run.iter().fold(true, |all, &symbol| all & is_cell(symbol));
    let is_rule = || !matches!(run[0], b'.' | b'0') && !run.iter().any(|&symbol| is_digit(symbol));
    let numbers = || run.map(|symbol| if is_digit(symbol) { symbol - b'0' } else { 0 });
    (all_cells && !is_rule()).then(|| Grid::from_numbers(numbers()))
}

impl Token {
    pub fn of(text: &str) -> Self {
        let number = |symbol| digit(symbol).map_or(Self::Blank, Self::Digit);
        match text.as_bytes() {
            &[symbol] if is_cell(symbol) => number(symbol),
            [] | b"null" | b"NULL" | b"None" | b"nil" | b"nan" | b"NaN" | b"NA" => Self::Blank,
            // Truth values make a mask.
            b"false" | b"False" | b"FALSE" => Self::Blank,
            b"true" | b"True" | b"TRUE" => number(b'1'),
            &[b'+' | b'u' | b'U', symbol] => digit(symbol).map_or(Self::Other, Self::Entered),
            &[symbol @ b'0'..=b'9', b'.' | b',' | b'e' | b'E', ..] if is_whole_number(text) => number(symbol),
            _ if digits_in(text).len() == text.len() => Self::Group,
            _ => Self::Other,
        }
    }

    pub fn is_digit(self) -> bool {
        matches!(self, Self::Digit(_) | Self::Entered(_))
    }
}

/// As in `5.0`, `5,00`, NumPy's `5.` and `5e+00`.
fn is_whole_number(text: &str) -> bool {
    text.replacen(',', ".", 1).parse() == Ok(f64::from(text.as_bytes()[0] - b'0'))
}

/// The grid of 81 tokens, or what is wrong and with which of them.
pub(super) fn read(texts: &[&str], line: usize, format: Format) -> Result<Sighting, (Cause, usize)> {
    let texts: &[&str; 81] = texts.try_into().map_err(|_| (Cause::PuzzleLength(texts.len()), 0))?;
    let tokens = texts.map(Token::of);
    let count = |wanted| tokens.iter().filter(|&&token| token == wanted).count();
    let (groups, blanks) = (count(Token::Group), count(Token::Blank));
    let times = |text: &&str| texts.iter().filter(|other| *other == text).count();
    let others = texts.iter().zip(tokens).filter(|&(_, token)| token == Token::Other).map(|(text, _)| text);
    let blank =
        others.max_by_key(|text| times(text)).filter(|text| times(text) >= FEWEST_ODD_BLANKS && blanks < 9);
    // Among blanks, a group or two are cells that ran together.
    let has_candidates = groups > 2 || groups > 0 && blanks <= 9 && blank.is_none();

    let (mut givens, mut values, mut candidates) = (Grid::EMPTY, Grid::EMPTY, [DigitSet::EMPTY; 81]);
    for cell in Cell::all() {
        let (text, digits) = (texts[cell], digits_in(texts[cell]));
        match tokens[cell] {
            Token::Digit(digit) => givens.set(cell, Some(digit)),
            Token::Entered(digit) if blank.is_none() => values.set(cell, Some(digit)),
            Token::Blank if blank.is_none() => {}
            Token::Other if blank == Some(&text) => {}
            // Forums mark groups with letters and signs, as in `*35` or `4-7`.
            Token::Group | Token::Other if has_candidates && is_marked_group(text) => match digits.len() {
                1 => givens.set(cell, digits.first()),
                _ => candidates[cell] = digits,
            },
            _ => return Err((Cause::NotACell(text.chars().take(20).collect()), cell.index())),
        }
        values.set(cell, givens.get(cell).or(values.get(cell)));
    }
    let mut sighting = Sighting::new(givens, line, if has_candidates { Format::PencilMarks } else { format });
    if values != givens || has_candidates {
        sighting.position().values = values;
        sighting.set_candidates(&candidates);
    }
    Ok(sighting)
}

pub(super) fn is_marked_group(text: &str) -> bool {
    let written = text.bytes().filter(u8::is_ascii_digit).count();
    written > 0 && written == digits_in(text).len() && text.len() <= written + 4
}
