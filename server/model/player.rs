//! A player, as others see them, as they see themselves, and as their host does.

use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::secret::Id;
use crate::time::Time;

/// A player, as others see them.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Player {
    pub id: Id,
    /// Empty until they give one.
    pub name: String,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Me)]
pub struct Profile {
    pub id: Id,
    pub name: String,
    /// A client's own preferences, which follow the player from device to device.
    #[schema(value_type = Object)]
    pub settings: Box<RawValue>,
}

/// What helps a host to find the right player.
#[derive(Clone, Serialize)]
pub struct ListedPlayer {
    pub id: Id,
    pub name: String,
    pub created_at: Time,
    /// None if they have no device left.
    pub last_seen: Option<Time>,
    pub devices: u32,
    pub games: u32,
    pub solved: u32,
}
