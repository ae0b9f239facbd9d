//! Which step a game's position calls for: the earliest mistake, or else the logic solver's next.

use super::{Board, Game, Seat, Square, Status};
use crate::logic::{Sight, Steps, hint_steps, next_hint};
use crate::{Cell, CellSet, DigitSet, Effort, Language, OutOfBudget, Step, Warning};

/// What the logic solver has found in positions of one game, so that it runs once for each. [`Game::decide_with`] and
/// [`Game::counted_hint_with`] take it.
#[derive(Clone, Default)]
pub struct HintCache(Vec<(Board, Option<Step>)>);

impl HintCache {
    /// Whether a hint in this game, as it stands, can be decided without the solver.
    pub fn covers(&self, game: &Game) -> bool {
        let gets_none = game.racing || game.hinted_solution().is_none() || game.status == Status::Solved;
        gets_none || game.has_gone_astray() || self.place_of(&position(game)).is_some()
    }

    /// Forgets every position but the one that the game is in.
    pub fn keep_only(&mut self, game: &Game) {
        let position = position(game);
        self.0.retain(|(known, _)| *known == position);
        self.0.shrink_to_fit();
    }

    fn place_of(&self, position: &Board) -> Option<usize> {
        self.0.iter().position(|(known, _)| known == position)
    }

    /// Runs the solver if a hint in this game needs it, so that it then [`covers`](Self::covers) the game.
    ///
    /// # Errors
    ///
    /// When that takes more than a brief effort, which it never does under the classic rules.
    pub fn prepare(&mut self, game: &Game, effort: Effort) -> Result<(), OutOfBudget> {
        if !self.covers(game) {
            self.0.push((position(game), game.step_on(&game.board, effort)?));
        }
        Ok(())
    }

    fn step(&mut self, game: &Game) -> Option<Step> {
        let position = position(game);
        if self.place_of(&position).is_none() {
            self.0.push((position.clone(), game.step_on(&game.board, Effort::Full).ok()?));
        }
        self.0[self.place_of(&position)?].1.clone()
    }
}

/// Leaves the steps out, so that a log line cannot hold a hint.
impl std::fmt::Debug for HintCache {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("HintCache").finish_non_exhaustive()
    }
}

/// As much of the board as the solver looks at.
fn position(game: &Game) -> Board {
    game.board.with(CellSet::ALL, |_, square| Square { corner: DigitSet::EMPTY, ..square.unmarked() })
}

impl Game {
    /// The hint for this position, if one has been counted for it already.
    pub fn counted_hint(&self) -> Option<Step> {
        self.counted_hint_with(&mut HintCache::default())
    }

    /// The same, running the logic solver only if `hints` lacks this position.
    pub fn counted_hint_with(&self, hints: &mut HintCache) -> Option<Step> {
        self.hinted_by.and_then(|_| self.next_hint(hints))
    }

    /// That hint, and then every other step of the position as the hint sees it, as [`Rules::steps`](crate::Rules::steps)
    /// lists them. Each has the hint's `assumed` and `warning`. There are none unless a hint has been counted for this
    /// position, and is no mistake.
    ///
    /// A step is put into words only when it is taken, so `len`, `skip` and `take` give a page cheaply.
    pub fn steps(&self, language: Language) -> impl ExactSizeIterator<Item = Step> {
        let is_hinted = self.hinted_by.is_some() && !self.has_gone_astray();
        let steps =
            self.sight(&self.board).filter(|_| is_hinted).and_then(|sight| hint_steps(&sight, language));
        steps.map_or_else(|| Steps::none(&self.rules), |steps| steps.warning(self.warning(language)))
    }

    /// The seat that asked for that hint.
    pub fn hinted_by(&self) -> Option<Seat> {
        self.hinted_by
    }

    /// For a review: the step that was there to be found in an `earlier` state of this game, its mistakes set aside.
    ///
    /// None if the step tells of a cell that is not yet rightly filled, since that would be a hint.
    pub fn review(&self, earlier: &Self) -> Option<Step> {
        self.review_with(earlier, Effort::Full).ok()?
    }

    /// The same, with a choice of effort.
    ///
    /// # Errors
    ///
    /// When it takes more than a brief effort, which it never does under the classic rules.
    pub fn review_with(&self, earlier: &Self, effort: Effort) -> Result<Option<Step>, OutOfBudget> {
        let Some(solution) = self.hinted_solution() else { return Ok(None) };
        let step = earlier.step_on(&earlier.mended_board(), effort)?;
        Ok(step.filter(|step| {
            let mut told = step.place.iter().chain(&step.eliminate);
            told.all(|candidate| self.board[candidate.cell].value == solution.get(candidate.cell))
        }))
    }

    pub(super) fn next_hint(&self, hints: &mut HintCache) -> Option<Step> {
        let earliest =
            Cell::all().filter(|&cell| self.is_astray(cell)).min_by_key(|&cell| self.astray_since[cell]);
        match earliest.map(|cell| (cell, self.board[cell].value)) {
            Some((cell, Some(digit))) => Some(Step::wrong_digit(&self.rules, cell, digit)),
            Some((cell, None)) => Some(Step::struck_truth(&self.rules, cell)),
            None => Some(Step { warning: self.warning(Language::ENGLISH), ..hints.step(self)? }),
        }
    }

    /// Notes that lack their cell's digit are no mistake, since many players note only a digit's few places.
    fn warning(&self, language: Language) -> Option<Warning> {
        let solution = self.solution.as_ref()?;
        let lacks_its_digit = |&cell: &Cell| {
            let notes = self.board[cell].notes;
            !notes.is_empty() && solution.get(cell).is_some_and(|right| !notes.contains(right))
        };
        Warning::of_notes(language, Cell::all().filter(lacks_its_digit).collect())
    }

    pub(super) fn step_on(&self, board: &Board, effort: Effort) -> Result<Option<Step>, OutOfBudget> {
        self.sight(board).map_or(Ok(None), |sight| next_hint(&sight, effort))
    }

    fn sight(&self, board: &Board) -> Option<Sight<'_>> {
        Some(Sight {
            rules: &self.rules,
            givens: self.givens.filled(),
            values: board.values(),
            struck: board.layer(|square| square.struck),
            notes: board.layer(|square| square.notes),
            solution: self.hinted_solution()?,
        })
    }
}
