//! The rules of a game. Deciding a command gives an [`Effect`] and changes nothing; advancing by an effect is
//! the only way that a game changes, whether it is being played or loaded from its log.

mod advance;
mod board;
mod clock;
mod coaching;
mod command;
mod conflicts;
mod decide;
mod decision;
mod edit;
mod effect;
mod hint;
mod history;
mod marker;
mod mistakes;
mod off_board;
mod seat;
mod singles;
mod square;
#[cfg(test)]
mod tests;
mod turn;
mod view;
mod writers;

use std::collections::BTreeMap;

pub use advance::Misfit;
use board::Board;
use clock::Clock;
pub use clock::Status;
pub use coaching::NextTechnique;
pub use command::{Command, CommandId, InvalidCommandId, Layer};
pub use decision::{Decision, Reason};
pub use effect::Effect;
pub use hint::HintCache;
pub use marker::{CandidateMarkers, Marker};
pub use off_board::OffBoard;
pub use seat::Seat;
use seat::SeatState;
pub use square::{Change, Square};
pub use turn::Turn;
pub use view::{HistoryView, MoveView, SeatView, View};
use writers::Writers;

use crate::{Grid, Rules};

/// A game in play: its board, its seats with their histories, its clock and its counts.
///
/// Cloning one is cheap however long its history is, so a caller can try commands on a copy and keep the copy
/// once their effects are stored. Times are milliseconds since any fixed moment.
///
/// ```
/// use ninefold_core::{Command, Difficulty, Game, Seat, Turn, generate};
///
/// let (puzzle, _) = generate(Difficulty::Easy, 1);
/// let mut game = Game::new(*puzzle.givens(), Some(*puzzle.solution()), 0);
///
/// let turn = Turn::new(Seat::FIRST, 5_000);
/// let effect = game.decide(&turn, &Command::TakeHint {}).effect.expect("a new game has a hint");
/// game.advance(&turn, &effect)?;
///
/// let view = game.view(6_000);
/// assert_eq!((view.version, view.hints_used, view.elapsed_ms), (1, 1, 6_000));
/// assert_eq!(view.values.filled().len(), puzzle.givens().filled().len() + 1);
/// # Ok::<(), ninefold_core::Misfit>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    givens: Grid,
    solution: Option<Grid>,
    board: Board,
    writers: Writers,
    seats: BTreeMap<Seat, SeatState>,
    clock: Clock,
    version: u32,
    status: Status,
    /// While it is paused, the id of the command that did that.
    pause_id: Option<CommandId>,
    mistakes: u32,
    hints_used: u32,
    /// Whose hint has been counted since the board last changed.
    hinted_by: Option<Seat>,
    shared: bool,
    racing: bool,
    /// For each cell that has gone astray, the version at which it did.
    astray_since: [u32; 81],
}

impl Game {
    /// A classic game that starts at `started_at`. Without a `solution` it counts no mistakes and gives no hints.
    pub fn new(givens: Grid, solution: Option<Grid>, started_at: u64) -> Self {
        Self {
            rules: Rules::classic().clone(),
            givens,
            solution,
            board: Board::new(&givens),
            writers: Writers::NONE,
            seats: BTreeMap::new(),
            clock: Clock::new(started_at),
            version: 0,
            status: Status::Playing,
            pause_id: None,
            mistakes: 0,
            hints_used: 0,
            hinted_by: None,
            shared: false,
            racing: false,
            astray_since: [0; 81],
        }
    }

    /// Puts a new game under other rules. With a [rule in words](Rules::has_rule_in_words) it gives no hints and no
    /// review, and if it has a solution, that alone solves it, whatever the known rules say.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Makes it a racer's game: no pause, no hints, and a clock that counts every moment.
    #[must_use]
    pub fn racing(self) -> Self {
        Self { racing: true, ..self }
    }

    /// Makes a racer's game an ordinary one, once the race is over for them.
    pub fn stop_racing(&mut self) {
        self.racing = false;
    }

    /// The number of effects that it has advanced by.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// Whether it is being played, paused or solved.
    pub fn status(&self) -> Status {
        self.status
    }

    fn elapsed_ms(&self, now: u64, claimed: Option<u64>) -> u64 {
        // A straggler's command must not cut the time that teammates have played since.
        let claimed = claimed.filter(|&claimed| !self.shared || claimed >= self.clock.elapsed_ms);
        self.clock.read(now, claimed, self.status, self.racing)
    }

    /// The solution, if logic can lead to it.
    fn hinted_solution(&self) -> Option<&Grid> {
        self.solution.as_ref().filter(|_| !self.rules.has_rule_in_words())
    }

    fn seat(&self, seat: Seat) -> SeatState {
        self.seats.get(&seat).cloned().unwrap_or_default()
    }
}

/// Leaves the solution out, so that a log line cannot hold it.
impl std::fmt::Debug for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Game")
            .field("version", &self.version)
            .field("values", &self.board.values())
            .finish_non_exhaustive()
    }
}
