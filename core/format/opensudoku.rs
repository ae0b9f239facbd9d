//! OpenSudoku's XML: collections of puzzles, and backups of games in progress.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::cells::{self, digits_in};
use super::error::Cause;
use super::intake::Intake;
use super::report::{Format, LineCounter, Quota, Report, Sighting};
use crate::telling::say;
use crate::{Cell, DigitSet, Grid};

const MAX_DEPTH: usize = 32;

/// Whether a line starts like XML.
pub(super) fn opens(line: &str) -> bool {
    line.strip_prefix('<')
        .is_some_and(|rest| rest.starts_with(|next: char| next.is_ascii_alphabetic() || "?!".contains(next)))
}

/// Reads the games, and gives how many bytes were OpenSudoku's: none, for other markup.
pub(super) fn read(
    document: &str,
    first_line: usize,
    quota: Quota,
    _: Intake,
    reports: &mut Vec<Report>,
) -> usize {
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
                if depth > MAX_DEPTH && !is_ours && !is_collection {
                    return 0;
                } else if depth > MAX_DEPTH {
                    reports.push(Report::Refusal(
                        Cause::Limit(say!("limit-nesting", most = MAX_DEPTH)).at(line),
                    ));
                    return document.len();
                }
                is_collection |= is_named(element, "opensudoku");
                if let Some(report) =
                    game(element, line).or_else(|| slip(element, line).filter(|_| is_collection))
                {
                    is_ours = true;
                    reports.push(report);
                }
                if let Err(error) = quota.allow(reports.len(), line) {
                    reports.push(Report::Refusal(error));
                    return document.len();
                }
            }
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Eof) | Err(_) if !is_ours => return 0,
            Ok(Event::Eof) if depth == 0 => return document.len(),
            Ok(Event::Eof) | Err(_) => {
                let cause = match event {
                    Err(error) => Cause::by_parser("XML", &error.to_string()),
                    Ok(_) => Cause::Invalid("XML", say!("xml-unclosed")),
                };
                // What follows the last closing tag is not the document's.
                if depth > 0 {
                    reports.push(Report::Fault(cause.at(line)));
                }
                return document.len();
            }
            Ok(_) => {}
        }
    }
}

fn is_named(element: &BytesStart<'_>, name: &str) -> bool {
    element.local_name().as_ref().eq_ignore_ascii_case(name)
}

/// What is left of a game whose element or attribute is misspelt. Passing over it would lose a puzzle in silence.
fn slip(element: &BytesStart<'_>, line: usize) -> Option<Report> {
    let detail = if is_named(element, "game") {
        say!("xml-no-data")
    } else {
        element.try_get_attribute("data").ok()??;
        say!("xml-no-game")
    };
    Some(Report::Fault(Cause::Invalid("OpenSudoku", detail).at(line)))
}

fn game(element: &BytesStart<'_>, line: usize) -> Option<Report> {
    if !is_named(element, "game") && !is_named(element, "puzzle") {
        return None;
    }
    let attribute = |name| -> Result<Option<String>, quick_xml::Error> {
        let Some(attribute) = element.try_get_attribute(name)? else { return Ok(None) };
        Ok(Some(attribute.normalized_value(XmlVersion::Implicit1_0)?.into_owned()))
    };
    let mut read = match attribute("data").transpose().or_else(|| attribute("cells_data").transpose())? {
        Ok(data) => {
            data.trim().strip_prefix("version:").map_or_else(|| plain(&data, line), |data| backup(data, line))
        }
        Err(error) => Err(Cause::by_parser("XML", &error.to_string())),
    };
    for name in ["name", "note"].into_iter().filter_map(|name| attribute(name).ok().flatten()) {
        read.iter_mut().for_each(|sighting| sighting.name(&name));
    }
    Some(Report::of(read, line))
}

fn plain(data: &str, line: usize) -> Result<Sighting, Cause> {
    let cells = data.split_whitespace().flat_map(|word| word.split_inclusive(|_| true));
    match cells.clone().count() {
        81 => cells::read(&cells.collect::<Vec<_>>(), line, Format::OpenSudoku).map_err(|(cause, _)| cause),
        count => Err(Cause::PuzzleLength(count)),
    }
}

/// After its version, a backup has `value|notes|editable|` for each cell. The notes are a list in version 1 and later a mask.
/// From version 4 on they are the corner's, and the middle's follow. Version 5 adds a colour.
fn backup(data: &str, line: usize) -> Result<Sighting, Cause> {
    let invalid = || Cause::Invalid("OpenSudoku", say!("xml-backup"));
    let (version, cells) = data.trim_start().split_at_checked(1).ok_or_else(invalid)?;
    let all = cells.trim_start_matches("\\n").trim().trim_end_matches('|').split('|').map(str::trim);
    // Version 2 sometimes doubles the bar after the notes.
    let is_regular = all.clone().count() == 243;
    let fields: Vec<_> = all.filter(|field| is_regular || !field.is_empty()).take(406).collect();
    if !matches!(fields.len(), 243 | 324 | 405) {
        return Err(invalid());
    }
    let marks = |field: &str| match version {
        "1" => digits_in(field),
        _ => field.parse::<u16>().ok().and_then(|mask| DigitSet::try_from(mask).ok()).unwrap_or_default(),
    };
    let mut sighting = Sighting::new(Grid::EMPTY, line, Format::OpenSudoku);
    for (cell, fields) in Cell::all().zip(fields.chunks(fields.len() / 81)) {
        let (&[b'0'..=b'9'], editable @ ("0" | "1")) = (fields[0].as_bytes(), fields[fields.len() - 1])
        else {
            return Err(invalid());
        };
        let (value, position) = (digits_in(fields[0]).first(), sighting.position());
        position.values.set(cell, value);
        match fields {
            [_, notes, _] => position.notes[cell] = marks(notes),
            _ => (position.corner[cell], position.notes[cell]) = (marks(fields[1]), marks(fields[2])),
        }
        sighting.grid.set(cell, value.filter(|_| editable == "0"));
    }
    Ok(sighting)
}
