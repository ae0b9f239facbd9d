//! What each edit makes of the board. None of them records anything.

use super::singles::with_singles;
use super::{Board, Game, Layer, Marker, Reason, Square};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, SavedPosition, Step, Technique};

/// The board as an edit would leave it.
pub(super) struct Edit {
    pub board: Board,
    /// The cells that the player aimed at: none, when the edit is of the whole board.
    pub aim: CellSet,
}

/// A game as one seat edits it.
pub(super) struct Editor<'a> {
    pub game: &'a Game,
    pub selection: CellSet,
    pub notes_mode: bool,
}

impl Editor<'_> {
    pub(super) fn enter(
        &self,
        digit: Digit,
        cells: Option<CellSet>,
        layer: Option<Layer>,
        on: Option<bool>,
        clean: Option<bool>,
    ) -> Result<Edit, Reason> {
        match layer.unwrap_or(if self.notes_mode { Layer::Note } else { Layer::Value }) {
            Layer::Value => Ok(self.enter_value(digit, self.not_givens(cells)?, on, clean.unwrap_or(true))),
            Layer::Note => {
                Ok(self.enter_pencil_mark(digit, self.empty(cells)?, on, |square| &mut square.notes))
            }
            Layer::Corner => {
                Ok(self.enter_pencil_mark(digit, self.empty(cells)?, on, |square| &mut square.corner))
            }
        }
    }

    fn enter_value(&self, digit: Digit, aim: CellSet, on: Option<bool>, clean: bool) -> Edit {
        let before = &self.game.board;
        let have = before.those(aim, |square| square.value == Some(digit));
        if !on.unwrap_or(have != aim) {
            return Edit { board: before.with(have, |_, square| Square { value: None, ..square }), aim };
        }
        let new = aim - have;
        let mut board = before.with(new, |_, square| Square {
            value: Some(digit),
            notes: DigitSet::EMPTY,
            corner: DigitSet::EMPTY,
            ..square
        });
        for cell in new.iter().filter(|_| clean) {
            let peers = self.game.rules.peers(cell);
            // A digit that clashes is a slip, and must not wipe anyone's notes.
            if board.those(peers, |peer| peer.value == Some(digit)).is_empty() {
                board = board.with(peers, |_, peer| peer.without_pencil_mark(digit));
            }
        }
        Edit { board, aim }
    }

    fn enter_pencil_mark(
        &self,
        digit: Digit,
        aim: CellSet,
        on: Option<bool>,
        marks: fn(&mut Square) -> &mut DigitSet,
    ) -> Edit {
        let have = self.game.board.those(aim, |mut square| marks(&mut square).contains(digit));
        let on = on.unwrap_or(have != aim);
        self.rewrite(aim, |_, mut square| {
            let marks = marks(&mut square);
            *marks = if on { *marks | digit } else { *marks - digit };
            square
        })
    }

    pub(super) fn erase(&self, cells: Option<CellSet>) -> Result<Edit, Reason> {
        let aim = self.aim(cells)?;
        let layers: [&dyn Fn(Cell, Square) -> Square; 4] = [
            &|cell, square| Square { value: self.game.givens.get(cell), ..square },
            &|_, square| Square { notes: DigitSet::EMPTY, corner: DigitSet::EMPTY, ..square },
            &|_, square| Square { struck: DigitSet::EMPTY, ..square },
            &|_, square| square.unmarked(),
        ];
        let mut edits = layers.into_iter().map(|layer| self.rewrite(aim, layer));
        edits.find(|edit| edit.board != self.game.board).ok_or(Reason::NoChange)
    }

    pub(super) fn disqualify(
        &self,
        digit: Digit,
        cells: Option<CellSet>,
        on: Option<bool>,
    ) -> Result<Edit, Reason> {
        let (aim, candidates) = (self.empty(cells)?, self.game.board.candidates(&self.game.rules));
        Ok(self.rewrite(aim, |cell, square| match on {
            Some(false) => Square { struck: square.struck - digit, ..square },
            _ => strike(square, digit, candidates[cell]),
        }))
    }

    pub(super) fn disqualify_candidates(&self, struck: &[Candidate]) -> Result<Edit, Reason> {
        self.empty(Some(struck.iter().map(|gone| gone.cell).collect()))?;
        Ok(self.strike_all(struck))
    }

    fn strike_all(&self, struck: &[Candidate]) -> Edit {
        let (mut board, candidates) = (self.game.board.clone(), self.game.board.candidates(&self.game.rules));
        for gone in struck {
            board[gone.cell] = strike(board[gone.cell], gone.digit, candidates[gone.cell]);
        }
        Edit { board, aim: struck.iter().map(|gone| gone.cell).collect() }
    }

    pub(super) fn mark(&self, marker: Marker, cells: Option<CellSet>) -> Result<Edit, Reason> {
        Ok(self.rewrite(self.aim(cells)?, |_, square| Square {
            marker,
            second_marker: Marker::NONE,
            ..square
        }))
    }

    pub(super) fn add_marker(
        &self,
        marker: Marker,
        cells: Option<CellSet>,
        on: Option<bool>,
    ) -> Result<Edit, Reason> {
        let aim = self.aim(cells)?;
        let on = on.unwrap_or(self.game.board.those(aim, |square| square.has_marker(marker)) != aim);
        Ok(self.rewrite(
            aim,
            |_, square| if on { square.with_marker(marker) } else { square.without_marker(marker) },
        ))
    }

    pub(super) fn mark_candidate(
        &self,
        digit: Digit,
        marker: Marker,
        cells: Option<CellSet>,
    ) -> Result<Edit, Reason> {
        Ok(self.rewrite(self.empty(cells)?, |_, square| Square {
            candidate_markers: square.candidate_markers.with(digit, marker),
            ..square
        }))
    }

    pub(super) fn clear_markers(&self) -> Edit {
        whole(self.game.board.with(CellSet::ALL, |_, square| square.unmarked()))
    }

    pub(super) fn fill_notes(&self) -> Edit {
        let candidates = self.game.board.candidates(&self.game.rules);
        whole(self.game.board.with(CellSet::ALL, |cell, square| Square { notes: candidates[cell], ..square }))
    }

    pub(super) fn restart(&self) -> Edit {
        whole(Board::new(&self.game.givens))
    }

    pub(super) fn set_position(&self, position: &SavedPosition) -> Edit {
        whole(self.game.board.with(!self.game.givens.filled(), |cell, square| {
            let value = position.values.get(cell);
            let [notes, corner, struck] = [&position.notes, &position.corner, &position.struck]
                .map(|layer| if value.is_some() { DigitSet::EMPTY } else { layer[cell] });
            Square { value, notes: notes - struck, corner: corner - struck, struck, ..square }
        }))
    }

    /// Takes back a hint's mistake, enters its digit, or disqualifies its candidates.
    pub(super) fn take(&self, hint: &Step) -> Edit {
        if hint.technique == Technique::Mistake {
            let mut edit = self.rewrite(hint.cells, |cell, _| self.game.mended(cell));
            hint.cells.iter().for_each(|cell| self.game.restore_pencil_marks(cell, &mut edit.board));
            return edit;
        }
        if let Some(placed) = hint.place.first() {
            return self.enter_value(placed.digit, placed.cell.into(), Some(true), true);
        }
        self.strike_all(&hint.eliminate)
    }

    /// None unless singles lead all the way to a solved board.
    pub(super) fn finish_singles(&self) -> Option<Edit> {
        let board = with_singles(&self.game.board, &self.game.rules);
        self.game.is_solved_by(&board).then(|| whole(board))
    }

    fn rewrite(&self, aim: CellSet, rewrite: impl Fn(Cell, Square) -> Square) -> Edit {
        Edit { board: self.game.board.with(aim, rewrite), aim }
    }

    fn aim(&self, cells: Option<CellSet>) -> Result<CellSet, Reason> {
        some(cells.unwrap_or(self.selection), Reason::NoSelection)
    }

    fn not_givens(&self, cells: Option<CellSet>) -> Result<CellSet, Reason> {
        some(
            self.aim(cells)?.iter().filter(|&cell| self.game.givens.get(cell).is_none()).collect(),
            Reason::Given,
        )
    }

    fn empty(&self, cells: Option<CellSet>) -> Result<CellSet, Reason> {
        some(self.game.board.those(self.not_givens(cells)?, |square| square.value.is_none()), Reason::Filled)
    }
}

fn whole(board: Board) -> Edit {
    Edit { board, aim: CellSet::EMPTY }
}

fn strike(square: Square, digit: Digit, candidates: DigitSet) -> Square {
    Square { struck: square.struck | (candidates & digit), ..square.without_pencil_mark(digit) }
}

fn some(cells: CellSet, otherwise: Reason) -> Result<CellSet, Reason> {
    if cells.is_empty() { Err(otherwise) } else { Ok(cells) }
}
