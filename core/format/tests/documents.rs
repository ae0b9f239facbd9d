use super::*;

fn arrays(cells: &str, blank: &str) -> String {
    format!("[{}]", draw(cells, "[c,c,c,c,c,c,c,c,c]", blank).join(","))
}

#[test]
fn json_holds_a_grid_in_any_shape_and_place() {
    let flat = arrays(A, "0").replace("]\n,[", ",").replace("[[", "[").replace("]\n]", "]");
    let strings = format!("[{}]", draw(A, "\"ccccccccc\"", ".").join(","));
    let quoted = format!("[{}]", draw(A, &format!("[{}]", ["\"c\""; 9].join(",")), "").join(","));
    let lines = serde_json::to_string(&bare(A)).unwrap();
    for value in
        [arrays(A, "0"), arrays(A, "null"), arrays(A, "\"\""), flat, strings, quoted, lines, "\"@A\"".into()]
    {
        assert_reads(&format!("[{value}, {value}]"), &[A, A]);
        assert_reads(
            &format!("Puzzle 12\n{{\"size\": 9, \"data\": {{\"board\": {value}}}}}\nSaved 25/12/2026"),
            &[A],
        );
    }
    assert_reads(&draw(A, "[c,c,c,c,c,c,c,c,c]", "0").concat(), &[A]);
    assert_reads("{\"p\": \"@A\"}\n{\"p\": \"@B\"}\n", &[A, B]);
}

#[test]
fn a_document_may_have_any_number_of_lines() {
    assert_reads(&format!("[{}\"@A\"]\n", "\n".repeat(200_001)), &[A]);
}

#[test]
fn json_keeps_the_written_order_and_names() {
    assert_reads(r#"{"medium": ["@B"], "hard": ["@A", "@T"]}"#, &[B, A, A_STARTED]);
    assert_reads(r#"{"easy": "@T", "hard": "@A", "data": "@S"}"#, &[A_STARTED, A]);
    assert_eq!(first_name(r#"[{"id": 3, "title": "Café", "grid": "@A"}]"#).as_deref(), Some("Café"));
}

#[test]
fn solutions_and_states_in_json_are_not_puzzles() {
    assert_reads(r#"{"solution": "@S", "value": "@A"}"#, &[A]);
    assert_reads(r#"{"data": "@S", "easy": "@A"}"#, &[A]);
    assert_reads(r#"{"current": "@T", "board": "@A"}"#, &[A]);
    assert_reads(&format!(r#"{{"values": "@T", "givens": "@A", "struck": {:?}}}"#, [0; 81]), &[A]);
    assert_reads(&format!("[{}, {}]", arrays(A, "0"), arrays(A_SOLVED, "0")), &[A]);
    let cell = |(given, value)| format!(r#"{{"value": {value}, "given": {}}}"#, given != '0');
    assert_reads(
        &format!("[{}]", A.chars().zip(A_STARTED.chars()).map(cell).collect::<Vec<_>>().join(",")),
        &[A],
    );
}

#[test]
fn a_fault_in_json_is_named() {
    assert_refused(&format!("{:#?}", [[1; 9]; 9]).replacen('1', "NaN", 1), "line 3 cannot be read as JSON");
    assert_refused(&arrays(A, "0").replace("[7,0,0,", "[7,0,"), "line 2 has 8 cells");
    assert_refused(&arrays(A, "0").replace("[7,0,0,", "[7,12,0,"), "line 2 has \"12\"");
    assert_refused(&format!(r#"{{"puzzle": "{}", "solution": "@S"}}"#, &A[1..]), "80 cells");
    assert_refused(&format!("{:?}", [1; 80]), "80 cells");
    assert_refused(&format!("{:?}", [[0; 16]; 16]), "16×16");
    assert_refused(r#"{"grid": "@A", "cages": [{"sum": 3}]}"#, "killer");
    assert_refused(r#"{"data_type": "boxes", "data": "@A"}"#, "not rows");
    assert_refused("[\n\"@A\",\n\"@B\",", "line 3 cannot be read as JSON");
}

#[test]
fn an_array_in_source_code_reads_as_rows() {
    assert_reads(&format!("[\n{}]", draw(A, "[c, c, c, c, c, c, c, c, c],", "0").concat()), &[A]);
    assert_reads(&arrays(A, "None").replace('\n', ""), &[A]);
}

fn collection(games: &str) -> String {
    format!("<?xml version='1.0'?>\n<opensudoku>\n<name>Q & A 2</name>\n{games}\n</opensudoku>\n")
}

#[test]
fn opensudoku_gives_its_games_and_not_its_comments() {
    let text =
        collection("<game data='@A'/><!-- <game data='@T'/> -->\n<game created=\"1\"\n data=\"@B\"></game>");
    assert_reads(&format!("Downloaded 25/12/2026\n{text}Enjoy"), &[A, B]);
}

#[test]
fn only_fixed_cells_of_a_backup_are_givens() {
    for (version, notes) in
        [("1&#10;", "-"), ("1\n", "1,2,"), ("2\n", "0|"), ("3&#10;", "137"), ("4&#xA;", "3|0")]
    {
        let cell = |(given, value)| format!("{value}|{notes}|{}|", u8::from(given == '0'));
        let cells: String = A.chars().zip(A_STARTED.chars()).map(cell).collect();
        assert_reads(
            &collection(&format!("<folder><game data=\"version: {version}{cells}\"/></folder>")),
            &[A],
        );
    }
    assert_refused(&collection("<game data=\"version: 1 9|-|0|\"/>"), "line 4");
}

#[test]
fn a_fault_in_xml_is_named() {
    let games = format!("<game data='@A'/>\n<game data='{}'/>", &B[1..]);
    assert_bad_line(&collection(&games), &[A], "line 5 has 80 cells");
    assert_bad_line("<opensudoku>\n<game data='@A'/>\n<game data='04", &[A], "line 3 cannot be read as XML");
}

#[test]
fn a_misspelt_game_is_not_passed_over_in_silence() {
    for (slip, cause) in
        [("<gme data='@B'/>", "is not a <game>"), ("<game dta='@B'/>", "a <game> has no data")]
    {
        let text = collection(&format!("<game data='@A'/>\n{slip}"));
        assert_bad_line(&text, &[A], "line 5 cannot be read as OpenSudoku");
        assert_bad_line(&text, &[A], cause);
    }
}
