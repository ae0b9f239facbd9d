//! Deciding a command: what it would do to the game as it stands, or why it is ignored.

use super::edit::{Edit, Editor};
use super::history::Travel;
use super::{
    Board, Command, CommandId, Decision, Effect, Game, HintCache, Reason, SeatState, Status, Turn, Writers,
};
use crate::{CellSet, Step};

impl Game {
    /// Works out what a command does, without doing it. `hint` and `take_hint` run the logic solver.
    pub fn decide(&self, turn: &Turn, command: &Command) -> Decision {
        self.decide_with(turn, command, &mut HintCache::default())
    }

    /// The same, running the logic solver only for a position that `hints` lacks.
    pub fn decide_with(&self, turn: &Turn, command: &Command, hints: &mut HintCache) -> Decision {
        let mut decider = Decider::new(self, turn);
        match decider.apply(command, hints) {
            Ok(()) => Decision { effect: Some(decider.effect), reason: decider.reason, hint: decider.hint },
            Err(reason) => Decision { effect: None, reason: Some(reason), hint: decider.hint },
        }
    }

    /// The effect of someone sitting down: to play, or else to watch.
    pub fn join(&self, turn: &Turn, plays: bool) -> Effect {
        Effect { shared: self.shared || plays, ..Decider::new(self, turn).effect }
    }

    /// The effect of someone getting up. The seat keeps its history, for their return.
    pub fn leave(&self, turn: &Turn) -> Effect {
        Effect { selection: CellSet::EMPTY, ..Decider::new(self, turn).effect }
    }
}

/// Makes an effect, starting from the one that changes nothing but the clock.
struct Decider<'a> {
    game: &'a Game,
    seat: SeatState,
    effect: Effect,
    reason: Option<Reason>,
    hint: Option<Step>,
}

impl<'a> Decider<'a> {
    fn new(game: &'a Game, turn: &Turn) -> Self {
        let seat = game.seat(turn.seat);
        let effect = Effect {
            selection: seat.selection,
            notes_mode: seat.notes_mode,
            position: seat.history.position(),
            status: game.status,
            elapsed_ms: game.elapsed_ms(turn.now, turn.elapsed_ms),
            mistakes: game.mistakes,
            hints_used: game.hints_used,
            shared: game.shared,
            ..Effect::default()
        };
        Self { game, seat, effect, reason: None, hint: None }
    }

    fn apply(&mut self, command: &Command, hints: &mut HintCache) -> Result<(), Reason> {
        self.game.rules.check_command(command).map_err(|_| Reason::NotAllowed)?;
        let editor =
            Editor { game: self.game, selection: self.seat.selection, notes_mode: self.seat.notes_mode };
        match *command {
            Command::Select { cells } => change(&mut self.effect.selection, cells),
            Command::NotesMode { on } => {
                change(&mut self.effect.notes_mode, on.unwrap_or(!self.seat.notes_mode))
            }
            _ if self.game.status == Status::Solved => Err(Reason::Solved),
            Command::Enter { digit, cells, layer, on, clean } => {
                self.record(editor.enter(digit, cells, layer, on, clean)?)
            }
            Command::Erase { cells } => self.record(editor.erase(cells)?),
            Command::Disqualify { digit, cells, on } => self.record(editor.disqualify(digit, cells, on)?),
            Command::DisqualifyCandidates { ref candidates } => {
                self.record(editor.disqualify_candidates(candidates)?)
            }
            Command::Mark { marker, cells } => self.record(editor.mark(marker, cells)?),
            Command::AddMarker { marker, cells, on } => self.record(editor.add_marker(marker, cells, on)?),
            Command::MarkCandidate { digit, marker, cells } => {
                self.record(editor.mark_candidate(digit, marker, cells)?)
            }
            Command::ClearMarkers {} => self.record(editor.clear_markers()),
            Command::FillNotes {} => self.record(editor.fill_notes()),
            Command::Restart {} => self.record(editor.restart()),
            Command::SetPosition { ref position } => self.record(editor.set_position(position)),
            Command::Undo { ref of } => self.travel(Travel::Undo, of.as_ref()),
            Command::Redo { ref of } => self.travel(Travel::Redo, of.as_ref()),
            Command::Rewind {} => self.rewind(),
            Command::Pause {} if self.game.racing => Err(Reason::NotAllowed),
            Command::Pause {} => change(&mut self.effect.status, Status::Paused),
            Command::Resume {} => change(&mut self.effect.status, Status::Playing),
            Command::Hint {} => {
                self.offer_hint(hints)?;
                if self.game.hinted_by.is_some() { Err(Reason::NoChange) } else { Ok(()) }
            }
            Command::TakeHint {} => {
                let edit = editor.take(self.offer_hint(hints)?);
                self.record(edit)
            }
            Command::FinishSingles {} if self.game.racing => Err(Reason::NotAllowed),
            Command::FinishSingles {} => {
                self.record(editor.finish_singles().ok_or(Reason::MoreThanSingles)?)?;
                self.effect.hints_used += 1;
                Ok(())
            }
        }
    }

