//! New puzzles: fill a grid at random, empty cells while one solution remains, and keep it if it rates as asked.

mod dice;
#[cfg(test)]
mod tests;

use crate::logic::rate_up_to;
use crate::solve::backtrack_by;
use crate::{Cell, Difficulty, Grid, House, Puzzle, Rating, Rules};
use dice::Dice;

const FEWEST_EASY_GIVENS: usize = 36;

/// Makes a puzzle of a difficulty, and tells its rating.
///
/// Its givens look the same after a half turn. An easy one has at least 36 of them, and a diabolical one rates
/// at most 7.5. A seed gives the same puzzle on any machine, though not in every version of this crate.
///
/// ```
/// use ninefold_core::{Difficulty, generate};
///
/// let (puzzle, rating) = generate(Difficulty::Medium, 7);
/// assert_eq!(rating.difficulty(), Difficulty::Medium);
/// assert_eq!(generate(Difficulty::Medium, 7).0, puzzle);
/// ```
pub fn generate(difficulty: Difficulty, seed: u64) -> (Puzzle, Rating) {
    let mut dice = Dice::new(difficulty, seed);
    // Every difficulty is a fair share of the attempts, so this takes a handful of them.
    loop {
        let puzzle = dig(fill(&mut dice), difficulty, &mut dice);
        if is_spread(puzzle.givens())
            && let Some(grade) = rate_up_to(Rules::classic(), &puzzle, ceiling(difficulty))
            && grade.rating.difficulty() == difficulty
        {
            return (puzzle, grade.rating);
        }
    }
}

/// The highest rating of a new puzzle.
fn ceiling(difficulty: Difficulty) -> Rating {
    let tenths = match difficulty {
        Difficulty::Easy => 14,
        Difficulty::Medium => 24,
        Difficulty::Hard => 49,
        Difficulty::Diabolical => 75,
    };
    Rating::at(tenths)
}

/// A random full grid.
fn fill(dice: &mut Dice) -> Grid {
    let mut grid = Grid::EMPTY;
    for trial in backtrack_by(&Grid::EMPTY, |digits| dice.pick(digits)) {
        grid.set(trial.cell, trial.digit);
    }
    grid
}

/// Empties opposite cells together, in random order, wherever that leaves one solution.
fn dig(solution: Grid, difficulty: Difficulty, dice: &mut Dice) -> Puzzle {
    let fewest = if difficulty == Difficulty::Easy { FEWEST_EASY_GIVENS } else { 0 };
    let mut first_half: [usize; 41] = std::array::from_fn(|index| index);
    dice.shuffle(&mut first_half);
    let mut puzzle = Puzzle::new(solution).expect("a full grid is its own solution");
    for index in first_half {
        let mut givens = *puzzle.givens();
        givens.set(Cell::at(index), None);
        givens.set(Cell::at(80 - index), None);
        if givens.numbers().iter().filter(|&&number| number != 0).count() >= fewest {
            puzzle = Puzzle::new(givens).unwrap_or(puzzle);
        }
    }
    puzzle
}

/// Whether every house has at least two cells to fill. A house that is nearly all given looks lopsided.
fn is_spread(givens: &Grid) -> bool {
    let blanks = !givens.filled();
    House::all().all(|house| (house.cells() & blanks).len() >= 2)
}
