//! Finds a jigsaw's map of regions: on a line, after its givens or alone, or in rows of letters.

use super::line;
use super::small_line::{MOST_OTHER_CELLS, digits, words};
use crate::format::cells::is_cell;
use crate::format::error::Cause;
use crate::format::jigsaw::{self, SLIPS, is_map, repeats};
use crate::format::report::{Format, Report, Ruled};
use crate::telling::say;

/// Reads a line that has a map, and says whether it had one.
pub(super) fn read(text: &str, number: usize, reports: &mut Vec<Report>) -> bool {
    // The usual line of a data set needs none of the rest.
    if repeats(text.as_bytes(), 1) < 3 {
        return false;
    }
    let body = line::without_comment(text);
    let halves = |(at, word): (usize, &'_ str)| match word.split_at_checked(word.len() / 2) {
        Some((givens, map)) if is_map(map.as_bytes()) && !is_map(word.as_bytes()) => {
            vec![at..at + givens.len(), at + givens.len()..at + word.len()]
        }
        _ => Vec::from_iter(Some(at..at + word.len())),
    };
    let words: Vec<_> = words(body).flat_map(halves).collect();
    let Some(place) = words.iter().find(|&word| is_map(body[word.clone()].as_bytes())) else { return false };
    let map = &body[place.clone()];
    let is_givens = |word: &str| word.len().abs_diff(map.len()) <= SLIPS && word.bytes().all(is_cell);
    let other_cells = |text: &str| text.bytes().filter(u8::is_ascii_digit).count();
    reports.push(match words.iter().find(|&word| word != place && is_givens(&body[word.clone()])) {
        Some(givens) => {
            let name = line::name(&text[..givens.start.min(place.start)], &text[givens.end.max(place.end)..]);
            let both = format!("{} {map}", digits(&body[givens.clone()]));
            Report::Ruled(Ruled::new(jigsaw::read, &both, number, Format::Jigsaw).named(name))
        }
        // Beside a 9×9, so short a word is an id.
        None if map.len() + SLIPS < 81 && body.len() >= 81 => return false,
        None if other_cells(body) - other_cells(map) > MOST_OTHER_CELLS => {
            let why = say!("jigsaw-no-run", cells = map.len());
            Report::Fault(Cause::Invalid("jigsaw", why).at(number))
        }
        None => Report::Regions(map.to_owned(), number),
    });
    true
}

/// Whether a line has about a row of letters of one case, and nothing else but a frame. An `x` is a blank.
pub(super) fn is_row(line: &str) -> bool {
    let is_of = |test: fn(&u8) -> bool| symbols(line).all(|symbol| test(&symbol) && !is_cell(symbol));
    line.len() < 60
        && (is_of(u8::is_ascii_uppercase) || is_of(u8::is_ascii_lowercase))
        && (3..=10).contains(&symbols(line).count())
}

/// Rules and empty lines may stand between the rows.
pub(super) fn may_go_on(line: &str) -> bool {
    is_row(line) || line.chars().all(|each| "-=+| ".contains(each))
}

pub(super) fn join(lines: &[&str]) -> Option<(String, usize)> {
    let (width, mut map) = (symbols(lines.first()?).count(), String::new());
    let rows = lines.iter().zip(1..).filter(|(line, _)| is_row(line)).take(width + 1);
    for ((row, count), side) in rows.zip(1_usize..) {
        map.extend(symbols(row).map(char::from));
        if map.len().abs_diff(side * side) <= SLIPS && is_map(map.as_bytes()) {
            return Some((map, count));
        }
    }
    None
}

fn symbols(line: &str) -> impl Iterator<Item = u8> {
    line.bytes().filter(|byte| !b" \t,;|+\"'[]".contains(byte))
}
