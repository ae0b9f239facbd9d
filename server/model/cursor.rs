//! A place in a list that comes in pages.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::secret::Id;
use crate::time::Time;

/// A place in a player's list of games.
#[derive(Clone, Copy)]
pub struct GameCursor {
    pub updated_at: Time,
    pub key: i64,
}

impl fmt::Display for GameCursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}-{:x}", self.updated_at.0, self.key)
    }
}

impl FromStr for GameCursor {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = |text| i64::from_str_radix(text, 16).ok();
        let cursor = text
            .split_once('-')
            .and_then(|(at, key)| Some(Self { updated_at: Time(number(at)?), key: number(key)? }));
        cursor.ok_or_else(unknown)
    }
}

/// A place in their list of finished races.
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
        cursor.ok_or_else(unknown)
    }
}

fn unknown() -> Error {
    Error::bad_request("`cursor` must be the `next_cursor` of an earlier page")
}
