//! The search under any rules: propagate, guess where there has been most trouble, and come back to rule the guess out.

use super::{OutOfBudget, Solutions};
use crate::rules::Candidates;
use crate::{Cell, CellSet, DigitSet, Grid, Rules};

pub(super) fn solve(rules: &Rules, givens: &Grid, mut work: u64) -> Result<Solutions, OutOfBudget> {
    let mut board = *rules.allowed();
    givens.filled().iter().for_each(|cell| board[cell] &= DigitSet::from_iter(givens.get(cell)));
    let (mut untried, mut found, mut trouble) =
        (vec![(board, rules.cells() | givens.filled())], None, [1; 81]);
    while let Some((mut board, changed)) = untried.pop() {
        if let Err(cells) = propagate(rules, &mut board, changed, &mut work) {
            (cells | changed).iter().for_each(|cell| trouble[cell] += 1);
        } else if work == 0 {
            return Err(OutOfBudget);
        } else if let Some(cell) = (rules.cells().iter().filter(|&cell| board[cell].len() > 1))
            .max_by_key(|&cell| trouble[cell] * 840 / board[cell].len())
        {
            let digit = DigitSet::from_iter(board[cell].first());
            for digits in [board[cell] - digit, digit] {
                board[cell] = digits;
                untried.push((board, cell.into()));
            }
        } else if let Some(first) = found.replace(Grid::from_numbers(board.map(|digits| digits.sum() as u8)))
        {
            return Ok(Solutions::Many(first));
        }
    }
    Ok(found.map_or(Solutions::None, Solutions::One))
}

/// Fails with the cells that are to blame.
fn propagate(
    rules: &Rules,
    board: &mut Candidates,
    mut changed: CellSet,
    work: &mut u64,
) -> Result<(), CellSet> {
    while !changed.is_empty() {
        let (before, dirty) = (*board, changed);
        for cell in dirty.iter() {
            match board[cell] {
                DigitSet::EMPTY => return Err(cell.into()),
                digits if digits.len() == 1 => {
                    rules.peers(cell).iter().for_each(|peer| board[peer] -= digits)
                }
                _ => {}
            }
        }
        for cells in rules.houses().iter().map(|house| house.cells()) {
            let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
            cells.iter().for_each(|cell| (once, twice) = (once | board[cell], twice | (once & board[cell])));
            if once != rules.digits() {
                return Err(cells);
            }
            for cell in cells.iter() {
                if let Some(digit) = (board[cell] - twice).first() {
                    board[cell] = digit.into();
                }
            }
        }
        for constraint in rules
            .constraints()
            .iter()
            .filter(|each| each.cells.is_empty() || !(each.cells & dirty).is_empty())
        {
            *work = work.saturating_sub(1);
            constraint.narrow(board).ok_or(constraint.cells)?;
        }
        *work = work.saturating_sub(10);
        changed = Cell::all().filter(|&cell| board[cell] != before[cell]).collect();
    }
    Ok(())
}
