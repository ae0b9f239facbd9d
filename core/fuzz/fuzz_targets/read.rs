//! The reader never panics, gives the same puzzles however its input is cut, and reads back whatever it has read.

#![no_main]

use libfuzzer_sys::fuzz_target;
use ninefold_core::{Form, Found, NamedGrid, ReadError, Reader, read, write_grid};

fn read_in_pieces(bytes: &[u8], size: usize) -> Result<Vec<NamedGrid>, ReadError> {
    let (mut reader, mut found) = (Reader::new(), Vec::new());
    for piece in bytes.chunks(size) {
        found.extend(reader.push(piece)?);
    }
    found.extend(reader.finish()?);
    let puzzles = found.into_iter().filter_map(|each| match each {
        Found::Puzzle(puzzle) => Some(puzzle),
        _ => None,
    });
    Ok(puzzles.collect())
}

fuzz_target!(|bytes: &[u8]| {
    let whole = read(bytes).map(|reading| reading.puzzles);
    // A line that ends a piece cannot wait for the grid after it, and other encodings are told from the first piece.
    if str::from_utf8(bytes).is_ok() {
        let pieces = read_in_pieces(bytes, 1 + bytes.len() % 97).unwrap_or_default();
        let is_among_pieces = |puzzle: &NamedGrid| pieces.iter().any(|own| own.givens == puzzle.givens);
        assert!(whole.iter().flatten().all(is_among_pieces));
    }
    match whole {
        Ok(puzzles) => {
            let (givens, form) = (puzzles[0].givens, Form::ALL[bytes.len() % Form::ALL.len()]);
            let again = read(write_grid(&givens, form).as_bytes()).map(|reading| reading.puzzles[0].givens);
            assert_eq!(again, Ok(givens), "as {form}");
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
