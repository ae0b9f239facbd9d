//! Lines of HoDoKu's library: `:technique:digits:cells:deleted candidates:…`, where a `+` marks a player's digit.

use crate::format::cells;
use crate::format::report::{Format, Report, Sighting};
use crate::telling::say;
use crate::{Cell, Digit};

/// Reads the line if it is one of these, and says whether it was.
pub(super) fn read(line: &str, number: usize, reports: &mut Vec<Report>) -> bool {
    let Some(fields) = line.strip_prefix(':') else { return false };
    let mut fields = fields.split(':');
    let (Some(technique), Some(cells)) = (fields.next(), fields.nth(1)) else { return false };
    let has_code =
        technique.as_bytes().first_chunk::<4>().is_some_and(|code| code.iter().all(u8::is_ascii_digit));
    if !has_code || cells.len() < 20 {
        return false;
    }
    let cells: Vec<_> = cells.trim().split_inclusive(|each| each != '+').collect();
    let mut read = cells::read(&cells, number, Format::Hodoku).map_err(|(cause, _)| cause);
    if let (Ok(sighting), Some(deleted)) =
        (&mut read, fields.next().filter(|deleted| !deleted.trim().is_empty()))
        && delete(sighting, deleted).is_none()
    {
        sighting.remark = Some(|| say!("remark-deleted"));
    }
    reports.push(Report::of(read, number));
    true
}

fn delete(sighting: &mut Sighting, deleted: &str) -> Option<()> {
    let mut candidates = sighting.position().values.candidates();
    for candidate in deleted.split_whitespace() {
        let numbers: [u8; 3] = candidate.as_bytes().try_into().ok()?;
        let [digit, row, column] = numbers.map(|number| Digit::try_from(number.wrapping_sub(b'0')).ok());
        candidates[Cell::of(row?.index(), column?.index())] -= digit?;
    }
    sighting.set_candidates(&candidates);
    Some(())
}
