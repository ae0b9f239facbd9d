//! Sifts the puzzles of other sizes and rules: opens each in its turn, and joins a jigsaw's map to its givens.

use super::{MAX_WARNINGS, Sieve};
use crate::format::error::{Cause, ReadError};
use crate::format::intake::Intake;
use crate::format::reading::Found;
use crate::format::report::{Format, Ruled};
use crate::format::{jigsaw, small};
use crate::telling::say;

impl Sieve {
    pub(super) fn sift_ruled(
        &mut self,
        Ruled { open, text, name, line, format }: Ruled,
    ) -> Result<(), ReadError> {
        let opened = open(&text).and_then(|opened| self.intake.admit(opened));
        self.allowance.charge(opened.as_ref().ok(), line)?;
        let mut opened = match opened {
            Ok(opened) => opened,
            Err(cause) => {
                self.sift_fault(cause.at(line));
                return Ok(());
            }
        };
        self.release();
        (self.last, self.after_fault) = (None, false);
        self.others.latest = Some((opened.puzzle.givens, opened.puzzle.rules().clone()));
        self.tell_of_pointers();
        opened.remark.into_iter().for_each(|remark| self.remark(line, remark));
        opened.puzzle.name = opened.puzzle.name.or(name);
        self.first_format.get_or_insert(format);
        self.puzzles += 1;
        self.found.push(Found::Puzzle(opened.puzzle));
        Ok(())
    }

    /// Opens the small board that waited for a map in vain.
    #[inline]
    pub(super) fn release_small(&mut self) -> Result<(), ReadError> {
        if self.others.waiting.is_some() { self.open_small() } else { Ok(()) }
    }

    fn open_small(&mut self) -> Result<(), ReadError> {
        let Some(mut board) = self.others.waiting.take() else { return Ok(()) };
        match small::grid(&board.text) {
            Ok((grid, _)) if self.others.is_solved_by(&grid) => return Ok(()),
            Ok((grid, size)) if grid.filled() == size.cells() && std::mem::take(&mut self.after_fault) => {
                self.remark(board.line, say!("remark-solution-of-bad"));
                return Ok(());
            }
            _ if self.others.has_faults => board.open = small::read_line,
            Ok((_, size)) if self.others.is_list_of(size) => board.open = small::read_listed,
            _ => {}
        }
        if std::mem::take(&mut self.others.is_named) {
            self.remark(board.line, say!("remark-names-variant"));
        }
        self.sift_ruled(board)
    }

    pub(super) fn sift_regions(&mut self, map: &str, line: usize) -> Result<(), ReadError> {
        let is_small = map.len() + jigsaw::SLIPS < 81;
        let (digits, name, start) = match (self.others.waiting.take(), self.last.take_if(|_| !is_small)) {
            (Some(board), _) => (board.text, board.name, board.line),
            (None, Some(_)) if self.intake == Intake::Classic => {
                return Err(Cause::Variant("jigsaw").at(line));
            }
            (None, Some(last)) => {
                if !std::mem::take(&mut self.is_waiting) {
                    self.remark(line, say!("remark-late-map"));
                }
                (last.grid.to_string(), last.name, last.line)
            }
            (None, None) => {
                // So short a word may be an id.
                let lone = Cause::LoneMap.at(line);
                if is_small && !self.others.has_maps {
                    self.sift_doubt(lone)
                } else {
                    self.sift_fault(lone)
                }
                return Ok(());
            }
        };
        self.others.has_maps = true;
        self.sift_ruled(Ruled {
            name,
            ..Ruled::new(jigsaw::read, &format!("{digits} {map}"), start, Format::Jigsaw)
        })
    }

    /// A text may name a variant and its cages, and then have a link or a code that holds them.
    pub(super) fn sift_refusal(&mut self, error: ReadError) -> Result<(), ReadError> {
        let error = self.intake.reword(error);
        if self.others.has_plain || !matches!(error.cause, Cause::OtherForm(_)) {
            return Err(error);
        }
        self.others.refusal.get_or_insert(error);
        Ok(())
    }

    pub(super) fn note_doubt(&mut self, doubt: &ReadError) {
        self.others.is_named |= matches!(doubt.cause, Cause::OtherForm(_));
        if doubt.cause.is_empty_link() && self.others.pointers.len() < MAX_WARNINGS {
            self.others.pointers.push(doubt.clone());
            self.tell_of_pointers();
        }
    }

    fn tell_of_pointers(&mut self) {
        if self.others.latest.is_some() {
            for pointer in std::mem::take(&mut self.others.pointers) {
                self.warn(pointer.message(), None);
            }
        }
    }
}
