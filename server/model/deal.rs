//! What a game or a race is played on.

use ninefold_core::{Difficulty, Grid, Puzzle, Rating};

/// Givens with several solutions have neither a solution nor a rating.
#[derive(Clone, Copy)]
pub struct Deal {
    pub givens: Grid,
    pub solution: Option<Grid>,
    pub rating: Option<Rating>,
}

impl From<(Puzzle, Rating)> for Deal {
    fn from((puzzle, rating): (Puzzle, Rating)) -> Self {
        Self { givens: *puzzle.givens(), solution: Some(*puzzle.solution()), rating: Some(rating) }
    }
}

impl Deal {
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.rating.map(Rating::difficulty)
    }

    pub fn blanks(&self) -> usize {
        (!self.givens.filled()).len()
    }

    /// Whether its solution is the one solution of its givens.
    pub fn is_sound(&self) -> bool {
        self.solution.is_none_or(|solution| {
            Puzzle::new(self.givens).is_ok_and(|puzzle| *puzzle.solution() == solution)
        })
    }
}
