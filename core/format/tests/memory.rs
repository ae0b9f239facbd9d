//! What the largest upload can cost, whatever its shape. A vector that grows counts with its old and its new room.

use super::*;

const MIB: usize = 1 << 20;
const UPLOAD: usize = 4 * MIB;
const MOST_MEMORY: usize = 50 * MIB;
const MOST_JSON: usize = 16 * MIB;

/// The empty grid as a Sudoku Exchange link, which is the shortest way to write a puzzle.
const PACKED: &str = "?s=oooooooooooooK";

/// An upload of `middle` over and over. In Windows-1252, so that each `€` grows to three bytes as it is read.
fn upload(start: &str, middle: &str, end: &str) -> Vec<u8> {
    let [start, middle, end] =
        [start, middle, end].map(|text| encoding_rs::WINDOWS_1252.encode(&expand(text)).0.into_owned());
    let middle = middle.repeat((UPLOAD - start.len() - end.len()) / middle.len());
    [start, middle, end].concat()
}

#[track_caller]
fn assert_bounded(upload: &[u8]) {
    let mut result = None;
    let peak = allocation_counter::measure(|| result = Some(read(upload))).bytes_max as usize;
    let json = serde_json::to_vec(&result.unwrap().map_err(|error| error.to_string())).unwrap().len();
    assert!(peak <= MOST_MEMORY && json <= MOST_JSON, "a peak of {peak} bytes, and {json} as JSON");
}

#[test]
fn text_takes_bounded_memory() {
    assert_bounded(&upload("", "@A\n", ""));
    assert_bounded(&upload("", "€", ""));
    assert_bounded(&upload("", &format!("{}\n", ",".repeat(41)), ""));
    assert_bounded(&upload("", &format!("{PACKED}\n"), ""));
    assert_bounded(&upload("", &format!("{PACKED}\n@A {}\n", "€".repeat(40)), ""));
    let pending = format!("{PACKED}\n").repeat(65_000) + &"1.2.3.4.\n1\n".repeat(49_999);
    assert_bounded(&upload(&format!("[\"@A\"]\n{pending}"), &format!("{}\n", "€".repeat(20_000)), ""));
}

#[test]
fn a_warning_for_every_line_takes_bounded_memory() {
    assert_bounded(&upload("[\"@A\"]\n", "1e+40\n", ""));
    let text = expand("\u{FEFF}@A\n") + &"1e+40\n".repeat(UPLOAD / 12);
    assert_bounded(&text.encode_utf16().flat_map(u16::to_le_bytes).take(UPLOAD).collect::<Vec<_>>());
}

#[test]
fn json_takes_bounded_memory() {
    assert_bounded(&upload("[", "0,", "0]"));
    assert_bounded(&upload("{\"a\":[", "{\"\":0},", "0]}"));
    assert_bounded(&upload("{\"\":0}", "{}", ""));
    assert_bounded(&upload("{", "\"\":0,", "\"\":0}"));
    assert_bounded(&upload("{", "\"a\":1.0e+40,", "\"\":0}"));
    assert_bounded(&upload("[\"@A\",", "1.0e+40,", "0]"));
    assert_bounded(&upload("{\"puzzle\":\"", "1\\n", "\"}"));
    assert_bounded(&upload("{\"puzzle\":\"", "1\\na\\n", "\"}"));
    assert_bounded(&upload("{\"\\t", "€", "\\t\":\"@A\"}"));
    assert_bounded(&upload("{\"p\":\"@A\",\"name\":\"\\t", "€", "\\t\"}"));
}

#[test]
fn positions_take_bounded_memory() {
    assert_bounded(&upload("", ":0000:x:@A:218\n", ""));
    assert_bounded(&upload("[", "\":0000:x:@A:218\",", "0]"));
    assert_bounded(&upload("{", "\"\":\":0000:x:@A:218\",", "\"\":0}"));
    assert_bounded(&upload("[", "{\"\":\":0000:x:@A:218\"},", "0]"));
    assert!(warnings(&":0000:x:@A:218\n".repeat(5001)).starts_with("line 5001: in so long a list"));
}

#[test]
fn xml_takes_bounded_memory() {
    let start = "<opensudoku><game data='@A'/>";
    assert_bounded(&upload(start, "<game/>", "</opensudoku>"));
    assert_bounded(&upload(&format!("{start}<game data='version: 1 "), "1|", "'/>"));
    assert_bounded(&upload(&format!("{start}<game data='\t"), "€", "\t'/>\n\n"));
    assert_bounded(&upload(&format!("{start}</"), "€", ">"));
}

#[test]
fn no_list_that_people_write_is_past_the_quota() {
    assert_eq!(read(expand("@A\n").repeat(70_000).as_bytes()).unwrap().puzzles.len(), 70_000);
    let records = expand("{\"id\":\"123456789012345678901234\",\"puzzle\":\"@A\"}\n").repeat(70_000);
    assert_eq!(read(records.as_bytes()).unwrap().puzzles.len(), 70_000);
    assert_refused(&format!("{PACKED}\n").repeat(70_000), "line 65537 is past the limit of 65536 puzzles");
}

#[test]
fn warnings_that_are_not_kept_are_counted() {
    assert!(warnings(&format!("@A\n{}", "1e+40\n".repeat(5000))).ends_with("and 4900 more"));
}

#[test]
fn an_xml_error_quotes_only_the_start_of_a_name() {
    assert!(warnings(&format!("<opensudoku><game data='@A'/></{}>", "a".repeat(10_000))).len() < 300);
}
