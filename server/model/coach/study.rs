//! What one game's log tells of one player: where they needed a hint, erred or waited long, and what the puzzle needed.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use ninefold_core::{Effort, Exercise, Game, OutOfBudget, Seat, Status, Technique};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::model::Entry;

/// By the game's clock, with no change to the board. Past the end, the player was away.
const LONG_WAIT_MS: Range<u64> = 60_000..15 * 60_000;
/// The solver looks at no more of a game's moments than its latest.
const MOST_MOMENTS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MomentKind {
    Hint,
    Mistake,
    Wait,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Moment {
    pub version: u32,
    pub kind: MomentKind,
    /// What was there to be found.
    pub technique: Technique,
}

/// The moments of a game at which one technique was there to be found.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Trouble {
    pub hints: u32,
    pub mistakes: u32,
    pub waits: u32,
    /// When the latest was, in milliseconds since 1970.
    pub at: i64,
    /// Its position. In an unsolved game only a hint's is kept, since any other would be a hint for nothing.
    pub exercise: Option<Exercise>,
}

impl Trouble {
    /// One mistake may be a slip of the finger, so it takes two to weigh as a wait does.
    pub fn weight(&self) -> u32 {
        3 * self.hints + 2 * self.waits + self.mistakes
    }

    pub fn is_telling(&self) -> bool {
        self.weight() >= 2
    }

    pub fn kind(&self) -> MomentKind {
        match self {
            Self { hints: 1.., .. } => MomentKind::Hint,
            Self { waits: 1.., .. } => MomentKind::Wait,
            _ => MomentKind::Mistake,
        }
    }
}

/// As it is stored.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Study {
    /// Once it is solved, how many steps of each technique lead through the puzzle.
    pub needed: BTreeMap<Technique, u32>,
    /// When the player solved it, if they did so on a board of their own.
    pub solved_alone_at: Option<i64>,
    /// Over half of the blanks were left to `finish_singles`.
    pub skipped_singles: bool,
    pub troubles: BTreeMap<Technique, Trouble>,
    pub moments: Vec<Moment>,
}

impl Study {
    pub fn is_empty(&self) -> bool {
        self.needed.is_empty() && self.troubles.is_empty()
    }

    pub fn was_hinted(&self, technique: Technique) -> bool {
        self.troubles.get(&technique).is_some_and(|trouble| trouble.hints > 0)
    }

    /// The log shows no thoughts. So a technique counts as found if the puzzle needed it, and no hint showed it, or a
    /// harder one that could have stood in for it, and the player did not guess their way past it.
    pub fn found_alone(&self) -> impl Iterator<Item = Technique> {
        let hinted = self.troubles.keys().copied().filter(|&each| self.was_hinted(each));
        let hardest = hinted.map(Technique::teaching_rank).max();
        self.needed.keys().copied().filter(move |&technique| {
            let has_guessed = self.troubles.get(&technique).is_some_and(|trouble| trouble.mistakes > 0);
            let is_unaided = match technique.is_single() {
                true => !self.was_hinted(technique) && !self.skipped_singles,
                false => hardest < Some(technique.teaching_rank()) && !has_guessed,
            };
            self.solved_alone_at.is_some() && is_unaided
        })
    }
}

/// Follows a log for one seat, with no solver.
#[derive(Clone)]
pub struct Watch {
    seat: Seat,
    /// The game where the player took it up.
    start: Game,
    /// Each with its version, its time, and the game just before.
    moments: VecDeque<(MomentKind, u32, i64, Game)>,
    /// So far only with the hints, whose techniques the log has.
    study: Study,
    mistakes: u32,
    /// The clock when the board last changed, or a hint was given.
    stirred_ms: u64,
    has_moved: bool,
    is_solved: bool,
}

impl Watch {
    pub fn new(seat: Seat, start: Game) -> Self {
        let (moments, study) = Default::default();
        Self { seat, start, moments, study, mistakes: 0, stirred_ms: 0, has_moved: false, is_solved: false }
    }

    pub fn is_solved(&self) -> bool {
        self.is_solved
    }

    /// Takes in the entry that led from one state of the game to the next.
    pub fn note(&mut self, entry: &Entry, before: Game, after: &Game) {
        let Some(effect) = entry.effect.as_ref().filter(|_| !self.is_solved) else { return };
        let (is_own, is_move) = (entry.seat == self.seat, entry.changes_the_board());
        let hint = effect.technique().filter(|&technique| technique != Technique::Mistake);
        let waited = effect.elapsed_ms().saturating_sub(self.stirred_ms);
        let kind = match hint {
            _ if entry.digits_brought() > 0 => {
                self.start = after.clone();
                None
            }
            Some(_) => Some(MomentKind::Hint),
            None if effect.mistakes() > self.mistakes => Some(MomentKind::Mistake),
            // The time to read a hint, or before the first move, is no sign of being stuck.
            None if before.hinted_by().is_some() || !self.has_moved => None,
            None => (is_move && LONG_WAIT_MS.contains(&waited)).then_some(MomentKind::Wait),
        };
        if let Some(technique) = hint.filter(|_| is_own) {
            let trouble = self.study.troubles.entry(technique).or_default();
            (trouble.hints, trouble.at) = (trouble.hints + 1, entry.at.0);
        }
        if let Some(kind) = kind.filter(|_| is_own) {
            if self.moments.len() == MOST_MOMENTS {
                self.moments.pop_front();
            }
            self.moments.push_back((kind, entry.version, entry.at.0, before));
        }
        if let finished @ 1.. = entry.singles_finished() {
            let blanks = self.start.rules().size().cells() - self.start.view(0).values.filled();
            self.study.skipped_singles = 2 * finished > blanks.len();
        }
        if is_move || hint.is_some() {
            self.stirred_ms = effect.elapsed_ms();
        }
        (self.mistakes, self.has_moved) = (effect.mistakes(), self.has_moved || is_own && is_move);
        self.is_solved = effect.status() == Status::Solved;
        self.study.solved_alone_at =
            (self.is_solved && self.has_moved && !effect.shared()).then_some(entry.at.0);
    }

    /// Asks the solver. A moment that takes it more than a brief effort is left out.
    pub fn conclude(&self, effort: Effort) -> Result<Study, OutOfBudget> {
        let mut study = self.study.clone();
        if self.is_solved {
            self.start
                .techniques_left(effort)?
                .into_iter()
                .for_each(|each| *study.needed.entry(each).or_default() += 1);
        }
        for &(kind, version, at, ref game) in &self.moments {
            let Ok(Some(to_find)) = game.next_technique(Effort::Brief) else { continue };
            study.moments.push(Moment { version, kind, technique: to_find.technique });
            // An earlier release may have given another hint there.
            if kind == MomentKind::Hint && !study.was_hinted(to_find.technique) {
                continue;
            }
            let trouble = study.troubles.entry(to_find.technique).or_default();
            trouble.mistakes += u32::from(kind == MomentKind::Mistake);
            trouble.waits += u32::from(kind == MomentKind::Wait);
            trouble.at = trouble.at.max(at);
            if self.is_solved || kind == MomentKind::Hint {
                trouble.exercise = to_find.exercise;
            }
        }
        Ok(study)
    }
}
