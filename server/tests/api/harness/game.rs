//! A game as one of its members reaches it, and the puzzle that most tests play.

use super::{Caller, Reply, Stream, Text, Value, json};

pub const GIVENS: &str = "070009310000003640090846200020008003503204701100600090005371020014900000037400050";
pub const SOLUTION: &str =
    "476529318852713649391846275729158463563294781148637592685371924214965837937482156";

/// The empty cells of [`GIVENS`].
pub const BLANKS: [usize; 45] = [
    0, 2, 3, 4, 8, 9, 10, 11, 12, 13, 17, 18, 20, 25, 26, 27, 29, 30, 31, 33, 34, 37, 40, 43, 46, 47, 49, 50,
    51, 53, 54, 55, 60, 62, 63, 67, 68, 69, 70, 71, 72, 76, 77, 78, 80,
];

pub fn enter(cell: usize, digit: u8) -> Value {
    json!({"type": "enter", "cells": [cell], "digit": digit, "as": "value", "on": true})
}

/// The command that puts the right digit in the blank of that index.
pub fn right(blank: usize) -> Value {
    enter(BLANKS[blank], SOLUTION.as_bytes()[BLANKS[blank]] - b'0')
}

/// The command that puts a wrong digit in the blank of that index.
pub fn wrong(blank: usize) -> Value {
    enter(BLANKS[blank], (SOLUTION.as_bytes()[BLANKS[blank]] - b'0') % 9 + 1)
}

#[derive(Clone)]
pub struct Game {
    pub caller: Caller,
    pub id: String,
}

impl Game {
    /// The game's path, and then `rest`.
    pub fn path(&self, rest: &str) -> String {
        format!("/games/{}{rest}", self.id)
    }

    #[track_caller]
    pub fn get(&self, rest: &str) -> Reply {
        self.caller.get(&self.path(rest))
    }

    #[track_caller]
    pub fn delete(&self, rest: &str) -> Reply {
        self.caller.delete(&self.path(rest))
    }

    #[track_caller]
    pub fn leave(&self) -> Reply {
        self.caller.post(&self.path("/leave"), json!({}))
    }

    #[track_caller]
    pub fn view(&self) -> Value {
        self.get("").ok()
    }

    #[track_caller]
    pub fn apply(&self, command: Value) -> Reply {
        self.caller.post(&self.path("/apply"), command)
    }

    #[track_caller]
    pub fn batch(&self, commands: impl IntoIterator<Item = Value>) -> Reply {
        self.caller.post(&self.path("/apply-batch"), json!({"commands": Value::from_iter(commands)}))
    }

    /// Asserts that the command is applied, and gives the game.
    #[track_caller]
    pub fn play(&self, command: Value) -> Value {
        let mut reply = self.apply(command.clone()).ok();
        assert_eq!(reply["outcome"], "applied", "{command}: {}", reply["reason"]);
        reply["game"].take()
    }

    /// Fills in the solution, whatever the puzzle, and gives the game.
    #[track_caller]
    pub fn solve(&self) -> Value {
        let givens = self.view()["givens"].text();
        let solution = self.caller.post("/puzzles/solve", json!({"puzzle": givens})).ok()["solution"].text();
        let blanks = (0..81).filter(|&cell| givens.as_bytes()[cell] == b'0');
        let game =
            self.batch(blanks.map(|cell| enter(cell, solution.as_bytes()[cell] - b'0'))).ok()["game"].take();
        assert_eq!(game["status"], "solved");
        game
    }

    /// Every entry of the log, page by page.
    #[track_caller]
    pub fn log(&self) -> Vec<Value> {
        let mut entries: Vec<Value> = Vec::new();
        loop {
            let after = entries.last().map_or(0, |entry| entry["version"].as_u64().unwrap());
            match self.get(&format!("/log?after={after}")).ok()["entries"].take() {
                Value::Array(page) if !page.is_empty() => entries.extend(page),
                _ => return entries,
            }
        }
    }

    #[track_caller]
    pub fn follow(&self) -> Stream {
        self.caller.follow(&self.path("/events"))
    }

    /// The code of a new invite.
    #[track_caller]
    pub fn invite(&self, role: &str) -> String {
        self.caller.post(&self.path("/invites"), json!({"role": role})).created()["code"].text()
    }
}
