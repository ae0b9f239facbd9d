//! Words phrases in one language, through Fluent.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Argument, Phrase, and, say};
use crate::{Cell, House};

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
        let name = |cell: Cell| say!("cell", row = cell.index() / 9 + 1, column = cell.index() % 9 + 1);
        Self { cells: Cell::all().map(|cell| language.tell(&name(cell))).collect(), ..language }
    }

    pub fn tell(&self, phrase: &Phrase) -> String {
        self.format(phrase.id, &self.variables(phrase))
    }

    /// The parts of an argument as one text.
    pub fn tell_all(&self, parts: &[Phrase]) -> String {
        self.join(&say!("list-sentences"), parts.iter().map(|part| self.tell(part).into()).collect())
    }

    fn format(&self, id: &str, variables: &FluentArgs) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(variables), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "the message {id} cannot be worded: {errors:?}");
        // A message may be wrapped over lines.
        text.unwrap_or(id.into()).replace('\n', " ")
    }

    fn variables<'a>(&'a self, phrase: &'a Phrase) -> FluentArgs<'a> {
        let mut variables = FluentArgs::with_capacity(2 * phrase.arguments.len());
        for (name, argument) in &phrase.arguments {
            variables.set(*name, self.value(argument));
            let count = match argument {
                Argument::Spelled(count) => *count,
                Argument::List(_, items) => items.len(),
                Argument::Houses(houses) => houses.len(),
                _ => continue,
            };
            variables.set([name, "-count"].concat(), count);
            if let Argument::Houses(houses) = argument
                && let Some(Argument::Tag(kind)) = houses.first().map(|house| house.kind().into())
            {
                variables.set([name, "-kind"].concat(), kind);
            }
        }
        variables
    }

    fn value<'a>(&'a self, argument: &'a Argument) -> FluentValue<'a> {
        match argument {
            Argument::Number(number) => number.into(),
            Argument::Spelled(count) => self.tell(&say!("spelled", count = *count)).into(),
            Argument::Tag(word) => word.into(),
            Argument::Cell(cell) => self.cells[cell.index()].as_str().into(),
            Argument::Houses(houses) => self.tell(&name_houses(houses)).into(),
            Argument::Phrase(phrase) => self.tell(phrase).into(),
            Argument::List(joint, items) => {
                self.join(joint, items.iter().map(|item| self.value(item)).collect()).into()
            }
        }
    }

    fn join<'a>(&'a self, joint: &'a Phrase, items: Vec<FluentValue<'a>>) -> String {
        let (count, mut variables) = (items.len(), self.variables(joint));
        variables.set("count", count);
        let whole = items.into_iter().zip(1..).reduce(|(head, _), (next, rank)| {
            variables.set("head", head);
            variables.set("next", next);
            variables.set("place", if rank == count { "last" } else { "middle" });
            (self.format(joint.id, &variables).into(), rank)
        });
        match whole {
            Some((FluentValue::String(text), _)) => text.into_owned(),
            Some((FluentValue::Number(number), _)) => number.as_string().into_owned(),
            _ => String::new(),
        }
    }
}

fn name_houses(houses: &[House]) -> Phrase {
    match houses {
        [first, ..] if houses.iter().all(|house| house.kind() == first.kind()) => {
            say!("houses", kind = first.kind(), numbers = and(houses.iter().map(|house| house.index() + 1)))
        }
        _ => say!("mixed-houses", houses = and(houses.iter().copied())),
    }
}

/// `CAPITAL($text)`: the text, fit to start a sentence.
fn capital<'a>(positional: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = positional else { return FluentValue::Error };
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>().into()
}
