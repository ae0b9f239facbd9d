//! What every format's module reports: grids, and the places where it could not read one.

use super::ReadError;
use super::error::Cause;
use crate::Grid;

const MAX_NAME_BYTES: usize = 120;

pub(super) enum Finding {
    Grid(Sighting),
    /// Something that was meant as a puzzle cannot be read. The rest still is.
    Fault(ReadError),
    /// Probably other text, but the best explanation if no puzzle turns up.
    Doubt(ReadError),
    /// Nothing in this text can be trusted.
    Refusal(ReadError),
    /// An assumption that the person should hear of.
    Remark(String),
}

/// A grid in the text, which may yet turn out to be the solution or a saved state of another.
pub(super) struct Sighting {
    pub grid: Grid,
    pub name: Option<String>,
    pub line: usize,
    pub format: Format,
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
        }
    }
}

impl Finding {
    pub fn grid(grid: Grid, line: usize, format: Format) -> Self {
        Self::Grid(Sighting { grid, name: None, line, format })
    }

    pub fn is_grid(&self) -> bool {
        matches!(self, Self::Grid(_))
    }

    /// Names a grid that has no name yet.
    pub fn name(&mut self, text: &str) {
        if let Self::Grid(Sighting { name: name @ None, .. }) = self {
            let text = text.trim();
            let text = &text[..text.floor_char_boundary(MAX_NAME_BYTES)];
            *name = (!text.is_empty()).then(|| text.to_owned());
        }
    }
}

/// How many findings may be held at once. Each takes 120 bytes, and a few bytes of text can make one.
#[derive(Clone, Copy)]
pub(super) struct Quota(usize);

impl Quota {
    /// Room for all the puzzles that people could have written in this many bytes.
    pub fn of(bytes: usize) -> Self {
        Self((bytes / 64).max(1 << 16))
    }

    pub fn allow(self, findings: usize, line: usize) -> Result<(), ReadError> {
        if findings <= self.0 {
            return Ok(());
        }
        Err(Cause::Limit(format!("{} puzzles, good or bad, for a text of this size", self.0)).at(line))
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
