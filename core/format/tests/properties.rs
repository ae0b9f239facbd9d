use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::{Form, write_grids};

/// Any grid with some digits and some blanks, clashing or not.
fn any_cells() -> impl Strategy<Value = String> {
    let cell = prop_oneof![2 => Just('0'), 1 => proptest::char::range('1', '9')];
    proptest::collection::vec(cell, 81).prop_map(String::from_iter)
}

fn encode(text: &str, encoding: &str) -> Vec<u8> {
    match encoding {
        "utf-8" => text.into(),
        "utf-8 marked" => format!("\u{FEFF}{text}").into(),
        "windows-1252" => encoding_rs::WINDOWS_1252.encode(text).0.into(),
        "utf-16le" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "utf-16le marked" => encode(&format!("\u{FEFF}{text}"), "utf-16le"),
        _ => format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

fn spread(cells: &str, gaps: &[&str]) -> String {
    cells.chars().zip(gaps).map(|(cell, gap)| format!("{cell}{gap}")).collect()
}

fn any_gaps() -> impl Strategy<Value = Vec<&'static str>> {
    let space = || select(&[" ", "  ", "\t", "\n", "\r\n", "\n\n", "\u{A0}"][..]);
    (0..20_u32).prop_flat_map(move |tight| {
        proptest::collection::vec(prop_oneof![tight + 1 => Just(""), 4 => space()], 81)
    })
}

fn forms_with_cells() -> Vec<Form> {
    Form::ALL.iter().copied().filter(|&form| !matches!(form, Form::FPuzzles | Form::Ninefold)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_written_reads_back(
        cells in proptest::collection::vec(any_cells(), 1..4),
        form in select(Form::ALL),
        title in select(&["", "Problème 12, 25/12/2026\n", "# No. 123456789\n\n", "2026\n"][..]),
        line_end in select(&["\n", "\r\n", "\r", " \u{A0}\n"][..]),
        encoding in select(&["utf-8", "utf-8 marked", "windows-1252", "utf-16le", "utf-16le marked", "utf-16be marked"][..]),
        piece in 1..200_usize,
    ) {
        let grids: Vec<_> = cells.iter().map(|cells| grid(cells)).collect();
        let text = title.to_owned() + &write_grids(grids.clone(), form).collect::<String>();
        let bytes = encode(&text.replace('\n', line_end), encoding);
        let reading = read(&bytes)?;
        prop_assert_eq!(reading.puzzles.iter().map(|puzzle| puzzle.givens).collect::<Vec<_>>(), grids);
        prop_assert_eq!(reading.warnings, Vec::<String>::new());

        let (mut reader, mut found) = (Reader::new(), Vec::new());
        for piece in bytes.chunks(piece) {
            found.extend(reader.push(piece)?);
        }
        found.extend(reader.finish()?);
        prop_assert_eq!(found, reading.puzzles.into_iter().map(Found::Puzzle).collect::<Vec<_>>());
    }

    #[test]
    fn white_space_between_81_cells_does_not_matter(cells in any_cells(), gaps in any_gaps(), blank in select(&["0", "."][..])) {
        assert_reads(&spread(&cells.replace('0', blank), &gaps), &[&cells]);
    }

    #[test]
    fn eighty_cells_are_refused_by_their_count(cells in any_cells(), gaps in any_gaps(), blank in select(&["0", "."][..])) {
        assert_refused(&spread(&cells[1..].replace('0', blank), &gaps), "80 cells");
    }

    #[test]
    fn a_lost_or_doubled_cell_is_never_read(cells in any_cells(), form in select(forms_with_cells()), at in 0..81_usize, doubled: bool) {
        let text: String = write_grids([grid(&cells)], form).collect();
        let start = text.find("data=").unwrap_or(0);
        let (offset, cell) = text[start..].match_indices(|each: char| each.is_ascii_digit() || each == '.').nth(at).unwrap();
        let (before, after) = (&text[..start + offset], &text[start + offset + 1..]);
        let between = if matches!(form, Form::Csv | Form::Json) { "," } else { "" };
        let slipped = match (doubled, after.strip_prefix(between)) {
            (true, _) => format!("{before}{cell}{between}{cell}{after}"),
            (false, Some(after)) => format!("{before}{after}"),
            (false, None) => format!("{}{after}", before.trim_end_matches([',', ' '])),
        };
        assert_refused(&slipped, if doubled && form == Form::Grid { "which is not a cell" } else { "cells, not" });
    }
}

#[test]
fn wrapping_at_any_width_does_not_matter() {
    for width in 1..=81 {
        let lines: Vec<_> =
            HOLLOW.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect();
        assert_reads(&lines.join("\n"), &[HOLLOW]);
        assert_reads(&lines.join("\n").replace('0', "."), &[HOLLOW]);
    }
}

#[test]
fn the_empty_grid_reads_back_in_every_form() {
    for &form in Form::ALL {
        assert_reads(&crate::write_grid(&Grid::EMPTY, form), &[&"0".repeat(81)]);
    }
}
