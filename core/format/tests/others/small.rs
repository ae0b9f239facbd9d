//! Plain boards smaller than 9×9, and the damaged 9×9 that must not pass for one.

use super::*;
use crate::{Difficulty, Recipe, Variant, generate};

fn generated(side: u8, seed: u64) -> String {
    let (rules, puzzle, _) =
        Recipe::new(Variant::Classic, side.try_into().unwrap(), Difficulty::Easy).unwrap().generate(seed);
    digits(puzzle.givens(), &rules)
}

#[test]
fn a_small_board_is_read_in_the_layouts_of_a_large_one() {
    for side in 4..9 {
        let (cells, side) = (generated(side, 1), usize::from(side));
        let spread = |between: &str, blank: &str| {
            let row = |row: &[u8]| {
                row.iter()
                    .map(|&cell| char::from(cell).to_string().replace('0', blank))
                    .collect::<Vec<_>>()
                    .join(between)
            };
            cells.as_bytes().chunks(side).map(row).collect::<Vec<_>>()
        };
        for text in [
            cells.replace('0', "."),
            format!("id,puzzle,rating\n17,{cells},1.2"),
            format!("{cells} # Monday"),
            spread("", "0").join(" "),
            spread(",", "0").join(","),
            format!("Puzzle 12\n{}\n\nHave fun!", spread(" ", "_").join("\r\n")),
            format!("12\n{}", spread("", ".").join("\n")),
            spread("", "0").join("\n\n"),
            spread("\t", "").join("\n"),
            spread(";", "").join("\n"),
            spread(",", "NaN").join("\n"),
            spread(".0,", "0").join(".0\n") + ".0",
            spread(",", "0").join(",\n") + ",",
            format!("[[{}]]", spread(", ", "null").join("], [")),
            format!("grid = [\n[{}],\n]", spread(", ", "0").join("],\n[")),
            format!("{{\"puzzle\": \"{cells}\"}}"),
        ] {
            assert_eq!(listed(&text), [&*cells], "from:\n{text}");
        }
    }
}

#[test]
fn boxes_are_tall_if_wide_ones_give_no_single_solution() {
    for side in [6, 8] {
        // A few boards have one solution either way up, and those are wide. These two do not.
        let (cells, n) = (generated(side, 3), usize::from(side));
        let turned: String = (0..n * n).map(|at| char::from(cells.as_bytes()[at % n * n + at / n])).collect();
        assert_eq!((only(&cells).rules().description().regions.as_ref(), &*warnings(&cells)), (None, ""));
        let tall = only(&turned);
        assert_eq!(tall.rules().description().all_regions(), tall.rules().size().boxes(n / 2));
        assert!(warnings(&turned).contains("rows tall"));
    }
}

#[test]
fn titles_name_small_boards_and_solutions_are_left_out() {
    let (rows, solved) = (wrapped(FOUR, 4, "\n"), wrapped(FOUR_SOLVED, 4, "\n"));
    for text in [
        format!("Dawn\n{rows}\nSolution\n{solved}"),
        format!("Dawn,@4,{FOUR_SOLVED}"),
        format!("@4 Dawn\n{FOUR_SOLVED}"),
        json!({"name": "Dawn", "puzzle": FOUR, "solution": FOUR_SOLVED}).to_string(),
    ] {
        assert_eq!(only(&text).name.as_deref(), Some("Dawn"), "{text}");
    }
}

#[test]
fn sizes_mix_in_one_list() {
    let (five, six) = (generated(5, 1), generated(6, 1));
    assert_eq!(listed(&format!("@4\n{five}\n@A\n{six}\n@B\n")), [FOUR, &five, A, &six, B]);
    let rows = [wrapped(FOUR, 4, "\n"), bare(A), wrapped(&six, 6, "\n")];
    assert_eq!(listed(&rows.join("\n")), [FOUR, A, &six]);
}

#[test]
fn a_slip_in_a_list_is_a_bad_line_and_the_rest_are_read() {
    let rows = wrapped(FOUR, 4, "\n");
    for (text, message) in [
        (format!("@4\n{}\n@4", &FOUR[1..]), "15 cells, not 16"),
        (format!("@4\n{}\n@4", FOUR.replacen('3', "7", 1)), "it has a 7"),
        (format!("@4 one\n{} two\n@4 three", FOUR.replacen('3', "?", 1)), "not a cell"),
        (format!("{rows}\n{}\n{rows}", &rows[1..]), "line 6 has 3 cells"),
        (format!("{rows}\n{}\n{rows}", &rows[5..]), "rows"),
    ] {
        let found = listed(&text);
        assert!(found[0] == FOUR && found[1].contains(message), "{found:?}");
        assert!(found[2..].iter().all(|each| each == FOUR || each.starts_with("line")), "{found:?}");
    }
}

#[test]
fn a_board_without_one_solution_is_read_only_where_it_is_surely_small() {
    let open = "1230000000000000";
    assert_unread(open, "its 16 cells have more than one solution");
    assert_unread("1100000000000000", "its 16 cells have no single solution");
    assert_eq!(listed(&format!("@4\n{open}")), [FOUR, open]);
    let rows = only(&wrapped(open, 4, "\n"));
    assert!(matches!(rows.examine(Effort::Brief).solutions, Ok(Solutions::Many(_))));
    assert_unread(&wrapped(&format!("{open:0<64}"), 8, "\n"), "its 64 cells have more than one solution");
}

#[test]
fn a_damaged_nine_is_never_read_as_a_smaller_board() {
    for seed in 0..150 {
        let cells = generate(Difficulty::Easy, seed).0.givens().to_string();
        let cropped = |rows: usize, columns: usize| -> String {
            (0..rows).map(|row| format!("{}\n", &cells[9 * row..][..columns])).collect()
        };
        for side in 4..9 {
            let (start, end) = (&cells[..side * side], &cells[81 - side * side..]);
            let lost = wrapped(&cells[1..], side * side, "\n");
            for text in
                [start, end, &lost, &wrapped(&cells[1..], side, "\n"), &cropped(side, 9), &cropped(9, side)]
            {
                assert_unread(text, "");
            }
            assert_eq!(listed(&wrapped(&cells, side * side, "\n")), [&*cells]);
        }
        assert_unread(&cropped(8, 8), "");
        assert_unread(&cropped(7, 7), "");
    }
}

#[test]
fn a_nine_that_starts_like_a_good_four_is_not_taken_for_one() {
    let cells = format!("{FOUR}{}", &A[16..]);
    assert_eq!(listed(&wrapped(&cells, 16, "\n")), [&*cells]);
    assert_unread(&wrapped(&cells[..80], 16, "\n"), "80 cells");
    assert!(matches!(&listed("@A\n@4\n@B")[..], [_, bad, _] if bad.starts_with("line 2")));
}

#[test]
fn a_larger_board_is_refused_with_its_size() {
    for side in [10, 12, 14, 16, 25] {
        let row = |first: usize| {
            (0..side)
                .map(|at| {
                    if (at + first).is_multiple_of(3) { (first + at) % side + 1 } else { 0 }.to_string()
                })
                .collect::<Vec<_>>()
        };
        let rows: Vec<_> = (0..side).map(|first| row(first).join(" ")).collect();
        assert_unread(&rows.join("\n"), &format!("{side}×{side}"));
    }
    assert_unread(&"1.A..F.3..C.7...".repeat(16), "16×16");
    assert_unread(&"1.A..3..7.".repeat(10), "10×10");
}
