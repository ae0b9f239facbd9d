//! Other sizes and rules. In a test's text, `@4` stands for `FOUR`, and so on.

mod codes;
mod drawings;
mod jigsaws;
mod keys;
mod limits;
mod links;
mod round_trips;
mod secrets;
mod small;

use serde_json::{Value, json};

use super::{A, A_SOLVED, B, assert_refused, bare};
use crate::{
    Effort, Form, Found, Grid, NamedGrid, ReadError, Reader, Reading, Rules, Solutions, write_puzzle,
};

const FOUR: &str = "3040020120100304";
const FOUR_SOLVED: &str = "3142423124131324";

fn expand(text: &str) -> String {
    super::expand(text).replace("@4", FOUR)
}

fn read_any(bytes: &[u8]) -> Result<Reading, ReadError> {
    Reader::any_rules().read_whole(bytes)
}

/// The one puzzle of a text that has no bad line.
#[track_caller]
fn only(text: &str) -> NamedGrid {
    let mut reading = read_any(expand(text).as_bytes()).unwrap_or_else(|error| panic!("{error}:\n{text}"));
    assert_eq!((reading.puzzles.len(), reading.bad_line), (1, None), "from:\n{text}");
    reading.puzzles.remove(0)
}

/// What a puzzle is, whatever it is called.
fn essence(puzzle: &NamedGrid) -> (Grid, Rules) {
    (puzzle.givens, puzzle.rules().clone())
}

/// Each puzzle's digits, and each bad line's message.
#[track_caller]
fn listed(text: &str) -> Vec<String> {
    let mut reader = Reader::any_rules();
    let found = reader.push(expand(text).as_bytes()).and_then(|first| Ok([first, reader.finish()?].concat()));
    let shown = |each| match each {
        Found::Puzzle(puzzle) => Some(digits(&puzzle.givens, puzzle.rules())),
        Found::BadLine(error) => Some(error.to_string()),
        Found::Remark(_) => None,
    };
    found.unwrap_or_else(|error| panic!("{error}:\n{text}")).into_iter().filter_map(shown).collect()
}

fn warnings(text: &str) -> String {
    read_any(expand(text).as_bytes()).unwrap().warnings.join("\n")
}

#[track_caller]
fn assert_unread(text: &str, message: &str) {
    let result = read_any(expand(text).as_bytes()).map_err(|error| error.to_string());
    assert!(result.as_ref().is_err_and(|error| error.contains(message)), "{result:?} from:\n{text:.2000}");
}

fn digits(grid: &Grid, rules: &Rules) -> String {
    rules.cells().iter().map(|cell| char::from(grid.to_ascii()[cell])).collect()
}

fn wrapped(text: &str, width: usize, line_end: &str) -> String {
    text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap().to_owned() + line_end).collect()
}

/// The JSON of f-puzzles for some givens, with more keys.
fn fpuzzle(givens: &str, mut keys: Value) -> Value {
    let cell =
        |digit: u8| if digit == b'0' { json!({}) } else { json!({"value": digit - b'0', "given": true}) };
    let (side, cells) = (givens.len().isqrt(), Vec::from_iter(givens.bytes().map(cell)));
    (keys["size"], keys["grid"]) = (side.into(), cells.chunks(side).collect());
    keys
}

fn payload(puzzle: &Value) -> String {
    lz_str::compress_to_base64(&puzzle.to_string())
}

fn link(puzzle: &Value) -> String {
    format!("https://www.f-puzzles.com/?load={}", payload(puzzle))
}

/// The rules of `FOUR` with some keys, as our own JSON.
#[track_caller]
fn rules_of(keys: Value) -> Value {
    serde_json::to_value(only(&link(&fpuzzle(FOUR, keys))).rules()).unwrap()
}

#[test]
fn the_samples_are_what_their_names_say() {
    let four = only("@4");
    assert_eq!(digits(four.examine(Effort::Brief).puzzle().unwrap().solution(), four.rules()), FOUR_SOLVED);
}
