//! Rules as JSON: what is read, what is refused, and what they are called.

use serde_json::{Value, json};

use super::random::Random;
use crate::{Cell, Digit, Grid, Rules, Size, Variant};

fn rules(json: Value) -> Rules {
    serde_json::from_value(json).unwrap()
}

fn refusal(json: Value) -> String {
    serde_json::from_value::<Rules>(json).unwrap_err().to_string()
}

#[test]
fn the_classic_rules_are_those_of_the_cells_and_grids() {
    let classic = Rules::classic();
    assert_eq!(json!(classic), json!({"size": 9, "rules": []}));
    assert!(Cell::all().all(|cell| classic.peers(cell) == cell.peers()) && classic.houses().len() == 27);
    let mut random = Random::new(1);
    let mut grid = Grid::EMPTY;
    for _ in 0..60 {
        grid.set(random.cell(Size::NINE), Some(random.digit(Size::NINE)));
        assert_eq!(
            (classic.conflicts(&grid), classic.candidates(&grid)),
            (grid.conflicts(), grid.candidates())
        );
    }
}

#[test]
fn rules_read_back_from_their_json() {
    for seed in 0..60 {
        let (own, _) = Random::new(seed).rules(Size::try_from(4 + seed as u8 % 6).unwrap());
        assert_eq!(rules(json!(own)), own);
    }
}

#[test]
fn a_thermometer_is_broken_by_digits_that_leave_no_room_between_them() {
    let rules = rules(json!({"size": 9, "rules": [{"type": "thermometer", "cells": [0, 1, 2]}]}));
    let mut grid = Grid::EMPTY;
    grid.set(Cell::at(0), Some(Digit::at(3)));
    grid.set(Cell::at(2), Some(Digit::at(4)));
    assert_eq!(rules.conflicts(&grid), grid.filled());
    grid.set(Cell::at(2), Some(Digit::at(5)));
    assert!(rules.conflicts(&grid).is_empty());
}

#[test]
fn a_description_that_does_not_fit_is_refused_with_its_cause() {
    let with = |rule| json!({"size": 6, "rules": [rule]});
    for (json, cause) in [
        (json!({"size": 16}), "16 is not a size"),
        (json!({"size": 4, "regions": [[0, 1], [1, 2]]}), "region 2 shares r1c2"),
        (json!({"size": 4, "regions": [[0, 1, 2, 3, 9]]}), "region 1 has 5 cells"),
        (json!({"size": 4, "text": "x".repeat(8001)}), "limit of 8000 characters"),
        (json!({"size": 9, "rules": vec![json!({"type": "odd", "cell": 0}); 5000]}), "limit of 500 rules"),
        (with(json!({"type": "fog"})), "unknown variant `fog`"),
        (with(json!({"type": "odd", "cell": 6})), "r1c7, which is off a 6×6 board"),
        (with(json!({"type": "odd", "cell": 0, "size": 2})), "unknown field `size`"),
        (with(json!({"type": "renban", "cells": []})), "has no cells"),
        (
            with(json!({"type": "whisper", "cells": ([[0, 1]; 1500].concat()), "gap": 3})),
            "limit of 2000 pairs",
        ),
        (with(json!({"type": "sandwich", "cell": 10, "direction": "down"})), "edge of the board"),
        (with(json!({"type": "sandwich", "cell": 0, "direction": "down_right"})), "cannot look"),
    ] {
        assert!(refusal(json.clone()).contains(cause), "{}", refusal(json));
    }
}

#[test]
fn rules_of_one_kind_have_its_name_and_a_mix_has_none() {
    let (cage, odd) = (json!({"type": "cage", "cells": [0, 1], "sum": 3}), json!({"type": "odd", "cell": 0}));
    let jigsaw = json!([[0, 1, 2, 9], [3, 10, 11, 12], [18, 19, 20, 27], [21, 28, 29, 30]]);
    for (json, variant) in [
        (json!({"size": 5}), Variant::Classic),
        (json!({"size": 6, "regions": Size::try_from(6).unwrap().boxes(3)}), Variant::Classic),
        (json!({"size": 9, "rules": [cage]}), Variant::Killer),
        (json!({"size": 4, "regions": jigsaw}), Variant::Jigsaw),
        (json!({"size": 4, "regions": jigsaw, "rules": [odd]}), Variant::Other),
        (json!({"size": 9, "rules": [cage, odd]}), Variant::Other),
        (json!({"size": 9, "regions": []}), Variant::Other),
    ] {
        assert_eq!(rules(json.clone()).variant(), variant, "{json}");
    }
    assert!(!Rules::classic().with_words(false).is_classic());
}
