use super::*;

#[test]
fn a_blank_is_whatever_one_token_stands_where_the_digits_do_not() {
    for blank in ["-1", "+", "?", "#", "undefined", "''", "' '", "None", "#N/A", "nothing", "10"] {
        for pattern in ["[c, c, c, c, c, c, c, c, c],", "c,c,c,c,c,c,c,c,c"] {
            assert_reads(&draw(HOLLOW, pattern, blank).concat(), &[HOLLOW]);
            assert_reads(&draw(A, pattern, blank).concat(), &[A]);
        }
    }
    for blank in ["+", "?", "#", "o", "@", "☐"] {
        for pattern in ["ccccccccc", "c c c | c c c | c c c"] {
            assert_reads(&banded(&draw(HOLLOW, pattern, blank), "------+------"), &[HOLLOW]);
        }
        assert_reads(&A.replace('0', blank), &[A]);
    }
    assert_reads(&format!("[{}]", draw(A, "[c,c,c,c,c,c,c,c,c]", "-1").join(",")), &[A]);
}

#[test]
fn two_kinds_of_blank_are_a_slip_and_so_are_a_few() {
    assert_refused(&draw(A, "ccccccccc", "?").concat().replacen('?', "0", 1), "line 1 has \"0\"");
    assert_refused(&draw(A, "c c c c c c c c c", "-1").concat().replacen("-1", "-2", 1), "line 1 has \"-2\"");
    assert_refused(&bare(A_SOLVED).replacen('7', "?", 1), "line 1 has \"?\"");
}

#[test]
fn a_languages_own_words_may_wrap_the_rows() {
    for (opening, pattern, closing) in [
        ("board := [][]int{", "\t[]int{c, c, c, c, c, c, c, c, c},", "}"),
        ("val board = arrayOf(", "intArrayOf(c, c, c, c, c, c, c, c, c), // row n", ")"),
        ("int[9][9] board;", "board[n] = new int[] {c,c,c, c,c,c, c,c,c};", ""),
        ("final board = [", "<iNt>[c, c, c, c, c, c, c, c, c], <iNt><iNt><iNt>", "];"),
        ("start = [|", "c, c, c, c, c, c, c, c, c |", "];"),
        ("INSERT INTO board VALUES", "(n, c, c, c, c, c, c, c, c, c),", ""),
        ("", "Row n: c, c, c, c, c, c, c, c, c", ""),
        ("(def board", "  '(c c c c c c c c c)", ")"),
        ("\\begin{sudoku}", "|c|c|c|c|c|c|c|c|c|.", "\\end{sudoku}"),
        ("<board>", "<row id=\"n\">ccccccccc</row>", "</board>"),
    ] {
        let rows =
            draw(A, &pattern.replace("int", "iNt").replace("new", "New"), "0").concat().replace("iNt", "int");
        assert_reads(&format!("{opening}\n{rows}{closing}"), &[A]);
    }
    assert_reads(&format!("board = {:?}", bare(A)), &[A]);
    assert_reads(&format!("{}\n{}", bare(B), draw(A, "n | c c c c c c c c c", ".").concat()), &[B, A]);
    let one_line =
        draw(A, "[c, c, c, c, c, c, c, c, c], ", "0").concat().replace('\n', "").replace('[', "vec![");
    assert_reads(&format!("let board = vec![{one_line}];"), &[A]);
}

#[test]
fn a_closing_full_stop_is_punctuation() {
    assert_reads("Stuck on @A.", &[A]);
    assert_reads(&(draw(A, "ccccccccc", "0").concat().trim().to_owned() + "."), &[A]);
    assert_reads(&format!("puzzle([{}]).", draw(A, "[c,c,c,c,c,c,c,c,c]", "_").join(",").trim()), &[A]);
}

#[test]
fn so_is_whatever_else_touches_a_run_and_is_not_its_blank() {
    for line in ["Try this—@A—and tell me.", "Can you solve @A?", "**@A**", "No.@A…"] {
        assert_reads(&format!("{line}\nSolution: @S"), &[A]);
    }
    assert_refused(&format!("Can you solve {}.", &A[1..]), "80 cells");
    assert_reads(&format!("nearly ..{}", &A_SOLVED[2..]), &[&format!("00{}", &A_SOLVED[2..])]);
}

#[test]
fn among_dots_only_a_sentence_has_a_full_stop() {
    let dotted = A.replace('0', ".") + ".";
    assert_reads(&format!("I am stuck on {dotted}"), &[A]);
    assert!(warnings(&format!("I am stuck on {dotted}")).contains("full stop"));
    assert_refused(&dotted, "82 cells");
}

#[test]
fn a_full_stop_that_may_stand_in_for_a_lost_cell_is_told_of() {
    let dotted = B.replace('0', ".");
    assert_eq!(warnings(&format!("I am stuck on {dotted}")), "");
    for lost in 0..80 {
        let short = format!("{}{}.", &dotted[..lost], &dotted[lost + 1..]);
        assert!(warnings(&format!("I am stuck on {short}")).contains("a cell is missing"), "{short}");
        assert_eq!(warnings(&short), "");
    }
}

#[test]
fn spaces_are_blanks_where_the_digits_line_up() {
    for pattern in ["ccccccccc", "c c c c c c c c c", "  \"ccccccccc\","] {
        let rows = draw(A, pattern, " ");
        let trimmed: Vec<_> = rows.iter().map(|row| row.trim_end()).collect();
        for text in [rows.concat(), trimmed.join("\n")] {
            assert_reads(&text, &[A]);
            assert!(warnings(&text).contains("space"), "{text}");
        }
    }
    assert_reads(&format!(r#"{{"puzzle": "{}", "solution": "@S"}}"#, A.replace('0', " ")), &[A]);
    assert_refused(&draw(A, "ccccccccc", " ").concat().replacen("   ", "  ", 2), "spaces for blanks");
}
