//! Something to tell a person, such as a warning or an error, before it is in any language.

use std::fmt;

use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};

use super::{Argument, Language, Phrase, joined, say, tag};
use crate::CellSet;

/// Something to tell a person. It displays in English.
///
/// Its JSON is `{"reason": …, "values": {…}}`, from which a program can word it in its own way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(pub(crate) Phrase);

impl Message {
    /// A name for what it says.
    pub fn reason(&self) -> &'static str {
        self.0.id
    }

    /// Its words.
    pub fn in_language(&self, language: Language) -> String {
        language.teller().tell(&self.0)
    }
}

/// For Ninefold's server, whose messages are in the same folders. These are no part of what later releases keep.
#[doc(hidden)]
impl Message {
    pub fn new(reason: &'static str) -> Self {
        Self(Phrase::new(reason))
    }

    pub fn number(self, name: &'static str, number: usize) -> Self {
        Self(self.0.with(name, number))
    }

    pub fn text(self, name: &'static str, text: impl ToString) -> Self {
        Self(self.0.with(name, tag(text.to_string())))
    }

    pub fn cells(self, name: &'static str, cells: CellSet) -> Self {
        Self(self.0.with(name, joined(say!("list-plain"), cells.iter())))
    }

    pub fn message(self, name: &'static str, inner: Self) -> Self {
        Self(self.0.with(name, inner.0))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_language(Language::ENGLISH))
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl Serialize for Phrase {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let values = self.arguments.iter().map(|(name, argument)| (*name, argument));
        let mut fields = serializer.serialize_map(Some(2))?;
        fields.serialize_entry("reason", self.id)?;
        fields.serialize_entry("values", &std::collections::BTreeMap::from_iter(values))?;
        fields.end()
    }
}

impl Serialize for Argument {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => number.serialize(serializer),
            Self::Digit(digit) => digit.serialize(serializer),
            Self::Spelled(number) | Self::Clue(number) => number.serialize(serializer),
            Self::Tag(text) => text.serialize(serializer),
            Self::Cell(cell) => cell.serialize(serializer),
            Self::Houses(houses) => serializer.collect_seq(houses.iter().map(|house| house.cells())),
            Self::Phrase(phrase) => phrase.serialize(serializer),
            Self::List(_, items) => items.serialize(serializer),
        }
    }
}

#[cfg(feature = "openapi")]
crate::grid::schema::describe!(Message, {
    use utoipa::openapi::schema::{AdditionalProperties, ObjectBuilder, Type};
    let reason = "A stable name for just what is said, such as `puzzle-length`. More may be added.";
    let values = "What it is about, by name. A value may be another such message.";
    ObjectBuilder::new()
        .property("reason", ObjectBuilder::new().schema_type(Type::String).description(Some(reason)))
        .required("reason")
        .property(
            "values",
            ObjectBuilder::new()
                .additional_properties(Some(AdditionalProperties::FreeForm(true)))
                .description(Some(values)),
        )
        .required("values")
});
