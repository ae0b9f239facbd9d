//! Keeps each part of an argument short. A phrase that can grow says what to do when it is too long, and each
//! language measures its own words, so no text is ever cut.

use super::phrase::Overflow;
use super::{Argument, Phrase, Teller, say};

/// The most words in a part.
const MOST_WORDS: usize = 40;

/// Chinese and Japanese have no spaces, and about two characters to a word.
fn words(text: &str) -> usize {
    text.split([' ', '、', '・']).count()
        + text.chars().filter(|letter| ('ぁ'..='鿿').contains(letter)).count() / 2
}

impl Phrase {
    /// What does not fit of `list` goes on in the message of `onto`, which gets the same arguments. What the phrase says
    /// has to hold of each item, and of each cell in an item. `$gone` and `$victims` spill without being asked.
    pub fn spilling(self, list: &'static str, onto: Self) -> Self {
        Self { overflow: Some(Box::new(Overflow::Spill { list, onto: onto.id })), ..self }
    }

    /// The same, in the phrase's own message again.
    pub fn repeating(self, list: &'static str) -> Self {
        let again = Self::new(self.id);
        self.spilling(list, again)
    }

    /// If it is too long, these are said in its place.
    pub fn or_else(self, shorter: impl IntoIterator<Item = Self>) -> Self {
        Self { overflow: Some(Box::new(Overflow::Instead(shorter.into_iter().collect()))), ..self }
    }

    fn overflow(&self) -> Overflow {
        match &self.overflow {
            Some(overflow) => (**overflow).clone(),
            None if self.arguments.iter().any(|&(name, _)| name == "gone") => {
                Overflow::Spill { list: "gone", onto: say!("also-remove").id }
            }
            None => Overflow::Spill { list: "victims", onto: self.id },
        }
    }

    fn items(&mut self, list: &str) -> Option<&mut Vec<Argument>> {
        self.arguments.iter_mut().find_map(|(name, argument)| match argument {
            Argument::List(_, items) if *name == list => Some(items),
            _ => None,
        })
    }

    /// Takes the last item off a list, or half of the cells of its only item.
    fn shorten(&mut self, list: &str) -> Option<Argument> {
        let items = self.items(list)?;
        let [Argument::Phrase(only)] = &mut items[..] else { return (items.len() > 1).then(|| items.pop())? };
        let name = only.arguments.iter().find_map(|(name, argument)| match argument {
            Argument::List(_, items) if matches!(items[..], [Argument::Cell(_), _, ..]) => Some(*name),
            _ => None,
        })?;
        let (mut rest, cells) = (only.clone(), only.items(name)?);
        *rest.items(name)? = cells.split_off(cells.len() / 2);
        Some(rest.into())
    }
}

impl Teller<'_> {
    /// A phrase as one part or more, each with its words.
    pub fn fit(self, mut phrase: Phrase) -> Vec<(Phrase, String)> {
        let fits = |text: &str| words(text) <= MOST_WORDS;
        let mut text = self.tell(&phrase);
        if fits(&text) {
            return vec![(phrase, text)];
        }
        let (list, onto) = match phrase.overflow() {
            Overflow::Instead(shorter) => {
                return shorter.into_iter().flat_map(|each| self.fit(each)).collect();
            }
            Overflow::Spill { list, onto } => (list, onto),
        };
        let (mut rest, mut spilled) = (Phrase { id: onto, ..phrase.clone() }, Vec::new());
        while !fits(&text)
            && let Some(item) = phrase.shorten(list)
        {
            spilled.insert(0, item);
            text = self.tell(&phrase);
        }
        let mut parts = vec![(phrase, text)];
        if let Some(items) = rest.items(list).filter(|_| !spilled.is_empty()) {
            *items = spilled;
            parts.extend(self.fit(rest));
        }
        parts
    }
}
