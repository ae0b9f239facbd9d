//! The reader of other rules never panics, and what it has read is written as a link that reads the same.

#![no_main]

use libfuzzer_sys::fuzz_target;
use ninefold_core::{Form, NamedGrid, Reader, read, write_board, write_puzzle, write_rules};

fn again(puzzle: &NamedGrid, form: Form) -> NamedGrid {
    let text = write_puzzle(&puzzle.givens, puzzle.rules(), form).unwrap();
    Reader::any_rules()
        .read_whole(text.as_bytes())
        .unwrap_or_else(|error| panic!("{error}: {text}"))
        .puzzles
        .remove(0)
}

fuzz_target!(|bytes: &[u8]| {
    assert!(
        read(bytes).iter().flat_map(|reading| &reading.puzzles).all(|puzzle| puzzle.rules().is_classic())
    );
    let puzzle = match Reader::any_rules().read_whole(bytes) {
        Ok(mut reading) => reading.puzzles.remove(0),
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    assert!(!(write_board(&puzzle.givens, puzzle.rules()) + &write_rules(puzzle.rules())).is_empty());
    let own = again(&puzzle, Form::Ninefold);
    assert_eq!((own.givens, own.rules()), (puzzle.givens, puzzle.rules()));
    // A link orders the rules in its own way, and has nothing for those that say nothing.
    let linked = again(&puzzle, Form::FPuzzles);
    assert_eq!((linked.givens, linked.rules().size()), (puzzle.givens, puzzle.rules().size()));
});
