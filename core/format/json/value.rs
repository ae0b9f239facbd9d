//! One level of a JSON value at a time, borrowed from the document. Nothing is gathered, so size costs no memory.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::value::RawValue;

/// A longer key names nothing that is looked for.
const LONGEST_KEY: usize = 100;

pub(super) enum Json<'a> {
    Members(Members<'a>),
    Items(Values<'a>),
    Text(Cow<'a, str>),
    /// A number, `null`, `true` or `false`, as it was written.
    Literal(&'a str),
}

impl<'a> Json<'a> {
    /// The items of an array, up to one more than a grid has.
    pub fn items(self) -> Vec<&'a str> {
        if let Self::Items(items) = self { items.take(82).collect() } else { Vec::new() }
    }

    /// Opens the text of a value that is known to be well formed.
    pub fn open(json: &'a str) -> Self {
        match json.split_at_checked(1) {
            Some(("{", inside)) => Self::Members(Members(Values(inside))),
            Some(("[", inside)) => Self::Items(Values(inside)),
            Some(("\"", _)) if !json.contains('\\') => Self::Text(json.trim_matches('"').into()),
            Some(("\"", _)) => serde_json::from_str(json).map_or(Self::Literal(json), Self::Text),
            _ => Self::Literal(json),
        }
    }
}

/// The text of each of some well-formed values, up to a closing bracket or the end.
#[derive(Clone)]
pub(super) struct Values<'a>(pub &'a str);

impl<'a> Iterator for Values<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let rest = self.0.trim_start_matches([' ', '\t', '\n', ',', ':']);
        if rest.starts_with([']', '}']) {
            return None;
        }
        let value = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(rest)).ok()?.get();
        self.0 = &rest[value.len()..];
        Some(value)
    }
}

/// An object's members in their written order, each with its key in lower case, without `_` and `-`.
#[derive(Clone)]
pub(super) struct Members<'a>(Values<'a>);

impl<'a> Iterator for Members<'a> {
    type Item = (String, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        let key = match Json::open(self.0.next()?) {
            Json::Text(key) if key.len() <= LONGEST_KEY => key.to_ascii_lowercase().replace(['_', '-'], ""),
            _ => String::new(),
        };
        Some((key, self.0.next()?))
    }
}
