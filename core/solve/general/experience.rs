//! What the search has learnt about where guesses fail soon and rule out much, as a weight for each candidate.
//!
//! Its numbers were tuned together on published puzzles. It uses only arithmetic that is exact to the bit on any machine.

use super::board::{Masks, NOWHERE};
use crate::{CellSet, Rules};

/// What a failure adds to the cell that was guessed, and to the cells of the constraint that failed, between them.
const CELL_BLAME: f32 = 1.4;
/// What it adds to the candidate that was guessed, and to the places of a digit that failed, between them.
const GUESS_BLAME: f32 = 2.5;
const PLACES_BLAME: f32 = 4.5;

/// The powers of a candidate's failures, of its digit's and of its cell's tries, in its weight.
const FAILED_POWER: f32 = -0.42;
const DIGIT_POWER: f32 = -0.32;
const TRIED_POWER: f32 = 0.23;

/// So many fallen candidates leave a quarter of a search.
const HALVING: f32 = 12.0;

/// For each cell and digit, how large a search is likely to follow from guessing it. Only their ratios matter.
pub(super) type Weights = [[i16; 9]; 81];

/// One side of a branch: a cell holds the digit of a bit, or it does not.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub cell: u8,
    pub bit: u8,
    pub holds: bool,
}

/// Why a board has no solution.
pub(super) enum Failure {
    /// A house has no place for the digit of a bit, or two.
    Digit(CellSet, usize),
    /// A constraint on these cells cannot be met.
    Cells(CellSet),
}

pub(super) struct Experience {
    /// Their shares in the failures.
    cells: [f32; 81],
    digits: [f32; 9],
    candidates: [[f32; 9]; 81],
    /// How often each candidate was guessed, and the sum of how much of the search those guesses left.
    tries: [[f32; 9]; 81],
    left: [[f32; 9]; 81],
    /// What an event counts for. It grows, so that old ones fade.
    worth: f32,
    failures: u32,
}

impl Guess {
    /// That of the first board.
    pub const NONE: Self = Self { cell: NOWHERE, bit: 0, holds: false };
}

impl Experience {
    /// It starts from a suspicion of the cells that small constraints hold.
    pub fn new(rules: &Rules) -> Self {
        let mut cells = [0.07; 81];
        for scope in rules.constraints().iter().map(|constraint| constraint.cells) {
            scope.iter().for_each(|cell| cells[cell] += 2.3 / scope.len() as f32);
        }
        let [candidates, tries, left] = [[[0.0; 9]; 81]; 3];
        Self { cells, digits: [0.0; 9], candidates, tries, left, worth: 1.0, failures: 0 }
    }

    pub fn failures(&self) -> u32 {
        self.failures
    }

    /// Notes that so many candidates fell with a guess that did not fail.
    pub fn survived(&mut self, Guess { cell, bit, holds }: Guess, fallen: i16) {
        if holds {
            let (cell, bit, shrinkage) =
                (usize::from(cell), usize::from(bit), 1.0 + f32::from(fallen) / HALVING);
            self.tries[cell][bit] += self.worth;
            self.left[cell][bit] += self.worth / (shrinkage * shrinkage);
        }
    }

    /// Notes that a guess failed on a board that had these `masks`.
    pub fn failed(&mut self, Guess { cell, bit, holds }: Guess, masks: &Masks, failure: Failure) {
        let (cell, bit, worth) = (usize::from(cell), usize::from(bit), self.worth);
        if let Some(share) = self.cells.get_mut(cell) {
            *share += CELL_BLAME * worth;
        }
        if holds {
            self.tries[cell][bit] += worth;
            self.candidates[cell][bit] += GUESS_BLAME * worth;
            self.digits[bit] += worth;
        }
        match failure {
            Failure::Digit(house, bit) => {
                let places: CellSet = house.iter().filter(|&cell| masks[cell] >> bit & 1 == 1).collect();
                places.iter().for_each(|cell| {
                    self.candidates[cell][bit] += PLACES_BLAME * worth / places.len() as f32
                });
                self.digits[bit] += worth;
            }
            Failure::Cells(cells) => {
                cells.iter().for_each(|cell| self.cells[cell] += CELL_BLAME * worth / cells.len() as f32)
            }
        }
        self.failures += 1;
        self.worth += self.worth / (6000.0 + self.failures as f32 / 3.0);
    }

    /// A candidate is light if it, its cell and its digit fail often for how often they are tried, and if it leaves little.
    #[inline(always)]
    pub fn weights(&self) -> Weights {
        let tries = self.tries.map(|digits| digits.iter().sum::<f32>());
        let all_tries = tries.iter().sum::<f32>() + 1.0;
        let usually_left = (self.left.as_flattened().iter().sum::<f32>() + 1.0) / all_tries;
        // Each count starts as if a few usual events had been seen, so that the first real ones do not decide all.
        let (doubt, digits) =
            (2.0 * self.worth, self.digits.map(|share| DIGIT_POWER * log(share + 17.0 * self.worth)));
        let (mut logs, mut least) = ([[0.0; 9]; 81], [f32::MAX; 9]);
        for (cell, logs) in logs.iter_mut().enumerate() {
            let tried = TRIED_POWER * log(tries[cell] + 1.0 + all_tries / 34.0);
            for bit in 0..9 {
                let left = (self.left[cell][bit] + doubt * usually_left) / (self.tries[cell][bit] + doubt);
                let failed = FAILED_POWER * log(self.cells[cell] + self.candidates[cell][bit]);
                logs[bit] = log(left) + tried + failed + digits[bit];
                least[bit] = least[bit].min(logs[bit]);
            }
        }
        // They lie from 32 to 4,096, so nine of them fit in a lane.
        let least = least.into_iter().fold(f32::MAX, f32::min);
        logs.map(|logs| logs.map(|log| power((log - least).min(7.0) + 5.0) as i16))
    }
}

/// Roughly the logarithm to the base of two, read off a float's bits.
#[inline(always)]
pub(super) fn log(number: f32) -> f32 {
    number.to_bits().cast_signed() as f32 / (1 << 23) as f32 - 127.0
}

/// The inverse of [`log`].
#[inline(always)]
fn power(log: f32) -> f32 {
    f32::from_bits((((log + 127.0) * (1 << 23) as f32) as i32).cast_unsigned())
}
