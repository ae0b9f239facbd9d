//! What f-puzzles JSON says beside its rules: title, author, text and solution. SudokuPad hides those in cages too.

use serde_json::Value;

use super::fields::{self, Object, is_among, is_set, items};
use crate::rules::{Maker, Rule};

/// Tool settings, and what SudokuPad keeps about a puzzle.
const HARMLESS: &str = "size grid title author ruleset rules solution metadata disabledlogic truecandidatesoptions \
                        highlightConflicts successMessage settings source id date version ruleInWords";
const FOG: &str = "fogofwar foglight fow fog triggereffect";

/// Whether a key is known to be no rule.
pub(super) fn is_harmless(key: &str) -> bool {
    is_among(key, HARMLESS) || key.starts_with("msg")
}

/// Whether a key, a cage's text or an item of `negative` puts fog on the board.
pub(super) fn has_fog(puzzle: &Object) -> bool {
    let names_fog = |value: &Value| value.as_str().is_some_and(|text| is_among(text.trim(), FOG));
    let is_lit = |item: &Value| names_fog(item) || names_fog(&item["value"]);
    puzzle.iter().any(|(key, value)| {
        is_among(key, FOG) && is_set(value)
            || is_among(key, "cage killercage negative") && items(value).iter().any(is_lit)
    })
}

/// Moves the notes in `metadata`, and in cages such as `title: …`, to keys of their own. The rest of them are dropped.
pub(super) fn lift(puzzle: &mut Object) {
    let mut notes = Vec::new();
    if let Some(Value::Object(metadata)) = puzzle.remove("metadata") {
        notes.extend(metadata);
    }
    for key in ["cage", "killercage"] {
        if let Some(Value::Array(cages)) = puzzle.get_mut(key) {
            cages.retain(|cage| note(cage).map(|note| notes.push(note)).is_none());
        }
    }
    notes.extend(puzzle.remove_entry("rules"));
    for (key, value) in notes {
        let is_flag = |&(own, maker): &(&str, Maker)| own == key && matches!(maker, Maker::Everywhere(_));
        if key == "rules" {
            add_text(puzzle, &value);
        } else if is_among(&key, "title author solution ruleInWords")
            || is_among(&key, FOG)
            || Rule::MAKERS.iter().any(is_flag)
        {
            let known = puzzle.entry(key).or_insert(Value::Null);
            if !is_set(known) {
                *known = value;
            }
        }
    }
}

fn note(cage: &Value) -> Option<(String, Value)> {
    let (key, text) = cage["value"].as_str()?.trim_start().split_once(':')?;
    let is_word = key.len() > 2 && key.trim_end().bytes().all(|byte| byte.is_ascii_alphabetic());
    is_word.then(|| (key.trim_end().to_ascii_lowercase(), text.trim().into()))
}

fn add_text(puzzle: &mut Object, text: &Value) {
    let known = puzzle.entry("ruleset").or_insert(Value::Null);
    if let Value::Array(paragraphs) = known {
        return paragraphs.extend_from_slice(items(text));
    }
    *known = [items(known), items(text)].concat().into();
}

/// The rules in the setter's words.
pub(super) fn text(ruleset: &Value) -> Option<String> {
    let mut paragraphs: Vec<_> = items(ruleset).iter().filter_map(fields::text).collect();
    paragraphs.dedup();
    (!paragraphs.is_empty()).then(|| paragraphs.join("\n"))
}
