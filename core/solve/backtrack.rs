//! Plain backtracking, one trial at a time. It is for people to watch, so it does nothing clever.

use crate::{Cell, CellSet, Digit, DigitSet, Grid, Rules};

/// One change that backtracking makes to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    /// The cell that changes.
    pub cell: Cell,
    /// The digit to try there, or `None` to take the last one back.
    pub digit: Option<Digit>,
}

/// Fills the empty cells in reading order, each with the lowest digit that fits, and takes digits back at a dead end.
///
/// The trials end at the first solution, or with every digit taken back if there is none. Givens that clash have
/// no trials. Some puzzles need billions, so take only as many as you can use; for an answer, call
/// [`solve`](crate::solve()).
///
/// ```
/// use ninefold_core::{Grid, backtrack};
///
/// let mut grid = Grid::EMPTY;
/// for trial in backtrack(&Grid::EMPTY).take(20_000) {
///     grid.set(trial.cell, trial.digit);
/// }
/// assert_eq!(grid.filled().len(), 81);
/// ```
pub fn backtrack(givens: &Grid) -> impl Iterator<Item = Trial> + use<> {
    backtrack_by(givens, DigitSet::first)
}

impl Rules {
    /// What [`backtrack`] does, under these rules. A digit fits unless it breaks one with the digits that are there.
    pub fn backtrack(&self, givens: &Grid) -> impl Iterator<Item = Trial> + use<'_> {
        let blanks = self.conflicts(givens).is_empty().then(|| self.cells() - givens.filled());
        trials(givens, blanks, |grid, cell, tried| {
            let seen: DigitSet = self.peers(cell).iter().filter_map(|peer| grid.get(peer)).collect();
            (self.allowed()[cell] - seen - tried).iter().find(|&digit| {
                let mut open: [DigitSet; 81] =
                    std::array::from_fn(|at| grid.get(Cell::at(at)).map_or(self.digits(), DigitSet::from));
                open[cell.index()] = digit.into();
                let mut touched = self.constraints().iter().filter(|each| each.cells.contains(cell));
                touched.all(|each| each.narrow(&mut open.clone()).is_some())
            })
        })
    }
}

/// Backtracks with `pick` choosing among the digits that fit a cell and have not been tried there.
pub(crate) fn backtrack_by<P>(givens: &Grid, mut pick: P) -> impl Iterator<Item = Trial> + use<P>
where
    P: FnMut(DigitSet) -> Option<Digit>,
{
    trials(givens, givens.conflicts().is_empty().then(|| !givens.filled()), move |grid, cell, tried| {
        let seen: DigitSet = cell.peers().iter().filter_map(|peer| grid.get(peer)).collect();
        pick(!seen - tried)
    })
}

/// `next` gives a digit that fits a cell, beside those that have been tried there.
fn trials<N>(givens: &Grid, blanks: Option<CellSet>, mut next: N) -> impl Iterator<Item = Trial> + use<N>
where
    N: FnMut(&Grid, Cell, DigitSet) -> Option<Digit>,
{
    let mut grid = *givens;
    let blanks: Vec<Cell> = blanks.unwrap_or_default().iter().collect();
    let mut tried = [DigitSet::EMPTY; 81];
    let mut depth = 0;
    std::iter::from_fn(move || {
        let cell = *blanks.get(depth)?;
        let trial = if let Some(digit) = next(&grid, cell, tried[cell]) {
            tried[cell] |= digit;
            depth += 1;
            Trial { cell, digit: Some(digit) }
        } else {
            depth = depth.checked_sub(1)?;
            tried[cell] = DigitSet::EMPTY;
            Trial { cell: blanks[depth], digit: None }
        };
        grid.set(trial.cell, trial.digit);
        Some(trial)
    })
}
