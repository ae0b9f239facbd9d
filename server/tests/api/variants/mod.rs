//! Games of other sizes and rules.

mod games;
mod orders;
mod puzzles;
mod released;
mod storage;
mod together;
mod words;

use crate::harness::*;

/// Of [`killer`], as the top left corner of a grid.
fn solution() -> String {
    grid(["1234", "3412", "2143", "4321"])
}

fn grid(rows: [&str; 4]) -> String {
    format!("{:0<81}", rows.map(|row| format!("{row:0<9}")).concat())
}

/// A 4×4 board of f-puzzles with no givens, and these keys.
fn board(mut keys: Value) -> Value {
    (keys["size"], keys["grid"]) = (json!(4), json!(vec![vec![json!({}); 4]; 4]));
    keys
}

/// It has no givens.
fn killer() -> Value {
    let cages = [
        ("R1C1 R1C2", 3),
        ("R1C3 R2C3", 4),
        ("R1C4 R2C4 R3C4", 9),
        ("R2C1 R3C1", 5),
        ("R2C2 R3C2", 5),
        ("R3C3 R4C3 R4C4", 7),
        ("R4C1", 4),
    ];
    let cage = |(cells, sum): (&str, u8)| json!({"cells": Value::from_iter(cells.split(' ')), "value": sum.to_string()});
    board(json!({"title": "<b>Cages</b>", "killercage": cages.map(cage)}))
}

fn of(puzzle: Value) -> Value {
    json!({"puzzle": puzzle.to_string()})
}

/// Enters every digit of a grid, and gives the game.
#[track_caller]
fn fill(game: &Game, grid: &str) -> Value {
    let filled = grid.bytes().enumerate().filter(|&(_, digit)| digit != b'0');
    game.batch(filled.map(|(cell, digit)| enter(cell, digit - b'0'))).ok()["game"].take()
}

#[track_caller]
fn accept(guest: &Caller, code: &str) -> Value {
    guest.post(&format!("/invites/{code}/accept?rules=any"), json!({})).ok()
}