    /// Makes an edit a new Move. Every edit comes through here.
    fn record(&mut self, edit: Edit) -> Result<(), Reason> {
        self.end_on(&edit.board);
        if self.effect.changes.is_empty() {
            return Err(Reason::NoChange);
        }
        let changed: CellSet = self.effect.changes.iter().map(|change| change.cell).collect();
        let written = self.effect.changes.iter().filter(|change| change.after.value != change.before.value);
        let slips = edit.board.wrong(self.game.solution.as_ref())
            & written.map(|change| change.cell).collect::<CellSet>();
        self.effect.aim = Some(edit.aim & changed);
        self.effect.position += 1;
        self.effect.mistakes += slips.len() as u32;
        Ok(())
    }

    fn travel(&mut self, travel: Travel, of: Option<&CommandId>) -> Result<(), Reason> {
        let (mut board, mut writers) = (self.game.board.clone(), self.game.writers.clone());
        self.step(travel, of, &mut board, &mut writers)?;
        self.end_on(&board);
        Ok(())
    }

    fn rewind(&mut self) -> Result<(), Reason> {
        if self.game.shared {
            return Err(Reason::NotAllowed);
        }
        let (mut board, solution) = (self.game.board.clone(), self.game.solution.as_ref());
        if board.wrong(solution).is_empty() {
            return Err(Reason::NoChange);
        }
        let mut writers = self.game.writers.clone();
        while !board.wrong(solution).is_empty()
            && self.step(Travel::Undo, None, &mut board, &mut writers).is_ok()
        {}
        self.end_on(&board);
        Ok(())
    }

    fn step(
        &mut self,
        travel: Travel,
        of: Option<&CommandId>,
        board: &mut Board,
        writers: &mut Writers,
    ) -> Result<(), Reason> {
        let next = self.seat.history.next(travel).ok_or(match travel {
            Travel::Undo => Reason::NothingToUndo,
            Travel::Redo => Reason::NothingToRedo,
        })?;
        if of.is_some() && of != next.id.as_ref() {
            return Err(Reason::NotNext);
        }
        if !writers.replay(next, travel, board) {
            self.reason = Some(Reason::Superseded);
        }
        if !next.aim.is_empty() {
            self.effect.selection = next.aim;
        }
        self.seat.history.step(travel);
        self.effect.position = self.seat.history.position();
        Ok(())
    }

    fn end_on(&mut self, board: &Board) {
        self.effect.changes = self.game.board.changes_to(board);
        self.effect.status = if self.game.is_solved_by(board) { Status::Solved } else { Status::Playing };
    }

    fn offer_hint(&mut self, hints: &mut HintCache) -> Result<&Step, Reason> {
        if self.game.racing || self.game.hinted_solution().is_none() {
            return Err(Reason::NotAllowed);
        }
        self.hint = self.game.next_hint(hints);
        if self.game.hinted_by.is_none() {
            self.effect.hints_used += 1;
            self.effect.technique = self.hint.as_ref().map(|hint| hint.technique);
        }
        self.hint.as_ref().ok_or(Reason::NoChange)
    }
}

fn change<T: PartialEq>(slot: &mut T, value: T) -> Result<(), Reason> {
    if *slot == value {
        return Err(Reason::NoChange);
    }
    *slot = value;
    Ok(())
}
