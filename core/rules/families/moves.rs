//! Rules that only make peers of cells a chess move apart.

use crate::rules::builder::Builder;

pub fn anti_knight(board: &mut Builder) {
    board.apart(&[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]);
}

/// A king's other moves stay in a row or a column.
pub fn anti_king(board: &mut Builder) {
    board.apart(&[(-1, -1), (-1, 1), (1, -1), (1, 1)]);
}
