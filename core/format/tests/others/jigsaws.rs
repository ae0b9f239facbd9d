//! Jigsaws as forums write them.

use super::*;
use crate::Variant;

/// The usual boxes, but that two pairs of them have traded a cell.
const MAP: &str = "AAAABBCCCAAABBBCCCAABBBBCCCDDDEEEFFFDDDEEEFFFDDDEEEFFFGGGHHHHIIGGGHHHIIIGGGHHIIII";
const SMALL_MAP: &str = "AAABCABBCCDBCDDD";

/// A map with other symbols, from `first` on.
fn from(first: u8, map: &str) -> String {
    map.bytes().map(|letter| char::from(letter - b'A' + first)).collect()
}

#[test]
fn givens_and_a_map_are_a_jigsaw_in_any_layout() {
    for (givens, letters, side) in [(A, MAP, 9), (FOUR, SMALL_MAP, 4)] {
        let expected = essence(&only(&format!("{givens} {letters}")));
        assert_eq!((expected.1.variant(), &*digits(&expected.0, &expected.1)), (Variant::Jigsaw, givens));
        assert_eq!(
            expected.1.description().all_regions()[0].iter().nth(3).unwrap().index(),
            if side == 9 { 3 } else { 10 }
        );
        for map in [b'A', b'a', b'0', b'1'].map(|first| from(first, letters)) {
            let rows = |cells: &str| wrapped(cells, side, "\n");
            let spaced: String = map.chars().flat_map(|symbol| [symbol, ' ']).collect();
            for text in [
                format!("{givens}{map}"),
                format!("12,{givens},{map},4.5 # Monday"),
                format!("{}\n{map}\n", givens.replace('0', ".")),
                format!("Jigsaw 3\nGivens: {givens}\nRegions: {map}\n"),
                format!("{givens}\n{}", rows(&map)),
                format!("EASY\n{}\n{}", rows(givens), rows(&map)),
                format!("{}{}", rows(givens), rows(&map)),
                format!("{}\nShapes\n{}", rows(givens), wrapped(&spaced, 2 * side, "\r\n")),
            ] {
                assert_eq!(essence(&only(&text)), expected, "{text}");
                assert_eq!(listed(&format!("{text}\n\n{text}")), [givens, givens], "{text}");
                assert!(crate::read(text.as_bytes()).is_err(), "{text}");
            }
        }
    }
}

#[test]
fn a_damaged_map_is_refused_and_leaves_no_classic_puzzle() {
    for between in [" ", "\n"] {
        for map in [MAP.to_owned(), from(b'1', MAP)] {
            assert_unread(&format!("@A{between}{}", &map[1..]), "81 cells of givens, and 80 of regions");
            assert_unread(&format!("@A{between}{}{}", &map[80..], &map[1..]), "has 10 cells, not 9");
            assert_unread(&format!("{}{between}{map}", &A[1..]), "80 cells");
        }
    }
    assert_unread(&format!("@A\n{}", wrapped(MAP, 9, "\n").replacen("DDD", "DD", 1)), "80 of regions");
    assert_unread(MAP, "no givens");
}

#[test]
fn a_map_that_comes_after_its_givens_were_answered_says_so() {
    let mut reader = Reader::any_rules();
    assert_eq!(reader.push(format!("{A}\n").as_bytes()).unwrap().len(), 1);
    let found = reader.push(format!("{MAP}\n").as_bytes()).unwrap();
    assert!(matches!(&found[..], [Found::Remark(_), Found::Puzzle(late)] if !late.rules().is_classic()));
    assert_eq!(reader.push(format!("{B}\n").as_bytes()).unwrap(), []);
}

#[test]
fn a_map_in_other_json_is_refused_unless_it_has_the_usual_boxes() {
    let numbers = |map: &str| Vec::from_iter(map.bytes().map(|letter| letter - b'A'));
    assert_unread(&json!({"puzzle": A, "regions": numbers(MAP)}).to_string(), "jigsaw");
    let boxes = ["AAABBBCCC", "DDDEEEFFF", "GGGHHHIII"].map(|row| row.repeat(3)).concat();
    assert!(only(&json!({"puzzle": A, "regions": boxes}).to_string()).rules().is_classic());
}
