use super::*;

#[test]
fn other_sizes_are_refused_by_name() {
    for (text, name) in [
        ("1..4\n..2.\n.3..\n4..1\n".to_owned(), "4×4"),
        ("1 0 | 0 4\n0 0 | 2 0\n----+----\n0 3 | 0 0\n4 0 | 0 1\n".to_owned(), "4×4"),
        ("1..4..2..3..4..1".to_owned(), "4×4"),
        ("1,,,4,,6\n".repeat(6), "6×6"),
        (format!("{}16, 0, 0, 1\n", "12, 0, 3, 0,".repeat(3)).repeat(16), "16×16"),
        ("1.A. .F.3 ..C. 7...\n".repeat(16), "16×16"),
        ("1.A..F.3..C.7...".repeat(16), "16×16"),
        (format!("{}\n", "21 0 0 3 0 ".repeat(5)).repeat(25), "25×25"),
    ] {
        assert_refused(&text, name);
    }
}

#[test]
fn variants_are_refused_by_name() {
    let cages = "AABBCCDDE\nFFGGHHIIE\nJJKKLLMMN\n".repeat(3);
    assert_refused(&format!("{}\n{cages}", bare(A)), "killer");
    assert_refused(&format!("Killer Sudoku\n{}", "0".repeat(81)), "killer");
    assert_refused("Killer Sudoku\n@A\ncage 15: r1c1 r1c2", "killer");
    let regions = ["111222333\n", "444555666\n", "777888999\n"].map(|row| row.repeat(3)).concat();
    assert_refused(&format!("{}\n{regions}", bare(A)), "jigsaw");
    assert_refused(&"1..4..2..1..4..2..1..\n".repeat(3), "samurai");
}

#[test]
fn a_variants_name_alone_is_only_a_warning() {
    assert_reads("This one is a killer\n@A", &[A]);
    assert!(warnings("This one is a killer\n@A").contains("classic rules"));
}

#[test]
fn a_list_of_places_and_digits_is_not_81_cells() {
    let givens = A.chars().enumerate().filter(|&(_, digit)| digit != '0').take(27);
    let list: String = givens.map(|(at, digit)| format!("{} {} {digit}\n", at / 9 + 1, at % 9 + 1)).collect();
    assert_refused(&list, "line 1 starts what looks like a grid");
}

#[test]
fn what_holds_no_puzzle_is_refused() {
    for text in ["", " \n", "Dear editor,\nno puzzle today.", "# @A", "{}", "<html></html>"] {
        assert_refused(text, "no puzzle found");
    }
    assert_refused("PK\u{3}\u{4}@A", "workbook");
    assert_refused("@A\n@B\0\u{1}\u{2}x", "binary");
}

#[test]
fn input_past_a_limit_is_refused_by_that_limit() {
    assert_refused(&"1".repeat(70_000), "64 KiB");
    assert_refused(&"<opensudoku>".repeat(1000), "32 levels");
    assert_refused(&"[".repeat(100_000), "16 levels");
    assert_refused(&format!("{}\"@A\"{}", "{\"a\":".repeat(20), "}".repeat(20)), "16 levels");
    assert_refused(&"1\n".repeat(100_001), "100000 rows");
    assert_refused(&"\n".repeat(200_001), "200000 lines");

    let (mut reader, piece) = (Reader::new(), vec![b'1'; 1 << 20]);
    let error = (0..70).find_map(|_| reader.push(&piece).err()).unwrap();
    assert!(error.to_string().contains("64 MiB"));
}
