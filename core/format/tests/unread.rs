use super::*;

fn table(cells: &str) -> String {
    format!(
        "<table>\n{}</table>\n",
        draw(cells, &format!("<tr>{}</tr>", "<td>c</td>".repeat(9)), "&nbsp;").concat()
    )
}

/// A line for each given.
fn places(line: impl Fn(usize, usize, char) -> String) -> String {
    let givens = A.chars().enumerate().filter(|&(_, digit)| digit != '0');
    givens.map(|(at, digit)| line(at / 9 + 1, at % 9 + 1, digit) + "\n").collect()
}

#[test]
fn markup_that_is_not_read_is_named_alone_and_beside_a_puzzle() {
    let xml =
        places(|row, column, digit| format!("<given><y>{row}</y><x>{column}</x><is>{digit}</is></given>"));
    let latex =
        format!("\\begin{{tabular}}\n{}", draw(A, &format!("{} \\\\", ["c"; 9].join(" & ")), "").concat());
    for (text, name) in [(table(A), "HTML"), (xml, "XML"), (latex, "LaTeX")] {
        assert_refused(&text, name);
        assert_refused(&format!("{text}\n{}", bare(A_SOLVED)), name);
        assert_bad_line(&format!("@B\n{text}"), &[B], name);
    }
}

#[test]
fn a_full_grid_beside_digits_that_were_not_read_is_no_puzzle() {
    let list = places(|row, column, digit| format!("r{row}c{column} = {digit}"));
    assert_refused(&format!("{list}\n@S"), "line 1 starts what looks like a grid");
    let objects =
        places(|row, column, digit| format!(r#"{{"row": {row}, "col": {column}, "value": {digit}}},"#));
    assert_refused(&format!(r#"{{"cells": [{objects} {{}}], "solution": "@S"}}"#), "JSON");
    assert!(warnings(&format!("{list}\n@S\n@S")).contains("may be a solution"));
    assert_eq!(warnings(&format!("{list}\n@A\n@S")), "");
}

#[test]
fn a_solution_alone_is_read_with_a_warning() {
    assert!(warnings("@S").contains("this grid is full"));
    assert_eq!(warnings("@S\n@S"), "");
}

#[test]
fn digits_that_are_wrapped_one_by_one_are_reported() {
    let rows = draw(A, "[c, c, c, c, c, c, c, c, c],", "None").concat();
    let wrapped: String = rows
        .chars()
        .map(|each| if each.is_ascii_digit() { format!("Some({each})") } else { each.into() })
        .collect();
    assert_bad_line(&format!("@B\n{wrapped}"), &[B], "line 2 starts what looks like a grid");
}

#[test]
fn a_program_around_a_puzzle_is_no_grid() {
    let program = "DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9]\nfor row in range(9):\n    if row == 2 or row == 5 or row == 8:\n        \
                   print(board[row // 3][4], 7 * 6 + 1)\n    left = {1, 2, 3, 4, 5, 6, 7, 8, 9} - seen(row)\n";
    assert_reads(&format!("{program}{}{}", bare(A), program.repeat(3)), &[A]);
}

#[test]
fn another_size_after_a_puzzle_is_named() {
    for (rows, name) in [
        ("1-A--F-3--C-7---\n".repeat(16), "16×16"),
        ("1..4\n..2.\n.3..\n4..1\n".to_owned(), "4×4"),
        ("1004002003004001".to_owned(), "4×4"),
    ] {
        assert_bad_line(&format!("{}\n# Next\n{rows}", bare(A)), &[A], name);
    }
}

#[test]
fn a_position_with_no_givens_is_named() {
    let entered: String =
        A.chars().map(|cell| if cell == '0' { ".".into() } else { format!("+{cell}") }).collect();
    assert_refused(&format!(":0000:x:{entered}:::"), "no givens");
    assert_refused(&"12 345 67 189 23 45 678 19 234\n".repeat(9), "no givens");
}

#[test]
fn a_spreadsheets_error_in_the_first_cell_is_no_comment() {
    for cells in [A, HOLLOW] {
        let sheet = draw(cells, "c,c,c,c,c,c,c,c,c", "0").concat();
        assert_refused(&format!("#N/A{}", &sheet[1..]), "line 1 has \"#N/A\"");
        assert_reads(&format!("#{}{}", sheet.replace('\n', "\n#"), "\n@B"), &[B]);
    }
}

#[test]
fn the_first_bad_line_is_told_apart_from_remarks() {
    let bad_line = |text: &str| read(expand(text).as_bytes()).unwrap().bad_line.map(|error| error.line());
    assert_eq!(bad_line(&format!("@B\n{}\n", &A[1..])), Some(Some(2)));
    assert_eq!(bad_line("A killer\n@B"), None);
}
