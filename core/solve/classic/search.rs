//! Depth-first search: propagate, guess a digit, and come back to rule it out.

use super::board::VectorBoard;
use super::dead_ends::DeadEnds;
use super::guess::best_site;
use super::lanes::Lanes;
use super::propagate::propagate;
use crate::{Grid, Solutions};

/// Searches as far as a second solution.
#[inline(always)]
pub(super) fn search<L: Lanes>(givens: &Grid) -> Solutions {
    search_with::<L>(givens, &mut DeadEnds::default())
}

/// As [`search`], leaving in `dead_ends` a measure of the work that it took.
#[inline(always)]
pub(super) fn search_with<L: Lanes>(givens: &Grid, dead_ends: &mut DeadEnds) -> Solutions {
    let mut board = VectorBoard::<L>::new(givens);
    let mut guessed = None;
    let mut untried = Vec::new();
    let mut found = None;
    loop {
        if propagate(&mut board) {
            guessed = dead_ends.culprit(&board);
            if guessed.is_none() {
                guessed = best_site(&board);
            }
            if let Some(site) = guessed {
                untried.push((board.guess(site), guessed));
                continue;
            }
            match found {
                Some(first) => return Solutions::Many(first),
                None => found = Some(board.solution()),
            }
        } else if let Some(site) = guessed {
            dead_ends.record(site, &board);
        }
        match untried.pop() {
            Some(next) => (board, guessed) = next,
            None => return found.map_or(Solutions::None, Solutions::One),
        }
    }
}
