//! What a member may see of a game. These types have no place for the solution.

use serde::{Serialize, Serializer};

use super::history::Travel;
use super::{CandidateMarkers, Change, CommandId, Game, Marker, Seat, Status};
use crate::{Breach, CellSet, DigitSet, Grid, Rules};

/// What every member sees of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct View {
    /// The number of commands applied so far.
    pub version: u32,
    /// Whether it is being played, paused or solved.
    pub status: Status,
    /// While it is paused, the id of the `pause` command, if that had one.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub pause_id: Option<CommandId>,
    /// The board's size and regions, and any other rules.
    pub rules: Rules,
    /// The clues.
    pub givens: Grid,
    /// Every digit on the board, givens included.
    pub values: Grid,
    /// Each cell's pencil marks in the middle.
    #[serde(serialize_with = "list")]
    pub notes: [DigitSet; 81],
    /// Each cell's pencil marks at the edge.
    #[serde(serialize_with = "list")]
    pub corner: [DigitSet; 81],
    /// Each cell's disqualified digits.
    #[serde(serialize_with = "list")]
    pub struck: [DigitSet; 81],
    /// For each empty cell, the digits that it is allowed, that no peer holds and that are not struck.
    #[serde(serialize_with = "list")]
    pub candidates: [DigitSet; 81],
    /// Each cell's colour.
    #[serde(serialize_with = "list")]
    pub markers: [Marker; 81],
    /// Each cell's second colour. Left out when no cell has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(nullable = false))]
    pub second_markers: Option<Vec<Marker>>,
    /// For each cell, the colours of its candidates. Left out when no candidate has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(nullable = false))]
    pub candidate_markers: Option<Vec<CandidateMarkers>>,
    /// The filled cells that break a rule.
    pub conflicts: CellSet,
    /// Which of the listed rules those break. A digit that repeats in a row, a column or a region needs no entry.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub broken: Vec<Breach>,
    /// The filled cells whose digit is not the solution's.
    pub wrong: CellSet,
    /// How many wrong digits have been entered. Nothing lowers it.
    pub mistakes: u32,
    /// False when the puzzle has no single solution.
    pub counts_mistakes: bool,
    /// False while it is `racing`, and when the puzzle has no single solution, or a rule that stands only in words.
    pub gives_hints: bool,
    /// For how many positions a hint has been given.
    pub hints_used: u32,
    /// The seat that asked for a hint in this very position, if one has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hinted_by: Option<Seat>,
    /// The game's clock.
    pub elapsed_ms: u64,
    /// Whether a second player has ever joined.
    pub shared: bool,
    /// Whether it is a racer's game in a race that is still running for them.
    pub racing: bool,
    /// On a shared board, for each cell, the versions of the Moves that last wrote its contents and its colours, or 0.
    #[cfg_attr(feature = "openapi", schema(required, value_type = Option<Vec<Vec<u32>>>))]
    pub written_by: Option<Vec<[u32; 2]>>,
}

/// What one seat sees of itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct SeatView {
    /// The cells that its edits go to by default.
    pub selection: CellSet,
    /// Whether `enter` writes notes by default.
    pub notes_mode: bool,
    /// Whether it has a Move to take back.
    pub can_undo: bool,
    /// Whether it has an undone Move to make again.
    pub can_redo: bool,
    /// The id of the command whose Move is the next to undo, if it had one.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub next_undo: Option<CommandId>,
    /// The id of the command whose Move is the next to redo, if it had one.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub next_redo: Option<CommandId>,
}

/// The Moves that one seat can undo and redo.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = History))]
#[non_exhaustive]
pub struct HistoryView {
    /// The next to undo comes first.
    pub undo: Vec<MoveView>,
    /// The next to redo comes first.
    pub redo: Vec<MoveView>,
    /// How many there are to undo, listed or not.
    pub undo_count: usize,
    /// How many there are to redo, listed or not.
    pub redo_count: usize,
}

/// One reversible edit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Move))]
#[non_exhaustive]
pub struct MoveView {
    /// The id of the command that made it, if it had one.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub id: Option<CommandId>,
    /// The version that it made.
    pub version: u32,
    /// What it changed.
    pub changes: Vec<Change>,
    /// For each change, the cell's `written_by` before it.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Vec<u32>>))]
    pub replaced: Vec<[u32; 2]>,
    /// The cells that undo and redo select. A Move of the whole board has none, and leaves the selection.
    pub aim: CellSet,
}

fn list<T: Serialize, S: Serializer>(layer: &[T; 81], serializer: S) -> Result<S::Ok, S::Error> {
    layer[..].serialize(serializer)
}

impl Game {
    /// The game as it shows at the time `now`.
    pub fn view(&self, now: u64) -> View {
        let (values, conflicts) = (self.board.values(), self.conflicts(&self.board));
        View {
            version: self.version,
            status: self.status,
            pause_id: self.pause_id.clone(),
            rules: self.rules.clone(),
            givens: self.givens,
            values,
            notes: self.board.layer(|square| square.notes),
            corner: self.board.layer(|square| square.corner),
            struck: self.board.layer(|square| square.struck),
            candidates: self.board.candidates(&self.rules),
            markers: self.board.layer(|square| square.marker),
            second_markers: self.board.rare_layer(|square| square.second_marker),
            candidate_markers: self.board.rare_layer(|square| square.candidate_markers),
            conflicts,
            broken: self.breaches(conflicts),
            wrong: self.board.wrong(self.solution.as_ref()),
            mistakes: self.mistakes,
            counts_mistakes: self.solution.is_some(),
            gives_hints: self.hinted_solution().is_some() && !self.racing,
            hints_used: self.hints_used,
            hinted_by: self.hinted_by,
            elapsed_ms: self.elapsed_ms(now, None),
            shared: self.shared,
            racing: self.racing,
            written_by: self.shared.then(|| self.writers.0.to_vec()),
        }
    }

    /// A seat's nearest Moves each way, as many as have no more than `most_changes` changes between them.
    pub fn history_view(&self, seat: Seat, most_changes: usize) -> HistoryView {
        if self.status == Status::Solved {
            return HistoryView::default();
        }
        let history = self.seat(seat).history;
        let nearest = |travel| {
            let fitting = history.moves(travel).scan(most_changes, |room, next| {
                *room = room.checked_sub(next.changes.len())?;
                Some(MoveView {
                    id: next.id.clone(),
                    version: next.version,
                    changes: next.changes.to_vec(),
                    replaced: next.replaced.to_vec(),
                    aim: next.aim,
                })
            });
            fitting.collect()
        };
        HistoryView {
            undo: nearest(Travel::Undo),
            redo: nearest(Travel::Redo),
            undo_count: history.position(),
            redo_count: history.len() - history.position(),
        }
    }

    /// One seat's own state.
    pub fn seat_view(&self, seat: Seat) -> SeatView {
        let seat = self.seat(seat);
        let next = |travel| seat.history.next(travel).filter(|_| self.status != Status::Solved);
        let (undo, redo) = (next(Travel::Undo), next(Travel::Redo));
        SeatView {
            selection: seat.selection,
            notes_mode: seat.notes_mode,
            can_undo: undo.is_some(),
            can_redo: redo.is_some(),
            next_undo: undo.and_then(|next| next.id.clone()),
            next_redo: redo.and_then(|next| next.id.clone()),
        }
    }
}
