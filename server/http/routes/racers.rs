//! `/races/{id}/racers`: how a host keeps order.

use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;

use super::race_view::RaceView;
use super::races::RacePath;
use crate::error::Result;
use crate::http::Uses;
use crate::http::request::{Json, Path};
use crate::http::site::Links;
use crate::live::{Caller, Races};
use crate::model::Name;
use crate::secret::Id;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct RacerChange {
    /// Null or empty gives them their own name again.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    #[schema(value_type = Option<Name>)]
    name: Option<String>,
}

/// Rename a racer
///
/// For the host. The name holds in this race and passes to its rematch. The player's own stays as it is.
#[utoipa::path(patch, path = "/races/{id}/racers/{player}", tag = "Races",
    params(RacePath, ("player" = String, Path, description = "The racer's id")),
    request_body(content = RacerChange, example = json!({"name": "Table 4"})),
    responses((status = 200, description = "The race", body = RaceView)))]
pub(super) async fn rename_racer(
    State(races): Uses<Races>,
    caller: Caller,
    links: Links,
    Path((race, racer)): Path<(Id, Id)>,
    Json(change): Json<RacerChange>,
) -> Result<Json<RaceView>> {
    let name = Some(Name::of_field("name", change.name.unwrap_or_default())?).filter(|name| !name.is_empty());
    let race = races.rename(race, &caller.player, racer, name).await?;
    Ok(Json(RaceView::new(&race, &caller, &links)))
}

/// Remove a racer, or step out
///
/// For the host, at any stage. The racer leaves the standings and cannot join again, and their game goes on as an ordinary one.
/// With your own id you stop racing and go on hosting. Until the start, accepting the invite takes you in again.
/// A repeat is 404.
#[utoipa::path(delete, path = "/races/{id}/racers/{player}", tag = "Races",
    params(RacePath, ("player" = String, Path, description = "The racer's id")), responses((status = 204, description = "Removed")))]
pub(super) async fn remove_racer(
    State(races): Uses<Races>,
    caller: Caller,
    Path((race, racer)): Path<(Id, Id)>,
) -> Result<StatusCode> {
    races.remove(race, &caller.player, racer).await?;
    Ok(StatusCode::NO_CONTENT)
}
