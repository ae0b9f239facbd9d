use super::*;
use crate::write_pencil_marks;

#[test]
fn frames_are_told_from_blanks() {
    for (pattern, blanks, rule) in [
        ("ccccccccc", ".0_-*xX", ""),
        ("ccc|ccc|ccc", ".0_-*X", "-----------"),
        ("ccc!ccc!ccc", ".-", "---!---!---"),
        ("ccc ccc ccc", ".0-", "--- --- ---"),
        ("c c c | c c c | c c c", ".0-*", "------+-------+------"),
        ("c c c|c c c|c c c", ".*", "- - - - - - - - -"),
        ("| c c c | c c c | c c c |", ".0-* ", "*-------*-------*-------*"),
        ("| c c c | c c c | c c c |", ".", ":------- ------- -------:"),
        (" |ccc|ccc|ccc|", ".- ", " |---+---+---|"),
        ("* c c c * c c c * c c c *", ".0", "*************************"),
        ("c c c - c c c - c c c", ".0", "---------------------"),
        ("║ c │ c │ c ║ c │ c │ c ║ c │ c │ c ║", ".· ", "╠═══╪═══╪═══╬═══╪═══╪═══╬═══╪═══╪═══╣"),
        ("[c, c, c, c, c, c, c, c, c],", "0", ""),
        ("{c,c,c,c,c,c,c,c,c},", "0", ""),
        (" [c c c c c c c c c]", "0", ""),
        ("\"ccccccccc\" +", "0.", ""),
        ("> ccc ccc ccc", ".", ">"),
    ] {
        for (cells, blank) in
            [A, HOLLOW].into_iter().flat_map(|cells| blanks.chars().map(move |blank| (cells, blank)))
        {
            let inner = banded(&draw(cells, pattern, &blank.to_string()), rule);
            // An empty first row is drawn just as the frame is.
            if cells == A || blank != '-' {
                assert_reads(&format!("{rule}\n{inner}{rule}\n"), &[cells]);
            }
            assert_reads(&inner, &[cells]);
        }
    }
}

#[test]
fn an_empty_line_parts_bands_or_puzzles() {
    let in_bands = |cells| banded(&draw(cells, "ccc ccc ccc", "."), "");
    assert_reads(&format!("{}\n{}", in_bands(A), in_bands(B)), &[A, B]);
    for between in ["", "\n", "========\n", "Grid 02\n", "2\n", "# second\n", "\n2026-12-25\n\n"] {
        assert_reads(&format!("{}{between}{}", bare(A), bare(B)), &[A, B]);
    }
    assert_reads(&(bare(A) + &bare(B)).replace('\n', "\r\r\n"), &[A, B]);
    assert_reads(&(in_bands(A) + "\n").repeat(300), &[A; 300]);
}

#[test]
fn a_title_is_never_a_row() {
    for title in [
        "Puzzle 12, 25/12/2026",
        "9",
        "3 3",
        "9x9",
        "20261225",
        "1.12.2026",
        "25-12-2026",
        "Seed: 123456798",
        "Puzzle 123",
    ] {
        assert_reads(&format!("{title}\n{}{title}", bare(A)), &[A]);
    }
    assert_eq!(first_name(&format!("Grid 01\n{}", bare(A))).as_deref(), Some("Grid 01"));
}

#[test]
fn labels_and_remarks_beside_rows_are_not_cells() {
    for (heading, pattern) in [
        ("    1 2 3   4 5 6   7 8 9", "n | c c c | c c c | c c c |"),
        ("    A B C   D E F   G H I", "n | c c c | c c c | c c c | n"),
        ("  1 2 3 4 5 6 7 8 9", "B c c c c c c c c c"),
        ("1 2 3 4 5 6 7 8 9", "c c c c c c c c c"),
        ("", "Row n: ccccccccc"),
        ("", "| ccc | ccc | ccc |  7.2 or so"),
        ("", "ccc ccc ccc  # row n"),
        ("| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|", "|c|c|c|c|c|c|c|c|c|"),
    ] {
        assert_reads(&format!("{heading}\n{}", draw(A, pattern, ".").concat()), &[A]);
    }
    let array = draw(A, "[c, c, c, c, c, c, c, c, c],", "None").concat();
    for opening in ["board = ", "int[][] board = ", "solve("] {
        assert_reads(&format!("{opening}[{array}]\nprint(board)"), &[A]);
    }
    assert_reads(&format!("<pre>{}</pre>", bare(A).trim()), &[A]);
}

