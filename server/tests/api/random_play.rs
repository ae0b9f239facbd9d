//! Seeded random commands from several seats, checked against a board that is rebuilt from the log alone.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::harness::*;

/// Undo and redo treat a cell's colours and the rest of it apart.
const PARTS: [&[&str]; 2] =
    [&["value", "notes", "corner", "struck"], &["marker", "second_marker", "candidate_markers"]];

/// Few cells and digits, so that the seats get in each other's way.
fn random_command(random: &mut StdRng) -> Value {
    let cells: Vec<u8> = (0..random.random_range(0..3)).map(|_| random.random_range(0..5)).collect();
    let (digit, layer) = (random.random_range(4..7), ["value", "note", "corner"][random.random_range(0..3)]);
    let rare =
        ["fill_notes", "clear_markers", "restart", "notes_mode", "pause", "resume", "hint", "take_hint"];
    match random.random_range(0..25) {
        0..5 => json!({"type": "enter", "cells": cells, "digit": digit, "as": layer}),
        5 => json!({"type": "enter", "digit": digit}),
        6 => json!({"type": "select", "cells": cells}),
        7 => json!({"type": "erase", "cells": cells}),
        8 => json!({"type": "disqualify", "cells": cells, "digit": digit}),
        9 => json!({"type": "mark", "cells": cells, "marker": digit - 4}),
        10..15 => json!({"type": "undo"}),
        15..18 => json!({"type": "redo"}),
        18..20 => json!({"type": "add_marker", "cells": cells, "marker": digit - 3}),
        20..22 => {
            json!({"type": "mark_candidate", "cells": cells, "digit": digit, "marker": random.random_range(0..3)})
        }
        22 => {
            json!({"type": "disqualify_candidates", "candidates": [{"cell": 1, "digit": digit - 3}, {"cell": 3, "digit": digit}]})
        }
        _ => json!({"type": rare[random.random_range(0..rare.len())]}),
    }
}

/// One part of one cell that a Move changed: its square and its writer, before the Move and after it.
struct Stroke {
    cell: usize,
    part: usize,
    sides: [(Value, u64); 2],
}

struct Replay {
    board: Vec<Value>,
    writers: [[u64; 2]; 81],
    /// Each seat's Moves in force, and its undone ones.
    histories: [[Vec<Vec<Stroke>>; 2]; 3],
}

impl Replay {
    fn new() -> Self {
        let square =
            |given: u8| json!({"value": given - b'0', "notes": 0, "corner": 0, "struck": 0, "marker": 0});
        Self {
            board: GIVENS.bytes().map(square).collect(),
            writers: [[0; 2]; 81],
            histories: Default::default(),
        }
    }

    /// The board after a seat's undo (0) or redo (1): only the parts that nobody has written since may go.
    fn travel(&mut self, seat: usize, way: usize) -> Vec<Value> {
        let (mut board, strokes) = (self.board.clone(), self.histories[seat][way].pop().unwrap());
        for Stroke { cell, part, sides } in &strokes {
            let (square, writer) = &sides[way];
            if self.writers[*cell][*part] == sides[1 - way].1 {
                self.writers[*cell][*part] = *writer;
                PARTS[*part].iter().for_each(|field| board[*cell][field] = square[field].clone());
                board[*cell].as_object_mut().unwrap().retain(|_, value| !value.is_null());
            }
        }
        self.histories[seat][1 - way].push(strokes);
        board
    }

    fn record(&mut self, seat: usize, entry: &Value) {
        let (version, mut strokes) = (entry["version"].as_u64().unwrap(), Vec::new());
        for change in entry["changes"].as_array().unwrap() {
            let (cell, before, after) =
                (change["cell"].as_u64().unwrap() as usize, &change["before"], &change["after"]);
            for part in (0..2).filter(|&part| PARTS[part].iter().any(|field| before[field] != after[field])) {
                let replaced = std::mem::replace(&mut self.writers[cell][part], version);
                strokes.push(Stroke {
                    cell,
                    part,
                    sides: [(before.clone(), replaced), (after.clone(), version)],
                });
            }
        }
        if !strokes.is_empty() {
            self.histories[seat][0].push(strokes);
            self.histories[seat][1].clear();
        }
    }

    fn advance(&mut self, entry: &Value) {
        let seat = entry["seat"].as_u64().unwrap() as usize;
        let way = ["undo", "redo"].iter().position(|way| entry["command"]["type"] == *way);
        let expected = way.map(|way| self.travel(seat, way));
        if way.is_none() {
            self.record(seat, entry);
        }
        for change in entry["changes"].as_array().unwrap() {
            let square = &mut self.board[change["cell"].as_u64().unwrap() as usize];
            assert_eq!(*square, change["before"], "{entry}");
            *square = change["after"].clone();
        }
        assert!(expected.is_none_or(|expected| expected == self.board), "{entry}");
    }

    fn assert_matches(self, view: &Value) {
        let board = Value::from(self.board);
        let values: String = (0..81).map(|cell| board[cell]["value"].to_string()).collect();
        assert_eq!(view.pick(&["values", "written_by"]), json!([values, self.writers[..]]));
        let layers = ["notes", "corner", "struck", "marker"].map(|layer| board.each(layer));
        assert_eq!(view.pick(&["notes", "corner", "struck", "markers"]), json!(layers));
        for (field, layer) in
            [("second_marker", "second_markers"), ("candidate_markers", "candidate_markers")]
        {
            let all: Vec<u64> = (0..81).map(|cell| board[cell][field].as_u64().unwrap_or(0)).collect();
            assert_eq!(view[layer], json!((all != [0; 81]).then_some(all)));
        }
    }
}

#[test]
fn the_log_rebuilds_the_board_across_a_restart_and_no_undo_changes_a_teammates_later_work() {
    let mut server = Server::start();
    let players = ["Ann", "Bob", "Cat"].map(|name| server.player(name));
    let mut superseded = 0;
    for seed in 0..3 {
        let mut random = StdRng::seed_from_u64(seed);
        let game = players[0].new_game();
        let seats = [game.clone(), players[1].join(&game, "player"), players[2].join(&game, "player")];
        for round in 0..50 {
            let commands: Vec<Value> =
                (0..random.random_range(1..8)).map(|_| random_command(&mut random)).collect();
            let results = seats[random.random_range(0..3)].batch(commands).ok()["results"].take();
            superseded += results.to_string().matches("superseded").count();
            if round == 30 {
                game.apply(json!({"type": "pause"})).ok();
                let before = seats.each_ref().map(Game::view);
                server.restart();
                assert_eq!(seats.each_ref().map(Game::view), before, "seed {seed}");
            }
        }
        let mut replay = Replay::new();
        game.log().iter().for_each(|entry| replay.advance(entry));
        replay.assert_matches(&game.view());
    }
    assert!(superseded > 0, "the seats never got in each other's way");
}
