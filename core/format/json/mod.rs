//! JSON: finds the grids wherever they are, and tells a puzzle from the solution and the state beside it.

mod array;
mod own;
mod record;
mod value;

use serde_json::value::RawValue;

use self::value::{Json, Members, Values};
use super::error::{Cause, ReadError};
use super::intake::Intake;
use super::label::Label;
use super::plain::plain;
use super::report::{Format, LineCounter, MAX_POSITIONS, Quota, Report};
use super::ruled::Open;
use super::text::{Text, may_be_a_puzzle};
use crate::telling::say;

const MAX_DEPTH: usize = 16;

/// Whether a line starts like JSON, and not like `[Puzzle]` or `[12] 0030…`.
pub(super) fn opens(line: &str) -> bool {
    match line.split_at_checked(1).map(|(first, rest)| (first, rest.trim_start())) {
        Some(("{", rest)) => rest.is_empty() || rest.starts_with('"'),
        Some(("[", rest)) => {
            let is_list = rest.split(']').next().is_some_and(|items| items.contains(','));
            rest.is_empty() || rest.starts_with(['[', '{', '"']) || is_list
        }
        _ => false,
    }
}

/// How to read a line, if it is one object that holds a puzzle with its rules.
pub(super) fn opener_of_line(line: &str) -> Option<Open> {
    let json =
        serde_json::from_str::<&RawValue>(Some(line).filter(|line| line.starts_with('{'))?).ok()?.get();
    let Json::Members(members) = Json::open(json) else { return None };
    own::opener(json, members)
}

/// Reads the values at the document's start, and gives how many bytes they took.
pub(super) fn read(
    document: &str,
    first_line: usize,
    quota: Quota,
    intake: Intake,
    found: &mut Vec<Report>,
) -> usize {
    let mut walk =
        Walk { document, lines: LineCounter::new(document, first_line), quota, intake, doubt: None };
    if document.trim_start().bytes().take_while(|&byte| byte == b'[').count() > MAX_DEPTH {
        found.push(too_deep(first_line));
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
                let fault = Cause::json(&error).at(line);
                if error.is_eof() || rest.starts_with('{') && end > 0 {
                    found.append(&mut walk.top(end));
                    found.push(Report::Fault(fault));
                    return if error.is_eof() { document.len() } else { end };
                }
                found.push(Report::Doubt(fault));
                break;
            }
            None => break,
        }
    }
    // An array on each line is a way to draw rows.
    let mut values = Values(&document[..end]);
    if values.next().and_then(array::row).is_some_and(|row| row.matches('\t').count() == 8)
        && values.next().is_some()
    {
        return 0;
    }
    let mut own = walk.top(end);
    let is_ours =
        own.iter().any(|report| !matches!(report, Report::Doubt(_))) || document[end..].trim().is_empty();
    found.append(&mut own);
    if is_ours { end } else { 0 }
}

fn too_deep(line: usize) -> Report {
    Report::Refusal(Cause::Limit(say!("limit-nesting", most = MAX_DEPTH)).at(line))
}

struct Walk<'a> {
    document: &'a str,
    lines: LineCounter<'a>,
    quota: Quota,
    intake: Intake,
    /// The first value that has the digits of a puzzle, and gave none.
    doubt: Option<ReadError>,
}

impl<'a> Walk<'a> {
    fn offset(&self, part: &'a str) -> usize {
        part.as_ptr().addr() - self.document.as_ptr().addr()
    }

    fn line(&mut self, part: &'a str) -> usize {
        self.lines.line_at(self.offset(part))
    }

    /// Reads the values that stand one after another in the document's first `end` bytes.
    fn top(&mut self, end: usize) -> Vec<Report> {
        let (document, mut found) = (self.document, Vec::new());
        if let Err(error) = self.items(Values(&document[..end]), document, 0, &mut found) {
            found.push(Report::Refusal(error));
        }
        found.extend(self.doubt.take().map(Report::Doubt));
        found
    }

    fn value(&mut self, json: &'a str, depth: usize, found: &mut Vec<Report>) -> Result<(), ReadError> {
        // The shortest thing of interest is a number like 4.3E+78.
        if json.len() < 7 {
            return Ok(());
        }
        let (line, start) = (self.line(json), found.len());
        match Json::open(json) {
            _ if depth > MAX_DEPTH => found.push(too_deep(line)),
            Json::Members(members) => match own::opener(json, members.clone()) {
                Some(open) => found.push(Report::ruled(open, json, line, Format::Json)),
                None => self.members(members, line, depth, found)?,
            },
            Json::Items(items) => self.items(items, json, depth, found)?,
            Json::Text(text) if text.len() >= 16 => self.text(&[(line, text)], found)?,
            Json::Literal(number) if number.len() > 60 || number.contains('+') => {
                self.text(&[(line, number)], found)?
            }
            Json::Text(_) | Json::Literal(_) => {}
        }
        if found.len() == start && self.doubt.is_none() && may_be_a_puzzle(json) {
            self.doubt = Some(Cause::Unknown(Some("JSON")).at(line));
        }
        self.quota.allow(found.len(), line)
    }

