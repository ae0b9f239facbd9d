//! The last resort: a digit taken from the solution, and labelled as such.

use crate::Grid;
use crate::logic::finding::Finding;
use crate::logic::position::Position;
use crate::logic::step::Story;
use crate::logic::{Candidate, Rating, Technique};
use crate::telling::say;

/// Reveals the cell with the fewest candidates, where a person would guess.
pub fn reveal(position: &Position, solution: &Grid) -> Option<Finding> {
    let cell = position.empty().iter().min_by_key(|&cell| position.digits(cell).len())?;
    let digit = solution.get(cell)?;
    Some(Finding::new(Technique::Search, Rating::HIGHEST.tenths(), Candidate { cell, digit }, move |_| {
        Story::new(say!("search-look", cell), [say!("search", cell, digit)]).cells(cell)
    }))
}
