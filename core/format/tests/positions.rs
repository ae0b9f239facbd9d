use super::*;
use crate::{Cell, Digit, DigitSet, SavedPosition, write_hodoku, write_pencil_marks};

/// The position of a text whose one puzzle is `A`.
#[track_caller]
fn position(text: &str) -> Option<SavedPosition> {
    assert_reads(text, &[A]);
    read(expand(text).as_bytes()).unwrap().puzzles.remove(0).position.map(|position| *position)
}

fn started() -> SavedPosition {
    SavedPosition::new(grid(A_STARTED))
}

fn digits(digits: &[u8]) -> DigitSet {
    digits.iter().map(|&digit| Digit::try_from(digit).unwrap()).collect()
}

/// `A_STARTED` with all its candidates noted, but for the 2 of r1c8, which is struck.
fn worked() -> SavedPosition {
    let mut position = SavedPosition { notes: grid(A_STARTED).candidates(), ..started() };
    (position.notes[7], position.struck[7]) = (digits(&[5]), digits(&[2]));
    position
}

/// Nine arrays, with what `cell` says of each given or blank of `A`.
fn layer(cell: impl Fn(usize, bool) -> String) -> String {
    let cells: Vec<_> = A.chars().enumerate().map(|(at, given)| cell(at, given != '0')).collect();
    format!(
        "[{}]",
        cells.chunks(9).map(|row| format!("[{}]", row.join(", "))).collect::<Vec<_>>().join(",\n")
    )
}

fn numbers(cells: &str) -> String {
    layer(|at, _| cells[at..=at].to_owned())
}

#[test]
fn a_puzzle_alone_or_with_its_solution_has_none() {
    for text in ["@A", "@A,@S", r#"{"puzzle": "@A", "current": "@A", "solution": "@S"}"#] {
        assert_eq!(position(text), None);
    }
}

#[test]
fn what_we_write_reads_back_as_it_stood() {
    let SavedPosition { values, notes, .. } = worked();
    assert_eq!(position(&write_hodoku(&grid(A), &values, &notes)), Some(worked()));
    assert_eq!(position(&write_hodoku(&grid(A), &values, &values.candidates())), Some(started()));
}

#[test]
fn among_pencil_marks_a_digit_that_a_neighbour_has_too_is_a_lone_candidate() {
    let SavedPosition { values, notes, .. } = worked();
    let read = position(&write_pencil_marks(&grid(A), &values, &notes)).unwrap();
    assert_eq!(&read.values.to_string()[..8], "93146870");
    assert_eq!((read.notes[7], read.struck[7]), (digits(&[5]), digits(&[2])));
}

#[test]
fn hodoku_gets_the_players_digits_with_a_plus_and_the_struck_candidates() {
    let line = write_hodoku(&grid(A), &grid(A_STARTED), &worked().notes);
    assert_eq!(line, format!(":0000:x:93+1+4+6{}:218::\n", A[5..].replace('0', ".")));
}

#[test]
fn an_sdx_file_has_digits_and_candidates() {
    let cell = |cell: Cell| match (grid(A).get(cell), grid(A_STARTED).get(cell)) {
        (Some(given), _) => given.to_string(),
        (None, Some(entered)) => format!("u{entered}"),
        (None, None) => "123456789".to_owned(),
    };
    let rows: Vec<_> = Cell::all().map(cell).collect::<Vec<_>>().chunks(9).map(|row| row.join(" ")).collect();
    let read = position(&rows.join("\n")).unwrap();
    assert_eq!((read.values, read.notes[10]), (grid(A_STARTED), DigitSet::ALL));
}

#[test]
fn a_later_grid_or_section_is_the_position() {
    let [puzzle, state] = [A, A_STARTED].map(bare);
    assert_eq!(
        position(&format!("[Puzzle]\n{puzzle}[State]\n{state}[Colours]\n{}", bare(B))),
        Some(started())
    );
    assert_eq!(position(&format!("{puzzle}\n{state}")), Some(started()));
    assert_eq!(position("@A\t@T"), Some(started()));
}

