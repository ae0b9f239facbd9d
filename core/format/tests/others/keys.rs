//! What the keys of f-puzzles mean.

use super::*;

#[test]
fn each_shape_is_read_as_exporters_write_it() {
    for (keys, rules) in [
        (json!({"diagonal+": true, "antiking": false, "odd": []}), json!([{"type": "rising_diagonal"}])),
        (json!({"negative": ["xv"]}), json!([{"type": "negative_xv"}])),
        (json!({"even": [{"cell": "R2C1"}]}), json!([{"type": "even", "cell": 9}])),
        (
            json!({"killercage": [{"cells": ["R1C2", "R1C1"], "value": "4"}]}),
            json!([{"type": "cage", "cells": [0, 1], "sum": 4}]),
        ),
        (
            json!({"ratio": [{"cells": ["R1C3", "R1C4"]}]}),
            json!([{"type": "ratio", "cells": [2, 3], "value": 2}]),
        ),
        (
            json!({"xv": [{"cells": ["R1C2", "R1C3"], "value": "v"}, {"cells": ["R1C1", "R1C2"], "value": ""}]}),
            json!([{"type": "xv", "cells": [1, 2], "value": 5}]),
        ),
        (
            json!({"whispers": [{"lines": [["R1C1", "R1C2"]]}]}),
            json!([{"type": "whisper", "cells": [0, 1], "gap": 2}]),
        ),
        (
            json!({"thermometer": [{"lines": [["R1C2", "R1C1"], ["R1C2", "R2C3"]]}]}),
            json!([{"type": "thermometer", "cells": [1, 0]}, {"type": "thermometer", "cells": [1, 11]}]),
        ),
        (
            json!({"sandwichsum": [{"cell": "R0C2", "value": "0"}]}),
            json!([{"type": "sandwich", "cell": 1, "direction": "down", "value": 0}]),
        ),
        (
            json!({"littlekillersum": [{"cell": "R5C1", "direction": "UR", "value": "8"}]}),
            json!([{"type": "little_killer", "cell": 28, "direction": "up_right", "value": 8}]),
        ),
    ] {
        assert_eq!(rules_of(keys)["rules"], rules);
    }
}

#[test]
fn only_a_given_value_is_a_clue_and_only_a_null_region_is_none() {
    let mut puzzle = fpuzzle(FOUR, json!({"disabledlogic": ["wings"], "highlightConflicts": true}));
    puzzle["grid"][0][1] = json!({"value": 1, "centerPencilMarks": [1, 2], "givenPencilMarks": null});
    assert_eq!(essence(&only(&puzzle.to_string())), essence(&only("@4")));
    puzzle["grid"][0][1] = json!({"region": null});
    assert_eq!(only(&link(&puzzle)).rules().description().all_regions()[0].len(), 3);
}

#[test]
fn what_cannot_be_played_is_refused_by_name() {
    for (keys, message) in [
        (json!({"wormhole": [{"cells": ["R1C1"]}]}), "unknown key \"wormhole\""),
        (json!({"negative": ["quadruple"]}), "negative.quadruple"),
        (json!({"renban": [{"lines": [["R1C1"]], "twist": 2}]}), "unknown key \"twist\""),
        (json!({"fogofwar": ["R1C1"]}), "fog"),
        (json!({"cage": [{"cells": ["R1C1"], "value": "FOGLIGHT"}]}), "fog"),
        (json!({"odd": [{"cell": "R5C1"}]}), "off a 4×4 board"),
        (json!({"thermometer": [{"lines": [["R1C1", "R0C1"]]}]}), "off a 4×4 board"),
        (json!({"killercage": [{"cells": ["R257C1"]}]}), "off a 4×4 board"),
        (json!({"even": [{"cell": "A1"}]}), "no cell"),
        (json!({"sandwichsum": [{"cell": "R2C2", "value": "3"}]}), "from outside"),
    ] {
        let puzzle = fpuzzle(FOUR, keys);
        assert_unread(&link(&puzzle), message);
        assert_unread(
            &format!("A killer with cages: https://sudokupad.app/abc123\n{}", link(&puzzle)),
            message,
        );
    }
    assert_unread(&link(&fpuzzle(&"0".repeat(256), json!({}))), "16×16");
    assert_unread(&link(&fpuzzle(&FOUR.replace('4', "5"), json!({}))), "no digit of a 4×4 board");
}

#[test]
fn a_frame_round_a_smaller_puzzle_is_refused() {
    let mut puzzle = fpuzzle(&"0".repeat(36), json!({}));
    for (one, other) in (0..6).flat_map(|at| [(0, at), (5, at), (at, 0), (at, 5)]) {
        puzzle["grid"][one][other] = json!({"region": null});
    }
    assert_unread(&link(&puzzle), "round a 4×4 puzzle");
}

#[test]
fn likely_slips_of_the_hand_are_told_of() {
    let arrow = |line: Value| link(&fpuzzle(FOUR, json!({"arrow": [{"cells": ["R1C3"], "lines": [line]}]})));
    assert!(warnings(&arrow(json!(["R1C2", "R1C1"]))).contains("starts at r1c2, off its bulb"));
    assert_eq!(warnings(&arrow(json!(["R1C3", "R1C2", "R1C1"]))), "");
    let corner = json!({"quadruple": [{"cells": ["R1C2", "R1C3", "R2C2", "R2C3"], "value": "44"}]});
    assert_unread(&link(&fpuzzle(FOUR, corner)), "in place of `values`");
    let ungiven = fpuzzle(FOUR, json!({"antiking": true})).to_string().replace("\"given\":true,", "");
    assert!(warnings(&ungiven).contains("no digit is marked as `given`"));
}

#[test]
fn a_key_that_is_written_twice_is_refused_by_name() {
    let keys =
        json!({"killercage": [{"cells": ["R1C3", "R1C4"], "value": "6"}], "author": null, "id": [-1, 0.5]});
    let json = fpuzzle(FOUR, keys).to_string();
    assert_eq!(only(&json).rules().description().rules.len(), 1);
    for (key, value) in
        [("killercage", r#"[{"cells": ["R1C1"]}]"#), ("cells", r#"["R1C1"]"#), ("given", "false")]
    {
        let key = format!("{key:?}");
        let twice = json.replacen(&key, &format!("{key}: {value}, {key}"), 1);
        for text in [&twice, &lz_str::compress_to_base64(&twice)] {
            assert_unread(text, &format!("the key {key} twice"));
        }
    }
}
