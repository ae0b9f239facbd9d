//! Puzzles that take several lines. Each line becomes a [`Row`], and a [`Block`] of them becomes grids.

mod block;
mod drawn;
mod faults;
mod margins;
mod pencil_marks;
mod sheet;
mod wrapped;

pub(super) use block::Block;

use super::finding::{Finding, Format};
use super::symbol::{EMPTY, is_digit, to_grid};

/// What a line is to a grid.
pub(super) enum Piece {
    Row(Row),
    /// An empty line or a rule, which may part bands or puzzles.
    Gap,
    Text,
}

/// A line that has cells and little else, however many of them.
#[derive(Default)]
pub(super) struct Row {
    line: usize,
    /// The cells as they were written.
    symbols: Vec<u8>,
    layout: Layout,
    runs: Runs,
    /// The cells if each run is one, with candidates and the player's digits made [`pencil_marks::MARKED`].
    marks: Option<Vec<u8>>,
    /// What stands in place of a cell.
    stranger: Option<String>,
    /// It could as well be a few numbers, or a sentence that starts with one.
    doubtful: bool,
    after_gap: bool,
}

/// The runs of cells in a row.
#[derive(Default, PartialEq, Eq)]
struct Runs {
    count: usize,
    longest: usize,
    cells: usize,
}

impl Runs {
    fn singles(count: usize) -> Self {
        Self { count, longest: count.min(1), cells: count }
    }

    fn push(&mut self, length: usize) {
        *self = Self { count: self.count + 1, longest: self.longest.max(length), cells: self.cells + length };
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Layout {
    #[default]
    Bare,
    Barred,
    Sheet,
}

#[derive(Default)]
pub(super) struct RowParser(sheet::Fields);

impl RowParser {
    pub fn parse(&mut self, line: &str, number: usize) -> Piece {
        match self.0.row(line).map_or_else(|| drawn::parse(line), Piece::Row) {
            Piece::Row(row) => Piece::Row(Row { line: number, ..row }),
            other => other,
        }
    }
}

impl Row {
    /// The puzzle of a row that has 81 fields, or 81 groups of candidates.
    pub fn as_whole_puzzle(&self) -> Option<Finding> {
        match &self.marks {
            Some(marks) => Some(Finding::grid(to_grid(marks)?, self.line, Format::PencilMarks)),
            None if self.layout != Layout::Sheet || self.is_blank() => None,
            None => Some(Finding::grid(to_grid(&self.symbols)?, self.line, Format::Line)),
        }
    }

    fn cells(&self) -> &[u8] {
        self.marks.as_deref().unwrap_or(&self.symbols)
    }

    fn is_whole(&self) -> bool {
        self.cells().len() == 9 && self.stranger.is_none()
    }

    fn is_blank(&self) -> bool {
        !self.symbols.iter().copied().any(is_digit)
    }

    /// Whether its runs are of one length, as a program would print them.
    fn is_even(&self) -> bool {
        self.runs.cells == self.runs.count * self.runs.longest
    }

    fn written(&self) -> impl Iterator<Item = u8> + Clone {
        self.symbols.iter().copied().filter(|&symbol| symbol != EMPTY)
    }

    /// Whether it could be the numbers of the columns.
    fn counts_up(&self) -> bool {
        self.written().eq(b'1'..=b'9') || self.written().eq(b'0'..=b'8')
    }
}
