//! What differs between two states, each a JSON object. It works on their text, so a field that is added to a view later
//! cannot be forgotten here.
//!
//! A change has the state's shape. An object in it changes only the fields that it names, or a list's items by their
//! index. Any other value, null too, replaces what was there.

use std::collections::BTreeMap;
use std::fmt::{Display, Write};
use std::io;

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use serde_json::value::RawValue;

/// An object's JSON with a line break between its fields, so that those which are the same are passed over unparsed.
#[derive(PartialEq)]
pub struct State(String);

impl State {
    pub fn of(object: &impl Serialize) -> Self {
        let mut text = Vec::with_capacity(256);
        object
            .serialize(&mut Serializer::with_formatter(&mut text, Lines { depth: 0 }))
            .expect("a state is plain data");
        Self(String::from_utf8(text).expect("JSON is text"))
    }

    pub fn json(&self) -> String {
        self.0.replace('\n', ",")
    }

    /// The change's fields, without its braces. None where it takes the whole state to say it, as when a field has gone.
    pub fn change_since(&self, earlier: &Self) -> Option<String> {
        let (mut before, mut change) = (earlier.fields(), String::new());
        for after in self.fields() {
            let before = before.next()?;
            if before != after {
                let (name, after) = after.split_once("\":")?;
                add(&mut change, &name[1..], before.strip_prefix(name)?.strip_prefix("\":")?, after)?;
            }
        }
        before.next().is_none().then_some(change)
    }

    fn fields(&self) -> impl Iterator<Item = &str> {
        self.0[1..self.0.len() - 1].split('\n')
    }
}

struct Lines {
    depth: usize,
}

impl Formatter for Lines {
    fn begin_object<W: io::Write + ?Sized>(&mut self, writer: &mut W) -> io::Result<()> {
        self.depth += 1;
        writer.write_all(b"{")
    }

    fn end_object<W: io::Write + ?Sized>(&mut self, writer: &mut W) -> io::Result<()> {
        self.depth -= 1;
        writer.write_all(b"}")
    }

    fn begin_object_key<W: io::Write + ?Sized>(&mut self, writer: &mut W, first: bool) -> io::Result<()> {
        if first { Ok(()) } else { writer.write_all(if self.depth == 1 { b"\n" } else { b"," }) }
    }
}

/// Adds a field or an item to a change, if it differs.
fn add(change: &mut String, key: impl Display, before: &str, after: &str) -> Option<()> {
    if before == after {
        return Some(());
    }
    let within = match (before.as_bytes().first(), after.as_bytes().first()) {
        (Some(b'{'), Some(b'{')) => Some(of_fields(before, after)?),
        (Some(b'['), Some(b'{')) => return None,
        (Some(b'['), Some(b'[')) => of_items(before, after).filter(|items| items.len() + 2 < after.len()),
        _ => None,
    };
    let comma = if change.is_empty() { "" } else { "," };
    match within {
        Some(within) => write!(change, "{comma}\"{key}\":{{{within}}}").ok(),
        None => write!(change, "{comma}\"{key}\":{after}").ok(),
    }
}

fn of_fields(before: &str, after: &str) -> Option<String> {
    let fields = |object| serde_json::from_str::<BTreeMap<&str, &RawValue>>(object).ok();
    let (mut before, mut change) = (fields(before)?, String::new());
    for (name, after) in fields(after)? {
        add(&mut change, name, before.remove(name).map_or("", RawValue::get), after.get())?;
    }
    before.is_empty().then_some(change)
}

fn of_items(before: &str, after: &str) -> Option<String> {
    let (before, after, mut change) = (items(before)?, items(after)?, String::new());
    if before.len() != after.len() {
        return None;
    }
    for (index, (before, after)) in before.iter().zip(after).enumerate() {
        add(&mut change, index, before, after)?;
    }
    Some(change)
}

fn items(list: &str) -> Option<Vec<&str>> {
    let inside = &list[1..list.len() - 1];
    // The long lists are of numbers.
    if !inside.is_empty() && inside.bytes().all(|byte| byte.is_ascii_digit() || byte == b',') {
        return Some(inside.split([',']).collect());
    }
    Some(serde_json::from_str::<Vec<&RawValue>>(list).ok()?.into_iter().map(RawValue::get).collect())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn change(before: Value, after: Value) -> Option<Value> {
        assert_eq!(State::of(&after).json(), after.to_string());
        let fields = State::of(&after).change_since(&State::of(&before))?;
        Some(serde_json::from_str(&format!("{{{fields}}}")).unwrap())
    }

    #[test]
    fn a_change_names_only_what_differs_down_to_an_item_of_a_list() {
        let state = |filled: u32| json!({"id": "a", "racers": [{"name": "Ann", "filled": 1}, {"name": "\"Bo\"", "filled": filled}]});
        assert_eq!(change(state(2), state(3)), Some(json!({"racers": {"1": {"filled": 3}}})));
        assert_eq!(change(state(2), state(2)), Some(json!({})));
    }

    #[test]
    fn null_an_object_that_was_null_and_a_list_that_is_shorter_whole_or_of_another_length_come_as_they_are() {
        let before = json!({"rematch": null, "place": 1, "selection": [3], "wrong": [10, 20, 30, 40]});
        let after = json!({"rematch": {"id": "b"}, "place": null, "selection": [4], "wrong": [10, 20, 30]});
        assert_eq!(change(before, after.clone()), Some(after));
    }

    #[test]
    fn a_field_that_has_gone_is_told_by_the_list_around_it_or_not_at_all() {
        assert_eq!(change(json!({"list": [{"a": 1}]}), json!({"list": [{}]})), Some(json!({"list": [{}]})));
        assert_eq!(change(json!({"you": {"a": 1}}), json!({"you": {}})), None);
        assert_eq!(change(json!({"a": 1, "b": 1}), json!({"a": 2})), None);
        assert_eq!(change(json!({"a": 1}), json!({"ab": 1})), None);
        assert_eq!(change(json!({"a": [1]}), json!({"a": {"0": 2}})), None);
    }
}
