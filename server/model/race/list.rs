//! How a race stands in a player's list.

use ninefold_core::Difficulty;
use serde::Serialize;
use utoipa::ToSchema;

use super::RaceStatus;
use crate::model::{Kind, RaceCursor};
use crate::secret::Id;
use crate::time::Time;

/// A race in a player's list.
#[derive(Serialize, ToSchema)]
pub struct RaceSummary {
    pub id: Id,
    pub status: RaceStatus,
    #[serde(flatten)]
    #[schema(inline)]
    pub kind: Kind,
    #[schema(required)]
    pub difficulty: Option<Difficulty>,
    pub created_at: Time,
    #[schema(required)]
    pub finished_at: Option<Time>,
    /// Whether you are its host.
    pub hosting: bool,
    /// Only of a finished race: how many are in its standings.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub racer_count: Option<usize>,
}

impl RaceSummary {
    pub fn cursor(&self) -> Option<RaceCursor> {
        Some(RaceCursor { finished_at: self.finished_at?, id: self.id.clone() })
    }
}
