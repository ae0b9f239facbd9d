//! A puzzle beside its solution, in any form and with any blank, whole or with one slip.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::{Difficulty, generate};

/// What stands before the rows, before each, between its cells, after each, between rows, and after them all.
/// Forms with nothing between cells take only blanks of one character.
const FORMS: &[[&str; 6]] = &[
    ["", "", "", "", "", ""],
    ["", "", "", "", " ", ""],
    ["", "", "", "", "\n", ""],
    ["", "", " ", "", "\n", ""],
    ["", "", " ", "", " ", ""],
    ["", "", ",", "", "\n", ""],
    ["", "", ",", "", ",", ""],
    ["", "", "\t", "", "\n", ""],
    ["", "| ", " | ", " |", "\n", ""],
    ["[", "[", ", ", "]", ", ", "]"],
    ["[\n", "  [", ", ", "]", ",\n", "\n]"],
    ["board = [", "[", ",", "]", ",\n  ", "]"],
    ["val board = arrayOf(\n", "  intArrayOf(", ", ", ")", ",\n", "\n)"],
    ["int board[] = {\n", "  ", ", ", "", ",\n", "\n};"],
    ["rows = [\n", "  \"", "", "\"", ",\n", "\n]"],
    ["<grid>\n", "<row>", "", "</row>", "\n", "\n</grid>"],
    ["<table>\n", "<tr><td>", "</td><td>", "</td></tr>", "\n", "\n</table>"],
];
const BLANKS: &[&str] = &["0", ".", "_", "-", "*", "x", "?", "+", "o", "-1", "None", "undefined"];

#[derive(Clone, Copy, Debug)]
enum Slip {
    LostCell,
    DoubledCell,
    Typo(&'static str),
    LostRow,
    DoubledRow,
}

fn any_slip() -> impl Strategy<Value = Slip> {
    let typo = select(&["l", "O", "§", "N/A", "12"][..]).prop_map(Slip::Typo);
    prop_oneof![select(&[Slip::LostCell, Slip::DoubledCell, Slip::LostRow, Slip::DoubledRow][..]), typo]
}

fn any_form() -> impl Strategy<Value = ([&'static str; 6], &'static str)> {
    (select(FORMS), select(BLANKS))
        .prop_filter("a cell is a character", |(form, blank)| blank.len() == 1 || !form[2].is_empty())
}

fn written(grid: &Grid, form: [&str; 6], blank: &str, slip: Option<(Slip, usize)>) -> String {
    let cell = |number: &u8| if *number == 0 { blank.to_owned() } else { number.to_string() };
    let mut rows: Vec<Vec<_>> = grid.numbers().chunks(9).map(|row| row.iter().map(cell).collect()).collect();
    if let Some((slip, at)) = slip {
        let (row, column) = (at / 9, at % 9);
        match slip {
            Slip::LostCell => drop(rows[row].remove(column)),
            Slip::DoubledCell => rows[row].extend_from_within(column..=column),
            Slip::Typo(typo) => rows[row][column] = typo.to_owned(),
            Slip::LostRow => drop(rows.remove(row)),
            Slip::DoubledRow => rows.insert(row, rows[row].clone()),
        }
    }
    let [opening, before, between, after, between_rows, closing] = form;
    let rows: Vec<_> = rows.iter().map(|row| format!("{before}{}{after}", row.join(between))).collect();
    format!("{opening}{}{closing}", rows.join(between_rows))
}

/// Two texts one after the other, under titles or not.
fn beside(puzzle: &str, solution: &str, has_titles: bool, solution_first: bool) -> String {
    let titled = |title, text| if has_titles { format!("{title}\n{text}\n") } else { format!("{text}\n") };
    let mut parts = [titled("Puzzle", puzzle), titled("Solution", solution)];
    parts.rotate_left(usize::from(solution_first));
    parts.join("\n")
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(14), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_puzzle_beside_its_solution_is_read_alone(seed: u64, (form, blank) in any_form(), has_titles: bool, solution_first: bool) {
        prop_assume!(!form[0].contains("table"));
        let (puzzle, _) = generate(Difficulty::Easy, seed);
        let [givens, solution] = [puzzle.givens(), puzzle.solution()].map(|grid| written(grid, form, blank, None));
        assert_reads(&beside(&givens, &solution, has_titles, solution_first), &[&puzzle.givens().to_string()]);
    }

    #[test]
    fn a_grid_with_one_slip_never_gives_way_to_its_solution(
        seed: u64,
        (form, blank) in any_form(),
        solutions_form in select(FORMS),
        slip in (any_slip(), 0..81_usize),
        has_titles: bool,
        solution_first: bool,
    ) {
        let (puzzle, _) = generate(Difficulty::Easy, seed);
        let slipped = written(puzzle.givens(), form, blank, Some(slip));
        let text = beside(&slipped, &written(puzzle.solution(), solutions_form, blank, None), has_titles, solution_first);
        let result = read(text.as_bytes()).map(|reading| reading.puzzles.iter().map(|each| each.givens).collect::<Vec<_>>());
        // A doubled empty row can pass for a rule.
        let is_harmless = result == Ok(vec![*puzzle.givens()]);
        prop_assert!(is_harmless || result.as_ref().is_err_and(|error| error.line().is_some()), "{result:?} from:\n{text}");
    }

    #[test]
    fn nor_does_it_on_one_line_with_its_solution(seed: u64, (form, blank) in any_form(), slip in proptest::option::of((any_slip(), 0..81_usize)), solution_first: bool) {
        let (puzzle, _) = generate(Difficulty::Easy, seed);
        let mut members = [("puzzle", puzzle.givens(), slip), ("solution", puzzle.solution(), None)]
            .map(|(key, grid, slip)| format!("'{key}': '{}'", written(grid, form, blank, slip).replace('\n', " ")));
        members.rotate_left(usize::from(solution_first));
        let text = format!("game = {{{}}}", members.join(", "));
        let result = read(text.as_bytes()).map(|reading| reading.puzzles.iter().map(|each| each.givens).collect::<Vec<_>>());
        prop_assert!(result.is_err() || result == Ok(vec![*puzzle.givens()]), "{result:?} from:\n{text}");
    }

    #[test]
    fn a_grid_with_one_slip_is_reported_beside_another_puzzle(seed: u64, (form, blank) in any_form(), slip in (any_slip(), 0..81_usize), comes_first: bool) {
        let (puzzle, _) = generate(Difficulty::Easy, seed);
        let slipped = written(puzzle.givens(), form, blank, Some(slip));
        let (puzzles, bad_lines) = outcome(&beside(&bare(B), &slipped, true, comes_first));
        let is_harmless = puzzles.contains(&puzzle.givens().to_string());
        prop_assert!(is_harmless || puzzles == [B] && !bad_lines.is_empty(), "{puzzles:?} and {bad_lines:?} from:\n{slipped}");
    }
}
