//! Takes a file, whole or piece by piece, and chooses between text, JSON and XML.

use super::decode::Decode;
use super::error::{Cause, ReadError};
use super::intake::Intake;
use super::plain::{BINARY, MAX_DOCUMENT_MIB, Splitter};
use super::reading::{Found, Reading};
use super::report::{Format, Quota, Report};
use super::sieve::Sieve;
use super::text::Text;
use super::{cells, json, opensudoku};
use crate::Language;
use crate::telling::say;

const MAX_LINES_BEFORE_PUZZLE: usize = 200_000;
/// Decoding can make text three times as long, so it is done in pieces of this size.
const PIECE_BYTES: usize = 64 << 10;

/// Reads the puzzles in a file or a paste, whatever its format and encoding. For a long list, or other sizes and
/// rules than the classic ones, see [`Reader`].
///
/// ```
/// let rows = "1 2 . | . . . | . . .\n".repeat(9);
/// let reading = ninefold_core::read(format!("Puzzle 7\n{rows}").as_bytes())?;
/// assert_eq!(reading.puzzles[0].name.as_deref(), Some("Puzzle 7"));
///
/// let error = ninefold_core::read(&[b'1'; 80]).unwrap_err();
/// assert_eq!(error.to_string(), "line 1 has 80 cells, not 81");
/// # Ok::<(), ninefold_core::ReadError>(())
/// ```
///
/// # Errors
///
/// When no puzzle can be read for sure, the text describes a variant, or it is past one of the limits that bound memory.
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    Reader::new().read_whole(bytes)
}

/// Does what [`read`] does for input that comes in pieces. A list of any length takes flat memory.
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
    splitter: Splitter,
    lines: Lines,
}

impl Reader {
    /// A reader at the start of its input.
    pub fn new() -> Self {
        Self::default()
    }

    /// Has it word its remarks and warnings in a language. An error has its own [`message`](ReadError::message).
    #[must_use]
    pub fn in_language(mut self, language: Language) -> Self {
        self.lines.sieve.language = language;
        self
    }

    /// A reader that takes other sizes and rules too. Each puzzle then has to be played by its own rules.
    ///
    /// ```
    /// let json = br#"{"size": 4, "grid": [[{},{},{},{}], [{},{},{},{}], [{},{},{},{}], [{},{},{},{}]]}"#;
    /// let reading = ninefold_core::Reader::any_rules().read_whole(json)?;
    /// assert_eq!(reading.puzzles[0].rules().size().to_string(), "4×4");
    /// # Ok::<(), ninefold_core::ReadError>(())
    /// ```
    pub fn any_rules() -> Self {
        Self::of(Intake::Any)
    }

    fn of(intake: Intake) -> Self {
        let mut reader = Self::new();
        (reader.lines.sieve.intake, reader.lines.text) = (intake, Text::new(intake));
        reader
    }

    /// Does what [`read`] does, for this reader's rules and in its language. The text stands apart from any that was pushed.
    ///
    /// # Errors
    ///
    /// When no puzzle can be read for sure, or the text is past a limit. One is of 1,024 puzzles that are not classic, or
    /// fewer if their rules take over 24 MiB.
    pub fn read_whole(&self, bytes: &[u8]) -> Result<Reading, ReadError> {
        let mut reader = Self::of(self.lines.sieve.intake).in_language(self.lines.sieve.language);
        reader.lines.sieve.hold_all(Quota::of(bytes.len()));
        reader.take(bytes)?;
        reader.end()?.into_reading()
    }

    /// Takes the next bytes, cut anywhere, and gives what they complete.
    ///
    /// A grid waits for the next one, which may show it to be a solution or add a position. Only a line that ends the piece
    /// is given at once, since its writer may be waiting for the answer.
    ///
    /// # Errors
    ///
    /// When the input is refused as a whole. The reader is then of no more use.
    pub fn push(&mut self, bytes: &[u8]) -> Result<Vec<Found>, ReadError> {
        self.take(bytes)?;
        // The rows that are pending may be a jigsaw's map.
        if self.splitter.is_between_lines() && self.lines.text.pending() < 4 {
            self.lines.sieve.release_line(self.lines.text.is_in_list());
        }
        Ok(self.lines.sieve.take())
    }