#[test]
fn simple_sudokus_moves_are_played() {
    let mut expected = started();
    expected.struck[10] = digits(&[5, 8]);
    assert_eq!(position(&format!("{}\nI021\nI034\nI049\nI046\nE100058\n", bare(A))), Some(expected));
}

#[test]
fn an_opensudoku_backup_has_digits_and_both_kinds_of_notes() {
    for (version, marks, corner) in [(1, "2,5,", &[][..]), (3, "18", &[]), (4, "128|18", &[8])] {
        let none = if version == 4 { "0|0" } else { "-" };
        let cell = |(at, (given, value))| {
            format!("{value}|{}|{}|", if at == 10 { marks } else { none }, u8::from(given == '0'))
        };
        let cells: String = A.chars().zip(A_STARTED.chars()).enumerate().map(cell).collect();
        let mut expected = started();
        (expected.notes[10], expected.corner[10]) = (digits(&[2, 5]), digits(corner));
        assert_eq!(
            position(&format!("<opensudoku><game data='version: {version}&#10;{cells}'/></opensudoku>")),
            Some(expected)
        );
    }
}

#[test]
fn a_saved_games_mask_tells_givens_from_the_players_digits() {
    let (board, truth) = (numbers(A_STARTED), layer(|_, is_given| is_given.to_string()));
    let (ones, zeros) = (
        layer(|_, is_given| u8::from(is_given).to_string()),
        layer(|_, is_given| u8::from(!is_given).to_string()),
    );
    for (key, mask) in
        [("fixed", &truth), ("isGiven", &ones), ("editable", &zeros), ("mask", &ones), ("mask", &zeros)]
    {
        for text in [
            format!(r#"{{"board": {board}, "{key}": {mask}, "solution": "@S"}}"#),
            format!(r#"{{"{key}": {mask}, "current": {board}}}"#),
            format!("let board = {board};\nlet {key} = [\n{}", &mask[1..]),
        ] {
            assert_eq!(position(&text), Some(started()), "{text}");
            assert_eq!(warnings(&text), "");
        }
    }
}

#[test]
fn a_mask_may_be_a_list_of_places_or_stand_in_source_code() {
    let (board, places) = (numbers(A_STARTED), grid(A).filled().iter().map(u8::from));
    let pairs: Vec<_> = places.clone().map(|cell| [cell / 9, cell % 9]).collect();
    let truth = layer(|_, is_given| if is_given { "True" } else { "False" }.into());
    for text in [
        format!(r#"{{"board": {board}, "fixedCells": {:?}}}"#, places.collect::<Vec<_>>()),
        format!(r#"{{"board": {board}, "locked": {pairs:?}}}"#),
        format!("game = {{'board': {board}, 'fixed': {truth}}}"),
        format!("game = {{'board': {board}, 'fixed': {truth}}}").replace('\n', " "),
    ] {
        assert_eq!(position(&text), Some(started()), "{text}");
    }
}

#[test]
fn cells_that_are_objects_are_read_key_by_key() {
    let cell = |at: usize, members: &str| {
        let members = members.replace('A', &A[at..=at]).replace('S', &A_SOLVED[at..=at]);
        format!(
            r#"{{"row": {}, "col": {}, "id": {at}, "entry": {}{members}}}"#,
            at / 9,
            at % 9,
            &A_STARTED[at..=at]
        )
    };
    for (given, other) in [
        (r#", "fixed": true"#, ""),
        (r#", "locked": 1, "answer": S"#, r#", "locked": 0, "answer": S"#),
        (r#", "unlocked": false"#, r#", "unlocked": true"#),
        (r#", "type": "given""#, r#", "type": "user""#),
        (r#", "initial": A"#, r#", "initial": A"#),
    ] {
        let text = layer(|at, is_given| cell(at, if is_given { given } else { other }));
        assert_eq!(position(&text), Some(started()), "{given}");
    }
    let by_column = layer(|at, _| cell(at % 9 * 9 + at / 9, ""));
    assert_refused(&by_column, "JSON");
}

#[test]
fn a_layer_that_is_no_puzzle_is_passed_over_and_another_puzzle_is_not() {
    let errors = layer(|at, _| (at == 2).to_string());
    let (lit, colours) = (layer(|at, _| (at < 20).to_string()), layer(|at, _| (at % 3).to_string()));
    let text = format!(r#"{{"errors": {errors}, "lit": {lit}, "colours": {colours}, "board": "@A"}}"#);
    assert_eq!(position(&text), None);
    assert_reads(r#"{"grid": "@A", "original": "@A"}"#, &[A]);
    assert_reads(r#"{"puzzle": "@A", "bonus": "@B"}"#, &[A, B]);
    assert_reads(r#"{"current": {"board": "@A"}, "saved": [{"board": "@B"}]}"#, &[A, B]);
}

#[test]
fn a_mask_that_cannot_be_read_is_reported() {
    let flags: String = A.chars().map(|cell| if cell == '0' { 'F' } else { 'T' }).collect();
    assert_bad_line(&format!(r#"{{"board": "@T", "fixed": "{flags}"}}"#), &[A_STARTED], "JSON");
}

#[test]
fn a_position_may_come_before_a_grid_that_is_named_as_the_puzzle() {
    assert_eq!(
        position(&format!("Where I am:\n{}The original:\n{}", bare(A_STARTED), bare(A))),
        Some(started())
    );
    assert_reads("Puzzle 1: @T\nPuzzle 2: @A", &[A_STARTED, A]);
}

#[test]
fn a_mask_on_a_solution_gives_the_puzzle_and_says_when_that_is_a_guess() {
    let mask = layer(|_, is_given| u8::from(!is_given).to_string());
    for (key, warning) in [("hidden", ""), ("mask", "mask does not say")] {
        let text = format!(r#"{{"grid": {}, "{key}": {mask}}}"#, numbers(A_SOLVED));
        assert_eq!(position(&text), None);
        assert!(warnings(&text).contains(warning) && warnings(&text).is_empty() == warning.is_empty());
    }
}

#[test]
fn a_mask_is_never_the_puzzle() {
    let mask = layer(|_, is_given| u8::from(is_given).to_string());
    assert_refused(&mask, "mask");
    assert_bad_line(&format!(r#"{{"board": "@B", "fixed": {mask}}}"#), &[B], "mask");
}

#[test]
fn json_has_the_players_digits_and_notes_in_layers_or_in_cells() {
    let mut expected = started();
    expected.notes[10] = digits(&[2, 5]);
    let notes = |at| if at == 10 { "[2, 5]" } else { "[]" };
    let own = layer(|at, is_given| if is_given { "0".into() } else { A_STARTED[at..=at].into() });
    let objects = layer(|at, is_given| {
        format!(r#"{{"value": {}, "fixed": {is_given}, "notes": {}}}"#, &A_STARTED[at..=at], notes(at))
    });
    let masks: Vec<_> = expected.notes.iter().map(|&cell| u16::from(cell)).collect();
    for text in [
        format!(r#"{{"puzzle": "@A", "current": "@T", "notes": {}}}"#, layer(|at, _| notes(at).into())),
        format!(
            r#"{{"initial": "@A", "entries": {own}, "pencilMarks": {}}}"#,
            layer(|at, _| notes(at).into())
        ),
        format!(r#"{{"cells": {objects}}}"#),
        format!(
            r#"{{"givens": "@A", "values": "@T", "notes": {masks:?}, "struck": {:?}, "candidates": {:?}}}"#,
            [0; 81], [511; 81]
        ),
    ] {
        assert_eq!(position(&text), Some(expected.clone()), "{text}");
    }
}

#[test]
fn a_line_that_ends_a_piece_is_given_at_once() {
    let mut reader = Reader::new();
    for line in [A_SOLVED, B] {
        assert_eq!(reader.push(format!("{line}\n").as_bytes()).unwrap().len(), 1);
    }
}
