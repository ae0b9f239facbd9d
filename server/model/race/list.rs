//! How a race stands in a player's list, and a place in the list of finished ones.

use std::fmt;
use std::str::FromStr;

use ninefold_core::Difficulty;
use serde::Serialize;
use utoipa::ToSchema;

use super::RaceStatus;
use crate::error::{Error, Result};
use crate::model::{Cursor, Kind};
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
    /// Only of a finished race.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub finished_at: Option<Time>,
    /// Only of a finished race: whether you are its host.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub hosting: Option<bool>,
    /// Only of a finished race: how many are in its standings.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub racers: Option<usize>,
}

impl RaceSummary {
    pub fn cursor(&self) -> Option<RaceCursor> {
        Some(RaceCursor { finished_at: self.finished_at?, id: self.id.clone() })
    }
}

pub struct RaceCursor {
    pub finished_at: Time,
    pub id: Id,
}

impl fmt::Display for RaceCursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}-{}", self.finished_at.0, self.id)
    }
}

impl FromStr for RaceCursor {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let cursor = text.split_once('-').and_then(|(at, id)| {
            Some(Self {
                finished_at: Time(i64::from_str_radix(at, 16).ok()?),
                id: Id::chosen(id.to_owned())?,
            })
        });
        cursor.ok_or_else(Cursor::unknown)
    }
}
