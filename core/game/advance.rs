//! Advancing a game by an effect, whether that was just decided or comes from a log.

use super::history::Move;
use super::{Change, Effect, Game, Status, Turn};

/// An effect that cannot have come from this game in its present state.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Misfit(&'static str);

impl Game {
    /// Advances by the effect of a command that was given in `turn`. An effect that does not fit changes nothing.
    pub fn advance(&mut self, turn: &Turn, effect: &Effect) -> Result<(), Misfit> {
        self.check_fit(turn, effect)?;
        self.version += 1;
        for change in &effect.changes {
            if !self.is_astray(change.cell) {
                self.astray_since[change.cell] = self.version;
            }
            self.board[change.cell] = change.after;
        }

        let seat = self.seats.entry(turn.seat).or_default();
        (seat.selection, seat.notes_mode) = (effect.selection, effect.notes_mode);
        match effect.aim {
            Some(aim) => {
                let (version, changes) = (self.version, effect.changes[..].into());
                let replaced = self.writers.record(version, &effect.changes);
                seat.history.record(Move { version, changes, replaced, aim, id: turn.id.clone() })
            }
            None => seat
                .history
                .seek(effect.position, |next, travel| self.writers.follow(next, travel, &effect.changes)),
        }

        let asker = (effect.hints_used > self.hints_used).then_some(turn.seat);
        self.hinted_by = self.hinted_by.or(asker).filter(|_| effect.changes.is_empty());
        self.clock.set(turn.now, effect.elapsed_ms);
        if effect.status != self.status {
            self.pause_id = turn.id.clone().filter(|_| effect.status == Status::Paused);
        }
        (self.status, self.shared) = (effect.status, effect.shared);
        (self.mistakes, self.hints_used) = (effect.mistakes, effect.hints_used);
        Ok(())
    }

    fn check_fit(&self, turn: &Turn, effect: &Effect) -> Result<(), Misfit> {
        for &Change { cell, before, after } in &effect.changes {
            if self.board[cell] != before {
                return Err(Misfit("it changes a cell that held something else"));
            }
            if self.givens.get(cell).is_some() && after.value != before.value {
                return Err(Misfit("it changes a given"));
            }
        }
        let history = self.seats.get(&turn.seat).map(|seat| &seat.history);
        let (position, length) = history.map_or((0, 0), |history| (history.position(), history.len()));
        let fits =
            if effect.aim.is_some() { effect.position == position + 1 } else { effect.position <= length };
        fits.then_some(()).ok_or(Misfit("its position is not in the seat's history"))
    }
}
