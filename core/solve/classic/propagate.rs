//! What follows without a guess: naked singles, hidden singles and locked candidates, for the whole board at once.
//!
//! It reasons about triads, the three cells that a box shares with a row or with a column. A triad's lane holds the
//! digits that can still go in it.

use super::board::{ALL_DIGITS, VectorBoard};
use super::lanes::{Lanes, least, nine, three};

/// Removes candidates until no more can go. False if the board turns out to have no solution.
///
/// If it is true of a board with one candidate in each cell, that board is a solution.
#[inline(always)]
pub(super) fn propagate<L: Lanes>(board: &mut VectorBoard<L>) -> bool {
    let mut cells = board.0;
    let mut before = L::splat(0);
    let alive = loop {
        let homeless = narrow(&mut cells);
        if !(least(cells).zeros() | homeless).is_zero() {
            break false;
        }
        // Cells only ever lose bits, so a box has changed exactly if its sum has.
        let [a, b, c, d, e, f, g, h, i] = cells;
        let sum = a.plus(b).plus(c).plus(d.plus(e).plus(f)).plus(g.plus(h).plus(i));
        if sum.equals(before).zeros().is_zero() {
            break true;
        }
        before = sum;
    };
    board.0 = cells;
    alive
}

/// One round of every rule, with no branch. Returns the digits that have no place left in their box.
#[inline(always)]
fn narrow<L: Lanes>(cells: &mut [L; 9]) -> L {
    let singles = nine!(|spot| cells[spot] & cells[spot].without_lowest().zeros());
    let (rows, columns) = triads(cells);
    let (row_singles, column_singles) = triads(&singles);

    // A solved cell's digit leaves the other triads of its box.
    let rows = three!(|i| rows[i].without(others(&row_singles, i)));
    let columns = three!(|i| columns[i].without(others(&column_singles, i)));

    let rows = fitting(rows, three!(|i| rows[i].next_stack()), three!(|i| rows[i].previous_stack()));
    let columns =
        fitting(columns, three!(|i| columns[i].next_band()), three!(|i| columns[i].previous_band()));

    // A digit with one row and one column left in its box takes the cell where they cross. Two such empty it.
    let only_row = three!(|i| rows[i].without(others(&rows, i)));
    let only_column = three!(|i| columns[i].without(others(&columns, i)));
    *cells = nine!(|spot| {
        let hidden = only_row[spot / 3] & only_column[spot % 3];
        let allowed = (hidden | hidden.zeros()) & hidden.without_lowest().zeros();
        cells[spot] & rows[spot / 3] & columns[spot % 3] & allowed
    });
    L::splat(ALL_DIGITS).without(rows[0] | rows[1] | rows[2])
}

/// Keeps a digit in a triad only if the two boxes in line with it can hold that digit in the other two lines, one
/// way round or the other.
#[inline(always)]
fn fitting<L: Lanes>(triads: [L; 3], next: [L; 3], previous: [L; 3]) -> [L; 3] {
    three!(|i| {
        let (j, k) = ((i + 1) % 3, (i + 2) % 3);
        triads[i] & (next[j] & previous[k] | next[k] & previous[j])
    })
}

/// The digits in each box's three rows, and in its three columns.
#[inline(always)]
fn triads<L: Lanes>(&[a, b, c, d, e, f, g, h, i]: &[L; 9]) -> ([L; 3], [L; 3]) {
    ([a | b | c, d | e | f, g | h | i], [a | d | g, b | e | h, c | f | i])
}

/// The digits in the two triads that lie beside one.
#[inline(always)]
fn others<L: Lanes>(triads: &[L; 3], index: usize) -> L {
    triads[(index + 1) % 3] | triads[(index + 2) % 3]
}
