//! What a step says, kept beside its words so that it can be told again in another language.

use super::candidate::CandidateSet;
use super::passage::{self, Passage};
use super::{Candidate, Explanation, Mark, MarkRole, Step, Technique, Warning};
use crate::telling::{Phrase, say};
use crate::{Language, Rules};

/// All that a step says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reasoning {
    /// They give houses and clues their names.
    pub(super) rules: Rules,
    pub(super) name: Phrase,
    /// Where to look.
    pub look: Phrase,
    /// The argument. A passage that is too long in some language becomes several parts.
    pub(super) passages: Vec<Passage>,
    /// What the step's words are in now.
    pub(super) language: Language,
}

impl Step {
    /// The same step in other words. It may have another number of parts, since each language measures its own.
    #[must_use]
    pub fn in_language(self, language: Language) -> Self {
        if language == self.reasoning.language { self } else { self.worded(language) }
    }

    pub(super) fn worded(mut self, language: Language) -> Self {
        self.reasoning.language = language;
        let Reasoning { rules, name, look, passages, .. } = &self.reasoning;
        let teller = language.about(rules);
        let parts = passage::parts(teller, rules, passages, self.cells, &self.candidates, &self.links);
        Self {
            name: teller.tell(name),
            look: teller.tell(look),
            text: teller.run_on(parts.iter().map(|part| part.text.as_str())),
            parts,
            warning: self.warning.as_ref().and_then(|old| Warning::of_notes(language, rules, old.cells)),
            ..self
        }
    }

    /// Goes on to a single that its eliminations leave. Like a direct technique's, they are then only drawn.
    pub(crate) fn placing(mut self, single: Candidate, why: Phrase) -> Self {
        let mut gone = CandidateSet::default();
        for candidate in self.eliminate.drain(..) {
            self.candidates.push(Mark { cell: candidate.cell, digit: candidate.digit, role: MarkRole::Off });
            gone |= candidate.into();
        }
        if let Some(removing) = self.reasoning.passages.last_mut() {
            removing.candidates |= gone;
        }
        self.reasoning.passages.push(why.into());
        self.place.push(single);
        self.worded(Language::ENGLISH)
    }
}

impl Explanation {
    /// The same steps in other words.
    #[must_use]
    pub fn in_language(self, language: Language) -> Self {
        Self { steps: self.steps.into_iter().map(|step| step.in_language(language)).collect(), ..self }
    }
}

impl Technique {
    /// Its name among the players of a language.
    pub fn name_in(self, language: Language) -> String {
        language.teller().tell(&say!("technique", technique = self))
    }
}
