//! JSON: finds the grids wherever they are, and tells a puzzle from the solution and the state beside it.

mod cells;
mod value;

use std::ops::Range;

use serde_json::value::RawValue;
use value::{Members, Value, Values};

use super::ReadError;
use super::error::Cause;
use super::finding::{Finding, Format, LineCounter, Quota};
use super::symbol::{is_cell, is_full};
use super::text::Text;

const MAX_DEPTH: usize = 16;

/// Keys that hold an object's puzzle, so that its other grids are not puzzles. An earlier one wins.
const PUZZLE_KEYS: [&str; 14] = [
    "givens",
    "clues",
    "initial",
    "initialboard",
    "initialgrid",
    "original",
    "originalboard",
    "originalgrid",
    "start",
    "puzzle",
    "unsolved",
    "quiz",
    "mission",
    "question",
];
/// Parts of keys that hold something else about a puzzle.
const SEQUEL_KEYS: [&str; 11] = [
    "solution",
    "solved",
    "answer",
    "current",
    "progress",
    "notes",
    "candidates",
    "marks",
    "history",
    "user",
    "player",
];
/// Keys that name an object's puzzle. An earlier one wins.
const NAME_KEYS: [&str; 3] = ["name", "title", "id"];
const VARIANT_KEYS: [(&str, &str); 6] = [
    ("cages", "killer"),
    ("killercage", "killer"),
    ("thermometer", "thermometer"),
    ("thermometers", "thermometer"),
    ("arrows", "arrow"),
    ("diagonal", "diagonal"),
];

/// Whether a line starts like JSON, and not like `[Puzzle]` or `[12] 0030…`.
pub(super) fn opens(line: &str) -> bool {
    match line.split_at_checked(1).map(|(first, rest)| (first, rest.trim_start())) {
        Some(("{", rest)) => rest.is_empty() || rest.starts_with('"'),
        Some(("[", rest)) => {
            let is_list = rest.split(']').next().is_some_and(|items| items.contains(','));
            rest.is_empty()
                || rest.starts_with(['[', '{', '"'])
                || is_list && (is_cell(rest.as_bytes()[0]) || rest.starts_with("null"))
        }
        _ => false,
    }
}

/// Reads the values at the document's start, and gives how many bytes they took.
pub(super) fn read(document: &str, first_line: usize, quota: Quota, findings: &mut Vec<Finding>) -> usize {
    let mut walk =
        Walk { document, lines: LineCounter::new(document, first_line), text: Text::default(), quota };
    if document.trim_start().bytes().take_while(|&byte| byte == b'[').count() > MAX_DEPTH {
        findings.push(too_deep(first_line));
        return document.len();
    }
    let mut end = 0;
    while let rest = document[end..].trim_start()
        && rest.starts_with(['[', '{'])
    {
        match serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>().next() {
            Some(Ok(value)) => end = walk.offset(value.get()) + value.get().len(),
            Some(Err(error)) => {
                // An array in a programming language is no JSON, but reads as rows. One that is cut short must not.
                let line = walk.line(rest) + error.line().saturating_sub(1 + usize::from(error.is_eof()));
                let detail = error.to_string().split(" at line").next().unwrap_or_default().to_owned();
                let fault = Cause::Invalid("JSON", detail).at(line);
                if error.is_eof() || rest.starts_with('{') && end > 0 {
                    findings.append(&mut walk.top(end));
                    findings.push(Finding::Fault(fault));
                    return if error.is_eof() { document.len() } else { end };
                }
                findings.push(Finding::Doubt(fault));
                break;
            }
            None => break,
        }
    }
    // An array on each line is a way to draw rows.
    let mut values = Values(&document[..end]);
    if values.next().is_some_and(cells::is_row) && values.next().is_some() {
        return 0;
    }
    let mut own = walk.top(end);
    let is_ours =
        own.iter().any(|finding| !matches!(finding, Finding::Doubt(_))) || document[end..].trim().is_empty();
    findings.append(&mut own);
    if is_ours { end } else { 0 }
}

fn too_deep(line: usize) -> Finding {
    Finding::Refusal(Cause::Limit(format!("{MAX_DEPTH} levels of nesting")).at(line))
}

struct Walk<'a> {
    document: &'a str,
    lines: LineCounter<'a>,
    text: Text,
    quota: Quota,
}

impl<'a> Walk<'a> {
    fn offset(&self, part: &'a str) -> usize {
        part.as_ptr().addr() - self.document.as_ptr().addr()
    }

    fn line(&mut self, part: &'a str) -> usize {
        self.lines.line_at(self.offset(part))
    }

    /// Reads the values that stand one after another in the document's first `end` bytes.
    fn top(&mut self, end: usize) -> Vec<Finding> {
        let (document, mut findings) = (self.document, Vec::new());
        if let Err(error) = self.items(Values(&document[..end]), document, 0, &mut findings) {
            findings.push(Finding::Refusal(error));
        }
        findings
    }

