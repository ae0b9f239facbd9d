//! The messages of one language, in Fluent.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Language, say};
use crate::Cell;

/// Joins a variable's name to that of a grammatical form, as in `$house-as-dative`.
const AS: &str = "-as-";

/// The messages of a language, with the English ones in place of any that it lacks.
pub(super) struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// By cell. They are most of what is said, so they are worded once.
    cells: Vec<String>,
    /// The variables that ask for a form.
    formed: BTreeSet<String>,
}

impl Catalogue {
    /// It is read when it is first needed.
    pub fn of(language: Language) -> &'static Self {
        static CATALOGUES: [OnceLock<Catalogue>; Language::COUNT] = [const { OnceLock::new() }; _];
        CATALOGUES[language.index()].get_or_init(|| Self::new(language))
    }

    /// The files are part of the program, so a fault in them fails the tests.
    fn new(language: Language) -> Self {
        let code = language.code().parse().expect("a language's code");
        let (mut bundle, mut formed) = (FluentBundle::new_concurrent(vec![code]), BTreeSet::new());
        bundle.set_use_isolating(false);
        bundle.add_function("CAPITAL", capital).expect("a new function");
        let english = Language::ENGLISH.sources().filter(|_| language != Language::ENGLISH);
        for source in english.chain(language.sources()) {
            let is_outside = |letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter);
            let variables = source.split('$').filter_map(|rest| rest.split(is_outside).next());
            formed.extend(variables.filter(|name| name.contains(AS)).map(str::to_owned));
            let resource = FluentResource::try_new(source.into_owned()).map_err(|(_, errors)| errors);
            bundle.add_resource_overriding(resource.expect("well-formed messages"));
        }
        let catalogue = Self { bundle, cells: Vec::new(), formed };
        let name = |cell: Cell| {
            let place = [("row", cell.row() + 1), ("column", cell.column() + 1)];
            catalogue.format(say!("cell").id, &FluentArgs::from_iter(place))
        };
        Self { cells: Cell::all().map(name).collect(), ..catalogue }
    }

    pub fn cell(&self, cell: Cell) -> &str {
        &self.cells[cell.index()]
    }

    /// The forms in which some message wants the argument of this name, each with its variable.
    pub fn forms_of(&self, name: &str) -> impl Iterator<Item = (&str, &str)> {
        self.formed
            .iter()
            .filter_map(move |whole| Some((whole.strip_prefix(name)?.strip_prefix(AS)?, &**whole)))
    }

    /// A message may be wrapped over lines.
    pub fn format(&self, id: &str, variables: &FluentArgs) -> String {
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

impl Language {
    /// A message that has no variables, parted at its blank lines.
    pub(crate) fn paragraphs(self, id: &str) -> Vec<String> {
        let text = Catalogue::of(self).lines(id, &FluentArgs::new());
        text.split("\n\n").map(|paragraph| paragraph.replace('\n', " ")).collect()
    }
}

/// `CAPITAL($text)`: the text, fit to start a sentence.
fn capital<'a>(positional: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = positional else { return FluentValue::Error };
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>().into()
}
