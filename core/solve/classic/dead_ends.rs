//! Keeps a long search on the cells that cause its trouble.
//!
//! A sparse grid can hide a contradiction in a few cells. A search that guesses elsewhere first meets it again under
//! every combination of those guesses. So each dead end is blamed on the cells that it involved, and guesses go to
//! the most blamed, which soon are those few.

use super::board::{Site, VectorBoard};
use super::lanes::Lanes;

/// The dead ends to let pass first. Few puzzles with one solution have more, and for those that have
/// fewer the usual choice of cell is quicker.
const PATIENCE: u64 = 500;

#[derive(Default)]
pub(super) struct DeadEnds {
    pub count: u64,
    /// For each cell in the order of [`Site::all`], or empty while patience lasts.
    blame: Vec<u64>,
}

impl DeadEnds {
    /// Notes that the guess at `guessed` led to `board`, which has no solution.
    #[inline(always)]
    pub fn record<L: Lanes>(&mut self, guessed: Site, board: &VectorBoard<L>) {
        self.count += 1;
        if self.count > PATIENCE {
            self.add_blame(guessed, board.counts());
        }
    }

    /// The unsolved cell with the most blame for each candidate, if any has blame.
    #[inline(always)]
    pub fn culprit<L: Lanes>(&self, board: &VectorBoard<L>) -> Option<Site> {
        if self.blame.is_empty() { None } else { self.most_blamed(board.counts()) }
    }

    #[cold]
    fn add_blame(&mut self, guessed: Site, counts: [u8; 81]) {
        self.blame.resize(81, 0);
        for ((site, count), blame) in Site::all().zip(counts).zip(&mut self.blame) {
            *blame += u64::from(site == guessed) + u64::from(count == 0);
        }
    }

    #[cold]
    fn most_blamed(&self, counts: [u8; 81]) -> Option<Site> {
        let cells = Site::all().zip(counts).zip(&self.blame);
        let suspects = cells.filter(|&((_, count), &blame)| count > 1 && blame > 0);
        suspects
            .max_by_key(|&((_, count), blame)| blame * 8 / u64::from(count - 1))
            .map(|((site, _), _)| site)
    }
}
