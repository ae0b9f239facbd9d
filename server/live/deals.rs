//! Where a game's puzzle comes from: the stock, someone's text, or the calendar.

use jiff::ToSpan;
use jiff::civil::Date;
use ninefold_core::{Difficulty, Grid, Puzzle, Rating, rate, read};

use super::room::Stale;
use super::{Live, finish, stock};
use crate::error::{Error, Result};
use crate::secret::Id;
use crate::store::{Deal, Opening};
use crate::time::Time;

/// The givens of a file that must hold exactly one puzzle.
pub fn one_puzzle(file: &[u8]) -> Result<Grid> {
    match &read(file)?.puzzles[..] {
        [only] => Ok(only.givens),
        several => Err(Error::ManyPuzzles(several.len())),
    }
}

pub fn solvable(givens: Grid) -> Result<Puzzle> {
    Puzzle::new(givens).map_err(|cause| Error::unsolvable(cause, givens.conflicts()))
}

impl Live {
    /// A fresh puzzle: a ready one, or else one made now.
    pub async fn deal(&self, difficulty: Difficulty) -> Result<Deal> {
        match self.stock.take(difficulty) {
            Some(deal) => Ok(deal),
            None => self.cpu.games.run(move || stock::fresh(difficulty)).await,
        }
    }

    pub async fn import(&self, text: String, allow_ambiguous: bool) -> Result<Deal> {
        let job = move || {
            let givens = one_puzzle(text.as_bytes())?;
            match solvable(givens) {
                Ok(puzzle) if puzzle.solution() == &givens => Err(Error::Unreadable(
                    "this grid is solved already: send the puzzle, with its blanks".to_owned(),
                )),
                Ok(puzzle) => Ok((puzzle, rate(&puzzle).rating).into()),
                Err(Error::ManySolutions) if allow_ambiguous => {
                    Ok(Deal { givens, solution: None, rating: None })
                }
                Err(error) => Err(error),
            }
        };
        self.cpu.games.run(job).await?
    }

    /// A player's game of a fresh puzzle, and whether it had to be made. A retry finds it made.
    pub async fn fresh_game(
        &'static self,
        player: &Id,
        difficulty: Difficulty,
        opening: Opening,
    ) -> Result<(Id, bool)> {
        let is_as_asked = |made: &Deal| made.rating.map(Rating::difficulty) == Some(difficulty);
        self.game_of(player, &self.deal(difficulty).await?, opening, is_as_asked).await
    }

    /// The same, for a puzzle of their own.
    pub async fn own_game(&'static self, player: &Id, deal: &Deal, opening: Opening) -> Result<(Id, bool)> {
        self.game_of(player, deal, opening, |made| made.givens == deal.givens).await
    }

    async fn game_of(
        &'static self,
        player: &Id,
        deal: &Deal,
        opening: Opening,
        is_as_asked: impl FnOnce(&Deal) -> bool,
    ) -> Result<(Id, bool)> {
        match self.store.create_game(player, deal, &opening).await? {
            None => Ok((opening.id, true)),
            Some(made) if !is_as_asked(&made.deal) => Err(Error::GameIdReused),
            Some(made) if made.started_at <= opening.started_at => Ok((made.id, false)),
            // The request that made it was held up on its way, and the game's age would cut the time played since.
            Some(_) => {
                finish(async move {
                    let backdated = self.store.backdate_game(&opening).await;
                    self.nudge_game(&opening.id, Stale::Everything);
                    backdated.map(|()| (opening.id, false))
                })
                .await
            }
        }
    }

    /// A player's game of a date's puzzle, and whether it had to be made.
    pub async fn daily_game(
        &self,
        player: &Id,
        date: Date,
        difficulty: Difficulty,
        opening: Opening,
    ) -> Result<(Id, bool)> {
        let today = Time::now().date();
        let (first, last) = (today.saturating_sub(1.year()), today.saturating_add(1.day()));
        if !(first..=last).contains(&date) {
            return Err(Error::BadRequest(format!("`daily` must be from {first} to {last}")));
        }
        loop {
            if let Some(deal) = self.store.daily_deal(date, difficulty).await? {
                return self.store.daily_game(player, date, &deal, opening).await;
            }
            self.store.offer_daily_deal(date, difficulty, &self.deal(difficulty).await?).await?;
        }
    }
}
