//! The routes of server-sent events.

use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;
use utoipa::IntoParams;

use super::framing::Framer;
use super::games::GamePath;
use super::races::RacePath;
use crate::error::Result;
use crate::http::request::{Path, Query};
use crate::http::site::Links;
use crate::http::{Client, Uses};
use crate::live::{Caller, Streams};
use crate::model::Scope;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct Following {
    /// With `true`, most states come as a `change` event, which has only what differs from the state before. An object in it changes
    /// the fields that it names, or a list's items by their index; any other value replaces what was there. The ids then count
    /// states, whole or not, from 1: if one is skipped, open the stream again.
    #[serde(default)]
    #[param(required = false)]
    changes: bool,
}

/// Follow a game
///
/// A `game` event holds your whole view, with its version as the event's id: one comes at once, and one after each change.
/// A slow reader skips to the newest. Once the game has several members, a `presence` event `{connected}` lists the ids of those
/// with a stream open. A `heartbeat` event `{build}` comes every 15 seconds. The stream ends when you lose access.
/// A player may have 32 streams open, of all kinds together.
#[utoipa::path(get, path = "/games/{id}/events", tag = "Games", params(GamePath, Following),
    responses((status = 200, description = "Server-sent events", body = String, content_type = "text/event-stream")))]
pub(super) async fn follow_game(
    State(streams): Uses<Streams>,
    State(client): Uses<Client>,
    caller: Caller,
    links: Links,
    Path(game): Path<GamePath>,
    Query(following): Query<Following>,
) -> Result<Response> {
    let framer = Framer::new(client, &caller, links, following.changes);
    Ok(framer.respond(streams.of_game(&game.id, caller).await?))
}

/// Follow a race
///
/// A `race` event holds the race: one comes at once, and one after each change. A `heartbeat` event comes every 15 seconds.
#[utoipa::path(get, path = "/races/{id}/events", tag = "Races", params(RacePath, Following),
    responses((status = 200, description = "Server-sent events", body = String, content_type = "text/event-stream")))]
pub(super) async fn follow_race(
    State(streams): Uses<Streams>,
    State(client): Uses<Client>,
    caller: Caller,
    links: Links,
    Path(race): Path<RacePath>,
    Query(following): Query<Following>,
) -> Result<Response> {
    let framer = Framer::new(client, &caller, links, following.changes);
    Ok(framer.respond(streams.of_race(&race.id, caller).await?))
}

/// Follow your account
///
/// A `player` event holds your name and settings, and a `races` event the list of your unfinished races: one of each comes at once,
/// and one after each change. A `results` event `{}` says that a solve, an exercise or a merge has changed your statistics
/// or what the coach says.
/// The streams of games and races have `player` events too, but only after a change.
#[utoipa::path(get, path = "/players/me/events", tag = "Players", params(Scope),
    responses((status = 200, description = "Server-sent events", body = String, content_type = "text/event-stream")))]
pub(super) async fn follow_me(
    State(streams): Uses<Streams>,
    State(client): Uses<Client>,
    caller: Caller,
    links: Links,
    scope: Scope,
) -> Result<Response> {
    Ok(Framer::new(client, &caller, links, false).respond(streams.of_account(caller, scope)?))
}
