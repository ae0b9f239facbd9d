//! Reasoning as data, and its wording. A technique [`say`]s which sentence it means and about what; the
//! sentences themselves are Fluent messages, in a folder for each language.

mod argument;
mod english;
mod language;
mod mentions;
mod names;
mod overflow;
mod phrase;
mod teller;
#[cfg(test)]
mod tests;

pub(crate) use argument::{Argument, and, clauses, clue, joined, or, spelled, tag};
pub(crate) use english::ENGLISH;
pub(crate) use mentions::Mentions;
pub(crate) use names::{statement, via};
pub(crate) use phrase::{Phrase, Reasoning, say};
pub(crate) use teller::Teller;
