//! Who is in a game, and what they may do there.

use std::str::FromStr;

use ninefold_core::Seat;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::secret::Id;

/// What a member may do: a spectator watches, a player also plays, and the owner also decides who takes part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Spectator,
    Player,
    Owner,
}

impl Role {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Spectator => "spectator",
            Self::Player => "player",
            Self::Owner => "owner",
        }
    }

    pub fn plays(self) -> bool {
        self != Self::Spectator
    }

    pub fn require_owner(self) -> Result<()> {
        if self == Self::Owner { Ok(()) } else { Err(Error::Forbidden("owner-only")) }
    }
}

impl FromStr for Role {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        [Self::Spectator, Self::Player, Self::Owner].into_iter().find(|role| role.as_str() == text).ok_or(())
    }
}

#[derive(Clone, PartialEq)]
pub struct Member {
    pub seat: Seat,
    pub player: Id,
    pub name: String,
    pub role: Role,
    /// It is stored that they have made a Move, in any game.
    pub has_played: bool,
}
