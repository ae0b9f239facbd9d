//! Reasoning as data, and its wording. A technique [`say`]s which sentence it means and about what; the
//! sentences themselves are Fluent messages, in a folder of `languages/` for each language. It knows no rules: a
//! [`Glossary`] names the clues of a board.

mod argument;
mod catalogue;
mod glossary;
mod language;
mod mentions;
mod message;
mod overflow;
mod phrase;
mod pseudo;
mod teller;
#[cfg(test)]
mod tests;

pub(crate) use argument::{and, clauses, clue, joined, or, spelled, tag};
pub(crate) use glossary::Glossary;
pub use language::{Language, ParseLanguageError};
pub(crate) use mentions::Mentions;
pub use message::Message;
pub(crate) use phrase::{Argument, Phrase, say};
pub(crate) use teller::Teller;
