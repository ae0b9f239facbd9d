//! A step as people get it: what it does, why, and how to draw it.

mod drawing;
mod passage;
mod reasoning;
mod story;

use std::sync::Arc;

use serde::Serialize;

pub use drawing::{Link, Mark, MarkRole, Part};
pub(crate) use reasoning::Reasoning;
pub(crate) use story::Story;

use crate::logic::{Candidate, Rating, Technique};
use crate::telling::say;
use crate::{CellSet, House, Language};

/// One deduction, explained.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Step {
    /// How it was found.
    pub technique: Technique,
    /// The technique's name, with its variant if it has one: "Unique rectangle, type 2".
    pub name: String,
    /// The id of the lesson that teaches it. A mistake has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<&'static str>,
    /// How hard it is.
    pub rating: Rating,
    /// The reasoning, in terms of this board.
    pub text: String,
    /// The same reasoning in parts of at most 40 words, to be shown one at a time. There is at least one.
    pub parts: Vec<Part>,
    /// Where to look, without the answer.
    pub look: String,
    /// The digit to enter, if any.
    pub place: Vec<Candidate>,
    /// The candidates to strike.
    pub eliminate: Vec<Candidate>,
    /// The cells of the pattern.
    pub cells: CellSet,
    /// The rows, columns and 3×3 boxes that the reasoning is about.
    pub houses: Vec<House>,
    /// The cells of each other house or area that it is about: a region, a diagonal, a smaller box, a cage.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub areas: Vec<CellSet>,
    /// The rules that it uses, as indexes into the puzzle's list of them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub rules: Vec<usize>,
    /// The candidates that the reasoning is about.
    pub candidates: Vec<Mark>,
    /// The links of a chain, in the order of the reasoning.
    pub links: Vec<Link>,
    /// In a hint, the candidates that it takes as gone because the player's notes leave them out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub assumed: Vec<Candidate>,
    /// In a hint, the notes that would lead the player astray.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warning: Option<Warning>,
    /// What `name`, `look` and `text` were worded from.
    #[serde(skip)]
    pub(crate) reasoning: Arc<Reasoning>,
    /// The language of those.
    #[serde(skip)]
    pub(crate) language: Language,
}

impl Step {
    pub(crate) fn new(reasoning: impl Into<Arc<Reasoning>>, language: Language) -> Self {
        let reasoning = reasoning.into();
        let Reasoning { ref rules, technique, rating, ref place, ref eliminate, ref story } = *reasoning;
        let teller = language.about(rules);
        let parts = passage::parts(teller, rules, &story.passages, story.cells, &story.marks, &story.links);
        Self {
            technique,
            name: story.name.as_ref().map_or_else(|| technique.name_in(language), |name| teller.tell(name)),
            lesson: technique.lesson(rules),
            rating,
            text: teller.run_on(parts.iter().map(|part| part.text.as_str())),
            parts,
            look: teller.tell(&story.look),
            place: place.clone(),
            eliminate: eliminate.clone(),
            cells: story.cells,
            houses: story.houses.clone(),
            areas: story.areas.clone(),
            rules: story.rules.clone(),
            candidates: story.marks.clone(),
            links: story.links.clone(),
            assumed: Vec::new(),
            warning: None,
            reasoning,
            language,
        }
    }

    /// The same step in other words. It may have another number of parts, since each language measures its own.
    #[must_use]
    pub fn in_language(self, language: Language) -> Self {
        if language == self.language {
            return self;
        }
        let warning = self.warning.and_then(|old| Warning::of_notes(language, old.cells));
        Self { assumed: self.assumed, warning, ..Self::new(self.reasoning, language) }
    }
}

/// Cells whose notes lack the digit that belongs there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Warning {
    /// Which.
    pub cells: CellSet,
    /// The same, in words.
    pub text: String,
}

impl Warning {
    /// None if there are no such `cells`.
    pub(crate) fn of_notes(language: Language, cells: CellSet) -> Option<Self> {
        let phrase = match cells.len() {
            0 => return None,
            1..=4 => say!("notes-lack", cells),
            count => say!("many-notes-lack", count),
        };
        Some(Self { cells, text: language.teller().tell(&phrase) })
    }
}
