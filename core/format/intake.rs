//! Which puzzles a reader takes, and how it words the refusal of the others.

use super::error::{Cause, ReadError};
use super::ruled::Opened;
use crate::rules::Rule;
use crate::telling::{say, tag};
use crate::{Effort, Size, Variant};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Intake {
    /// For a program that would play any puzzle as a classic one.
    #[default]
    Classic,
    Any,
}

impl Intake {
    /// Refuses a puzzle that is not taken, by the name of what it is.
    pub fn admit(self, mut opened: Opened) -> Result<Opened, Cause> {
        let rules = opened.puzzle.rules();
        let first_rule = rules.description().rules.first().map(Rule::id);
        match rules.variant() {
            _ if self == Self::Any => return Ok(opened),
            _ if rules.size() != Size::NINE => return Err(Cause::Size(rules.size().get())),
            Variant::Classic if opened.puzzle.rule_in_words(Effort::Brief).is_none() => {}
            Variant::Classic | Variant::Other => return Err(Cause::Variant(first_rule.unwrap_or("variant"))),
            variant => return Err(Cause::Variant(variant.as_str())),
        }
        (opened.puzzle.rules, opened.puzzle.own_solution) = (None, None);
        Ok(opened)
    }

    /// Words the one error of a text with no puzzle. Where small boards are read, their length is not what is wrong.
    pub fn conclude(self, error: ReadError) -> ReadError {
        let (Self::Any, Cause::PuzzleLength(cells @ (16 | 36))) = (self, &error.cause) else { return error };
        let why = say!("small-unsure", cells = *cells, solutions = tag("unclear"));
        ReadError { cause: Cause::NotSmall(cells.isqrt(), why), ..error }
    }

    /// The formats name what they cannot read as if only classic Sudoku could be.
    pub fn reword(self, error: ReadError) -> ReadError {
        let cause = match (self, error.cause) {
            (Self::Classic, Cause::OtherSize(side)) => Cause::Size(side),
            (Self::Classic, Cause::LoneMap) => Cause::Variant("jigsaw"),
            (Self::Any, Cause::Size(side @ 4..9)) => Cause::NotSmall(side, say!("small-unreadable")),
            (Self::Any, Cause::Size(side)) => Cause::OtherSize(side),
            (Self::Any, Cause::Variant(name)) => Cause::OtherForm(name),
            (_, cause) => cause,
        };
        ReadError { cause, ..error }
    }
}
