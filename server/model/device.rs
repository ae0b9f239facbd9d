//! A player's devices, and what becomes of one that turns into another player.

use std::str::FromStr;

use serde::Serialize;
use utoipa::ToSchema;

use crate::error::{Error, Result};
use crate::secret::{Id, Token};
use crate::time::Time;

/// A `browser` has its token only in its cookie, so it ends when that is cleared or replaced. Someone keeps a `key`'s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DeviceKind {
    Browser,
    Key,
}

impl DeviceKind {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Browser => "browser",
            Self::Key => "key",
        }
    }
}

impl FromStr for DeviceKind {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        [Self::Browser, Self::Key].into_iter().find(|kind| kind.as_str() == text).ok_or(())
    }
}

pub struct Device {
    pub id: Id,
    pub player: Id,
    pub label: String,
    pub kind: DeviceKind,
    pub read_only: bool,
    pub last_seen: Time,
}

/// A new device's id and its token, which is not shown again.
#[derive(Serialize, ToSchema)]
pub struct Key {
    pub id: Id,
    pub token: Token,
}

#[derive(Clone)]
pub enum Credential {
    Bearer(Token),
    Cookie(Token),
}

impl Credential {
    pub fn token(&self) -> &Token {
        let (Self::Bearer(token) | Self::Cookie(token)) = self;
        token
    }
}

/// Whoever asks to be some player, and may be one already.
#[derive(Clone)]
pub struct Visitor {
    pub credential: Option<Credential>,
    /// What a new device of theirs is called, and is.
    pub label: String,
    pub kind: DeviceKind,
}

/// How a visitor becomes a player.
#[derive(Debug, PartialEq, Eq)]
pub enum Arrival {
    /// The browser is that player's already, and keeps its row.
    Stays,
    /// The player that it was is merged into the other, and it comes along with their devices.
    Merges,
    /// It gets a new row in place of the one whose cookie is overwritten.
    Replaces,
    /// It gets a new row. Any token that it had stays good.
    Adds,
}

impl Visitor {
    /// Whether this device of theirs lives only in the cookie that they sent.
    pub fn is_browser(&self, device: &Device) -> bool {
        matches!(self.credential, Some(Credential::Cookie(_))) && device.kind == DeviceKind::Browser
    }

    /// `has_played` tells whether the player of their `current` device has anything to leave behind.
    pub fn arrival(
        &self,
        current: Option<&Device>,
        has_played: bool,
        player: &Id,
        merge: Option<bool>,
    ) -> Result<Arrival> {
        let Some(current) = current else { return Ok(Arrival::Adds) };
        let is_another = current.player != *player;
        Ok(match merge {
            Some(true) if is_another => Arrival::Merges,
            None if is_another && has_played => return Err(Error::WouldMerge),
            _ if !self.is_browser(current) => Arrival::Adds,
            _ if is_another => Arrival::Replaces,
            _ => Arrival::Stays,
        })
    }
}
