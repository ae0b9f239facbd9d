//! What every format's module reports: grids, and the places where it could not read one.

use super::error::{Cause, ReadError};
use super::label::Label;
use super::reading;
use super::ruled::Open;
use crate::telling::{Phrase, say};
use crate::{Cell, DigitSet, Grid, SavedPosition};

/// No puzzle with fewer givens has one solution.
pub(super) const FEWEST_GIVENS: usize = 17;
/// A position takes five times the room of a puzzle, so only this many puzzles of a text that is held whole keep theirs.
pub(super) const MAX_POSITIONS: usize = 5000;

pub(super) enum Report {
    Grid(Sighting),
    Ruled(Ruled),
    /// The digits of a board smaller than 9×9, which a map may yet make a jigsaw.
    Small(Ruled),
    /// A jigsaw's map, with a symbol for each cell, and its line.
    Regions(String, usize),
    /// Something that was meant as a puzzle cannot be read. The rest still is.
    Fault(ReadError),
    /// Probably other text, but the best explanation if no puzzle turns up.
    Doubt(ReadError),
    /// Nothing in this text can be trusted.
    Refusal(ReadError),
}

/// A grid in the text, which may yet turn out to be the solution, the mask or a position of another.
#[derive(Clone)]
pub(super) struct Sighting {
    pub grid: Grid,
    pub position: Option<Box<SavedPosition>>,
    pub name: Option<String>,
    pub label: Label,
    /// An assumption that it was read by.
    pub remark: Option<fn() -> Phrase>,
    pub line: usize,
    pub format: Format,
}

/// A puzzle that comes with its size or its rules, as the text that `open` reads.
pub(super) struct Ruled {
    pub open: Open,
    pub text: String,
    pub name: Option<String>,
    pub line: usize,
    pub format: Format,
}

impl Ruled {
    pub fn new(open: Open, text: &str, line: usize, format: Format) -> Self {
        Self { open, text: text.to_owned(), name: None, line, format }
    }

    /// Names it, if it has no name yet.
    pub fn name(&mut self, text: &str) {
        self.name = self.name.take().or_else(|| reading::name(text));
    }

    pub fn named(mut self, text: &str) -> Self {
        self.name(text);
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Line,
    Rows,
    Sheet,
    PencilMarks,
    Hodoku,
    Link,
    Json,
    OpenSudoku,
    FPuzzles,
    Jigsaw,
    Killer,
    Tatham,
}

impl Format {
    pub fn id(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Rows => "grid",
            Self::Sheet => "csv",
            Self::PencilMarks => "pencil_marks",
            Self::Hodoku => "hodoku",
            Self::Link => "link",
            Self::Json => "json",
            Self::OpenSudoku => "opensudoku",
            Self::FPuzzles => "fpuzzles",
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
            Self::Tatham => "tatham",
        }
    }
}

impl Sighting {
    pub fn new(grid: Grid, line: usize, format: Format) -> Self {
        Self { grid, position: None, name: None, label: Label::None, remark: None, line, format }
    }

    /// Names it, if it has no name yet.
    pub fn name(&mut self, text: &str) {
        self.name = self.name.take().or_else(|| reading::name(text));
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.grid.numbers().iter().fold(true, |full, &number| full & (number != 0))
    }

    pub fn clashes(&self) -> bool {
        !self.grid.conflicts().is_empty()
    }

    pub fn is_solution(&self) -> bool {
        self.is_full() && !self.clashes()
    }

    /// Whether it has the digits of a puzzle, but for a slip.
    pub fn is_like_a_puzzle(&self) -> bool {
        self.grid.filled().len() >= FEWEST_GIVENS && self.grid.conflicts().len() < FEWEST_GIVENS
    }

    /// Whether it is of zeros and ones, under a label or with more ones than a puzzle has.
    #[inline]
    pub fn is_mask(&self) -> bool {
        let all = self.grid.numbers().iter().fold(0, |all, number| all | number);
        let is_labelled = matches!(self.label, Label::Blanks | Label::Players);
        all == 1 && !self.is_full() && (is_labelled || self.grid.filled().len() > 9)
    }

    /// The player's position, which starts from the grid as it is now.
    pub fn position(&mut self) -> &mut SavedPosition {
        self.position.get_or_insert_with(|| Box::new(SavedPosition::new(self.grid)))
    }

    /// Candidates become notes. If every empty cell has some, they are all that the player has left, and the rest are struck.
    pub fn set_candidates(&mut self, candidates: &[DigitSet; 81]) {
        let position = self.position();
        let open = position.values.candidates();
        let is_complete = Cell::all().all(|cell| open[cell].is_empty() || !candidates[cell].is_empty());
        position.notes = *candidates;
        position.struck =
            std::array::from_fn(|at| if is_complete { open[at] - candidates[at] } else { DigitSet::EMPTY });
    }
}

impl Report {
    pub fn grid(grid: Grid, line: usize, format: Format) -> Self {
        Self::Grid(Sighting::new(grid, line, format))
    }

    pub fn ruled(open: Open, text: &str, line: usize, format: Format) -> Self {
        Self::Ruled(Ruled::new(open, text, line, format))
    }

    pub fn of(read: Result<Sighting, Cause>, line: usize) -> Self {
        read.map_or_else(|cause| Self::Fault(cause.at(line)), Self::Grid)
    }

    pub fn sighting(&self) -> Option<&Sighting> {
        if let Self::Grid(sighting) = self { Some(sighting) } else { None }
    }
}

/// How many reports may be held at once. Each takes 150 bytes, and a few bytes of text can make one.
#[derive(Clone, Copy)]
pub(super) struct Quota(usize);

impl Quota {
    /// Room for all the puzzles that people could have written in this many bytes.
    pub fn of(bytes: usize) -> Self {
        Self((bytes / 64).max(1 << 16))
    }

    pub fn allow(self, reports: usize, line: usize) -> Result<(), ReadError> {
        if reports <= self.0 {
            return Ok(());
        }
        Err(Cause::Limit(say!("limit-puzzles", most = self.0)).at(line))
    }
}

/// Tells the line of an offset in a document. Asked in rising order, it counts each line end once.
pub(super) struct LineCounter<'a> {
    document: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(document: &'a str, first_line: usize) -> Self {
        Self { document, offset: 0, line: first_line }
    }

    pub fn line_at(&mut self, offset: usize) -> usize {
        let offset = offset.min(self.document.len());
        let between = &self.document.as_bytes()[offset.min(self.offset)..offset.max(self.offset)];
        let ends = memchr::memchr_iter(b'\n', between).count();
        self.line = if offset < self.offset { self.line - ends } else { self.line + ends };
        self.offset = offset;
        self.line
    }
}
