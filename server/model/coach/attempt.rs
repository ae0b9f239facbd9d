//! An exercise that a player has been given, and what they have made of it.

use ninefold_core::{Answer, Exercise, Verdict};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Practice;
use crate::secret::Id;
use crate::time::Time;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ExerciseStatus)]
pub enum AttemptStatus {
    Open,
    Right,
    Revealed,
}

#[derive(Clone)]
pub struct Attempt {
    pub id: Id,
    pub exercise: Exercise,
    /// It is a position from one of the player's games.
    pub own: bool,
    pub status: AttemptStatus,
    pub misses: u32,
    /// The latest.
    pub answer: Option<Answer>,
}

impl Attempt {
    pub fn new(exercise: Exercise, own: bool) -> Self {
        Self { id: Id::random(), exercise, own, status: AttemptStatus::Open, misses: 0, answer: None }
    }

    /// Takes a judged answer, or with None the wish to see one. Only an exercise's first try goes into `practice`, and a
    /// repeat changes nothing. Says whether anything has changed.
    pub fn take(
        &mut self,
        judged: Option<(Answer, Verdict)>,
        practice: &mut Practice,
        (troubled_at, now): (Time, Time),
    ) -> bool {
        let (answer, verdict) = judged.unzip();
        if self.status != AttemptStatus::Open || answer.is_some() && answer == self.answer {
            return false;
        }
        match verdict {
            _ if self.misses > 0 => {}
            Some(Verdict::Right) => practice.note_right(troubled_at, now),
            _ => practice.note_missed(now),
        }
        match verdict {
            Some(Verdict::Right) => self.status = AttemptStatus::Right,
            Some(_) => self.misses = self.misses.saturating_add(1),
            None => self.status = AttemptStatus::Revealed,
        }
        self.answer = answer;
        true
    }
}
