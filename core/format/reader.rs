//! The reader that takes a file piece by piece, and chooses between text, JSON and XML.

use std::borrow::Cow;

use super::decode::{Decode, MAX_DOCUMENT_MIB};
use super::error::Cause;
use super::finding::{Finding, Format, Quota};
use super::normalize::normalize;
use super::sieve::{Sieve, Totals};
use super::text::Text;
use super::{NamedGrid, ReadError, json, opensudoku, symbol};

const MAX_LINES_BEFORE_PUZZLE: usize = 200_000;
/// Room for a piece's puzzles is made ahead, but not much of it: the piece may be no list at all.
const MAX_RESERVED: usize = 1024;

/// What a [`Reader`] came across.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Found {
    /// The next puzzle.
    Puzzle(NamedGrid),
    /// Something that was meant as a puzzle, and is left out.
    BadLine(ReadError),
    /// An assumption that the person should hear of. No puzzle is lost by it.
    Remark(String),
}

/// Does what [`read`](crate::read) does for input that comes in pieces. A list of any length takes flat memory.
///
/// ```
/// use ninefold_core::{Found, Reader};
///
/// let list = format!("12{}\n", ".".repeat(79)).repeat(1000);
/// let mut reader = Reader::new();
/// let mut found = Vec::new();
/// for piece in list.as_bytes().chunks(4096) {
///     found.extend(reader.push(piece)?);
/// }
/// found.extend(reader.finish()?);
/// assert_eq!(found.iter().filter(|each| matches!(each, Found::Puzzle(_))).count(), 1000);
/// # Ok::<(), ninefold_core::ReadError>(())
/// ```
#[derive(Default)]
pub struct Reader {
    decode: Decode,
    lines: Lines,
}

impl Reader {
    /// A reader at the start of its input.
    pub fn new() -> Self {
        Self::default()
    }

    /// A reader for input that comes in one piece, so that all that is found in it is held at once.
    pub(super) fn within(quota: Quota) -> Self {
        Self { lines: Lines { sieve: Sieve::within(quota), ..Lines::default() }, ..Self::default() }
    }

    /// Takes the next bytes, cut anywhere, and gives what they complete.
    ///
    /// # Errors
    ///
    /// When the input is refused as a whole. The reader is then of no more use.
    pub fn push(&mut self, bytes: &[u8]) -> Result<Vec<Found>, ReadError> {
        self.lines.sieve.reserve((bytes.len() / 82 + 1).min(MAX_RESERVED));
        self.decode.push(bytes, false, &mut |line: &[u8]| self.lines.take(line))?;
        Ok(self.lines.sieve.take())
    }

    /// Ends the input, and gives the rest.
    ///
    /// # Errors
    ///
    /// When the input is refused as a whole, or held no puzzle.
    pub fn finish(self) -> Result<Vec<Found>, ReadError> {
        self.finish_with_totals().map(|(found, _)| found)
    }

    pub(super) fn finish_with_totals(mut self) -> Result<(Vec<Found>, Totals), ReadError> {
        self.decode.push(&[], true, &mut |line: &[u8]| self.lines.take(line))?;
        self.lines.finish()
    }
}

impl std::fmt::Debug for Reader {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").field("lines", &self.lines.count).finish_non_exhaustive()
    }
}

/// Reads a document that starts at a line, and gives how many of its bytes were its own. The rest is text.
type ReadDocument = fn(&str, usize, Quota, &mut Vec<Finding>) -> usize;

/// JSON and XML are gathered, and read when the input ends.
struct Document {
    read: ReadDocument,
    first_line: usize,
    text: String,
}

#[derive(Default)]
struct Lines {
    count: usize,
    text: Text,
    document: Option<Document>,
    findings: Vec<Finding>,
    sieve: Sieve,
}

impl Lines {
    #[inline]
    fn take(&mut self, line: &[u8]) -> Result<(), ReadError> {
        // The next line of a plain list needs none of the rest.
        if self.document.is_none()
            && self.text.is_in_list()
            && let Some(grid) = symbol::parse_run(line)
        {
            self.count += 1;
            return self.sieve.sift(Finding::grid(grid, self.count, Format::Line));
        }
        let line = normalize(line).ok_or(Cause::Binary.at(self.count + 1))?;
        match line {
            Cow::Borrowed(line) => self.route(line),
            Cow::Owned(lines) => lines.split('\n').try_for_each(|line| self.route(line)),
        }
    }

    fn route(&mut self, line: &str) -> Result<(), ReadError> {
        self.count += 1;
        if self.document.is_none() && !self.sieve.has_puzzle() {
            let read: Option<ReadDocument> = match line.trim_start() {
                start if json::opens(start) => Some(json::read),
                start if opensudoku::opens(start) => Some(opensudoku::read),
                _ => None,
            };
            self.document = read.map(|read| Document { read, first_line: self.count, text: String::new() });
        }
        let Some(document) = &mut self.document else {
            return self.read_text(line, self.count);
        };
        if document.text.len() + line.len() > MAX_DOCUMENT_MIB << 20 {
            return Err(Cause::Limit(format!("{MAX_DOCUMENT_MIB} MiB for JSON or XML")).at(self.count));
        }
        document.text.reserve(line.len() + 1);
        document.text.extend([line, "\n"]);
        Ok(())
    }

    fn read_text(&mut self, line: &str, number: usize) -> Result<(), ReadError> {
        if number > MAX_LINES_BEFORE_PUZZLE && !self.sieve.has_puzzle() {
            return Err(
                Cause::Limit(format!("{MAX_LINES_BEFORE_PUZZLE} lines before the first puzzle")).at(number)
            );
        }
        self.text.read(line, number, &mut self.findings);
        self.sift()
    }

    fn sift(&mut self) -> Result<(), ReadError> {
        self.findings.drain(..).try_for_each(|finding| self.sieve.sift(finding))
    }

    fn finish(mut self) -> Result<(Vec<Found>, Totals), ReadError> {
        if let Some(Document { read, first_line, mut text }) = self.document.take() {
            text.shrink_to_fit();
            let mut findings = Vec::new();
            let (own, rest) = text.split_at(read(&text, first_line, Quota::of(text.len()), &mut findings));
            if !own.is_empty() {
                self.text.finish(&mut self.findings);
            }
            self.sift()?;
            findings.into_iter().try_for_each(|finding| self.sieve.sift(finding))?;
            for (line, number) in rest.lines().zip(first_line + own.matches('\n').count()..) {
                self.read_text(line, number)?;
            }
        }
        self.text.finish(&mut self.findings);
        self.sift()?;
        self.sieve.finish()
    }
}
