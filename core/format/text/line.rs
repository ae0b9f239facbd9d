//! A whole puzzle on one line, among whatever else the line holds: an id, a rating, a solution, a comment.

use std::collections::BTreeSet;
use std::ops::Range;

use super::row::characters;
use super::tally::{are_enough, markup};
use crate::format::cells::{self, Token, is_cell, is_digit, parse_run};
use crate::format::error::Cause;
use crate::format::related::keep_puzzles;
use crate::format::report::{Format, Report, Sighting};
use crate::telling::say;
use crate::{Grid, Puzzle};

/// The shortest run of cells that is taken for a damaged puzzle. Ids and counts have up to 20 digits.
pub(super) const SHORTEST_DAMAGED: usize = 21;
/// The same beside a puzzle, where an id may be a hash.
const SHORTEST_DAMAGED_BESIDE: usize = 72;

type Located = (Range<usize>, Sighting);

/// Reads the line's puzzles, and says whether it had any.
pub(super) fn read(line: &str, number: usize, reports: &mut Vec<Report>) -> bool {
    if line.len() < 81 {
        return false;
    }
    let body = without_comment(line);
    let (mut found, mut others) = (Vec::new(), Vec::new());
    for range in words(body) {
        let word = &body[range.clone()];
        // A bare line of 81 is all cells, as it is in a list.
        let cells = if body.trim().len() == 81 { word } else { without_punctuation(word) };
        let before = &body[..range.start];
        let whole = run(cells, number).map(|sighting| doubting_last_dot(sighting, cells, before));
        match whole.or_else(|| before_full_stop(word, before, number)) {
            Some(sighting) => found.push((range, sighting)),
            None => others.push(range),
        }
    }
    if others.iter().map(Range::len).sum::<usize>() >= 81 {
        spaced(body, &others, number, &mut found);
    }
    let has_puzzle = |found: &[Located]| found.iter().any(|(_, sighting)| !sighting.is_full());
    if !has_puzzle(&found) {
        found.extend(with_any_blank(line, number));
    }
    found.sort_by_key(|(range, _)| range.start);
    let (Some((first, _)), Some((last, _))) = (found.first(), found.last()) else { return false };
    let name = name(&line[..first.start], &line[last.end..]);

    let shortest = if has_puzzle(&found) { SHORTEST_DAMAGED_BESIDE } else { SHORTEST_DAMAGED };
    let starts = [0].into_iter().chain(found.iter().map(|(range, _)| range.end));
    let between = starts.zip(found.iter().map(|(range, _)| range.start).chain([body.len()]));
    let mut fault = between.filter_map(|(start, end)| body.get(start..end)).find_map(|text| {
        let may_be_its_puzzle = || !has_puzzle(&found) && text.len() >= 81 && are_enough(text.chars());
        damage(text, shortest).or_else(|| may_be_its_puzzle().then(|| Cause::Unknown(markup(text))))
    });
    if found.iter().skip(1).any(|(_, sighting)| is_rounded(&sighting.grid)) {
        (found, fault) = (Vec::new(), Some(Cause::Mangled));
    }
    let grids = found.into_iter().map(|(_, sighting)| Report::Grid(sighting));
    let mut record: Vec<_> = grids.chain(fault.map(|cause| Report::Fault(cause.at(number)))).collect();
    if record.len() > 1 {
        keep_puzzles(&mut record);
    }
    if let [Report::Grid(only)] = &mut record[..] {
        only.name(name);
    }
    reports.append(&mut record);
    true
}

/// The line up to its comment. In `No. #12 …` the sign is part of a number, unless a puzzle came before it.
pub(super) fn without_comment(line: &str) -> &str {
    let is_number_sign = |at: usize| at < 81 && line.as_bytes().get(at + 1).is_some_and(u8::is_ascii_digit);
    memchr::memchr_iter(b'#', line.as_bytes()).find(|&at| !is_number_sign(at)).map_or(line, |at| &line[..at])
}

fn words(line: &str) -> impl Iterator<Item = Range<usize>> {
    let in_word = |byte: &u8| is_cell(*byte) | byte.is_ascii_alphabetic() | b"+?@~$%^".contains(byte);
    let (bytes, mut end) = (line.as_bytes(), 0);
    std::iter::from_fn(move || {
        let start = end + bytes[end..].iter().position(in_word)?;
        // Trying 81 cells at once is far quicker than one by one.
        end = start + line.get(start..start + 81).and_then(parse_run).map_or(0, |_| 81);
        end += bytes[end..].iter().take_while(|byte| in_word(byte)).count();
        Some(start..end)
    })
}

/// The grid that one word spells.
fn run(word: &str, number: usize) -> Option<Sighting> {
    let with_signs = || {
        let word = Some(word).filter(|word| word.len() >= 81 && word.bytes().any(is_digit))?;
        cells::read(&characters(word, word.len() == 81), number, Format::Line).ok()
    };
    parse_run(word).map(|grid| Sighting::new(grid, number, Format::Line)).or_else(with_signs)
}

