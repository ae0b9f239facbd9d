//! What a phrase is about, whatever language it is put in.

use super::{Argument, Phrase};
use crate::{CellSet, DigitSet, Rules};

/// All that is among a phrase's arguments, at any depth.
#[derive(Clone, Copy, Default)]
pub(crate) struct Mentions {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The cells of its houses and clues.
    pub areas: CellSet,
}

impl Phrase {
    pub fn mentions(&self, rules: &Rules) -> Mentions {
        let mut mentions = Mentions::default();
        mentions.add_phrase(rules, self);
        mentions
    }
}

impl Mentions {
    fn add_phrase(&mut self, rules: &Rules, phrase: &Phrase) {
        phrase.arguments.iter().for_each(|(_, argument)| self.add(rules, argument));
    }

    fn add(&mut self, rules: &Rules, argument: &Argument) {
        match argument {
            Argument::Cell(cell) => self.cells |= *cell,
            Argument::Digit(digit) => self.digits |= *digit,
            Argument::Houses(houses) => houses.iter().for_each(|house| self.areas |= house.cells()),
            Argument::Clue(rule) => {
                self.areas |=
                    CellSet::from_iter(rules.description().rules[*rule].shape().cells().iter().copied());
            }
            Argument::Phrase(phrase) => self.add_phrase(rules, phrase),
            Argument::List(_, items) => items.iter().for_each(|item| self.add(rules, item)),
            Argument::Number(_) | Argument::Spelled(_) | Argument::Tag(_) => {}
        }
    }
}
