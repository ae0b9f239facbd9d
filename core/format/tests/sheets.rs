use super::*;

const NINE: &str = "c,c,c,c,c,c,c,c,c";

#[test]
fn an_empty_field_is_a_blank_with_any_delimiter() {
    for delimiter in [",", ";", "\t", ", ", "|"] {
        for (cells, blank) in [(A, ""), (A, "0"), (HOLLOW, ""), (HOLLOW, " ")] {
            assert_reads(&draw(cells, &NINE.replace(',', delimiter), blank).concat(), &[cells]);
        }
    }
    assert_reads(&draw(HOLLOW, &NINE.replace('c', "\"c\""), "").concat(), &[HOLLOW]);
    for (number, delimiter) in
        [("c.0", ","), ("cE+00", ","), ("c,00", ";"), ("c.000000E+00", ","), ("c.000e+00", " ")]
    {
        assert_reads(&draw(A, &[number; 9].join(delimiter), "0").concat(), &[A]);
    }
}

#[test]
fn a_data_frame_as_it_is_printed_has_numbered_rows_of_decimals() {
    let rows = draw(A, &format!("n  {}", ["c.0"; 9].join("  ")), "NaN").concat().replace("NaN.0", "NaN");
    assert_reads(&format!("     1    2    3    4    5    6    7    8    9\n{rows}"), &[A]);
}

#[test]
fn margins_headings_and_spacers_are_not_cells() {
    for blank in ["", "0"] {
        let sheet = |pattern: &str| draw(A, pattern, blank).concat();
        for text in [
            sheet(&format!("{NINE},")),
            sheet(&format!(",,{NINE},,")),
            sheet("c,c,c,,c,c,c,,c,c,c"),
            format!("Sudoku 12,,,,,,,,\n,,,,,,,,\n{},,,,,,,,\n,,,,,,,,\n", sheet(NINE)),
            format!("sep=,\nA,B,C,D,E,F,G,H,I\n{}", sheet(NINE)),
            format!("0,1,2,3,4,5,6,7,8\n{}", sheet(NINE)),
            format!(",1,2,3,4,5,6,7,8,9\n{}", sheet(&format!("n,{NINE}"))),
            banded(&draw(A, NINE, blank), ",,,,,,,,"),
        ] {
            assert_reads(&text, &[A]);
        }
        assert_reads(
            &format!("{},,,,,,,,\n{}", sheet(NINE), draw(HOLLOW, NINE, blank).concat()),
            &[A, HOLLOW],
        );
    }
}

#[test]
fn a_margin_that_could_be_part_of_the_puzzle_is_refused() {
    assert_refused(&draw(HOLLOW, &format!("{NINE},"), "").concat(), "10 cells");
    assert_refused(&(draw(HOLLOW, NINE, "").concat() + ",,,,,,,,"), "10 rows");
}

#[test]
fn trimmed_row_ends_are_restored_with_a_warning() {
    let sheet = draw(B, &NINE.replace(',', "\t"), "");
    let all_trimmed: Vec<_> = sheet.iter().map(|row| row.trim_end()).collect();
    for text in [all_trimmed.join("\n"), sheet.concat().trim_end().to_owned()] {
        assert_reads(&text, &[B]);
        assert!(warnings(&text).contains("fewer than 9 fields"));
    }
}

#[test]
fn a_lost_or_wrong_field_is_refused() {
    assert_refused(&draw(A, NINE, "0").concat().replacen("9,3", "9,#REF!", 1), "line 1 has \"#REF!\"");
    assert_refused(&draw(A, NINE, "").concat().replacen(",,", ",", 1), "line 1 has 8 cells");
    assert_refused(&draw(A, &format!("{NINE},"), "0").concat().replacen("0,", "", 1), "line 1 has 8 cells");
    assert_refused(&draw(A, NINE, "").concat().replacen("9,3", "9,31", 1), "line 1 has \"31\"");
}

#[test]
fn a_puzzle_that_became_a_number_is_refused() {
    let rounded = |cells: &str| format!("{}{}", &cells[..15], "0".repeat(66));
    for row in [
        "9.30009E+80,9.31469E+80",
        "9,30009E+80;9,31469E+80",
        &format!("{},{}", rounded(A), rounded(A_SOLVED)),
    ] {
        assert_refused(&format!("quizzes,solutions\n{row}\n"), "spreadsheet");
    }
}
