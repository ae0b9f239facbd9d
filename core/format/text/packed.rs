//! Finds the links of f-puzzles and SudokuPad in a line, and their bare payloads.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use crate::format::error::Cause;
use crate::format::fpuzzles;
use crate::format::report::{Format, Report};

/// What stands before a payload.
const OPENINGS: [&str; 3] = ["load=", "fpuzzles", "fpuz"];
/// What stands before one in SudokuPad's own forms, which are drawings.
const DRAWINGS: [&str; 3] = ["scl", "ctc", "scf"];
const SITES: [&str; 3] = ["f-puzzles.com", "sudokupad.", "crackingthecryptic.com"];
/// A short link has a name of some 10 characters, or a title of several words.
const SHORTEST_PAYLOAD: usize = 60;

/// The line's payloads, each up to the next: one may hold spaces and slashes, and knows its own end.
#[inline]
fn payloads(line: &str) -> Vec<(Payload, String)> {
    if memchr::memchr(b'N', line.as_bytes()).is_none() || !line.contains("N4") {
        return Vec::new();
    }
    let line = decoded(line);
    let starts: Vec<_> =
        line.match_indices("N4").filter_map(|(at, _)| Some((at, kind(&line, at)?))).collect();
    let ends = starts.iter().skip(1).map(|&(at, _)| at).chain([line.len()]);
    let mut all: Vec<_> =
        starts.iter().zip(ends).map(|(&(start, kind), end)| (kind, line[start..end].to_owned())).collect();
    // In markup, a link's label is often the link again, on either side of it.
    all.dedup_by(|later, earlier| {
        let is_markup = earlier.1.contains([']', '>']);
        if is_markup && is_label(&earlier.1, &later.1) {
            std::mem::swap(earlier, later);
        }
        is_markup && is_label(&later.1, &earlier.1)
    });
    all
}

/// Whether one payload is the other again, whole or shortened with an ellipsis.
fn is_label(label: &str, link: &str) -> bool {
    let end = |text: &str| {
        text.find(|each: char| !each.is_ascii_alphanumeric() && !"+/- ".contains(each)).unwrap_or(text.len())
    };
    let (letters, rest) = label.split_at(end(label));
    letters == &link[..end(link)]
        || (rest.starts_with("...") || rest.starts_with('…')) && link.starts_with(letters.trim_end())
}

/// Reads the puzzles of the line's packed links, and says whether there were any.
pub(super) fn read(line: &str, number: usize, reports: &mut Vec<Report>) -> bool {
    let payloads = payloads(line);
    reports.extend(payloads.iter().map(|(kind, payload)| match kind {
        Payload::Puzzle => Report::ruled(fpuzzles::read_packed, payload, number, Format::FPuzzles),
        Payload::Drawing => Report::Doubt(Cause::DrawingLink.at(number)),
    }));
    !payloads.is_empty()
}

/// Whether the line's last payload does not come to its end.
pub(super) fn is_cut(line: &str) -> bool {
    payloads(line)
        .last()
        .is_some_and(|(kind, payload)| matches!(kind, Payload::Puzzle) && fpuzzles::is_cut(payload))
}

pub(super) fn may_go_on(line: &str) -> bool {
    !line.trim().is_empty() && payloads(line).is_empty()
}

/// Where each `+` had become a space, a line may have been broken beside one, or in place of one.
pub(super) fn join(lines: &[&str]) -> Option<(String, usize)> {
    let trimmed: Vec<_> = lines.iter().map(|line| line.trim()).collect();
    [(&trimmed[..], ""), (lines, ""), (&trimmed[..], " ")].into_iter().find_map(|(lines, between)| {
        let is_short = |&count: &usize| is_cut(&lines[..count].join(between));
        let count = (!is_short(&lines.len()))
            .then(|| 1 + Vec::from_iter(1..lines.len()).partition_point(is_short))?;
        Some((lines[..count].join(between), count))
    })
}

/// A link that went through a redirection is encoded twice.
fn decoded(line: &str) -> Cow<'_, str> {
    match percent_decode_str(line).decode_utf8_lossy() {
        Cow::Owned(once) => percent_decode_str(&once).decode_utf8_lossy().into_owned().into(),
        plain => plain,
    }
}

#[derive(Clone, Copy)]
enum Payload {
    Puzzle,
    Drawing,
}

/// What starts at a place in a line, if it is a payload.
fn kind(line: &str, at: usize) -> Option<Payload> {
    let (before, is_usual) = (&line[..at], line[at..].starts_with("N4Ig"));
    let is_word = |start: &str| !start.ends_with(|last: char| last.is_alphanumeric() || last == '+');
    if DRAWINGS.iter().any(|form| before.strip_suffix(form).is_some_and(is_word)) {
        return Some(Payload::Drawing);
    }
    let is_bare = is_usual && is_word(before) && !before.ends_with('/');
    let is_named = OPENINGS.iter().any(|opening| before.strip_suffix(opening).is_some_and(is_word));
    (is_bare || is_named).then_some(Payload::Puzzle)
}

/// Why a link to one of these sites, in which no payload was found, holds no puzzle.
pub(super) fn doubt(line: &str) -> Option<Cause> {
    let (_, rest) = SITES.iter().find_map(|site| line.split_once(site))?;
    let (_, path) = rest.split(' ').next()?.split_once('/').filter(|(_, path)| !path.is_empty())?;
    let id = path.split_once("puzzleid=").map_or(path.trim_start_matches("sudoku/"), |(_, id)| id);
    Some(if DRAWINGS.iter().any(|form| id.starts_with(form)) && id.len() >= SHORTEST_PAYLOAD {
        Cause::DrawingLink
    } else if OPENINGS.iter().any(|opening| id.trim_start_matches('?').starts_with(opening)) {
        Cause::DamagedLink
    } else {
        Cause::ShortLink
    })
}
