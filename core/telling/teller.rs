//! Puts phrases into the words of a language.

use fluent_bundle::{FluentArgs, FluentValue};

use super::catalogue::Catalogue;
use super::{Argument, Glossary, Language, Phrase, and, say, tag};
use crate::grid::{Area, AreaKind};

const PLAIN: &str = "plain";

/// A language, and the names of the clues that it may speak of.
#[derive(Clone, Copy)]
pub(crate) struct Teller<'a> {
    catalogue: &'static Catalogue,
    glossary: Option<&'a dyn Glossary>,
    /// The grammatical form that the message around this one has asked for.
    form: &'static str,
}

impl Language {
    /// For phrases about a classic board, or about none.
    pub(crate) fn teller(self) -> Teller<'static> {
        Teller { catalogue: Catalogue::of(self), glossary: None, form: PLAIN }
    }

    pub(crate) fn about(self, glossary: &dyn Glossary) -> Teller<'_> {
        Teller { glossary: Some(glossary), ..self.teller() }
    }
}

impl<'a> Teller<'a> {
    pub fn tell(self, phrase: &Phrase) -> String {
        self.catalogue.format(phrase.id, &self.variables(phrase))
    }

    /// The parts of an argument as one text.
    pub fn run_on<'t>(self, texts: impl Iterator<Item = &'t str>) -> String {
        self.join(&say!("list-sentences"), texts.map(|text| text.to_owned().into()).collect())
    }

    fn variables(self, phrase: &Phrase) -> FluentArgs<'a> {
        let Self { catalogue, glossary, form } = self;
        let mut variables = FluentArgs::with_capacity(2 * phrase.arguments.len() + 2);
        variables.set("form", form);
        variables.set("board", if glossary.is_none_or(Glossary::is_plain) { "plain" } else { "other" });
        for (name, argument) in &phrase.arguments {
            let (count, kind) = match argument {
                Argument::Spelled(count) => (Some(*count), None),
                Argument::List(_, items) => (Some(items.len()), None),
                Argument::Houses(houses) => {
                    (Some(houses.len()), houses.first().map(|&house| self.kind(house)))
                }
                Argument::Clue(rule) => (None, Some(self.glossary().kind(*rule))),
                _ => (None, None),
            };
            for (form, variable) in [(PLAIN, *name)].into_iter().chain(catalogue.forms_of(name)) {
                variables.set(variable, Self { form, ..self }.value(argument));
            }
            count.inspect(|count| variables.set([name, "-count"].concat(), count));
            kind.inspect(|&kind| variables.set([name, "-kind"].concat(), kind));
        }
        variables
    }

    fn value(self, argument: &Argument) -> FluentValue<'a> {
        match argument {
            Argument::Number(number) => number.into(),
            Argument::Digit(digit) => u8::from(*digit).into(),
            Argument::Spelled(count) => self.tell(&say!("spelled", count = *count)).into(),
            Argument::Tag(word) => word.clone().into(),
            Argument::Cell(cell) => self.catalogue.cell(*cell).into(),
            Argument::Houses(houses) => self.value(&self.houses(houses)),
            Argument::Clue(rule) => self.tell(&self.glossary().name(*rule)).into(),
            Argument::Phrase(phrase) => self.tell(phrase).into(),
            Argument::List(joint, items) => {
                self.join(joint, items.iter().map(|item| self.value(item)).collect()).into()
            }
        }
    }

    fn glossary(self) -> &'a dyn Glossary {
        self.glossary.expect("a phrase that names a clue is told about its board")
    }

    /// The word that a message selects by: "row", "column", "box", "region", or the type of its rule.
    fn kind(self, area: Area) -> &'static str {
        match area.kind {
            AreaKind::Row => "row",
            AreaKind::Column => "column",
            AreaKind::Box => "box",
            AreaKind::Region => "region",
            AreaKind::Rule(rule) => self.glossary().kind(rule.into()),
        }
    }

    /// "rows 2 and 7", "row 2 and box 5", "the rising diagonal".
    fn houses(self, houses: &[Area]) -> Argument {
        match *houses {
            [first, ..] if houses.iter().all(|house| house.kind == first.kind) => match first.kind.rule() {
                Some(rule) if !self.glossary().has_siblings(first) => Argument::Clue(rule),
                _ => {
                    let numbers = and(houses.iter().map(|house| house.index + 1));
                    say!("houses", kind = tag(self.kind(first)), numbers).into()
                }
            },
            _ => and(houses.iter().copied()),
        }
    }

    fn join(self, joint: &Phrase, items: Vec<FluentValue<'a>>) -> String {
        let (count, mut variables) = (items.len(), self.variables(joint));
        variables.set("count", count);
        let whole = items.into_iter().zip(1..).reduce(|(head, _), (next, rank)| {
            variables.set("head", head);
            variables.set("next", next);
            variables.set("place", if rank == count { "last" } else { "middle" });
            (self.catalogue.format(joint.id, &variables).into(), rank)
        });
        match whole {
            Some((FluentValue::String(text), _)) => text.into_owned(),
            Some((FluentValue::Number(number), _)) => number.as_string().into_owned(),
            _ => String::new(),
        }
    }
}
