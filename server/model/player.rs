//! A player, as others see them and as they see themselves.

use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::secret::Id;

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