    fn value(&mut self, json: &'a str, depth: usize, findings: &mut Vec<Finding>) -> Result<(), ReadError> {
        // The shortest thing of interest is a number like 4.3E+78.
        if json.len() < 7 {
            return Ok(());
        }
        let line = self.line(json);
        match Value::open(json) {
            _ if depth > MAX_DEPTH => findings.push(too_deep(line)),
            Value::Members(members) => self.members(members, line, depth, findings)?,
            Value::Items(items) => self.items(items, json, depth, findings)?,
            Value::Text(text) if text.len() >= 16 => {
                self.text.read_value(&text, line, Format::Json, self.quota, findings)?;
            }
            Value::Literal(number) if number.len() > 60 || number.contains('+') => {
                self.text.read_value(number, line, Format::Json, self.quota, findings)?;
            }
            Value::Text(_) | Value::Literal(_) => {}
        }
        self.quota.allow(findings.len(), line)
    }

    fn items(
        &mut self,
        mut items: Values<'a>,
        array: &'a str,
        depth: usize,
        findings: &mut Vec<Finding>,
    ) -> Result<(), ReadError> {
        let first: Vec<_> = items.by_ref().take(cells::MAX_ITEMS + 1).collect();
        findings.push(match cells::grid(&first) {
            Some(Ok(grid)) => Finding::grid(grid, self.line(array), Format::Json),
            Some(Err((cause, item))) => Finding::Fault(cause.at(self.line(item.unwrap_or(array)))),
            None => {
                return first
                    .into_iter()
                    .chain(items)
                    .try_for_each(|item| self.value(item, depth + 1, findings));
            }
        });
        Ok(())
    }

    fn members(
        &mut self,
        members: Members<'a>,
        line: usize,
        depth: usize,
        findings: &mut Vec<Finding>,
    ) -> Result<(), ReadError> {
        let (start, mut groups, mut names) = (findings.len(), Vec::new(), [None; NAME_KEYS.len()]);
        for (key, value) in members {
            if let Some(cause) = other_rules(&key, value) {
                findings.truncate(start);
                findings.push(Finding::Fault(cause.at(line)));
                return Ok(());
            }
            if let Some(rank) = NAME_KEYS.iter().position(|wanted| key == *wanted) {
                names[rank].get_or_insert(value);
            }
            let own = findings.len();
            self.value(value, depth + 1, findings)?;
            if findings[own..].iter().any(|finding| !matches!(finding, Finding::Doubt(_))) {
                groups.push((key, own..findings.len()));
            } else {
                findings.truncate(own);
            }
        }
        let is_sequel =
            |key: &str| SEQUEL_KEYS.iter().any(|part| key.contains(part)) && !key.contains("unsolved");
        let is_solution =
            |own: &[Finding]| own.iter().all(|each| matches!(each, Finding::Grid(one) if is_full(&one.grid)));
        let may_be_puzzle =
            |(key, own): &(String, Range<usize>)| !is_sequel(key) && !is_solution(&findings[own.clone()]);
        if let Some(puzzle) = PUZZLE_KEYS.iter().find(|wanted| groups.iter().any(|(key, _)| key == *wanted)) {
            groups.retain(|(key, _)| key == puzzle);
        } else if groups.iter().any(may_be_puzzle) {
            groups.retain(may_be_puzzle);
        }
        let mut end = start;
        for kept in groups.into_iter().flat_map(|(_, own)| own) {
            findings.swap(end, kept);
            end += 1;
        }
        findings.truncate(end);
        if let [only] = &mut findings[start..] {
            for name in names.into_iter().flatten() {
                match Value::open(name) {
                    Value::Text(name) => only.name(&name),
                    Value::Literal(number) if number != "null" => only.name(number),
                    _ => {}
                }
            }
        }
        Ok(())
    }
}

/// What a member says against reading its object's grid as a classic puzzle in rows.
fn other_rules(key: &str, value: &str) -> Option<Cause> {
    let is_set = value == "true"
        || value.starts_with(['[', '{']) && value.contains(|each: char| each.is_ascii_digit());
    if let Some((_, name)) = VARIANT_KEYS.iter().find(|(variant, _)| is_set && key == *variant) {
        return Some(Cause::Variant(name));
    }
    match value.trim_matches('"') {
        _ if !key.ends_with("type") && !matches!(key, "variant" | "order" | "layout") => None,
        "killer" => Some(Cause::Variant("killer")),
        "jigsaw" => Some(Cause::Variant("jigsaw")),
        "diagonal" => Some(Cause::Variant("diagonal")),
        order @ ("columns" | "boxes" | "blocks") => {
            Some(Cause::Invalid("JSON", format!("its cells are in {order}, not rows")))
        }
        _ => None,
    }
}
