//! Links that carry a puzzle: 81 cells anywhere, or the packed forms of Sudoku Exchange and SudokuWiki.

use percent_encoding::percent_decode_str;

use super::{line, variant};
use crate::format::cells::parse_run;
use crate::format::error::Cause;
use crate::format::related::keep_puzzles;
use crate::format::report::{Format, Report, Sighting};
use crate::{Cell, Digit, DigitSet, Grid};

fn links(line: &str) -> impl Iterator<Item = &str> {
    let is_link = |word: &&str| word.contains("://") || word.contains('?') && word.contains(['=', '/']);
    line.split([' ', '\t', '"', '<', '>', '(', ')', '[', ']']).filter(is_link)
}

/// Reads the puzzles of the line's links, and says whether there were any.
pub(super) fn read(line: &str, number: usize, reports: &mut Vec<Report>) -> bool {
    if memchr::memchr2(b'/', b'?', line.as_bytes()).is_none() {
        return false;
    }
    // A link beside a puzzle is that puzzle's source.
    if line.split([' ', '\t', ',', ';']).next().is_some_and(|first| parse_run(first).is_some()) {
        return false;
    }
    let mut own = Vec::new();
    for link in links(line) {
        let link = percent_decode_str(link).decode_utf8_lossy();
        let start = own.len();
        read_link(&link, number, &mut own);
        if own.len() > start
            && let Some(name) = variant_in(&link)
        {
            own.truncate(start);
            own.push(Report::Fault(Cause::Variant(name).at(number)));
        }
    }
    keep_puzzles(&mut own);
    for report in &mut own {
        if let Report::Grid(sighting) = report {
            (sighting.format, sighting.name) = (Format::Link, None);
        }
    }
    let any = !own.is_empty();
    reports.append(&mut own);
    any
}

fn read_link(link: &str, number: usize, reports: &mut Vec<Report>) {
    let parts = || link.split(['?', '&', '#', '/', ';']);
    let value_of = |key| parts().find_map(|part: &str| part.strip_prefix(key));
    if let Some(pairs) = value_of("bd=S9B") {
        return reports.push(Report::of(unpack_sudokuwiki(pairs, number), number));
    }
    if line::read(&link.replace(['?', '#', '+'], " "), number, reports) {
        return;
    }
    // A path may join the cells to a word or an extension, as in `/sudoku-0030….html`.
    let mut numbers = link.split(|each: char| !each.is_ascii_digit());
    if let Some(grid) = numbers.find_map(parse_run) {
        return reports.push(Report::grid(grid, number, Format::Link));
    }
    let Some(cells) = value_of("s=").and_then(unpack_sudoku_exchange) else { return };
    // Any site's `s` may unpack to 81 cells by chance, but hardly to cells that do not clash.
    let is_sudoku_site = link.to_ascii_lowercase().contains("sudoku") && cells.len() > 60;
    match parse_run(&cells) {
        Some(grid) if is_sudoku_site || grid.conflicts().is_empty() => {
            reports.push(Report::grid(grid, number, Format::Link))
        }
        None if is_sudoku_site => reports.push(Report::Fault(Cause::PuzzleLength(cells.len()).at(number))),
        _ => {}
    }
}

/// Each character is a number n, which stands for the digit n mod 10 and then n div 10 blanks.
fn unpack_sudoku_exchange(packed: &str) -> Option<String> {
    let cells = |character: char| {
        let number = character.to_digit(36)? as usize + if character.is_ascii_lowercase() { 26 } else { 0 };
        (number < 60).then(|| format!("{}{}", number % 10, "0".repeat(number / 10)))
    };
    packed.trim_end_matches(['.', ',']).chars().map(cells).collect()
}

/// Each cell is a number in two base-36 characters: a given, or 9 more than a player's digit, or 18 more than a mask of candidates.
fn unpack_sudokuwiki(packed: &str, number: usize) -> Result<Sighting, Cause> {
    let digits: Vec<_> = packed.chars().map_while(|each| each.to_digit(36)).collect();
    let pairs: &[[u32; 2]; 81] =
        digits.as_chunks().0.try_into().map_err(|_| Cause::PuzzleLength(digits.len() / 2))?;
    let (mut sighting, mut candidates) =
        (Sighting::new(Grid::EMPTY, number, Format::Link), [DigitSet::EMPTY; 81]);
    for (cell, code) in Cell::all().zip(pairs.map(|[high, low]| (36 * high + low) as u16)) {
        let digit = |number: u16| Digit::try_from(u8::try_from(number).ok()?).ok();
        sighting.position().values.set(cell, digit(code).or(digit(code.saturating_sub(9))));
        sighting.grid.set(cell, digit(code));
        candidates[cell] = DigitSet::try_from(code.saturating_sub(18)).unwrap_or_default();
    }
    sighting.set_candidates(&candidates);
    Ok(sighting)
}

/// The variant that a link's path names. Its host does not count: such sites have classic puzzles too.
fn variant_in(link: &str) -> Option<&'static str> {
    let address = link.split_once("://").map_or(link, |(_, address)| address);
    variant::named_in(address.split('?').next()?.split_once('/')?.1)
}

/// Explains a text whose only content is a link that holds no puzzle.
pub(super) fn doubt(line: &str) -> Option<Cause> {
    Some(variant_in(links(line).next()?).map_or(Cause::BareLink, Cause::Variant))
}