    /// Reads values as one text. All that a value holds counts as being on its line.
    fn text(&self, values: &[(usize, impl AsRef<str>)], found: &mut Vec<Report>) -> Result<(), ReadError> {
        let (mut text, start) = (Text::new(self.intake), found.len());
        for (number, value) in values {
            for line in plain(value.as_ref()).lines() {
                text.read(line, *number, found);
                self.quota.allow(found.len() + text.pending(), *number)?;
                if let Some([.., Report::Grid(last)]) = found.get_mut(MAX_POSITIONS..) {
                    last.position = None;
                }
            }
        }
        text.finish(found);
        found.extract_if(start.., |report| matches!(report, Report::Doubt(_))).for_each(drop);
        for report in &mut found[start..] {
            match report {
                Report::Grid(one) if one.format != Format::PencilMarks => one.format = Format::Json,
                Report::Small(board) => board.format = Format::Json,
                _ => {}
            }
        }
        Ok(())
    }

    fn items(
        &mut self,
        mut items: Values<'a>,
        array: &'a str,
        depth: usize,
        found: &mut Vec<Report>,
    ) -> Result<(), ReadError> {
        if let Some(record) = self.cell_objects(array) {
            found.extend(record);
            return Ok(());
        }
        let first: Vec<_> = items.by_ref().take(array::MAX_ITEMS + 1).collect();
        let rows =
            first.iter().map(|item| Some((self.line(item), array::row(item)?))).collect::<Option<Vec<_>>>();
        let flat =
            || array::line(first.iter().copied()).filter(|_| (16..=array::MAX_ITEMS).contains(&first.len()));
        let rows = rows.filter(|rows| (4..=array::MAX_ITEMS).contains(&rows.len()));
        let Some(rows) = rows.or_else(|| Some(vec![(self.line(array), flat()?)])) else {
            return first.into_iter().chain(items).try_for_each(|item| self.value(item, depth + 1, found));
        };
        self.text(&rows, found)
    }

    /// An array of objects is read as an object of arrays, if that gives a puzzle.
    fn cell_objects(&mut self, array: &'a str) -> Option<Vec<Report>> {
        let (layers, line) = (array::layers(array)?, self.line(array));
        let group = |(key, layer): (&String, &String)| {
            let mut own = Vec::new();
            self.text(&[(line, layer)], &mut own).ok()?;
            own.iter().find_map(Report::sighting).is_some().then(|| (Label::of(key), own))
        };
        let mut record = record::merge(layers.iter().filter_map(group).collect());
        record.retain(|each| each.sighting().is_some_and(|one| one.is_like_a_puzzle()));
        let Report::Grid(puzzle) = record.first_mut()? else { return None };
        puzzle.position().notes = array::marks(array, false).unwrap_or(puzzle.position().notes);
        Some(record)
    }

    fn members(
        &mut self,
        members: Members<'a>,
        line: usize,
        depth: usize,
        found: &mut Vec<Report>,
    ) -> Result<(), ReadError> {
        let (mut groups, mut count) = (Vec::new(), found.len());
        for (key, value) in members.clone() {
            if let Some(cause) = record::other_rules(&key, value) {
                found.push(Report::Fault(cause.at(line)));
                return Ok(());
            }
            let (label, mut own) = (Label::of(&key), Vec::new());
            let may_be_mask = matches!(label, Label::Givens | Label::Blanks);
            match Some(value).filter(|_| may_be_mask).and_then(array::places) {
                Some(mask) => own.push(Report::grid(mask, self.line(value), Format::Json)),
                None => self.value(value, depth + 1, &mut own)?,
            }
            // The boxes or the rows of cells look like a map too. `other_rules` knows the keys of a real one.
            own.retain(|report| !matches!(report, Report::Regions(..)));
            let is_of_cells = || value.len() == 81 + 2 || Json::open(value).items().len() > 72;
            if own.is_empty() && may_be_mask && is_of_cells() {
                own.push(Report::Fault(Cause::Unknown(Some("JSON")).at(self.line(value))));
            }
            own.shrink_to_fit();
            count += own.len();
            self.quota.allow(count, line)?;
            groups.extend((!own.is_empty()).then_some((label, own)));
        }
        let mut record = record::merge(groups);
        record::describe(members, &mut record);
        found.append(&mut record);
        Ok(())
    }
}
