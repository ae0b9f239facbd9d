//! A killer as forums write it: `3x3::k:`, and for each cell its cage's sum times 256 plus a number for the cage.

use crate::format::error::Cause;
use crate::format::jigsaw::parts;
use crate::format::report::{Format, Report};
use crate::format::ruled::Opened;
use crate::rules::{Cage, Description, Everywhere, Rule};
use crate::telling::say;
use crate::{Grid, Size};

const PLAIN: &str = "3x3::k:";
const WITH_DIAGONALS: &str = "3x3:d:k:";

/// The line's killers, each up to the next.
fn codes(line: &str) -> Vec<&str> {
    let is_start = |&at: &usize| line[at..].starts_with(PLAIN) || line[at..].starts_with(WITH_DIAGONALS);
    let colons = memchr::memchr_iter(b':', line.as_bytes());
    let starts = colons.filter_map(|at| at.checked_sub(3)).filter(|&at| line.is_char_boundary(at));
    let starts: Vec<_> = starts.filter(is_start).collect();
    let ends = starts.iter().skip(1).copied().chain([line.len()]);
    starts.iter().zip(ends).map(|(&start, end)| &line[start..end]).collect()
}

/// Reads the line's killers, and says whether it had any.
pub(super) fn read(line: &str, number: usize, reports: &mut Vec<Report>) -> bool {
    let codes = codes(line);
    reports.extend(codes.iter().map(|code| Report::ruled(open, code, number, Format::Killer)));
    !codes.is_empty()
}

/// Whether the line's last killer lacks some of its numbers.
pub(super) fn is_cut(line: &str) -> bool {
    codes(line).last().is_some_and(|code| numbers(code).len() < 81)
}

pub(super) fn may_go_on(line: &str) -> bool {
    line.trim_start().starts_with(|first| matches!(first, '0'..='9' | ':')) && codes(line).is_empty()
}

pub(super) fn join(lines: &[&str]) -> Option<(String, usize)> {
    let count =
        1 + Vec::from_iter(1..=lines.len()).partition_point(|&count| is_cut(&lines[..count].concat()));
    Some((lines.get(..count)?.concat(), count))
}

/// The numbers that are known to be whole: each has its colon, or is the last and of a cage that was met before.
fn numbers(code: &str) -> Vec<u16> {
    let (_, cells) = code.split_once("k:").unwrap_or_default();
    let mut numbers = Vec::new();
    for field in cells.split_inclusive(':') {
        // Forums break a long word with spaces.
        let whole = field.strip_suffix(':').and_then(|digits| digits.replace(' ', "").parse::<u16>().ok());
        let last = || {
            field
                .split_whitespace()
                .next()?
                .parse()
                .ok()
                .filter(|last| numbers.len() == 80 && *last > 255 && numbers.contains(last))
        };
        let Some(number) = whole.or_else(last) else { break };
        numbers.push(number);
    }
    numbers
}

fn open(text: &str) -> Result<Opened, Cause> {
    let numbers = numbers(text);
    if numbers.len() != 81 {
        let why = say!("killer-length", count = numbers.len());
        return Err(Cause::Invalid("killer", why));
    }
    let mut description = Description::plain(Size::NINE);
    if text.starts_with(WITH_DIAGONALS) {
        description.rules = vec![Rule::RisingDiagonal(Everywhere {}), Rule::FallingDiagonal(Everywhere {})];
    }
    description.rules.extend(parts(&numbers, Size::NINE).into_iter().filter_map(|cells| {
        let sum = numbers[cells.first()?.index()] / 256;
        (sum > 0).then_some(Rule::Cage(Cage { cells, sum: Some(sum) }))
    }));
    Opened::new(Grid::EMPTY, description)
}
