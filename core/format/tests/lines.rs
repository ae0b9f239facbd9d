use super::*;

#[test]
fn any_blank_will_do() {
    for blank in ["0", ".", "_", "-", "*", "x", "X", "·", "０"] {
        assert_reads(&A.replace('0', blank), &[A]);
    }
}

#[test]
fn ids_ratings_and_comments_are_not_cells() {
    for line in [
        "0001d2888928 @A  7.1",
        "123456789012 @A 2.5",
        "7 @A 3",
        "@A;11.9;11.9;11.3;Dobby;2012;22",
        "@A ED=7.2/1.2/1.2",
        "@A # like @B",
        "@A#Medium",
        "Puzzle #12: @A",
        "@A:1:@S",
        "17,@A,@S,27,2.2",
        "@S,@A",
        "\"@A\",\"@S\"",
        "=\"@A\"",
        "'@A",
        "@A\t@T",
        "[code]@A[/code]",
        "<puzzle level=\"3\">@A</puzzle>",
        "@A https://example.org/list?page=2",
        "数独@A",
    ] {
        assert_reads(line, &[A]);
        assert_reads(&format!("@B\n{line}\n@B"), &[B, A, B]);
    }
}

#[test]
fn rows_and_cells_may_be_parted() {
    for (pattern, between) in
        [("ccccccccc", " "), ("ccccccccc", "/"), ("ccccccccc", "+"), ("ccc ccc ccc", " | ")]
    {
        let line = draw(A, pattern, ".").concat().trim().replace('\n', between);
        assert_reads(&format!("{line}\nid12 {line} 11.2\n"), &[A, A]);
    }
    for blank in ["0", ""] {
        assert_reads(&draw(A, "c,c,c,c,c,c,c,c,c", blank).concat().trim().replace('\n', ","), &[A]);
    }
}

#[test]
fn a_line_is_named_by_its_id_or_its_comment() {
    assert_eq!(first_name("0001d2888928 @A  7.1").as_deref(), Some("0001d2888928"));
    assert_eq!(first_name("@A #Medium").as_deref(), Some("Medium"));
    assert_eq!(first_name("Puzzle,Solution,Givens,Difficulty\n@A,@S,25,Easy,").as_deref(), Some("Easy"));
    assert_eq!(first_name("@A 7.1"), None);
}

#[test]
fn other_text_passes_in_silence() {
    let rule = "-".repeat(81);
    let text = format!(
        "49151\n2026-12-25\nquizzes,solutions\n{rule}\n@A\n@S\nNumber of Givens: 26\n26 44 11 0 0 2 1 0 0 13 12\n\
         0.00123456789012345678901\nEasy{}12\n# @T\n@B\n123456789 nodes\n",
        ".".repeat(40)
    );
    assert_reads(&text, &[A, B]);
    assert_eq!(warnings(&text), "");
}

#[test]
fn repeats_clashes_and_full_grids_are_kept() {
    assert_reads("@A\n@A\n@T", &[A, A, A_STARTED]);
    assert_reads("@B\n@S\n@S", &[B, A_SOLVED, A_SOLVED]);
    for cells in ["1".repeat(81), "0".repeat(81), format!("11{}", "0".repeat(79))] {
        assert_reads(&cells, &[&cells]);
    }
}

#[test]
fn solutions_may_come_after_all_the_puzzles() {
    assert_reads("@A\n@B\nSolutions\n@S", &[A, B]);
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_read() {
    let (short, spaced) = (&A[1..], draw(A, "ccccccccc", "0").concat().replace('\n', " "));
    for (line, message) in [
        (short.to_owned(), "line 2 has 80 cells"),
        (format!("{A}0"), "line 2 has 82 cells"),
        (A[..30].to_owned(), "line 2 has 30 cells"),
        (format!("{short} 3"), "line 2 has 80 cells"),
        (format!("0001d2888928 {short} 7.1"), "line 2 has 80 cells"),
        (format!("123456789012 {short} 7.1"), "line 2 has 80 cells"),
        (format!("{short},@S"), "line 2 has 80 cells"),
        (format!("{short}\n@S"), "line 2 has 80 cells"),
        (spaced[1..].to_owned(), "line 2 has 80 cells"),
        (format!("easy {}", &spaced[1..]), "line 2 starts what looks like a grid"),
        (format!("0001d2888928{A} 7.1"), "line 2 has 93 cells"),
        (A.replacen('0', "o", 1), "line 2 has \"o\""),
        (A.replace('0', "?").replacen('?', "0", 1), "line 2 has \"0\""),
        (A.replace('0', "?")[1..].to_owned(), "line 2 has 80 cells"),
        ("9.30009E+80,@S".to_owned(), "spreadsheet"),
    ] {
        assert_bad_line(&format!("@B\n{line}\n@B\n"), &[B, B], message);
    }
}

#[test]
fn warnings_past_a_hundred_are_counted() {
    let listed = warnings(&format!("@A\n{}\n", &A[1..]).repeat(103));
    assert_eq!((listed.lines().count(), listed.lines().last()), (101, Some("and 3 more")));
}

#[test]
fn a_placed_digit_is_not_a_given() {
    let placed = format!("93+1+4+6{}", &A[5..]).replace('0', ".");
    assert_reads(&format!(":0100:3:{placed}:{}:312 412::\n{placed}", "123 ".repeat(27)), &[A, A]);
    assert_refused(&format!(":0000:x:{}:::", &placed[1..]), "80 cells");
}

#[test]
fn a_link_gives_its_cells() {
    let commas = draw(A, "c%2Cc%2Cc%2Cc%2Cc%2Cc%2Cc%2Cc%2Cc%2C", "0").concat().replace('\n', "");
    let wiki: String = A
        .chars()
        .enumerate()
        .map(|(at, cell)| match (cell, at % 2) {
            ('0', 0) => "0a".to_owned(),
            ('0', _) => "7n".to_owned(),
            _ => format!("0{cell}"),
        })
        .collect();
    for link in [
        "https://example.org/play/?s=@A&d=3".to_owned(),
        "Try https://example.org/en/play/@A.".to_owned(),
        "https://example.org/#p=@A".to_owned(),
        "https://example.org/sudoku-@A.html".to_owned(),
        "[this](https://example.org/?p=@A&solution=@S)".to_owned(),
        "example.org/solver?@A".to_owned(),
        format!("https://example.org/?bd={}", A.replace('0', ".")),
        format!("https://example.org/?s={commas}"),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{wiki}"),
        "https://sudokuexchange.com/play/?s=9X8RRZGiR1QN2OsN8NO5PmHaTO4W93&d=3".to_owned(),
    ] {
        assert_reads(&link, &[A]);
    }
    assert_refused("https://example.org/puzzle/12?s=20", "never fetched");
    assert_refused(&format!("https://example.org/?s={}", &A[1..]), "80 cells");
    assert_refused("https://www.sudokuwiki.org/sudokux.aspx?bd=@A", "diagonal");
}

#[test]
fn a_whole_text_is_worded_in_its_readers_language_and_stands_apart_from_what_was_pushed() {
    let german = "de".parse().unwrap();
    let mut reader = Reader::new().in_language(german);
    reader.push(&B.as_bytes()[..40]).unwrap();
    let reading = reader.read_whole(A_SOLVED.as_bytes()).unwrap();
    assert_eq!(reading.puzzles[0].givens, grid(A_SOLVED));
    assert_eq!(reading.warnings, [reading.reasons[0].in_language(german)]);
    assert_ne!(reading.warnings, [warnings("@S")]);
}
