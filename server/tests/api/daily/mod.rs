//! Daily puzzles.

mod calendar;
mod classic;
mod times;
mod variant;

use crate::harness::*;

#[track_caller]
fn new_variant(player: &Caller, date: &str) -> Game {
    player.start_game(json!({"daily_variant": date}))
}

/// Fills in the solution, under whatever rules.
#[track_caller]
fn solve_variant(game: &Game) {
    let view = game.view();
    let puzzle = json!({"givens": view["givens"], "rules": view["rules"]}).to_string();
    let solution = game.caller.post("/puzzles/solve", json!({"puzzle": puzzle})).ok()["solution"].text();
    let givens = view["givens"].text();
    let blanks = (0..81).filter(|&cell| givens.as_bytes()[cell] == b'0');
    let reply = game.batch(blanks.map(|cell| enter(cell, solution.as_bytes()[cell] - b'0'))).ok();
    assert_eq!(reply["game"]["status"], "solved");
}

/// The player's record of that date's month.
#[track_caller]
fn month_of(player: &Caller, date: &str) -> Value {
    player.get(&format!("/players/me/dailies?today={date}&rules=any")).ok()
}
