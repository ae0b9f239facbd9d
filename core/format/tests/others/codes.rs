//! The forums' killers, and the game ids of Solo.

use super::*;
use crate::Variant;

/// Cages of three cells along the rows of `A_SOLVED`, but for the first three cells.
fn killer(start: &str) -> String {
    let cage = |(index, cells): (usize, &[u8])| {
        let sum: usize = cells.iter().map(|digit| usize::from(digit - b'0')).sum();
        format!("{}:", if index == 0 { 0 } else { 256 * sum + index }).repeat(3)
    };
    start.to_owned() + &A_SOLVED.as_bytes().chunks(3).enumerate().map(cage).collect::<String>()
}

fn rules(text: &str) -> Value {
    serde_json::to_value(only(text).rules()).unwrap()
}

#[test]
fn a_killers_numbers_are_its_cages() {
    let (plain, crossed) = (rules(&killer("3x3::k:")), rules(&killer("3x3:d:k:")));
    assert_eq!(plain["rules"][0], json!({"type": "cage", "cells": [3, 4, 5], "sum": 18}));
    assert_eq!([&plain, &crossed].map(|it| it["rules"].as_array().unwrap().len()), [26, 28]);
    assert_eq!(
        [&crossed["rules"][0]["type"], &crossed["rules"][1]["type"]],
        ["rising_diagonal", "falling_diagonal"]
    );
    assert_refused(&killer("3x3::k:"), "killer");
}

#[test]
fn a_killer_reads_the_same_however_it_is_pasted() {
    let code = killer("3x3::k:");
    for text in [
        format!("Killer 12, with 26 cages\n\nCode: {code} 2026 edition\n\nSolution:\n@S"),
        format!("[code]{code}[/code]"),
        code.trim_end_matches(':').to_owned(),
        wrapped(&code, 60, " "),
        wrapped(&code, 72, "\r\n"),
        wrapped(&code, code.len() - 3, "\n"),
    ] {
        assert_eq!(only(&text), only(&code), "{text}");
    }
    assert_eq!(listed(&format!("{code} {code}\n{}@A", wrapped(&code, 50, "\n"))).len(), 4);
}

#[test]
fn a_damaged_killer_is_refused() {
    let code = killer("3x3::k:");
    (7..code.len() - 1).for_each(|length| assert_unread(&code[..length], "not 81"));
    assert_unread(&format!("{code}1:"), "82 numbers");
    assert_unread(&code.replacen(":0:", ":70000:", 1), "not 81");
}

#[test]
fn a_game_id_has_givens_boxes_and_flags() {
    let four = essence(&only("@4"));
    for text in [
        "2x2:3a4b2a1_2a1b3a4",
        "Try 2x2r2db:3a4b2a1_2a1b3a4.",
        "https://example.org/js/solo.html#2x2%3A3a4b2a1_2a1b3a4",
    ] {
        assert_eq!(essence(&only(text)), four);
    }
    assert_eq!(rules("2x3:1z2h").get("regions"), None);
    assert_eq!(rules("3x2:1z2h")["regions"][0], json!([0, 1, 9, 10, 18, 19]));
    assert_eq!(only("3x3x:1zz2zA".replace('A', "a").as_str()).rules().variant(), Variant::Diagonal);
    assert_eq!(crate::read(b"3x3:1zz2za").unwrap().puzzles[0].givens.filled().len(), 2);
}

#[test]
fn walls_make_regions_and_cages() {
    // The inner edges of AAAB CABB CCDB CDDD, across and then down.
    let walls = "b__b__bc___c_";
    assert_eq!(essence(&only(&format!("4j:3a4b2a1_2a1b3a4,{walls}"))), essence(&only("@4 AAABCABBCCDBCDDD")));
    let cages = rules(&format!("2x2k:p,{walls},10b11_12e13e"));
    assert_eq!(cages["rules"][1], json!({"type": "cage", "cells": [3, 11, 12, 21], "sum": 11}));
}

#[test]
fn a_z_among_walls_is_read_as_solo_reads_it_or_as_it_writes_it() {
    // One cage: all 40 edges are gaps.
    for walls in ["zn", "zo"] {
        assert_eq!(rules(&format!("5jk:y,t{},{walls},75x", "_".repeat(20)))["rules"][0]["sum"], 75);
    }
}

#[test]
fn a_bad_game_id_is_refused_by_its_cause() {
    for (text, message) in [
        ("3x3#123456789012345", "random seed"),
        ("4x4:1zzzz2zzzzzt", "16×16"),
        ("2x2:3a4b2a1_2a1b3a", "15 cells, not 16"),
        ("2x2:5a4b2a1_2a1b3a4", "does not fit a 4×4 board"),
        ("4j:3a4b2a1_2a1b3a4", "ends before its regions"),
        ("4j:3a4b2a1_2a1b3a4,x", "regions do not have 4 cells"),
        ("4j:3a4b2a1_2a1b3a4,b__", "walls do not fit"),
        ("2x2k:p,x,4_6n", "no sum, or several"),
    ] {
        assert_unread(text, message);
    }
    assert_eq!(listed("3x3:level1\n@A\n3x3#2\n@B"), [A, B]);
}

#[test]
fn an_id_of_solo_may_have_a_single_given() {
    assert_eq!(listed("2x2:1o"), ["1000000000000000"]);
    assert_eq!(listed("2x2:level1\n@4"), [FOUR]);
}
