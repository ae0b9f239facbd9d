//! Levels, puzzles for a technique, and every step of a position.

use serde_json::{Value, json};

use super::*;

fn listed(input: &str) -> Vec<Value> {
    let done = ninefold("steps --json", input);
    done.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn generate_takes_a_level_or_a_technique_and_a_seed_repeats_it() {
    let rated = ninefold("rate", &ninefold("generate --level 5 --count 3 --seed 1", "").stdout).stdout;
    assert_eq!(rated.lines().filter(|line| line.contains("\t3.")).count(), 3, "{rated}");
    let drills =
        [1, 2].map(|threads| ninefold(&format!("generate -t x_wing --count 3 --seed 1 -j {threads}"), ""));
    assert_eq!((drills[0].stdout.lines().count(), &drills[0].stdout), (3, &drills[1].stdout));
}

#[test]
fn generate_refuses_a_level_or_a_technique_that_it_cannot_meet() {
    for (flags, cause) in [
        ("--level 10", "1 to 9"),
        ("--level 2 --difficulty hard", "cannot be used with"),
        ("--level 2 --size 6", "classic 9×9"),
        ("--technique crusts", "x_wing"),
        ("--technique sword", "not the id of a technique"),
    ] {
        let done = ninefold(&format!("generate {flags}"), "");
        assert!(done.status == Some(2) && done.stderr.contains(cause), "{flags}: {}", done.stderr);
    }
}

#[test]
fn steps_go_by_the_struck_candidates_of_a_hodoku_line() {
    let struck = Vec::from_iter((1..=8).map(|digit| format!("{digit}11"))).join(" ");
    let lines = listed(&format!(":0000:x:{0}:::\n:0000:x:{0}:{struck}::\n", ".".repeat(80) + "1"));
    assert_eq!(lines[0], json!({"steps": []}));
    let first = &lines[1]["steps"][0];
    assert_eq!(
        (&first["technique"], &first["place"]),
        (&json!("naked_single"), &json!([{"cell": 0, "digit": 9}]))
    );
}

#[test]
fn a_position_that_clashes_keeps_its_place_among_the_lists_of_steps() {
    let input = format!("{:0<81}\n{}\n", "11", puzzle(1).givens());
    let lines = listed(&input);
    assert_eq!((&lines[0]["code"], lines[1]["steps"][0].is_object()), (&json!("no_solution"), true));
    let done = ninefold("steps", &input);
    assert!(
        done.status == Some(1) && done.stdout.starts_with("Position 1: the digits clash in r1c1, r1c2\n")
    );
}

#[test]
fn lang_words_the_steps_and_what_is_said_of_the_input() {
    let input = format!("{}\n{}\n", puzzle(1).givens(), "1".repeat(80));
    for command in ["explain", "steps"] {
        let [english, german] = ["", " --lang de"].map(|flag| ninefold(&format!("{command}{flag}"), &input));
        assert_eq!(english.stdout.lines().count(), german.stdout.lines().count());
        assert!(english.stdout.contains("Hidden single") && !german.stdout.contains("Hidden single"));
        assert!(
            english.stderr.contains("line 2 has 80 cells") && german.stderr.contains("Zeile 2"),
            "{}",
            german.stderr
        );
    }
    let refused = ninefold("explain --lang xx", "");
    assert!(refused.status == Some(2) && refused.stderr.contains("choose from en, de"), "{}", refused.stderr);
}
