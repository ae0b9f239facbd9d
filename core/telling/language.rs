//! The messages of one language, in Fluent.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::say;
use crate::{Cell, Rules};

/// The messages of a language.
pub(crate) struct Language {
    bundle: FluentBundle<FluentResource>,
    /// By cell. They are most of what is said, so they are worded once.
    cells: Vec<String>,
}

impl Language {
    /// `files` are part of the program, so a fault in them fails every test.
    pub(super) fn new(code: &str, files: &[&str]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect("a language's code")]);
        bundle.set_use_isolating(false);
        bundle.add_function("CAPITAL", capital).expect("a new function");
        for &file in files {
            let resource = FluentResource::try_new(file.to_owned()).map_err(|(_, errors)| errors);
            bundle.add_resource(resource.expect("well-formed messages")).expect("no id twice");
        }
        let language = Self { bundle, cells: Vec::new() };
        let name = |cell: Cell| say!("cell", row = cell.row() + 1, column = cell.column() + 1);
        Self {
            cells: Cell::all().map(|cell| language.about(Rules::classic()).tell(&name(cell))).collect(),
            ..language
        }
    }

    pub(super) fn cell(&self, cell: Cell) -> &str {
        &self.cells[cell.index()]
    }

    /// A message that has no variables, parted at its blank lines.
    pub fn paragraphs(&self, id: &str) -> Vec<String> {
        self.lines(id, &FluentArgs::new())
            .split("\n\n")
            .map(|paragraph| paragraph.replace('\n', " "))
            .collect()
    }

    /// A message may be wrapped over lines.
    pub(super) fn format(&self, id: &str, variables: &FluentArgs) -> String {
        self.lines(id, variables).replace('\n', " ")
    }

    fn lines(&self, id: &str, variables: &FluentArgs) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(variables), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "the message {id} cannot be worded: {errors:?}");
        text.unwrap_or(id.into()).into_owned()
    }
}

/// `CAPITAL($text)`: the text, fit to start a sentence.
fn capital<'a>(positional: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = positional else { return FluentValue::Error };
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>().into()
}
