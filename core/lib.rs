//! Sudoku itself, with no I/O, clock or async.

#![warn(missing_docs)]
// `clippy.toml` lists the methods that assume the classic board. Only what must follow any `Rules` is denied them.
#![allow(clippy::disallowed_methods)]

mod format;
#[deny(clippy::disallowed_methods)]
mod game;
mod generate;
mod grid;
mod learn;
#[deny(clippy::disallowed_methods)]
mod logic;
mod rules;
mod solve;
mod telling;

pub use format::{
    Examination, Form, Found, NamedGrid, ParseFormError, ReadError, Reader, Reading, RuleInWords, WriteError,
    read, write_board, write_grid, write_grids, write_hodoku, write_pencil_marks, write_puzzle,
    write_puzzles, write_rules,
};
pub use game::{
    CandidateMarkers, Change, Command, CommandId, Decision, Effect, Game, HintCache, HistoryView,
    InvalidCommandId, Layer, Marker, Misfit, MoveView, NextTechnique, OffBoard, Reason, Seat, SeatView,
    Square, Status, Turn, View,
};
pub use generate::{Drill, DrillError, Recipe, RecipeError, generate};
pub use grid::{
    Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind, OutOfRange, ParseGridError, SavedPosition,
};
pub use learn::{Answer, Chapter, Course, Example, Exercise, Goal, Judgement, Lesson, Taught, Verdict};
pub use logic::{
    Candidate, Difficulty, Explanation, Grade, Level, Link, Mark, MarkRole, ParseDifficultyError,
    ParseTechniqueError, Part, Rating, Step, Technique, Warning, explain, rate,
};
pub use rules::{Breach, ParseVariantError, Rules, Size, Variant};
pub use solve::{
    Effort, OutOfBudget, Puzzle, PuzzleError, Solutions, Trial, Unsolved, backtrack, solve, suspects,
};
pub use telling::{Language, Message, ParseLanguageError};

#[cfg(doctest)]
#[doc = include_str!("README.md")]
struct Readme;
