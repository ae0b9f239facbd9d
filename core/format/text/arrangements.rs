//! The three ways in which rows make grids: in nines as they were cut, by the places of their digits, and joined.

use super::margins;
use super::row::{TextRow, characters};
use crate::format::cells::{self, Token, is_digit, unquote};
use crate::format::report::{Format, Sighting};
use crate::telling::{Phrase, say};

/// What some of the rows come to: a grid, or themselves.
pub(super) type GridOrRows = Result<Box<Sighting>, Vec<TextRow>>;

fn grid<'a>(rows: impl Iterator<Item = &'a TextRow>, line: usize, format: Format) -> Option<Box<Sighting>> {
    cells::read(&rows.flat_map(TextRow::cells).collect::<Vec<_>>(), line, format).ok().map(Box::new)
}

/// A gap ends a group of rows where that is nearest to nine, and an odd row is a title only between groups.
pub(super) fn in_nines(mut rows: Vec<TextRow>) -> Vec<GridOrRows> {
    margins::remove(&mut rows);
    let is_doubtful = |at: usize| rows.get(at).is_some_and(|row| row.is_doubtful);
    // For each row: whether it is odd, how many stand from it to the next gap, and how many to the next odd one.
    let mut ahead = vec![(false, 0, 0_usize); rows.len() + 1];
    for (at, row) in rows.iter().enumerate().rev() {
        let stands_out = row.is_doubtful && !is_doubtful(at + 1) && !is_doubtful(at.wrapping_sub(1));
        let is_odd = row.width != 9 || row.counts_up() || stands_out;
        let (_, to_gap, to_odd) = ahead[at + 1];
        let is_joined = rows.get(at + 1).is_some_and(|next| !next.after_gap && next.is_near());
        ahead[at] = (is_odd, if is_joined { to_gap + 1 } else { 1 }, if is_odd { 0 } else { to_odd + 1 });
    }
    let (mut parts, mut group) = (Vec::new(), Vec::new());
    for (row, ahead) in rows.into_iter().zip(ahead.windows(2)) {
        let ((is_odd, to_gap, _), (_, _, following)) = (ahead[0], ahead[1]);
        if row.after_gap && (group.len() + to_gap).abs_diff(9) >= group.len().abs_diff(9) {
            read_group(&mut group, &mut parts);
        }
        let is_between = group.len() % 9 == 0 && following % 9 == 0 && group.len() + following > 0;
        if is_odd && (is_between || !row.is_near() && !(1..8).contains(&group.len())) {
            read_group(&mut group, &mut parts);
            parts.push(Err(vec![row]));
        } else {
            group.push(row);
        }
    }
    read_group(&mut group, &mut parts);
    parts
}

fn read_group(group: &mut Vec<TextRow>, parts: &mut Vec<GridOrRows>) {
    let group = std::mem::take(group);
    let rows =
        if group.len().is_multiple_of(9) { Some(group.iter().collect()) } else { margins::rows(&group) };
    let Some(rows) = rows.filter(|rows| rows.iter().all(|row| row.width == 9)) else {
        return parts.push(Err(group));
    };
    for nine in rows.chunks(9) {
        let format = if nine[0].is_sheet { Format::Sheet } else { Format::Rows };
        let rows = || nine.iter().copied();
        parts.push(grid(rows(), nine[0].line, format).ok_or_else(|| rows().cloned().collect()));
    }
}

