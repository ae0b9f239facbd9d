//! A classic position in which one technique is the next thing needed.

use serde::{Deserialize, Serialize};

use crate::Technique::{self, *};
use crate::logic::{Path, Reasoning, instances};
use crate::telling::say;
use crate::{Cell, DigitSet, Drill, Grid, Language, Rules, SavedPosition, Step};

/// A position, and the technique to find in it. It holds no answer, so its JSON can be stored or shown.
///
/// ```
/// use ninefold_core::{Answer, Exercise, Language, Technique, Verdict};
///
/// let exercise = Exercise::generate(Technique::XWing, 1).expect("X-wings can be practised");
/// let step = exercise.step(Language::ENGLISH).expect("it has one");
/// assert_eq!(exercise.judge(&Answer::Cells(step.cells), Language::ENGLISH).verdict, Verdict::Right);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Exercise {
    /// What is to be found.
    pub technique: Technique,
    /// The puzzle's clues.
    pub givens: Grid,
    /// Its digits, and the candidates that earlier steps have struck.
    pub position: SavedPosition,
}

/// What a technique does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// It gives a cell its digit.
    Place,
    /// It removes candidates.
    Eliminate,
}

impl Exercise {
    /// Whether a technique can be practised. Forcing chains cannot: they remove nearly any false candidate.
    pub fn exist_for(technique: Technique) -> bool {
        Drill::new(technique).is_ok() && technique.lesson(Rules::classic()) != Nishio.lesson(Rules::classic())
    }

    /// A new one, if they [exist](Self::exist_for).
    pub fn generate(technique: Technique, seed: u64) -> Option<Self> {
        let givens = Drill::new(technique).ok().filter(|_| Self::exist_for(technique))?.givens(seed);
        Some(Self {
            technique,
            givens,
            position: Path::new(Rules::classic(), &givens).up_to(technique)?.saved(),
        })
    }

    /// What the player has to come to.
    pub fn goal(&self) -> Goal {
        let is_direct = behind(self.technique).is_some();
        if is_direct || self.technique.is_single() { Goal::Place } else { Goal::Eliminate }
    }

    /// Whether the pattern's cells are an answer too. A chain or a colouring has too many forms to be told by them.
    pub fn takes_pattern(&self) -> bool {
        let is_open_ended = match self.technique {
            BivalueUniversalGrave | RemotePair | SimpleColouring => true,
            FinnedJellyfish | WxyzWing | VwxyzWing => false,
            other => other.teaching_rank() >= XChain.teaching_rank(),
        };
        self.goal() == Goal::Eliminate && !is_open_ended
    }

    /// The instruction, in words.
    pub fn task(&self, language: Language) -> String {
        let technique = self.technique;
        language.teller().tell(&match self.goal() {
            Goal::Place => say!("task-place", technique),
            Goal::Eliminate if self.takes_pattern() => say!("task-pattern", technique),
            Goal::Eliminate => say!("task-eliminate", technique),
        })
    }

    /// For each cell, the digits that it may still hold.
    pub fn candidates(&self) -> [DigitSet; 81] {
        candidates(Rules::classic(), &self.position)
    }

    /// False if it can be done from the digits alone.
    pub fn needs_candidates(&self) -> bool {
        needs_candidates(&self.position, self.goal() == Goal::Eliminate)
    }

    /// The answer that a hint would give.
    pub fn step(&self, language: Language) -> Option<Step> {
        self.instances(self.technique).into_iter().next().map(|first| Step::new(first, language))
    }

    pub(super) fn instances(&self, technique: Technique) -> Vec<Reasoning> {
        instances(technique, &self.givens, &self.position)
    }
}

pub(super) fn candidates(rules: &Rules, position: &SavedPosition) -> [DigitSet; 81] {
    let mut candidates = rules.candidates(&position.values);
    Cell::all().for_each(|cell| candidates[cell] -= position.struck[cell]);
    candidates
}

pub(super) fn needs_candidates(position: &SavedPosition, eliminates: bool) -> bool {
    eliminates || position.struck.iter().any(|digits| !digits.is_empty())
}

/// The technique whose removals a direct one rests on.
pub(super) fn behind(direct: Technique) -> Option<Technique> {
    match direct {
        DirectPointing => Some(Pointing),
        DirectClaiming => Some(Claiming),
        DirectHiddenPair => Some(HiddenPair),
        DirectHiddenTriple => Some(HiddenTriple),
        _ => None,
    }
}
