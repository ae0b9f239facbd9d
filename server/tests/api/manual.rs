//! The games in the documentation and in `examples/` are really played.

use std::path::Path;
use std::process::Command;

use crate::harness::*;

fn in_project(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[track_caller]
fn output_of(command: &mut Command) -> String {
    let output = command.env("no_proxy", "*").output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout).into_owned();
    assert!(output.status.success(), "{printed}{}", String::from_utf8_lossy(&output.stderr));
    printed
}

/// Runs the `sh` blocks of a page's section as one script, against this server.
fn run_section(server: &Server, page: &str, heading: &str, blocks: usize) -> String {
    let text = std::fs::read_to_string(in_project(page)).unwrap();
    let (_, rest) =
        text.split_once(&format!("# {heading}\n")).unwrap_or_else(|| panic!("{page} has no {heading:?}"));
    run_blocks(server, rest.split("\n## ").next().unwrap(), blocks)
}

fn run_blocks(server: &Server, text: &str, blocks: usize) -> String {
    let script: String =
        text.split("```sh\n").skip(1).take(blocks).filter_map(|block| block.split("```").next()).collect();
    let script = script.replace("localhost:8080", &server.address().to_string());
    let printed = output_of(Command::new("sh").args(["-euc", &script]).current_dir(server.database.folder()));
    assert!(!printed.is_empty() && !printed.contains(r#""detail":"#), "a request was refused: {printed}");
    printed
}

#[test]
fn the_curl_game_in_the_api_page_is_played_to_its_end() {
    let printed = run_section(&Server::with(&[]), "docs/api.md", "A game with curl", usize::MAX);
    let first_digit = printed.lines().nth(1).unwrap();
    assert!(
        first_digit.contains(r#""values":"470"#) && first_digit.contains(r#""mistakes":0"#),
        "{first_digit}"
    );
    for expected in [r#""outcome":"duplicate""#, r#""mistakes":1"#, r#""status":"solved""#] {
        assert!(printed.contains(expected), "{expected}: {printed}");
    }
}

#[test]
fn no_example_of_the_api_page_is_refused() {
    let server = Server::with(&[]);
    run_blocks(&server, &std::fs::read_to_string(in_project("docs/api.md")).unwrap(), usize::MAX);
    let export = std::fs::read(server.database.folder().join("ninefold.json")).unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&export).unwrap()["complete"], true);
}

#[test]
fn the_curl_game_in_the_readme_changes_a_board() {
    let server = Server::with(&[]);
    let printed = run_section(&server, "README.md", "Play from a script", 1);
    assert!(server.database.count("entries WHERE effect LIKE '%changes%'") > 0);
    assert_eq!(printed.matches(r#""mistakes":0"#).count(), 2, "{printed}");
}

#[test]
fn the_example_script_plays_a_game_to_its_end() {
    let server = Server::with(&[]);
    let mut python = Command::new("python3");
    let printed = output_of(python.arg(in_project("examples/play.py")).args([&server.origin(), "hard"]));
    assert!(printed.contains("with 0 mistakes"), "{printed}");
    assert_eq!(server.database.count("entries WHERE effect LIKE '%solved%'"), 1);
}
