//! Why a text, or a line of it, cannot be read.

use std::fmt;

use crate::Message;
use crate::telling::{Phrase, say, tag};

/// Why a text, or a line of it, cannot be read. It displays as a sentence that names the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(super) line: usize,
    pub(super) cause: Cause,
    /// How many cells the whole grid has, when the cause is about a part of it.
    pub(super) total: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    NoPuzzle,
    Binary,
    /// The limit, in words.
    Limit(Phrase),
    /// This many cells stand where a puzzle should.
    PuzzleLength(usize),
    /// This many cells stand where a row should.
    RowLength(usize),
    /// The grid that starts here has this many cells.
    GridLength(usize),
    RowCount(usize),
    NotACell(String),
    Mangled,
    /// Spaces stand for blanks, and do not line up.
    Spaces,
    /// Rows were left out beside these nine, which clash.
    DoubtfulRows,
    /// Digits that may be a grid, and the markup that they are in.
    Unknown(Option<&'static str>),
    NoGivens,
    LoneMask,
    /// The number of cells along a side.
    Size(usize),
    Variant(&'static str),
    /// A side that no reader takes.
    OtherSize(usize),
    /// A variant in a form that does not carry its rules, or that has no reader.
    OtherForm(&'static str),
    /// The side of the small board that it looks like, and why it is not read as one.
    NotSmall(usize, Phrase),
    /// Why its rules are refused.
    Rules(Phrase),
    BareLink,
    ShortLink,
    CutLink,
    DamagedLink,
    /// The random seed of a game of Solo.
    Seed,
    LoneMap,
    /// One of SudokuPad's own forms.
    DrawingLink,
    /// The format, and what is wrong by its rules.
    Invalid(&'static str, Phrase),
}

impl Cause {
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError { line, cause: self, total: None }
    }

    /// Whether it names what the text is, which helps more than a count of cells.
    pub(super) fn names_the_kind(&self) -> bool {
        let is_other = matches!(self, Self::OtherSize(_) | Self::OtherForm(_) | Self::NotSmall(..));
        is_other
            || self.is_empty_link()
            || matches!(self, Self::Size(_) | Self::Variant(_) | Self::Mangled | Self::Unknown(Some(_)))
    }

    /// Whether it is about a form that holds rules, which says more than a variant's name or a short link beside it.
    pub(super) fn is_of_rules(&self) -> bool {
        matches!(self, Self::Rules(_) | Self::CutLink | Self::DamagedLink)
            || matches!(self, Self::Invalid("f-puzzles" | "killer" | "jigsaw" | "solo", _))
    }

    /// Whether it is about a link or a seed, which points to a puzzle and does not hold it.
    pub(super) fn is_empty_link(&self) -> bool {
        matches!(self, Self::ShortLink | Self::DrawingLink | Self::Seed)
    }

    /// The parser's line is not the text's.
    pub(super) fn json(error: &serde_json::Error) -> Self {
        Self::by_parser("JSON", error.to_string().split(" at line").next().unwrap_or_default())
    }

    /// A parser's message may quote a name or a value of any length.
    pub(super) fn by_parser(format: &'static str, message: &str) -> Self {
        Self::Invalid(format, say!("parser-says", quote = String::from_iter(message.chars().take(200))))
    }
}

impl ReadError {
    /// The line at fault, counted from 1, unless the fault is the whole text's.
    pub fn line(&self) -> Option<usize> {
        (self.cause != Cause::NoPuzzle).then_some(self.line)
    }

    /// The same sentence, for any language.
    pub fn message(&self) -> Message {
        let fault = self.cause.phrase();
        let fault = self.line().into_iter().fold(fault, |fault, line| fault.with("line", line));
        Message(self.total.into_iter().fold(fault, |fault, total| say!("with-total", fault, total)))
    }
}

impl Cause {
    /// It still lacks its line.
    fn phrase(&self) -> Phrase {
        let named = |phrase: Phrase, name: &str| {
            phrase.with("variant", tag(name)).with("vowel", name.starts_with(['a', 'e', 'o', 'x', 'X']))
        };
        match self.clone() {
            Self::NoPuzzle => say!("no-puzzle"),
            Self::Binary => say!("binary-data"),
            Self::Limit(limit) => say!("past-limit", limit),
            Self::PuzzleLength(cells @ (16 | 36 | 100 | 144 | 196 | 225 | 256 | 400 | 625)) => {
                say!("puzzle-length-of-size", cells, side = cells.isqrt())
            }
            Self::PuzzleLength(cells @ 729) => say!("puzzle-length-of-sukaku", cells),
            Self::PuzzleLength(cells) => say!("puzzle-length", cells),
            Self::RowLength(cells) => say!("row-length", cells),
            Self::GridLength(cells) => say!("grid-length", cells),
            Self::RowCount(rows) => say!("row-count", rows),
            Self::NotACell(text) => say!("not-a-cell", quote = format!("{text:?}")),
            Self::Mangled => say!("rounded-by-spreadsheet"),
            Self::Spaces => say!("uneven-spaces"),
            Self::DoubtfulRows => say!("doubtful-rows"),
            Self::Unknown(Some(markup)) => say!("unknown-markup", markup = tag(markup)),
            Self::Unknown(None) => say!("unknown-grid"),
            Self::NoGivens => say!("no-givens"),
            Self::LoneMask => say!("lone-mask"),
            Self::Size(side) => say!("only-nine", side),
            Self::Variant(name) => named(say!("only-classic"), name),
            Self::OtherSize(side) => say!("other-size", side),
            Self::OtherForm(name) => named(say!("other-form"), name),
            Self::NotSmall(side, why) => say!("not-small", side, why),
            Self::Seed => say!("random-seed"),
            Self::LoneMap => say!("lone-map"),
            Self::Rules(why) => say!("bad-rules", why),
            Self::ShortLink => say!("short-link"),
            Self::CutLink => say!("link-cut"),
            Self::DamagedLink => say!("link-damaged"),
            Self::DrawingLink => say!("drawing-link"),
            Self::BareLink => say!("bare-link"),
            Self::Invalid(format, why) => say!("invalid", format = tag(format), why),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for ReadError {}
