//! Why a text, or a line of it, cannot be read.

use std::fmt;

const HOW: &str = "write 81 cells, on a line or in nine rows, with 0 or a dot for a blank";
const LONG_LINK: &str =
    "paste the long link, which has `?load=N4Ig` or `fpuzzlesN4Ig` in it, or the puzzle's f-puzzles JSON";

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
    Limit(String),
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
    NotSmall(usize, String),
    /// Why its rules are refused.
    Rules(String),
    BareLink,
    ShortLink,
    /// The random seed of a game of Solo.
    Seed,
    LoneMap,
    /// One of SudokuPad's own forms.
    DrawingLink(&'static str),
    /// The format, and what is wrong by its rules.
    Invalid(&'static str, String),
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
        matches!(
            self,
            Self::Rules(_) | Self::Invalid("f-puzzles" | "a killer" | "a jigsaw" | "a game id of Solo", _)
        )
    }

    /// Whether it is about a link or a seed, which points to a puzzle and does not hold it.
    pub(super) fn is_empty_link(&self) -> bool {
        matches!(self, Self::ShortLink | Self::DrawingLink(_) | Self::Seed)
    }

    /// The parser's message may quote a value of any length, and its line is not the text's.
    pub(super) fn json(error: &serde_json::Error) -> Self {
        let message = error.to_string();
        Self::Invalid(
            "JSON",
            message.split(" at line").next().unwrap_or_default().chars().take(200).collect(),
        )
    }
}

impl ReadError {
    /// The line at fault, counted from 1, unless the fault is the whole text's.
    pub fn line(&self) -> Option<usize> {
        (self.cause != Cause::NoPuzzle).then_some(self.line)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line;
        let counted = |count: usize, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let one = |name: &str| {
            format!("{} {name}", if name.starts_with(['a', 'e', 'o', 'x', 'X']) { "an" } else { "a" })
        };
        match &self.cause {
            Cause::NoPuzzle => write!(f, "no puzzle found: {HOW}"),
            Cause::Binary => write!(
                f,
                "line {line} is binary data, as in a workbook, a PDF or a picture: paste the cells, or save them as text or CSV"
            ),
            Cause::Limit(limit) => write!(f, "line {line} is past the limit of {limit}"),
            Cause::PuzzleLength(cells) => {
                write!(f, "line {line} has {}, not 81", counted(*cells, "cell"))?;
                match cells {
                    16 | 36 | 100 | 144 | 196 | 225 | 256 | 400 | 625 => {
                        write!(f, ": it looks like a {0}×{0} puzzle", cells.isqrt())
                    }
                    729 => f.write_str(": it looks like a sukaku, which has candidates and no givens"),
                    _ => Ok(()),
                }
            }
            Cause::RowLength(cells) => write!(f, "line {line} has {}, not 9", counted(*cells, "cell")),
            Cause::GridLength(cells) => {
                write!(f, "the grid at line {line} has {}, not 81", counted(*cells, "cell"))
            }
            Cause::RowCount(rows) => {
                write!(f, "the grid at line {line} has {}, not 9", counted(*rows, "row"))
            }
            Cause::NotACell(text) => {
                write!(
                    f,
                    "line {line} has {text:?}, which is not a cell: write 1 to 9, or 0 or a dot for a blank"
                )
            }
            Cause::Mangled => write!(
                f,
                "line {line} has a puzzle that a spreadsheet rounded to a number, so its digits are lost: \
                 use the original file, or import that column as text"
            ),
            Cause::Spaces => write!(
                f,
                "the grid at line {line} has spaces for blanks, and they do not line up: write 0 or a dot for each"
            ),
            Cause::DoubtfulRows => {
                write!(
                    f,
                    "the rows from line {line} on clash, and more rows stand beside them: one may be missing or doubled"
                )
            }
            Cause::Unknown(Some(markup)) => write!(
                f,
                "line {line} starts what looks like a grid, in a form of {markup} that cannot be read: {HOW}"
            ),
            Cause::Unknown(None) => {
                write!(f, "line {line} starts what looks like a grid, but cannot be read: {HOW}")
            }
            Cause::NoGivens => {
                write!(f, "line {line} has a position with no givens, only a player's digits or candidates")
            }
            Cause::LoneMask => write!(f, "line {line} has a mask of cells, and no grid that it fits"),
            Cause::Size(side) => {
                write!(f, "line {line}: this is a {side}×{side} puzzle, and only 9×9 can be read")
            }
            Cause::Variant(name) => {
                write!(f, "line {line}: this is {} puzzle, and only classic Sudoku can be read", one(name))
            }
            Cause::OtherSize(side) => {
                write!(f, "line {line}: this is a {side}×{side} puzzle, and only 4×4 to 9×9 can be read")
            }
            Cause::OtherForm(name) => {
                write!(
                    f,
                    "line {line}: this is {} puzzle, and its rules cannot be read from this form",
                    one(name)
                )
            }
            Cause::NotSmall(side, why) => {
                write!(f, "line {line} starts what looks like a puzzle of {side}×{side}, but {why}")
            }
            Cause::Seed => write!(
                f,
                "line {line} has a random seed of Solo, which holds no puzzle: paste the game id, which has a `:` in place of the `#`"
            ),
            Cause::LoneMap => {
                write!(f, "line {line} has a jigsaw's map of regions, and no givens right before it")
            }
            Cause::Rules(why) => write!(f, "line {line} has rules that cannot be used: {why}"),
            Cause::ShortLink => {
                write!(
                    f,
                    "line {line} has a short link, which holds no puzzle, and links are never fetched: {LONG_LINK}"
                )
            }
            Cause::DrawingLink(form) => write!(
                f,
                "line {line} has a link in SudokuPad's own form `{form}`, which holds a drawing and not its rules: {LONG_LINK}"
            ),
            Cause::BareLink => {
                write!(f, "line {line} has a link without 81 cells in it, and links are never fetched")
            }
            Cause::Invalid(format, detail) => write!(f, "line {line} cannot be read as {format}: {detail}"),
        }?;
        self.total.map_or(Ok(()), |total| write!(f, " ({total} cells in all, not 81)"))
    }
}

impl std::error::Error for ReadError {}