    /// Ends the input, and gives the rest.
    ///
    /// # Errors
    ///
    /// When the input is refused as a whole, or held no puzzle.
    pub fn finish(self) -> Result<Vec<Found>, ReadError> {
        Ok(self.end()?.take())
    }

    fn take(&mut self, bytes: &[u8]) -> Result<(), ReadError> {
        bytes.chunks(PIECE_BYTES).try_for_each(|piece| self.take_piece(piece, false))
    }

    fn take_piece(&mut self, bytes: &[u8], last: bool) -> Result<(), ReadError> {
        self.splitter.push(&self.decode.push(bytes, last), last, |line, number| self.lines.take(line, number))
    }

    fn end(mut self) -> Result<Sieve, ReadError> {
        self.take_piece(&[], true)?;
        self.lines.finish()
    }
}

impl std::fmt::Debug for Reader {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

/// Reads a document that starts at a line, and gives how many of its bytes were its own. The rest is text.
type ReadDocument = fn(&str, usize, Quota, Intake, &mut Vec<Report>) -> usize;

/// JSON and XML are gathered, and read when the input ends.
struct Document {
    read: ReadDocument,
    first_line: usize,
    text: String,
}

#[derive(Default)]
struct Lines {
    text: Text,
    document: Option<Document>,
    reports: Vec<Report>,
    sieve: Sieve,
}

impl Lines {
    #[inline]
    fn take(&mut self, line: &str, number: usize) -> Result<(), ReadError> {
        // The next line of a plain list needs none of the rest.
        if self.document.is_none()
            && self.text.is_in_list()
            && let Some(grid) = cells::parse_run(line)
        {
            return self.sieve.sift(Report::grid(grid, number, Format::Line));
        }
        if line.contains(BINARY) {
            return Err(Cause::Binary.at(number));
        }
        if self.document.is_none() && !self.sieve.has_grid() {
            let read: Option<ReadDocument> = match line.trim_start() {
                start if json::opens(start) => Some(json::read),
                start if opensudoku::opens(start) => Some(opensudoku::read),
                _ => None,
            };
            self.document = read.map(|read| Document { read, first_line: number, text: String::new() });
        }
        let Some(document) = &mut self.document else {
            return self.read_text(line, number);
        };
        if document.text.len() + line.len() > MAX_DOCUMENT_MIB << 20 {
            return Err(Cause::Limit(say!("limit-document", mib = MAX_DOCUMENT_MIB)).at(number));
        }
        document.text.reserve(line.len() + 1);
        document.text.extend([line, "\n"]);
        Ok(())
    }

    fn read_text(&mut self, line: &str, number: usize) -> Result<(), ReadError> {
        if number > MAX_LINES_BEFORE_PUZZLE && !self.sieve.has_grid() {
            return Err(Cause::Limit(say!("limit-preface", most = MAX_LINES_BEFORE_PUZZLE)).at(number));
        }
        // No document starts after a puzzle, but a line of JSON that has its rules is read wherever it stands.
        match Some(line).filter(|_| self.sieve.intake == Intake::Any).and_then(json::opener_of_line) {
            Some(open) => {
                self.text.finish(&mut self.reports);
                self.reports.push(Report::ruled(open, line, number, Format::Json));
            }
            None => self.text.read(line, number, &mut self.reports),
        }
        self.sift()
    }

    fn sift(&mut self) -> Result<(), ReadError> {
        self.reports.drain(..).try_for_each(|report| self.sieve.sift(report))
    }

    fn finish(mut self) -> Result<Sieve, ReadError> {
        if let Some(Document { read, first_line, mut text }) = self.document.take() {
            text.shrink_to_fit();
            let mut reports = Vec::new();
            let (own, rest) = text.split_at(read(
                &text,
                first_line,
                Quota::of(text.len()),
                self.sieve.intake,
                &mut reports,
            ));
            if !own.is_empty() {
                self.text.finish(&mut self.reports);
            }
            self.sift()?;
            reports.into_iter().try_for_each(|report| self.sieve.sift(report))?;
            for (line, number) in rest.lines().zip(first_line + own.matches('\n').count()..) {
                self.read_text(line, number)?;
            }
        }
        self.text.finish(&mut self.reports);
        self.sift()?;
        self.sieve.finish()
    }
}
