//! The whole result of an applied command, and advancing a game by it.

use serde::{Deserialize, Serialize};

use super::history::Move;
use super::{Change, Game, Turn};
use crate::{CellSet, Technique};

/// Whether a game's clock is running.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// The clock runs.
    #[default]
    Playing,
    /// The clock stands until the next Move or `resume`.
    Paused,
    /// Every cell is filled and none is in conflict. This is final.
    Solved,
}

/// The whole result of an applied command. A game's effects, in order, rebuild it without its rules.
///
/// Its JSON is a stored format that every later release reads. The default effect is a new game's state.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    #[serde(with = "packed", default, skip_serializing_if = "is_default")]
    pub(super) changes: Vec<Change>,
    /// Present when the changes are a new Move: its aim.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) aim: Option<CellSet>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) selection: CellSet,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) notes_mode: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) position: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) status: Status,
    /// Always written and never left to a default, so that an entry which was emptied is known to be damaged.
    #[serde(rename = "ms")]
    pub(super) elapsed_ms: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) mistakes: u32,
    #[serde(rename = "hints", default, skip_serializing_if = "is_default")]
    pub(super) hints_used: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) shared: bool,
    /// Of the hint that it counts. 0.1.0 stored none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) technique: Option<Technique>,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A change is stored as `[cell, before, after]`, with each square as one number. Where a candidate has a colour, a
/// fourth item has those colours, before and after.
mod packed {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::is_default;
    use crate::{CandidateMarkers, Cell, Change, Square};

    #[derive(Serialize, Deserialize)]
    struct Packed(
        Cell,
        u64,
        u64,
        #[serde(default, skip_serializing_if = "is_default")] [CandidateMarkers; 2],
    );

    pub fn serialize<S: Serializer>(changes: &[Change], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(changes.iter().map(|&Change { cell, before, after }| {
            Packed(cell, before.pack(), after.pack(), [before.candidate_markers, after.candidate_markers])
        }))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Change>, D::Error> {
        let square = |bits, markers| {
            Square::unpack(bits, markers).ok_or_else(|| D::Error::custom(format!("{bits} is no square")))
        };
        Vec::<Packed>::deserialize(deserializer)?
            .into_iter()
            .map(|Packed(cell, before, after, markers)| {
                Ok(Change { cell, before: square(before, markers[0])?, after: square(after, markers[1])? })
            })
            .collect()
    }
}

impl Effect {
    /// The cells that changed, in rising order.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// The game's status afterwards.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The game's clock at that moment.
    pub fn elapsed_ms(&self) -> u64 {
        self.elapsed_ms
    }

    /// The game's mistakes so far.
    pub fn mistakes(&self) -> u32 {
        self.mistakes
    }

    /// The game's hints so far.
    pub fn hints_used(&self) -> u32 {
        self.hints_used
    }

    /// The technique of the hint that it counts, if it counts one.
    pub fn technique(&self) -> Option<Technique> {
        self.technique
    }

    /// Whether a second player had joined by then.
    pub fn shared(&self) -> bool {
        self.shared
    }
}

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
            None => seat.history.seek(effect.position, |next, direction| {
                self.writers.follow(next, direction, &effect.changes)
            }),
        }

        let asker = (effect.hints_used > self.hints_used).then_some(turn.seat);
        self.hinted_by = self.hinted_by.or(asker).filter(|_| effect.changes.is_empty());
        self.clock.set(turn.now, effect.elapsed_ms);
        if effect.status != self.status {
            self.paused_by = turn.id.clone().filter(|_| effect.status == Status::Paused);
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
