//! A step before it is in any language.

use super::story::Story;
use crate::logic::position::Conclusion;
use crate::logic::{Candidate, Rating, Technique};
use crate::telling::Phrase;
use crate::{CellSet, Rules};

/// What a step does, and the story of why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reasoning {
    /// They give houses and clues their names.
    pub(super) rules: Rules,
    pub technique: Technique,
    pub rating: Rating,
    pub place: Vec<Candidate>,
    pub eliminate: Vec<Candidate>,
    pub story: Story,
}

impl Reasoning {
    /// Only a mistake has no `conclusion`.
    pub fn new(
        rules: &Rules,
        technique: Technique,
        rating: Rating,
        conclusion: Option<Conclusion>,
        story: Story,
    ) -> Self {
        let (mut place, mut eliminate) = (Vec::new(), Vec::new());
        match conclusion {
            Some(Conclusion::Place(candidate)) => place.push(candidate),
            Some(Conclusion::Eliminate(candidates)) => eliminate.extend(candidates.iter()),
            None => {}
        }
        eliminate.sort();
        Self { rules: rules.clone(), technique, rating, place, eliminate, story }
    }

    /// Goes on to a single that its eliminations leave. Like a direct technique's, they are then only drawn.
    pub fn placing(self, single: Candidate, why: Phrase) -> Self {
        let story = self.story.crossing_out(&self.eliminate).then([why]);
        Self { place: vec![single], eliminate: Vec::new(), story, ..self }
    }

    /// The cells that each passage of its story names.
    pub fn named_cells(&self) -> impl Iterator<Item = CellSet> {
        self.story.passages.iter().map(|passage| passage.phrase.mentions(&self.rules).cells)
    }
}
