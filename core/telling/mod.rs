//! Reasoning as data, and its wording. A technique [`say`]s which sentence it means and about what; the
//! sentences themselves are Fluent messages, in a folder of `languages/` for each language.

mod argument;
mod catalogue;
mod language;
mod mentions;
mod message;
mod names;
mod overflow;
mod phrase;
mod pseudo;
mod teller;
#[cfg(test)]
mod tests;

pub(crate) use argument::{Argument, and, clauses, clue, joined, or, spelled, tag};
pub use language::{Language, ParseLanguageError};
pub(crate) use mentions::Mentions;
pub use message::Message;
pub(crate) use names::{statement, via};
pub(crate) use phrase::{Phrase, say};
pub(crate) use teller::Teller;
