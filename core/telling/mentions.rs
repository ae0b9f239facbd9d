//! What a phrase is about, whatever language it is put in.

use super::{Argument, Glossary, Phrase};
use crate::{CellSet, DigitSet};

/// All that is among a phrase's arguments, at any depth.
#[derive(Clone, Copy, Default)]
pub(crate) struct Mentions {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The cells of its houses and clues.
    pub areas: CellSet,
}

impl Phrase {
    pub fn mentions(&self, glossary: &dyn Glossary) -> Mentions {
        let mut mentions = Mentions::default();
        mentions.add_phrase(glossary, self);
        mentions
    }
}

impl Mentions {
    fn add_phrase(&mut self, glossary: &dyn Glossary, phrase: &Phrase) {
        phrase.arguments.iter().for_each(|(_, argument)| self.add(glossary, argument));
    }

    fn add(&mut self, glossary: &dyn Glossary, argument: &Argument) {
        match argument {
            Argument::Cell(cell) => self.cells |= *cell,
            Argument::Digit(digit) => self.digits |= *digit,
            Argument::Houses(houses) => houses.iter().for_each(|house| self.areas |= house.cells()),
            Argument::Clue(rule) => self.areas |= glossary.drawn_on(*rule),
            Argument::Phrase(phrase) => self.add_phrase(glossary, phrase),
            Argument::List(_, items) => items.iter().for_each(|item| self.add(glossary, item)),
            Argument::Number(_) | Argument::Spelled(_) | Argument::Tag(_) => {}
        }
    }
}
