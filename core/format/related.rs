//! Grids that are about one puzzle: its solution, the mask of its givens, and a player's position.

use super::label::Label;
use super::report::{FEWEST_GIVENS, Format, Report, Sighting};
use crate::telling::say;
use crate::{Cell, CellSet, Grid, Solutions, solve};

/// Whether `later` has every digit of `earlier`, which has some.
#[inline]
pub(super) fn builds_on(later: &Grid, earlier: &Grid) -> bool {
    let pairs = earlier.numbers().iter().zip(later.numbers());
    pairs.fold(true, |all, (&old, &new)| all & ((old == 0) | (old == new))) && *earlier != Grid::EMPTY
}

fn only(mut grid: Grid, cells: CellSet) -> Grid {
    (!cells).iter().for_each(|cell| grid.set(cell, None));
    grid
}

impl Sighting {
    /// Takes in `other` if it is about this puzzle, and says whether it was. A list may repeat a puzzle or go on from it,
    /// so a line with more digits is a position only if this `is_known` to be the puzzle.
    #[inline]
    pub fn absorb(&mut self, other: &Self, is_known: bool) -> bool {
        match other.format {
            _ if self.is_mask() || other.is_mask() => return !self.is_mask() && self.apply_mask(other),
            // Some programs keep the player's digits in a grid of their own.
            _ if other.label == Label::Players && (other.grid.filled() & self.grid.filled()).is_empty() => {}
            _ if !builds_on(&other.grid, &self.grid) => return false,
            _ if other.is_solution() && !self.is_full() => return true,
            format if is_known || other.label.is_sequel() || format == Format::PencilMarks => {}
            Format::Rows | Format::Sheet if other.grid != self.grid => {
                self.remark = Some(|| say!("remark-position"));
            }
            _ => return false,
        }
        self.go_on_to(other);
        true
    }

    /// Takes in the grid before it, if that is a solution, a mask or pencil marks, or only this one is named as the puzzle.
    #[inline]
    pub fn absorb_earlier(&mut self, earlier: &Self) -> bool {
        let is_named = |one: &Self| one.name.as_deref().map(Label::of) == Some(Label::Givens);
        let has_more = earlier.grid != self.grid && builds_on(&earlier.grid, &self.grid);
        let is_known = has_more && is_named(self) && !is_named(earlier);
        let may_come_first = earlier.is_full() || earlier.is_mask() || earlier.format == Format::PencilMarks;
        (is_known || may_come_first) && self.absorb(earlier, is_known)
    }

    /// Makes `other`'s digits and marks this puzzle's position, unless it has one that they add nothing to.
    fn go_on_to(&mut self, other: &Self) {
        let mut position = other.clone().position().clone();
        self.grid.filled().iter().for_each(|cell| position.values.set(cell, self.grid.get(cell)));
        if other.format == Format::PencilMarks {
            // A single digit is a lone candidate if the player's digits came apart, or a neighbour still has it as one.
            let (known, mut notes) = (self.position.as_ref().map(|known| known.values), position.notes);
            for cell in (other.grid.filled() - self.grid.filled()).iter() {
                let is_noted = |peer: Cell| {
                    other.grid.get(cell).is_some_and(|digit| position.notes[peer].contains(digit))
                };
                if known.map_or(cell.peers().iter().any(is_noted), |known| known.get(cell).is_none()) {
                    notes[cell] = other.grid.get(cell).into_iter().collect();
                    position.values.set(cell, None);
                }
            }
            self.position().values = position.values;
            self.set_candidates(&notes);
        } else if position.values.filled().len() > self.position().values.filled().len() {
            *self.position() = position;
        }
    }

    /// Keeps as givens the cells on one side of a mask: the side that its label names, or else one that has no blank.
    fn apply_mask(&mut self, mask: &Self) -> bool {
        let (marked, filled) = (mask.grid.filled(), self.grid.filled());
        let mut sides = match mask.label {
            Label::None => vec![marked, !marked],
            Label::Givens => vec![marked],
            Label::Blanks | Label::Players => vec![filled - marked],
            Label::Sequel => vec![],
        };
        sides.retain(|&side| side.len() >= FEWEST_GIVENS && (side - filled).is_empty());
        let rank =
            |side: &CellSet| (!matches!(solve(&only(self.grid, *side)), Solutions::One(_)), side.len());
        let Some(givens) = sides.iter().copied().min_by_key(rank) else { return false };
        if sides.len() > 1 {
            self.remark = Some(|| say!("remark-mask"));
        }
        self.position();
        self.grid = only(self.grid, givens);
        true
    }
}

/// Of what one line or one JSON object holds, leaves the puzzles. The one with the fewest digits takes in what is about it.
pub(super) fn keep_puzzles(record: &mut Vec<Report>) {
    // The usual line of a data set needs none of the rest.
    if let [Report::Grid(one), Report::Grid(other)] = &record[..]
        && (one.format, one.is_full(), other.is_full()) == (Format::Line, false, true)
        && !one.is_mask()
    {
        return record.truncate(1);
    }
    let is_sequel = |one: &Sighting| one.is_full() || one.label.is_sequel();
    let rank = |one: &Sighting| {
        (
            one.is_mask(),
            !one.is_like_a_puzzle(),
            is_sequel(one),
            one.grid.filled().len(),
            one.label != Label::Givens,
        )
    };
    let grids = || record.iter().enumerate().filter_map(|(at, report)| Some((at, report.sighting()?)));
    let Some((first, mut puzzle)) =
        grids().min_by_key(|(_, one)| rank(one)).map(|(at, one)| (at, one.clone()))
    else {
        return;
    };
    let mut others: Vec<_> = grids().filter(|&(at, _)| at != first).collect();
    // Masks come first, since they change what the others build on.
    others.sort_by_key(|(_, other)| !other.is_mask());
    let mut keep = vec![true; record.len()];
    for (at, other) in others {
        let is_known = other.format != Format::Json || puzzle.label == Label::Givens;
        let is_another =
            if other.is_full() { puzzle.is_full() } else { other.is_like_a_puzzle() || !is_sequel(other) };
        keep[at] = !puzzle.absorb(other, is_known) && is_another;
    }
    // What stands beside a damaged puzzle must not take its place.
    keep[first] = !is_sequel(&puzzle) || !record.iter().any(|report| matches!(report, Report::Fault(_)));
    record[first] = Report::Grid(puzzle);
    let mut keep = keep.into_iter();
    record.retain(|_| keep.next() == Some(true));
}
