//! The rules, tested as short games. Commands are written as they travel, in JSON.

mod clock;
mod edits;
mod hints;
mod markers;
mod properties;
mod singles;
mod undo;
mod variants;

use serde_json::{Value, json};

use crate::{CellSet, Decision, Game, Grid, Puzzle, Reason, Seat, SeatView, Turn, View};

/// r1c2 is a 2 and could be a 3; r1c3 is a 3; r1c4 is a 9 and could be a 3 or a 4.
const GIVENS: &str = "800017060407065000905080310300200001070000040500004008086070504000540206050620009";

const A: Seat = Seat::FIRST;
const B: Seat = Seat(1);

/// A game, its log, and the time.
struct Table {
    game: Game,
    start: Game,
    log: Vec<(Turn, String)>,
    now: u64,
}

fn puzzle() -> Puzzle {
    Puzzle::new(GIVENS.parse().unwrap()).unwrap()
}

fn cells(numbers: &[u8]) -> CellSet {
    serde_json::from_value(json!(numbers)).unwrap()
}

impl Table {
    fn new() -> Self {
        Self::of(Game::new(*puzzle().givens(), Some(*puzzle().solution()), 0))
    }

    fn blank() -> Self {
        Self::of(Game::new(Grid::EMPTY, None, 0))
    }

    fn of(game: Game) -> Self {
        Self { start: game.clone(), game, log: Vec::new(), now: 0 }
    }

    fn shared() -> Self {
        let mut table = Self::new();
        let turn = Turn::new(B, 0);
        let effect = table.game.join(&turn, true);
        table.game.advance(&turn, &effect).unwrap();
        table.log.push((turn, serde_json::to_string(&effect).unwrap()));
        table
    }

    fn send(&mut self, seat: Seat, mut command: Value) -> Decision {
        let mut take = |field| command.as_object_mut().unwrap().remove(field).unwrap_or_default();
        let turn = Turn {
            id: serde_json::from_value(take("id")).unwrap(),
            elapsed_ms: take("elapsed_ms").as_u64(),
            ..Turn::new(seat, self.now)
        };
        let decision = self.game.decide(&turn, &serde_json::from_value(command).unwrap());
        if let Some(effect) = &decision.effect {
            self.game.advance(&turn, effect).unwrap();
            self.log.push((turn, serde_json::to_string(effect).unwrap()));
        }
        decision
    }

    #[track_caller]
    fn play(&mut self, command: Value) -> View {
        let decision = self.send(A, command);
        assert!(decision.effect.is_some(), "ignored: {:?}", decision.reason);
        self.view()
    }

    #[track_caller]
    fn enter(&mut self, cell: u8, digit: u8) -> View {
        self.play(json!({"type": "enter", "cells": [cell], "digit": digit}))
    }

    #[track_caller]
    fn press(&mut self, kind: &str) -> View {
        self.play(json!({"type": kind}))
    }

    #[track_caller]
    fn ignores(&mut self, command: Value) -> Reason {
        let decision = self.send(A, command);
        assert_eq!(decision.effect, None);
        decision.reason.unwrap()
    }

    fn solve(&mut self) -> View {
        let solution = *puzzle().solution();
        for cell in (!self.view().values.filled()).iter() {
            self.enter(cell.into(), solution.get(cell).unwrap().into());
        }
        self.view()
    }

    fn view(&self) -> View {
        self.game.view(self.now)
    }

    fn you(&self) -> SeatView {
        self.game.seat_view(A)
    }
}
