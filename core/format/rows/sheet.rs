//! Rows of CSV, and of cells copied from a spreadsheet, where an empty field is a blank.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::drawn::is_label;
use super::{Layout, Row, Runs};
use crate::format::symbol::{EMPTY, is_cell, is_digit, parse_field};

/// The comma is last because it may be a decimal sign between the others.
const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

/// Splits lines into fields. A parser is costly to build, so each is kept.
#[derive(Default)]
pub(super) struct Fields([Option<Box<Reader>>; 3]);

impl Fields {
    pub fn row(&mut self, line: &str) -> Option<Row> {
        let mut present = (0..DELIMITERS.len()).filter(|&index| line.as_bytes().contains(&DELIMITERS[index]));
        present.find_map(|index| to_row(&self.split(line, index)))
    }

    fn split(&mut self, line: &str, delimiter: usize) -> Vec<String> {
        let build = || Box::new(ReaderBuilder::new().delimiter(DELIMITERS[delimiter]).build());
        let reader = self.0[delimiter].get_or_insert_with(build);
        reader.reset();
        let (mut input, mut buffer) = (line.as_bytes(), vec![0; line.len() + 1]);
        let (mut fields, mut length) = (Vec::new(), 0);
        loop {
            let (result, read, written) = reader.read_field(input, &mut buffer[length..]);
            (input, length) = (&input[read..], length + written);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    fields.push(String::from_utf8_lossy(&buffer[..std::mem::take(&mut length)]).into_owned());
                }
                ReadFieldResult::OutputFull | ReadFieldResult::End => return fields,
            }
        }
    }
}

fn to_row(fields: &[String]) -> Option<Row> {
    let fields = match fields {
        [label, cells @ ..] if cells.len() >= 9 && is_label(label) => cells,
        _ => fields,
    };
    let mut symbols: Vec<u8> = fields.iter().map_while(|field| parse_field(field)).collect();
    let mut row = Row { layout: Layout::Sheet, ..Row::default() };
    if let Some(other) = fields.get(symbols.len()) {
        let is_remark = other.contains(char::is_alphabetic) && !other.bytes().all(is_cell);
        let all: Vec<_> = fields.iter().map(|field| parse_field(field)).collect();
        // Without an empty field, a group of digits may be a cell's candidates.
        let may_be_marks = other.trim().bytes().all(is_digit) && !all.contains(&Some(EMPTY));
        let is_framed = fields.iter().any(|field| field.contains(['[', ']', '{', '}', '(', ')', '|']));
        let cells = || all.iter().flatten();
        if all.len() == 9
            && cells().count() >= 7
            && cells().filter(|&&cell| cell != EMPTY).count() >= 2
            && !may_be_marks
            && !is_framed
        {
            symbols = all.iter().map(|symbol| symbol.unwrap_or(b'.')).collect();
            row.stranger = Some(other.trim().chars().take(20).collect());
        } else if symbols.len() < 9 || !is_remark {
            return None;
        } else {
            row.doubtful = true;
        }
    }
    row.runs = Runs::singles(symbols.len());
    Some(Row { symbols, ..row })
}
