//! What a coach asks of a game: what there was to find at some moment, and what the puzzle needs from there on.

use super::Game;
use crate::logic::techniques_from;
use crate::{CellSet, Effort, Exercise, OutOfBudget, SavedPosition, Technique};

/// What there is to find in a position of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NextTechnique {
    /// The technique that a hint would show, with any mistakes set aside.
    pub technique: Technique,
    /// That very position, if it is of a classic puzzle and the technique can be practised.
    pub exercise: Option<Exercise>,
}

impl Game {
    /// What there is to find as the game stands. None if it is solved, or gives no hints. This is no counted hint, and
    /// its position shows which digits are wrong: keep it from a player who is still solving.
    ///
    /// # Errors
    ///
    /// When it takes more than a brief effort, which it never does under the classic rules.
    pub fn next_technique(&self, effort: Effort) -> Result<Option<NextTechnique>, OutOfBudget> {
        let Some(step) = self.step_on(&self.mended_board(), effort)? else { return Ok(None) };
        let (technique, mut position) = (step.technique, self.mended_position());
        step.assumed.iter().for_each(|gone| position.struck[gone.cell] |= gone.digit);
        let can_be_practised = self.rules.is_classic() && Exercise::exist_for(technique);
        let exercise = can_be_practised.then_some(Exercise { technique, givens: self.givens, position });
        Ok(Some(NextTechnique { technique, exercise }))
    }

    /// The technique of each step that hints would show from here to the end. None at all if it gives no hints.
    ///
    /// # Errors
    ///
    /// When it takes more than a brief effort, which it never does under the classic rules.
    pub fn techniques_left(&self, effort: Effort) -> Result<Vec<Technique>, OutOfBudget> {
        match self.hinted_solution() {
            Some(_) => techniques_from(&self.rules, &self.givens, &self.mended_position(), effort),
            None => Ok(Vec::new()),
        }
    }

    /// Its right digits, and the candidates that are rightly struck.
    fn mended_position(&self) -> SavedPosition {
        let board = self.mended_board();
        let mut position = SavedPosition::new(board.values());
        let fitting = self.rules.candidates(&position.values);
        CellSet::ALL.iter().for_each(|cell| position.struck[cell] = board[cell].struck & fitting[cell]);
        position
    }
}
