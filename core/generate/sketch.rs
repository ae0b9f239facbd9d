//! Draws lines as a setter would: in a symmetric pattern, with few bends, and clear of each other.

use super::Dice;
use super::patch::around;
use super::symmetry::Symmetry;
use crate::{Cell, CellSet, Size};

/// The eight ways to go, clockwise. Those at even places are along rows and columns.
const HEADINGS: [(isize, isize); 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
/// How many lines are drawn for one to be proposed.
const DRAWN: usize = 24;

/// The lines of a board so far.
pub(super) struct Sketch {
    size: Size,
    symmetry: Symmetry,
    /// Whether lines may go through corners. It is the same for all, so that they look like one hand.
    has_slants: bool,
    taken: CellSet,
    /// The cells beside a slant, where another line would graze it.
    flanks: CellSet,
    /// The cells that the end of a line points at. Another line there would seem to go on from it.
    pointed_at: CellSet,
}

impl Sketch {
    pub fn new(size: Size, dice: &mut Dice) -> Option<Self> {
        let symmetries: &[_] = match size.get() {
            ..6 => &[Symmetry::None, Symmetry::HalfTurn],
            6 => &[Symmetry::HalfTurn],
            _ => &[Symmetry::HalfTurn, Symmetry::HalfTurn, Symmetry::QuarterTurn, Symmetry::Mirrors],
        };
        let (symmetry, has_slants) = (*dice.pick(symmetries.iter())?, dice.below(2) == 0);
        let (taken, flanks, pointed_at) = Default::default();
        Some(Self { size, symmetry, has_slants, taken, flanks, pointed_at })
    }

    /// How many cells its lines go through.
    pub fn covered(&self) -> usize {
        self.taken.len()
    }

    /// Whether every box has some of a line.
    pub fn is_spread(&self) -> bool {
        self.size.boxes(self.size.box_height()).into_iter().all(|each| !(each & self.taken).is_empty())
    }

    /// A further line with its copies: the least crowded of a few.
    pub fn propose(&self, length: usize, dice: &mut Dice) -> Option<Vec<Vec<Cell>>> {
        let drawn = (0..DRAWN).filter_map(|_| self.walk(length, dice));
        let patterns = drawn.map(|line| self.symmetry.copies(self.size, line));
        patterns.filter_map(|lines| Some((self.crowding(&lines)?, lines))).min().map(|(_, lines)| lines)
    }

    pub fn keep(&mut self, lines: &[Vec<Cell>]) {
        for line in lines {
            self.taken |= set(line);
            self.flanks |= flanks(line);
            self.pointed_at |= self.beyond(line);
        }
    }

    /// A random line on free cells. It never doubles back, or runs along itself.
    fn walk(&self, length: usize, dice: &mut Dice) -> Option<Vec<Cell>> {
        let turns: &[usize] = if self.has_slants { &[1, 1, 2, 6, 7, 7] } else { &[2, 6] };
        let mut heading =
            if self.has_slants && dice.below(2) == 0 { dice.below(8) } else { 2 * dice.below(4) };
        let mut at = dice.pick((self.size.cells() - self.taken - self.flanks).iter())?;
        let (mut line, mut copies, mut bends_left) = (vec![at], CellSet::EMPTY, length.div_ceil(3));
        while line.len() < length {
            copies |= self.symmetry.orbit(self.size, at);
            let barred = self.taken | self.flanks | copies | around(set(&line) - at);
            let step = |heading: usize| {
                self.size.step(at, HEADINGS[heading % 8]).filter(|&next| !barred.contains(next))
            };
            if step(heading).is_none() || line.len() > 1 && bends_left > 0 && dice.below(3) == 0 {
                heading += dice.pick(turns.iter().filter(|&turn| step(heading + turn).is_some()))?;
                bends_left = bends_left.checked_sub(usize::from(line.len() > 1))?;
            }
            at = step(heading)?;
            line.push(at);
        }
        Some(line)
    }

    /// How much the first of some lines would crowd the rest and those that are there. None if it would meet or graze one.
    fn crowding(&self, lines: &[Vec<Cell>]) -> Option<usize> {
        let (line, copies) = lines.split_first()?;
        let others = copies.iter().fold(self.taken, |all, copy| all | set(copy));
        let pointed_at = copies.iter().fold(self.pointed_at, |all, copy| all | self.beyond(copy));
        let end_to_end = (self.beyond(line) & others).len() + (set(line) & pointed_at).len();
        ((set(line) | flanks(line)) & others)
            .is_empty()
            .then(|| (around(others) & set(line)).len() + end_to_end)
    }

    /// The cells that a line would go on to, at either end.
    fn beyond(&self, line: &[Cell]) -> CellSet {
        let past = |before: Cell, end: Cell| {
            let step = |place: fn(Cell) -> usize| place(end) as isize - place(before) as isize;
            self.size.step(end, (step(Cell::row), step(Cell::column)))
        };
        [past(line[1], line[0]), past(line[line.len() - 2], line[line.len() - 1])]
            .into_iter()
            .flatten()
            .collect()
    }
}

fn set(line: &[Cell]) -> CellSet {
    line.iter().copied().collect()
}

/// The cells whose corners a line goes through. With those free of lines, no two cross.
fn flanks(line: &[Cell]) -> CellSet {
    line.windows(2).fold(CellSet::EMPTY, |all, step| all | (around(step[0].into()) & around(step[1].into())))
}
