//! What is to be said, before it is in any language.

use super::Argument;
use super::overflow::Overflow;

/// A message by its id, and what it is about. It is whole sentences, or a clause or name that another takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Phrase {
    pub(super) id: &'static str,
    pub(super) arguments: Vec<(&'static str, Argument)>,
    pub(super) overflow: Option<Box<Overflow>>,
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
