//! A race's standings as a CSV file, in which a spreadsheet takes every name for text.

use std::cmp::Reverse;

use axum::http::header;
use axum::response::{IntoResponse, Response};
use ninefold_core::{Language, Message};
use serde::Serialize;

use crate::error::{Error, Result};
use crate::model::race::{Progress, Race, Standing};

const COLUMNS: [&str; 8] = ["place", "name", "time", "time_ms", "mistakes", "filled", "blanks", "left"];

pub(super) fn file(race: &Race, language: Language) -> Result<Response> {
    let heading = |column| Message::new("standings-column").text("column", column).in_language(language);
    let mut standings = race.standings(language);
    standings.sort_by_key(|Standing { racer, place, .. }| {
        let Progress { filled, mistakes, .. } = racer.progress;
        (racer.left_at.is_some(), place.unwrap_or(usize::MAX), Reverse(filled), mistakes)
    });
    let blanks = race.started_at.map(|_| race.blanks);
    let rows = standings.iter().map(|Standing { racer, label, place }| {
        let Progress { filled, mistakes, time_ms } = racer.progress;
        let left = racer.left_at.map(|_| heading("left"));
        (place, as_text(label), time_ms.map(clock), time_ms, mistakes, filled, blanks, left)
    });
    let name = race.started_at.map_or("race".to_owned(), |start| format!("race-{}", start.date()));
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}.csv\"")),
    ];
    Ok((headers, written(COLUMNS.map(heading), rows).map_err(|_| Error::Internal)?).into_response())
}

fn written(headings: [String; 8], mut rows: impl Iterator<Item = impl Serialize>) -> csv::Result<Vec<u8>> {
    // Without the byte order mark, Excel reads the file in the system's old code page.
    let start = Vec::from("\u{feff}");
    let mut table = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(start);
    table.write_record(headings)?;
    rows.try_for_each(|row| table.serialize(row))?;
    Ok(table.into_inner().map_err(|failure| failure.into_error())?)
}

/// With its hours, or a spreadsheet would take the minutes for them.
fn clock(time_ms: u64) -> String {
    let seconds = time_ms / 1000;
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// Puts an apostrophe before what would be read as a formula, a number or a date. Spreadsheets in many languages
/// split a line at `;` whatever the quotes, so a cell may also begin inside a name.
fn as_text(name: &str) -> String {
    let is_figures = name.contains(|c: char| c.is_ascii_digit()) && !name.contains(char::is_alphabetic);
    let mut text = String::new();
    for (index, part) in name.split_inclusive([',', ';']).enumerate() {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) || (index == 0 && is_figures) {
            text.push('\'');
        }
        text.push_str(part);
    }
    text
}
