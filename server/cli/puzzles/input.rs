//! Puzzles from a file or standard input, read a piece at a time.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::PathBuf;

use ninefold_core::{Found, Language, NamedGrid, ReadError, Reader};

use super::output::{Failure, Output};

const PIECE_BYTES: usize = 64 << 10;

#[derive(clap::Args)]
pub struct InputFile {
    /// Puzzles in any form: lines, grids, .sdk, .ss, CSV, JSON, OpenSudoku, links, f-puzzles [default: standard input]
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Option<PathBuf>,
    #[arg(long, value_name = "CODE", default_value = "en", help = language_help())]
    lang: Language,
}

fn language_help() -> String {
    let codes = Vec::from_iter(Language::all().map(Language::code)).join(", ");
    format!("The language of steps, and of what is said of the puzzles: {codes}")
}

impl InputFile {
    pub fn open(self, output: &Output) -> Result<Input<'_>, Failure> {
        output.speak(self.lang);
        let (name, source, size): (_, Box<dyn Read + Send>, _) = match self
            .file
            .filter(|path| path.as_os_str() != "-")
        {
            Some(path) => {
                let name = path.display().to_string();
                let file = File::open(path).map_err(|error| Failure::Input(name.clone(), error))?;
                let size =
                    file.metadata().ok().filter(|metadata| metadata.is_file()).map(|metadata| metadata.len());
                (name, Box::new(file), size)
            }
            None => {
                if io::stdin().is_terminal() {
                    output.progress.hide();
                    output.warn("reading from the terminal: paste puzzles, then press Ctrl+D");
                }
                ("standard input".to_owned(), Box::new(io::stdin()), None)
            }
        };
        Ok(Input {
            name,
            source,
            size,
            output,
            reader: Some(Reader::any_rules().in_language(self.lang)),
            piece: vec![0; PIECE_BYTES],
            ready: Vec::new().into_iter(),
            bytes_read: 0,
            puzzles_read: 0,
        })
    }
}

pub struct Input<'a> {
    name: String,
    source: Box<dyn Read + Send>,
    size: Option<u64>,
    output: &'a Output,
    /// `None` once the input has ended.
    reader: Option<Reader>,
    piece: Vec<u8>,
    ready: std::vec::IntoIter<Found>,
    bytes_read: u64,
    puzzles_read: u64,
}

impl Input<'_> {
    /// Fills an empty `batch` with up to `limit` puzzles, and leaves it empty at the end of the input.
    ///
    /// It waits for one puzzle only, so that a program that writes a line and awaits the answer gets it. A puzzle
    /// with other rules may take seconds, so it ends its batch.
    pub fn fill(&mut self, batch: &mut Vec<NamedGrid>, limit: usize) -> Result<(), Failure> {
        while batch.len() < limit {
            match self.ready.next() {
                Some(Found::Puzzle(puzzle)) => {
                    let is_classic = puzzle.rules().is_classic();
                    batch.push(puzzle);
                    if !is_classic {
                        break;
                    }
                }
                Some(Found::BadLine(error)) => {
                    self.output.mark_incomplete();
                    self.output.warn(format_args!("{}: {}", self.name, self.output.word(&error.message())));
                }
                Some(Found::Remark(remark)) => self.output.warn(format_args!("{}: {remark}", self.name)),
                Some(_) => {}
                None if batch.is_empty() && self.reader.is_some() => self.read_piece()?,
                None => break,
            }
        }
        Ok(())
    }

    fn read_piece(&mut self) -> Result<(), Failure> {
        let Some(mut reader) = self.reader.take() else { return Ok(()) };
        let length = self.read_bytes()?;
        let unreadable =
            |error: ReadError| Failure::Unreadable(self.name.clone(), self.output.word(&error.message()));
        let mut found = reader.push(&self.piece[..length]).map_err(unreadable)?;
        // A small file is judged whole, so that nothing is printed for one that is then refused.
        if length == 0 || self.size == Some(self.bytes_read) {
            found.extend(reader.finish().map_err(unreadable)?);
        } else {
            self.reader = Some(reader);
        }
        self.puzzles_read += found.len() as u64;
        if let Some(size) = self.size.filter(|_| self.puzzles_read > 0) {
            self.output
                .progress
                .expect((self.puzzles_read as f64 * size as f64 / self.bytes_read as f64) as u64);
        }
        self.ready = found.into_iter();
        Ok(())
    }

    fn read_bytes(&mut self) -> Result<usize, Failure> {
        loop {
            match self.source.read(&mut self.piece) {
                Ok(length) => {
                    self.bytes_read += length as u64;
                    return Ok(length);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(Failure::Input(self.name.clone(), error)),
            }
        }
    }
}
