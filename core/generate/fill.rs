//! A random solution of some rules, and the plain propagation that finds it.

use super::Dice;
use crate::rules::Candidates;
use crate::solve::backtrack_by;
use crate::{CellSet, DigitSet, Grid, Rules};

/// A layout that is this hard to fill is likely to have no solution, and a new one costs less than a proof.
const MOST_DEAD_ENDS: usize = 40;

/// A random full grid that keeps to `rules`, unless none turns up soon.
pub(super) fn fill(rules: &Rules, dice: &mut Dice) -> Option<Grid> {
    if rules.is_classic() {
        let mut grid = Grid::EMPTY;
        backtrack_by(&Grid::EMPTY, |digits| dice.pick(digits.iter()))
            .for_each(|trial| grid.set(trial.cell, trial.digit));
        return Some(grid);
    }
    let order = dice.shuffled(rules.cells().iter());
    let (mut untried, mut dead_ends) = (vec![(*rules.allowed(), rules.cells())], 0);
    while let Some((mut board, changed)) = untried.pop().filter(|_| dead_ends < MOST_DEAD_ENDS) {
        if propagate(rules, &mut board, changed).is_none() {
            dead_ends += 1;
            continue;
        }
        let open = order.iter().filter(|&&cell| board[cell].len() > 1);
        let Some(&cell) = open.min_by_key(|&&cell| board[cell].len()) else {
            return Some(Grid::from_numbers(board.map(|digits| digits.sum() as u8)));
        };
        let guess = DigitSet::from(dice.pick(board[cell].iter())?);
        for digits in [board[cell] - guess, guess] {
            board[cell] = digits;
            untried.push((board, cell.into()));
        }
    }
    None
}

/// Follows up on the cells that `changed`, by singles and by each clue alone. None if that ends in a contradiction.
pub(super) fn propagate(rules: &Rules, board: &mut Candidates, mut changed: CellSet) -> Option<()> {
    while !changed.is_empty() {
        let before = *board;
        for cell in changed.iter().filter(|&cell| before[cell].len() == 1) {
            rules.peers(cell).iter().for_each(|peer| board[peer] -= before[cell]);
        }
        for house in rules.houses().iter().filter(|house| !(house.cells() & changed).is_empty()) {
            place_hidden_singles(house.cells(), board)?;
        }
        for constraint in rules.constraints().iter().filter(|each| !(each.cells & changed).is_empty()) {
            constraint.narrow(board)?;
        }
        changed = rules.cells().iter().filter(|&cell| board[cell] != before[cell]).collect();
    }
    Some(())
}

/// None if a cell has no digit, or a digit no cell.
fn place_hidden_singles(house: CellSet, board: &mut Candidates) -> Option<()> {
    let (mut seen, mut repeated) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for cell in house.iter() {
        board[cell].first()?;
        repeated |= seen & board[cell];
        seen |= board[cell];
    }
    for cell in house.iter() {
        board[cell] = (board[cell] - repeated).first().map_or(board[cell], DigitSet::from);
    }
    (seen.len() == house.len()).then_some(())
}

/// How many candidates a board has in all.
pub(super) fn count(board: &Candidates) -> usize {
    board.iter().map(|digits| digits.len()).sum()
}