#[test]
fn solutions_and_saved_states_are_not_further_puzzles() {
    let [puzzle, state, solution, other] = [A, A_STARTED, A_SOLVED, B].map(bare);
    assert_reads(&format!("{puzzle}\n{state}\nSolution:\n{solution}\n{other}\n{other}"), &[A, B, B]);
    assert_reads(&format!("@A\n{puzzle}"), &[A, A]);
    assert_reads(
        &format!(
            "{puzzle}\n{}",
            "I171\nE01234\nI002\n".repeat(9) + &"I110\n".repeat(9) + &"E11003\n".repeat(9)
        ),
        &[A],
    );
}

#[test]
fn later_sections_are_the_players() {
    let text = format!(
        "#AAn author\n#DA gentle start\n#B03-08-2006\n[Puzzle]\n{}[State]\n{}[PencilMarks]\n12,,3\n",
        bare(A),
        bare(B)
    );
    assert_reads(&text, &[A]);
    assert_eq!(first_name(&text).as_deref(), Some("A gentle start"));
}

fn pencil_marks(cells: &str) -> String {
    // Lone candidates would read as givens, so every empty cell gets several.
    draw(cells, "| c  c  c | c  c  c | c  c  c |", "1259").concat()
}

#[test]
fn single_digits_among_pencil_marks_are_givens_with_a_warning() {
    let forum = pencil_marks(A).replacen("1259", "*12-59", 2).replacen("1259", "a(12)59", 1);
    for text in [
        pencil_marks(A),
        format!(".----.----.\n{forum}'----'----'"),
        pencil_marks(A).replace(['|', '\n'], " "),
    ] {
        assert_reads(&text, &[A]);
        assert!(warnings(&text).contains("single digit"), "{text}");
    }
    assert_reads(&draw(A, "c c c c c c c c c", "59").concat().replacen("59", "u1", 9), &[A]);
    assert_refused(&pencil_marks(A).replacen("1259", "", 1), "line 1 has 8 cells");
}

#[test]
fn a_puzzle_printed_beside_its_pencil_marks_wins() {
    let position = write_pencil_marks(&grid(A), &grid(A_STARTED), &grid(A_STARTED).candidates());
    for text in [position, format!("{}\n@A", pencil_marks(A_STARTED))] {
        assert_reads(&text, &[A]);
        assert_eq!(warnings(&text), "");
    }
}

#[test]
fn a_slip_in_a_row_is_named() {
    let with = |changes: &[(usize, &str)]| {
        let mut rows = draw(A, "ccccccccc", "0");
        for &(line, text) in changes {
            rows[line - 1] = text.to_owned();
        }
        rows.concat()
    };
    assert_refused(&with(&[(7, "50080007\n")]), "line 7 has 8 cells, not 9 (80 cells in all");
    assert_refused(&with(&[(1, "30008700\n")]), "line 1 has 8 cells");
    assert_refused(&with(&[(7, "50080007\n"), (8, "0600090040\n")]), "line 7 has 8 cells");
    assert_refused(&with(&[(4, "6OO3OO24O\n")]), "line 4 has \"O\"");
    assert_refused(&with(&[(4, "6Oo3o024l\n")]), "line 4 has \"O\"");
    assert_refused(&with(&[(5, "")]), "has 8 rows");
    assert_refused(&with(&[(1, "1.12.2026\n")]), "has 8 rows");
    assert_refused(&with(&[(5, "040000030\n040000030\n")]), "has 10 rows");
    assert_refused(&format!("---------\n{}", with(&[(5, "")])), "has 8 rows");
    assert_refused(
        &draw(A, "c c c c c c c c c", ".").concat().replacen("9 3", "9 31", 1),
        "line 1 has \"31\"",
    );
}

#[test]
fn a_broken_grid_never_borrows_rows_from_the_next() {
    let eight = draw(A, "ccccccccc", ".")[1..].concat();
    assert_bad_line(&format!("{eight}\n{}", bare(B)), &[B], "line 1 has 8 rows");
    assert_bad_line(&format!("{eight}\n{}\n{}", bare(A_SOLVED), bare(B)), &[B], "line 1 has 8 rows");
    assert_refused(&format!("{eight}\n{}1........\n", bare(B)), "has 8 rows");
}

#[test]
fn grids_side_by_side_are_refused() {
    let rows = draw(A, "| ccc | ccc | ccc |", ".");
    let triple: Vec<_> = rows.iter().map(|row| row.trim().repeat(3) + "\n").collect();
    assert_refused(&banded(&triple, "+---+"), "line 1 starts what looks like a grid");
}
