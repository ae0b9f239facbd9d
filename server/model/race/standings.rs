//! Who stands where in a race, under a name that is theirs alone.

use std::collections::HashSet;

use ninefold_core::{Language, Message};

use super::{Race, Racer};

pub struct Standing<'a> {
    pub racer: &'a Racer,
    /// Their name, with a number if an earlier racer has it too.
    pub label: String,
    /// Once they have solved. Equal times share a place.
    pub place: Option<usize>,
}

impl Race {
    /// The field and those who have left it, in the order of joining. Someone who was removed is not among them, but keeps
    /// their label, so that it does not pass to a namesake.
    pub fn standings(&self, language: Language) -> Vec<Standing<'_>> {
        let (mut taken, nameless) = (HashSet::new(), Message::new("guest").in_language(language));
        let standing = |racer| {
            let name = Some(Racer::name(racer)).filter(|name| !name.is_empty()).unwrap_or(&nameless);
            let (mut label, mut number) = (name.to_owned(), 1);
            while !taken.insert(label.to_lowercase().split_whitespace().collect::<String>()) {
                number += 1;
                label = format!("{name} ({number})");
            }
            Standing { racer, label, place: racer.progress.time_ms.map(|time_ms| self.place(time_ms)) }
        };
        self.racers.iter().map(standing).filter(|standing| !standing.racer.removed).collect()
    }

    fn place(&self, time_ms: u64) -> usize {
        1 + self.field().filter(|racer| racer.progress.time_ms.is_some_and(|other| other < time_ms)).count()
    }
}
