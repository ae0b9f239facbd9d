//! What is to be said, before it is in any language.

use crate::grid::Area;
use crate::{Cell, Digit};

/// A message by its id, and what it is about. It is whole sentences, or a clause or name that another takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Phrase {
    pub(super) id: &'static str,
    pub(super) arguments: Vec<(&'static str, Argument)>,
    pub(super) overflow: Option<Box<Overflow>>,
}

/// A message's `$name`. Some kinds bring a second variable, for the message to select by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// In figures.
    Number(i64),
    /// A number that is a cell's digit.
    Digit(Digit),
    /// A small number as a word, with `$name-count`.
    Spelled(usize),
    /// A word to select by, or a text that is shown as it is.
    Tag(String),
    Cell(Cell),
    /// One house or other area, or several, with `$name-count`, and `$name-kind` of the first.
    Houses(Vec<Area>),
    /// A rule, by its index, with its type as `$name-kind`.
    Clue(usize),
    Phrase(Phrase),
    /// Items, and the message that joins each to those before it. With `$name-count`.
    List(Phrase, Vec<Argument>),
}

/// What to say of a phrase that is too long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Overflow {
    /// As much of a list as fits, and then another message about the rest of it.
    Spill {
        list: &'static str,
        onto: &'static str,
    },
    Instead(Vec<Phrase>),
}

impl Phrase {
    /// For [`say`], whose ids a test holds against the messages.
    pub fn new(id: &'static str) -> Self {
        Self { id, arguments: Vec::new(), overflow: None }
    }

    /// Adds the message's `$name`.
    pub fn with(mut self, name: &'static str, argument: impl Into<Argument>) -> Self {
        self.arguments.push((name, argument.into()));
        self
    }
}

/// Makes a [`Phrase`]: `say!("full-house", cell, digit, house = lock.base)`.
macro_rules! say {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::telling::Phrase::new($id)$(.with(stringify!($name), $crate::telling::say!(@ $name $($value)?)))*
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

pub(crate) use say;
