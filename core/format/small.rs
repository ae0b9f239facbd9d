//! Plain boards smaller than 9×9. What is left of a damaged 9×9 has the same look, so they have to prove themselves.

use super::error::Cause;
use super::ruled::{self, Opened};
use crate::rules::Description;
use crate::telling::{say, tag};
use crate::{CellSet, DigitSet, Effort, Grid, Size, Solutions};

/// A square of rows up to this side is too far from nine rows of nine to be one with a slip.
pub(super) const SURELY_SMALL: usize = 6;

/// The size whose board has this many cells.
pub(super) fn size_of(cells: usize) -> Option<Size> {
    ruled::size(cells.isqrt()).ok().filter(|size| size.cells().len() == cells)
}

/// The board that digits in reading order spell, with 0 for a blank.
pub(super) fn grid(digits: &str) -> Result<(Grid, Size), Cause> {
    let (size, mut grid) = (size_of(digits.len()).ok_or(Cause::PuzzleLength(digits.len()))?, Grid::EMPTY);
    for (cell, digit) in size.cells().iter().zip(digits.bytes()) {
        grid.set(cell, digit.wrapping_sub(b'0').try_into().ok());
    }
    match size.cells().iter().filter_map(|cell| grid.get(cell)).find(|&digit| !size.digits().contains(digit))
    {
        Some(digit) => Err(Cause::NotSmall(size.get(), say!("small-digit", digit))),
        None => Ok((grid, size)),
    }
}

/// The size of a board that may have one solution, as far as that shows without a search.
pub(super) fn likely_size(digits: &str) -> Option<Size> {
    let (givens, size) = grid(digits).ok()?;
    let lines = (0..size.get())
        .flat_map(|at| [size.rectangle(at, 0, 1, size.get()), size.rectangle(0, at, size.get(), 1)]);
    let kinds = |cells: CellSet| cells.iter().filter_map(|cell| givens.get(cell)).collect::<DigitSet>().len();
    let is_sound = lines.into_iter().all(|line| kinds(line) == (line & givens.filled()).len());
    (is_sound && kinds(size.cells()) + 1 >= size.get()).then_some(size)
}

/// Reads a board only if it has one solution.
pub(super) fn read_line(digits: &str) -> Result<Opened, Cause> {
    read(digits, 0)
}

pub(super) fn read_rows(digits: &str) -> Result<Opened, Cause> {
    read(digits, SURELY_SMALL)
}

/// Reads a board that follows a good one of its size.
pub(super) fn read_listed(digits: &str) -> Result<Opened, Cause> {
    read(digits, usize::MAX)
}

/// A board of a side above `trusted` is read only if it has one solution.
fn read(digits: &str, trusted: usize) -> Result<Opened, Cause> {
    let (givens, size) = grid(digits)?;
    let solutions = |opened: &Opened| opened.puzzle.rules().solve(&givens, Effort::Brief);
    let wide = Opened::new(givens, Description::plain(size))?;
    let (mut found, mut best) = (solutions(&wide), wide);
    if !matches!(found, Ok(Solutions::One(_))) && matches!(size.get(), 6 | 8) {
        let height = size.get() / size.box_height();
        let tall = Opened::new(
            givens,
            Description { regions: Some(size.boxes(height)), ..Description::plain(size) },
        )?;
        if let (_, better @ Ok(Solutions::One(_))) | (Ok(Solutions::None), better @ Ok(Solutions::Many(_))) =
            (found, solutions(&tall))
        {
            let remark = say!("remark-tall-boxes", height);
            (found, best) = (better, Opened { remark: Some(remark), ..tall });
        }
    }
    let why = match found {
        Ok(Solutions::One(_)) => return Ok(best),
        _ if size.get() <= trusted && givens != Grid::EMPTY => return Ok(best),
        Ok(Solutions::None) => "none",
        Ok(Solutions::Many(_)) => "many",
        Err(_) => "unknown",
    };
    Err(Cause::NotSmall(size.get(), say!("small-unsure", cells = digits.len(), solutions = tag(why))))
}
