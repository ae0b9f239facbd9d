//! Filling in a board by naked and hidden singles, from the candidates that the player sees.

use super::{Board, Square};
use crate::{Cell, Digit, DigitSet, Rules};

/// The board once no single is left.
pub(super) fn with_singles(board: &Board, rules: &Rules) -> Board {
    let mut board = board.clone();
    while let Some((cell, digit)) = next_single(&board.candidates(rules), rules) {
        let (notes, corner) = (DigitSet::EMPTY, DigitSet::EMPTY);
        board[cell] = Square { value: Some(digit), notes, corner, ..board[cell] };
    }
    board
}

fn next_single(candidates: &[DigitSet; 81], rules: &Rules) -> Option<(Cell, Digit)> {
    let lone = rules.cells().iter().find(|&cell| candidates[cell].len() == 1);
    lone.and_then(|cell| Some((cell, candidates[cell].first()?))).or_else(|| {
        let mut wants =
            rules.houses().iter().flat_map(|house| rules.digits().iter().map(move |digit| (house, digit)));
        wants.find_map(|(house, digit)| {
            let mut places = house.cells().iter().filter(|&cell| candidates[cell].contains(digit));
            places.next().filter(|_| places.next().is_none()).map(|cell| (cell, digit))
        })
    })
}
