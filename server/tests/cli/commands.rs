use std::collections::HashSet;

use ninefold_core::{Form, Grid, explain, rate, write_grid};
use serde_json::Value;

use super::*;

/// A puzzle with one solution, one with none and one with many.
fn mixed_list() -> String {
    format!("{}\n11{}\n{}\n", puzzle(1).givens(), "0".repeat(79), Grid::EMPTY)
}

#[test]
fn solve_answers_every_puzzle_and_exits_with_1_unless_each_has_one_solution() {
    let done = ninefold("solve", &mixed_list());
    assert_eq!((done.status, done.stdout), (Some(1), format!("{}\nnone\nmany\n", puzzle(1).solution())));
}

#[test]
fn solve_prints_boxes_when_asked() {
    let done = ninefold("solve - --grid", &format!("{0}\n{0}", puzzle(1).givens()));
    let boxes = write_grid(puzzle(1).solution(), Form::Grid);
    assert_eq!(
        (done.status, done.stdout, done.stderr),
        (Some(0), format!("{boxes}\n{boxes}"), String::new())
    );
}

#[test]
fn rate_prints_four_columns_for_every_puzzle() {
    let done = ninefold("rate", &mixed_list());
    let rows: Vec<Vec<_>> = done.stdout.lines().map(|line| line.split('\t').collect()).collect();
    let (givens, rating) = (puzzle(1).givens().to_string(), rate(&puzzle(1)).rating.to_string());
    assert_eq!(rows[0], [&givens, &rating, "easy", "hidden_single"]);
    assert_eq!([&rows[1][1..], &rows[2][1..]], [["-", "none", "-"], ["-", "many", "-"]]);
    assert_eq!(done.status, Some(1));
}

#[test]
fn explain_prints_every_step_in_words() {
    let done = ninefold("explain", &format!("{} # Monday", puzzle(1).givens()));
    assert!(done.stdout.starts_with("Puzzle 1 (Monday): easy, rated "), "{}", done.stdout);
    assert!(explain(&puzzle(1)).steps.iter().all(|step| done.stdout.contains(&step.text)));
}

#[test]
fn explain_prints_a_line_of_json_for_every_puzzle() {
    let done = ninefold("explain --json", &mixed_list());
    let lines: Vec<Value> = done.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines[0], serde_json::to_value(explain(&puzzle(1))).unwrap());
    assert_eq!([&lines[1]["code"], &lines[2]["code"]], ["no_solution", "many_solutions"]);
    assert_eq!(done.status, Some(1));
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let make = |flags: &str| ninefold(&format!("generate --difficulty easy --count 20 {flags}"), "").stdout;
    let list = make("--seed 7 --threads 1");
    assert_eq!(list, make("--seed 7 --threads 5"));
    assert_eq!(ninefold("rate", &list).stdout.matches("\teasy\t").count(), 20);
    let others = [make("--seed 8"), make("--threads 1"), make("--threads 1")].concat();
    assert_eq!(list.lines().chain(others.lines()).collect::<HashSet<_>>().len(), 80);
}

#[test]
fn convert_writes_what_reads_back_and_checks_no_solution() {
    for form in Form::ALL {
        let written = ninefold(&format!("convert --to {form}"), &mixed_list());
        let done = ninefold("convert --to line", &written.stdout);
        assert_eq!((written.status, done.status, done.stdout), (Some(0), Some(0), mixed_list()), "{form}");
    }
}

#[test]
fn wrong_usage_and_unreadable_input_exit_with_2() {
    for (arguments, input, message) in [
        ("solve", &*"1".repeat(80), "line 1 has 80 cells"),
        ("rate", "", "no puzzle found"),
        ("explain no-such-file.sdk", "", "cannot read no-such-file.sdk"),
        ("convert --to pdf", "", "opensudoku"),
        ("generate --difficulty tricky", "", "diabolical"),
        ("solve --threads 0", "", "--threads"),
    ] {
        let done = ninefold(arguments, input);
        assert_eq!((done.status, done.stdout.as_str()), (Some(2), ""), "{arguments}");
        assert!(done.stderr.contains(message), "{arguments}: {}", done.stderr);
    }
}

#[test]
fn a_command_that_opens_no_database_refuses_the_flag_for_one() {
    for command in ["generate", "solve", "health", "completions bash"] {
        let done = ninefold(&format!("{command} --database games.db"), "");
        assert!(done.status == Some(2) && done.stderr.contains("--database"), "{command}: {}", done.stderr);
    }
}
