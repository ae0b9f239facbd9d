//! Rules that mark cells.

use crate::DigitSet;
use crate::rules::builder::Builder;
use crate::rules::{Corner, Pencilled, Rule, Spot, Twins};

pub fn odd(spot: &Spot, board: &mut Builder) {
    board.only(spot.cell, board.digits(|digit| digit % 2 == 1));
}

pub fn even(spot: &Spot, board: &mut Builder) {
    board.only(spot.cell, board.digits(|digit| digit % 2 == 0));
}

pub fn candidates(pencilled: &Pencilled, board: &mut Builder) {
    board.only(pencilled.cell, pencilled.digits);
}

pub fn maximum(spot: &Spot, board: &mut Builder) {
    extreme(spot, board, Rule::Maximum, |own, neighbour| own > neighbour);
}

pub fn minimum(spot: &Spot, board: &mut Builder) {
    extreme(spot, board, Rule::Minimum, |own, neighbour| own < neighbour);
}

fn extreme(spot: &Spot, board: &mut Builder, alike: fn(Spot) -> Rule, test: fn(i32, i32) -> bool) {
    for cell in board.size().neighbours(spot.cell).iter() {
        if !board.rules().contains(&alike(Spot { cell })) {
            board.pair([spot.cell, cell], test);
        }
    }
}

pub fn clone(twins: &Twins, board: &mut Builder) {
    for (&cell, &twin) in twins.cells.iter().zip(&twins.twins) {
        board.pair([cell, twin], |one, other| one == other);
    }
}

/// A case for each way to give the digits a cell each.
pub fn quadruple(corner: &Corner, board: &mut Builder) {
    let cells: Vec<_> = corner.cells.iter().collect();
    let mut cases = vec![[DigitSet::ALL; 9]];
    for &digit in &corner.digits {
        let placed = |case: [DigitSet; 9]| {
            let free = (0..cells.len()).filter(move |&slot| case[slot] == DigitSet::ALL);
            free.map(move |slot| std::array::from_fn(|at| if at == slot { digit.into() } else { case[at] }))
        };
        cases = cases.into_iter().flat_map(placed).collect();
    }
    board.cases(&cells, cases);
}
