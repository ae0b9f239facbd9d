//! The reader's rules, on puzzles from our generator. In a test's text, `@A` stands for `A`, and so on.

mod blanks;
mod documents;
mod encodings;
mod lines;
mod memory;
mod others;
mod positions;
mod properties;
mod refusals;
mod rows;
mod sheets;
mod slips;
mod unread;

use crate::{Found, Grid, Puzzle, Reader, read};

const A: &str = "930008700700500060400007001600300240040000030083004005500800007060009004004200093";
const A_SOLVED: &str = "931468752728531469456927381679315248145782936283694175592843617367159824814276593";
/// `A` with three of a player's digits.
const A_STARTED: &str = "931468700700500060400007001600300240040000030083004005500800007060009004004200093";
const B: &str = "040830100090006700600000040300000071000040000280000003020000009006200030001065020";
/// Its first and fifth rows and its first column are empty.
const HOLLOW: &str = "000000000090006700000000040000000071000000000080000003020000009006200030001065020";

fn grid(cells: &str) -> Grid {
    cells.parse().unwrap()
}

/// A line for each row, with each `c` of `pattern` made a cell and each `n` the row's number.
fn draw(cells: &str, pattern: &str, blank: &str) -> Vec<String> {
    let row = |(number, row): (usize, &[u8])| {
        let mut cells =
            row.iter().map(|&cell| if cell == b'0' { blank.into() } else { char::from(cell).to_string() });
        let fill = |each: char| match each {
            'c' => cells.next().unwrap(),
            'n' => number.to_string(),
            _ => each.to_string(),
        };
        pattern.chars().map(fill).collect::<String>() + "\n"
    };
    (1..).zip(cells.as_bytes().chunks(9)).map(row).collect()
}

fn bare(cells: &str) -> String {
    draw(cells, "ccccccccc", ".").concat()
}

/// The rows with `rule` between the bands.
fn banded(rows: &[String], rule: &str) -> String {
    rows.chunks(3).map(<[_]>::concat).collect::<Vec<_>>().join(&format!("{rule}\n"))
}

fn expand(text: &str) -> String {
    text.replace("@A", A).replace("@B", B).replace("@S", A_SOLVED).replace("@T", A_STARTED)
}

/// The puzzles, and the messages of the bad lines.
#[track_caller]
fn outcome(text: &str) -> (Vec<String>, Vec<String>) {
    let mut reader = Reader::new();
    let found = reader.push(expand(text).as_bytes()).and_then(|first| Ok([first, reader.finish()?].concat()));
    let (mut puzzles, mut bad_lines) = (Vec::new(), Vec::new());
    for each in found.unwrap_or_else(|error| panic!("{error}:\n{text}")) {
        match each {
            Found::Puzzle(puzzle) => puzzles.push(puzzle.givens.to_string()),
            Found::BadLine(error) => bad_lines.push(error.to_string()),
            Found::Remark(_) => {}
        }
    }
    (puzzles, bad_lines)
}

#[track_caller]
fn assert_reads(text: &str, expected: &[&str]) {
    let (puzzles, bad_lines) = outcome(text);
    assert!(puzzles == expected && bad_lines.is_empty(), "{puzzles:?} and {bad_lines:?} from:\n{text}");
}

#[track_caller]
fn assert_bad_line(text: &str, expected: &[&str], message: &str) {
    let (puzzles, bad_lines) = outcome(text);
    let is_named = matches!(&bad_lines[..], [only] if only.contains(message));
    assert!(puzzles == expected && is_named, "{puzzles:?} and {bad_lines:?} from:\n{text}");
}

#[track_caller]
fn assert_refused(text: &str, message: &str) {
    let result = read(expand(text).as_bytes()).map_err(|error| error.to_string());
    let shown: String = text.chars().take(2000).collect();
    assert!(result.as_ref().is_err_and(|error| error.contains(message)), "{result:?} from:\n{shown}");
}

fn first_name(text: &str) -> Option<String> {
    read(expand(text).as_bytes()).unwrap().puzzles.remove(0).name
}

fn warnings(text: &str) -> String {
    read(expand(text).as_bytes()).unwrap().warnings.join("\n")
}

#[test]
fn the_samples_are_what_their_names_say() {
    assert_eq!(Puzzle::new(grid(A)).unwrap().solution(), &grid(A_SOLVED));
    assert_eq!(Puzzle::new(grid(A_STARTED)).unwrap().solution(), &grid(A_SOLVED));
}