/// A long run without what touches its ends and is neither a digit nor its one blank: a full stop, a dash, a word.
fn without_punctuation(word: &str) -> &str {
    // Only the middle is surely cells. A run of 81 is suspect only if zeros are its blanks.
    let middle = word.get(word.len().max(60) / 2 - 30..word.len() / 2 + 30).filter(|_| word.len() >= 81);
    let middle = middle.filter(|middle| word.len() > 81 || middle.contains('0'));
    middle
        .map_or(word, |middle| word.trim_matches(|end: char| !end.is_ascii_digit() && !middle.contains(end)))
}

/// Where dots are the blanks too, only a sentence has a full stop.
fn before_full_stop(word: &str, before: &str, number: usize) -> Option<Sighting> {
    let sighting = run(word.strip_suffix('.').filter(|_| is_sentence(before))?, number)?;
    Some(Sighting { remark: Some(|| say!("remark-full-stop")), ..sighting })
}

/// A sentence's full stop can stand in for a cell that was lost. That shows only in that the cells make no puzzle.
fn doubting_last_dot(mut sighting: Sighting, cells: &str, before: &str) -> Sighting {
    if cells.ends_with('.') && is_sentence(before) && Puzzle::new(sighting.grid).is_err() {
        sighting.remark = Some(|| say!("remark-last-dot"));
    }
    sighting
}

fn is_sentence(start: &str) -> bool {
    start.split(' ').filter(|word| word.starts_with(char::is_alphabetic)).nth(1).is_some()
}

/// Finds puzzles that are written as words of one length: cells, thirds of rows, rows or bands.
fn spaced(line: &str, words: &[Range<usize>], number: usize, found: &mut Vec<Located>) {
    let is_cells = |word: &Range<usize>| {
        line[word.clone()].bytes().all(|byte| is_cell(byte) || !byte.is_ascii_alphabetic())
    };
    let runs = words.chunk_by(|one, next| one.len() == next.len() && is_cells(one) && is_cells(next));
    // Twice the cells are a puzzle and its solution.
    let is_whole = |width: usize, count: usize| matches!((width, width * count), (1 | 3 | 9 | 27, 81 | 162));
    for words in runs.filter(|words| is_whole(words[0].len(), words.len())) {
        for words in words.chunks(81 / words[0].len()) {
            let cells: String = words.iter().map(|word| &line[word.clone()]).collect();
            let sighting = run(&cells, number).filter(|_| cells != "123456789".repeat(9));
            found.extend(sighting.map(|sighting| (words[0].start..words[words.len() - 1].end, sighting)));
        }
    }
}

/// 81 characters between quotes, commas or the line's ends, with a blank that elsewhere parts words, such as a space.
fn with_any_blank(line: &str, number: usize) -> Option<Located> {
    let part = line.split(['"', '\'', ',', '\t']).find(|part| part.chars().count() == 81)?;
    let cells: Vec<_> = part.split_inclusive(|_| true).collect();
    let (start, one) = (line.find(part)?, cells::read(&cells, number, Format::Line).ok()?);
    (one.is_like_a_puzzle() && !one.is_full() && !one.clashes()).then_some((start..start + part.len(), one))
}

/// What is wrong with a run of at least `shortest` cells in a line.
pub(super) fn damage(line: &str, shortest: usize) -> Option<Cause> {
    words(without_comment(line)).map(|range| without_punctuation(&line[range])).find_map(|word| {
        // A number of about 81 digits, as a spreadsheet shows it: `4.30021E+78`.
        if word.contains('+') && word.parse().is_ok_and(|number: f64| (1e40..1e90).contains(&number)) {
            return Some(Cause::Mangled);
        }
        let is_decimal = word.len() < 40 && word.matches('.').count() == 1;
        let is_run =
            word.len() >= shortest && !is_decimal && word.bytes().filter(|&byte| is_digit(byte)).count() >= 4;
        let cells = is_run.then(|| characters(word, word.contains("++")))?;
        let unknown: BTreeSet<_> = cells.iter().filter(|cell| Token::of(cell) == Token::Other).collect();
        let is_meant = matches!(
            (cells.len(), unknown.len()),
            (144 | 196 | 225 | 256 | 400 | 625, _) | (_, 0) | (60.., 1..=3)
        );
        Some(cells::read(&cells, 0, Format::Line).err().filter(|_| is_meant)?.0)
    })
}

/// Whether it is a solution of which a spreadsheet kept 15 digits.
fn is_rounded(grid: &Grid) -> bool {
    let (kept, lost) = grid.numbers().split_at(15);
    lost.iter().all(|&number| number == 0) && !kept[..14].contains(&0)
}

/// The id before the cells, or else the first field after them that has a letter.
pub(super) fn name<'a>(before: &'a str, after: &'a str) -> &'a str {
    let first_field = |text: &'a str, is_wanted: fn(char) -> bool| {
        let field = text.split([',', ';', '\t', '|']).find(|field| field.contains(is_wanted))?;
        // Tags are no names.
        let margins = [' ', '"', '\'', '#', ':', '=', '[', ']', '{', '}', '/'];
        (!field.contains('<')).then(|| field.trim_matches(margins))
    };
    first_field(before, char::is_alphanumeric).or(first_field(after, char::is_alphabetic)).unwrap_or("")
}
