//! Picks the boards smaller than 9×9 out of the rows that made no grid.

use super::row::TextRow;
use super::small_line::{Claims, SmallLines, spelt};
use crate::format::cells::unquote;
use crate::format::error::Cause;
use crate::format::jigsaw::is_map;
use crate::format::report::{Format, Report, Ruled};
use crate::format::small::{self, SURELY_SMALL};
use crate::telling::say;

/// What a board comes to stands at its first row.
pub(super) fn read(rows: &[&TextRow], lines: &mut SmallLines) -> Claims {
    let mut claims = lines.read(rows);
    let writes_blanks =
        rows.iter().any(|row| row.width <= 9 && row.cells().any(|cell| matches!(cell, "0" | ".")));
    let cuts: Vec<_> = rows.iter().map(|row| recut(row, writes_blanks)).collect();
    let rows: Vec<_> = rows.iter().zip(&cuts).map(|(&row, cut)| cut.as_ref().unwrap_or(row)).collect();
    // Nine narrow rows are a 9×9 that lost some columns.
    if rows.iter().filter(|row| (4..=9).contains(&row.width)).count() == 9 {
        return claims;
    }
    let (mut start, mut end, mut earlier) = (0, 0, None);
    for paragraph in rows.chunk_by(|one, next| !next.after_gap && (one.width > 11) == (next.width > 11)) {
        end += paragraph.len();
        let side = usual_width(&rows[start..end]);
        // A title may be a number.
        start +=
            usize::from(rows[start].width + 1 < side && (end - start == 1 || !rows[start + 1].after_gap));
        let own = &rows[start..end];
        // Rules and empty lines part the bands of one board.
        if own.len() < side && rows.get(end).is_some_and(|next| next.width.abs_diff(side) <= 1) && side < 9 {
            continue;
        }
        let is_free = claims[start..end].iter().all(Option::is_none);
        let found =
            (is_free && (4..9).contains(&side)).then(|| squares(own, side, earlier == Some(side))).flatten();
        earlier = found.is_some().then_some(side);
        if found.is_some() {
            claims[start..end].fill_with(|| Some(Vec::new()));
            claims[start] = found;
        }
        start = end;
    }
    claims
}

/// A short row's items. The cut that comes nearest to nine takes a bracket, a last comma or `1.0` for more cells.
fn recut(row: &TextRow, writes_blanks: bool) -> Option<TextRow> {
    let text = row.text.rsplit('=').next().filter(|_| row.text.len() <= 300)?;
    let is_list = text.trim_end_matches([' ', ',', ';']).ends_with([']', '}', ')'])
        || writes_blanks && text.trim_end().ends_with(',');
    let items: Vec<_> = match ['\t', ';', ','].into_iter().find(|&sign| text.contains(sign)) {
        Some(sign) if !is_list => text.split(sign).map(unquote).collect(),
        _ => text.split(|each| " \t,;[]{}()\"'".contains(each)).filter(|item| !item.is_empty()).collect(),
    };
    let is_better = is_list || items.iter().any(|item| item.len() > 2);
    (is_better && (4..9).contains(&items.len()) && spelt(items.iter().copied()).is_some())
        .then(|| row.with(items))
}

fn usual_width(rows: &[&TextRow]) -> usize {
    let count = |width: &usize| rows.iter().filter(|row| row.width == *width).count();
    (4..=9).filter(|width| count(width) > 0).max_by_key(count).unwrap_or(0)
}

/// The boards of some rows, or what is wrong with them, if they were meant as small ones.
fn squares(rows: &[&TextRow], side: usize, is_in_list: bool) -> Option<Vec<Report>> {
    let is_too_large = |cell: &&str| cell.parse().is_ok_and(|number: usize| number > side);
    let slips = rows.iter().flat_map(|row| row.cells()).filter(is_too_large).count();
    let odd: Vec<_> = rows.iter().filter(|row| row.width != side || spelt(row.cells()).is_none()).collect();
    // Wider ones with a flaw are more likely what is left of a 9×9.
    let may_have_flaws = side <= SURELY_SMALL || is_in_list;
    let is_square =
        rows.len() + 1 >= side && 2 * odd.len() < rows.len() && slips <= usize::from(may_have_flaws);
    if !rows.iter().any(|row| row.has_digit()) || !is_square && !is_in_list {
        return None;
    }
    let why = match odd.first() {
        Some(row) if row.width != side => say!("small-line-length", line = row.line, cells = row.width),
        Some(row) => say!("small-line-not-a-cell", line = row.line),
        None if !rows.len().is_multiple_of(side) => say!("small-rows", rows = rows.len()),
        None => return rows.chunks(side).map(board).collect(),
    };
    may_have_flaws.then(|| vec![Report::Fault(Cause::NotSmall(side, why).at(rows[0].line))])
}

fn board(rows: &[&TextRow]) -> Option<Report> {
    let (digits, line) = (spelt(rows.iter().flat_map(|row| row.cells()))?, rows[0].line);
    let format = if rows[0].is_sheet { Format::Sheet } else { Format::Rows };
    Some(match is_map(digits.as_bytes()) {
        true => Report::Regions(digits, line),
        false => Report::Small(Ruled::new(small::read_rows, &digits, line, format)),
    })
}
