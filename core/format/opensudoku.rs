//! OpenSudoku's XML: collections of puzzles, and backups of games in progress.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::error::Cause;
use super::finding::{Finding, Format, LineCounter, Quota};
use super::symbol::{is_cell, to_grid};
use crate::Grid;

const MAX_DEPTH: usize = 32;

/// Whether a line starts like XML.
pub(super) fn opens(line: &str) -> bool {
    line.strip_prefix('<')
        .is_some_and(|rest| rest.starts_with(|next: char| next.is_ascii_alphabetic() || "?!".contains(next)))
}

/// Reads the games, and gives how many bytes were OpenSudoku's: none, for other markup.
pub(super) fn read(document: &str, first_line: usize, quota: Quota, findings: &mut Vec<Finding>) -> usize {
    let mut reader = Reader::from_str(document);
    reader.config_mut().allow_dangling_amp = true;
    let mut lines = LineCounter::new(document, first_line);
    let (mut depth, mut is_ours, mut is_collection) = (0_usize, false, false);
    loop {
        let line = lines.line_at(reader.buffer_position() as usize);
        let event = reader.read_event();
        match &event {
            Ok(Event::Start(element) | Event::Empty(element)) => {
                depth += usize::from(matches!(event, Ok(Event::Start(_))));
                if depth > MAX_DEPTH {
                    findings.push(Finding::Refusal(
                        Cause::Limit(format!("{MAX_DEPTH} levels of nesting")).at(line),
                    ));
                    return document.len();
                }
                is_collection |= is_named(element, "opensudoku");
                if let Some(finding) =
                    game(element, line).or_else(|| slip(element, line).filter(|_| is_collection))
                {
                    is_ours = true;
                    findings.push(finding);
                }
                if let Err(error) = quota.allow(findings.len(), line) {
                    findings.push(Finding::Refusal(error));
                    return document.len();
                }
            }
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Eof) | Err(_) if !is_ours => return 0,
            Ok(Event::Eof) if depth == 0 => return document.len(),
            Ok(Event::Eof) | Err(_) => {
                let detail =
                    event.err().map_or("it ends before its closing tag".into(), |error| brief(&error));
                // What follows the last closing tag is not the document's.
                if depth > 0 {
                    findings.push(Finding::Fault(Cause::Invalid("XML", detail).at(line)));
                }
                return document.len();
            }
            Ok(_) => {}
        }
    }
}

/// The parser's message quotes names, which may be of any length.
fn brief(error: &quick_xml::Error) -> String {
    error.to_string().chars().take(200).collect()
}

fn is_named(element: &BytesStart<'_>, name: &str) -> bool {
    element.local_name().as_ref().eq_ignore_ascii_case(name)
}

/// What is left of a game whose element or attribute is misspelt. Passing over it would lose a puzzle in silence.
fn slip(element: &BytesStart<'_>, line: usize) -> Option<Finding> {
    let detail = if is_named(element, "game") {
        "a <game> has no data"
    } else {
        element.try_get_attribute("data").ok()??;
        "an element with data is not a <game>"
    };
    Some(Finding::Fault(Cause::Invalid("OpenSudoku", detail.into()).at(line)))
}

fn game(element: &BytesStart<'_>, line: usize) -> Option<Finding> {
    if !is_named(element, "game") && !is_named(element, "puzzle") {
        return None;
    }
    let attribute = |name| -> Result<Option<String>, quick_xml::Error> {
        let Some(attribute) = element.try_get_attribute(name)? else { return Ok(None) };
        Ok(Some(attribute.normalized_value(XmlVersion::Implicit1_0)?.into_owned()))
    };
    let givens = match attribute("data").transpose().or_else(|| attribute("cells_data").transpose())? {
        Ok(data) => data.trim().strip_prefix("version:").map_or_else(|| plain(&data), backup),
        Err(error) => Err(Cause::Invalid("XML", brief(&error))),
    };
    let mut finding = match givens {
        Ok(grid) => Finding::grid(grid, line, Format::OpenSudoku),
        Err(cause) => Finding::Fault(cause.at(line)),
    };
    for name in ["name", "note"].into_iter().filter_map(|name| attribute(name).ok().flatten()) {
        finding.name(&name);
    }
    Some(finding)
}

fn plain(data: &str) -> Result<Grid, Cause> {
    let cell = |each: char| {
        u8::try_from(each).ok().filter(|&symbol| is_cell(symbol)).ok_or_else(|| Cause::NotACell(each.into()))
    };
    let cells: Vec<u8> = data.split_whitespace().flat_map(str::chars).map(cell).collect::<Result<_, _>>()?;
    to_grid(&cells).ok_or(Cause::PuzzleLength(cells.len()))
}

/// After its version, a backup has `value|notes|editable|` for each cell. Later versions have two sets of notes.
fn backup(data: &str) -> Result<Grid, Cause> {
    let invalid = || Cause::Invalid("OpenSudoku", "its data is not 81 times value|notes|editable|".into());
    let after_version = data.trim_start().trim_start_matches(|each: char| each.is_ascii_digit());
    let cells = after_version.trim_start_matches("\\n").trim().trim_end_matches('|');
    let all = cells.split('|').map(str::trim);
    // Version 2 sometimes doubles the bar after the notes.
    let is_regular = matches!(all.clone().count(), 243 | 324);
    let fields: Vec<_> = all.filter(|field| is_regular || !field.is_empty()).take(325).collect();
    if !matches!(fields.len(), 243 | 324) {
        return Err(invalid());
    }
    let symbol = |cell: &[&str]| match (cell[0].as_bytes(), cell[cell.len() - 1]) {
        (&[digit @ b'0'..=b'9'], "0") => Some(digit),
        ([b'0'..=b'9'], "1") => Some(b'0'),
        _ => None,
    };
    let symbols: Option<Vec<u8>> = fields.chunks(fields.len() / 81).map(symbol).collect();
    symbols.as_deref().and_then(to_grid).ok_or_else(invalid)
}
