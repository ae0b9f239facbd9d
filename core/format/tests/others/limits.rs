//! What a text of other rules can cost, whatever its shape.

use super::*;

const MIB: usize = 1 << 20;

/// Refuses a text within the memory that any upload may take.
#[track_caller]
fn assert_bounded(text: &str, message: &str) {
    let peak = allocation_counter::measure(|| assert_unread(text, message)).bytes_max as usize;
    assert!(peak <= 50 * MIB, "a peak of {peak} bytes");
}

#[test]
fn a_link_that_swells_is_refused() {
    let swelling = link(&fpuzzle(FOUR, json!({"title": "a".repeat(400_000)})));
    assert!(swelling.len() < 3000);
    assert_bounded(&swelling, "256 KiB");
    assert_bounded(&wrapped(&swelling, 70, "\n"), "256 KiB");
    assert_bounded(&format!("{swelling}\n").repeat(2000), "24 MiB");
}

#[test]
fn thousands_of_rules_or_drawings_are_refused() {
    let many = |key: &str, item: Value| fpuzzle(A, json!({key: vec![item; 3000]}));
    assert_bounded(&link(&many("odd", json!({"cell": "R1C1"}))), "500 rules");
    assert_bounded(&many("circle", json!({"cells": ["R1C1"]})).to_string(), "500 drawings");
    let line = json!({"renban": [{"lines": [vec!["R1C1"; 5000]]}]});
    assert_bounded(&link(&fpuzzle(A, line)), "4000 cells");
}

#[test]
fn a_text_that_is_held_whole_has_a_limit_on_such_puzzles_and_a_stream_has_none() {
    assert_bounded(&format!("{FOUR}\n").repeat(200_000), "1024 puzzles");
    assert_bounded(&json!(vec![json!({"puzzle": FOUR}); 60_000]).to_string(), "1024 puzzles");
    let (list, mut reader, mut count) = (format!("{FOUR}\n").repeat(10_000), Reader::any_rules(), 0);
    for piece in list.as_bytes().chunks(4096) {
        count += reader.push(piece).unwrap().len();
    }
    assert!(count > 9000);
    assert_eq!(count + reader.finish().unwrap().len(), 10_000);
}

#[test]
fn lines_that_are_held_back_in_vain_take_bounded_memory() {
    assert_bounded(&"AAAB\n".repeat(20_000), "no puzzle found");
    assert_bounded(&format!("3x3::k:{}", "\n1".repeat(20_000)), "a killer");
    assert_bounded(&format!("N4Ig{}", "\nA".repeat(20_000)), "cut short");
}
