//! Words phrases about one board.

use fluent_bundle::{FluentArgs, FluentValue};

use super::catalogue::Catalogue;
use super::{Argument, Language, Phrase, names, say};
use crate::Rules;
use crate::rules::AreaKind;

const PLAIN: &str = "plain";

/// A language, and the rules that give houses and clues their names.
#[derive(Clone, Copy)]
pub(crate) struct Teller<'a> {
    catalogue: &'static Catalogue,
    rules: &'a Rules,
    /// The grammatical form that the message around this one has asked for.
    form: &'static str,
}

impl Language {
    pub(crate) fn about(self, rules: &Rules) -> Teller<'_> {
        Teller { catalogue: self.catalogue(), rules, form: PLAIN }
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
        let Self { catalogue, rules, form } = self;
        let mut variables = FluentArgs::with_capacity(2 * phrase.arguments.len() + 2);
        variables.set("form", form);
        let has_boxes = rules.region_houses().first().is_some_and(|house| house.kind == AreaKind::Box);
        variables.set("board", if has_boxes && !rules.has_far_peers() { "plain" } else { "other" });
        for (name, argument) in &phrase.arguments {
            let (count, kind) = match argument {
                Argument::Spelled(count) => (Some(*count), None),
                Argument::List(_, items) => (Some(items.len()), None),
                Argument::Houses(houses) => {
                    (Some(houses.len()), houses.first().map(|&house| names::kind(rules, house)))
                }
                Argument::Clue(rule) => (None, Some(rules.description().rules[*rule].id())),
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
            Argument::Houses(houses) => self.value(&names::houses(self.rules, houses)),
            Argument::Clue(rule) => self.tell(&names::clue(self.rules, *rule)).into(),
            Argument::Phrase(phrase) => self.tell(phrase).into(),
            Argument::List(joint, items) => {
                self.join(joint, items.iter().map(|item| self.value(item)).collect()).into()
            }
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