/// For blanks that are spaces, or empty fields of which the last were trimmed. It is a guess, so no digits may clash.
pub(super) fn by_place(rows: &[TextRow]) -> Option<Vec<GridOrRows>> {
    const DELIMITERS: [char; 3] = ['\t', ';', ','];
    let is_written = |cell: &str| !cell.is_empty() && !cell.bytes().all(is_digit);
    if rows.iter().filter(|row| row.has_digit()).flat_map(TextRow::cells).any(is_written) {
        return None;
    }
    let is_sheet = rows.iter().any(|row| row.text.contains(DELIMITERS) && row.cells().any(str::is_empty));
    let recut = |row: &TextRow| match is_sheet {
        true => row.with(row.text.split(DELIMITERS).map(unquote)),
        false => row.with(row.text.split_inclusive(|_| true)),
    };
    let rows: Vec<_> = rows.iter().map(|row| TextRow { is_doubtful: false, ..recut(row) }).collect();
    let drawn: Vec<_> = rows.iter().filter(|row| row.has_digit()).collect();
    let width = drawn.iter().map(|row| row.width).max().filter(|&width| width <= 64)?;
    // Ends are trimmed from every row, or from the text's last.
    let is_trimmed = |row: &&TextRow| row.cells().next_back().is_some_and(|last| !last.trim().is_empty());
    let first_short = drawn.iter().position(|row| row.width < width);
    let trimmed = first_short.map_or(&[][..], |at| if at + 1 == drawn.len() { &drawn[at..] } else { &drawn });
    let (padding, remark): (_, fn() -> Phrase) = match is_sheet {
        true => ("", || say!("remark-short-row")),
        false => (" ", || say!("remark-spaces")),
    };
    let pad = |row: &TextRow| row.with(row.cells().chain(std::iter::repeat(padding)).take(width));
    let mut parts = trimmed.iter().all(is_trimmed).then(|| in_nines(rows.iter().map(pad).collect()))?;
    let is_framed = first_short.is_none() && drawn[0].text.contains('|');
    parts.iter_mut().flatten().for_each(|grid| grid.remark = Some(remark).filter(|_| !is_framed));
    parts.iter().all(|part| part.as_ref().is_ok_and(|grid| !grid.clashes())).then_some(parts)
}

/// 81 cells with line ends anywhere between them: wrapped by a mail program, or a cell to a line.
/// Among the lines of a list, a long run and a short one are a damaged puzzle and its rating.
pub(super) fn joined(rows: &[TextRow], in_list: bool) -> Option<Vec<GridOrRows>> {
    let recut = |row: &TextRow| match row.text.contains(',')
        || row.width == 1 && row.text.contains(char::is_alphabetic)
    {
        true => row.with(row.cells().filter(|cell| !cell.is_empty())),
        false => row.with(characters(&row.text, false)),
    };
    let mut rows: Vec<_> = rows.iter().map(recut).collect();
    margins::drop_rules(&mut rows, None);
    let is_long = |row: &TextRow| in_list && row.text.split_whitespace().any(|run| run.len() > 60);
    let writes_blanks = rows.iter().flat_map(TextRow::cells).any(|cell| !Token::of(cell).is_digit());
    if rows.iter().any(|row| {
        is_long(row) || row.text.contains('|') && row.width != 81 || row.is_sheet && !writes_blanks
    }) {
        return None;
    }
    let mut count = 0;
    let is_unfinished = |row: &TextRow, next: &TextRow| {
        count += row.width;
        count % 81 != 0 || !next.after_gap
    };
    let read = |lines: &[TextRow]| {
        let mut grid = grid(lines.iter(), lines[0].line, Format::Line)?;
        let is_alone = lines.len() == rows.len();
        // Some programs list each given as its row, column and digit, and 27 of those make 81 numbers.
        let is_triples = lines.iter().all(|row| row.width == 3 && row.text.trim().len() > 3);
        let is_regular = is_alone && !grid.clashes() && lines.iter().all(|row| row.width == lines[0].width);
        grid.remark = (!is_regular).then_some(|| say!("remark-joined"));
        (!(has_slip(lines) || grid.clashes() && (is_triples || !is_alone))).then_some(Ok(grid))
    };
    rows.chunk_by(is_unfinished).map(read).collect()
}

/// Whether lines that are mostly rows of nine have a cell in the wrong row, which 81 in all would hide.
fn has_slip(rows: &[TextRow]) -> bool {
    let columns = rows.iter().scan(0, |end, row| Some(std::mem::replace(end, *end + row.width) % 9));
    let straddles = rows.iter().zip(columns).any(|(row, column)| column > 0 && column + row.width > 9);
    straddles && 2 * rows.iter().filter(|row| row.width == 9).count() > rows.len()
}
