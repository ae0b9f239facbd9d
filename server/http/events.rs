//! Server-sent events. They are framed here, not by axum's `Sse`, so that all of a game's listeners share one
//! copy of its JSON.

use std::convert::Infallible;

use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use futures_util::{StreamExt, stream};
use serde_json::json;

use super::games::GamePath;
use super::race_view::RaceView;
use super::races::{RaceList, RacePath};
use super::request::Path;
use super::site::Links;
use super::{Client, Part};
use crate::error::Result;
use crate::live::{Caller, Event, Stream, Streams};
use crate::model::Scope;

/// Follow a game
///
/// A `game` event holds your whole view, with its version as the event's id: one comes at once, and one after each change.
/// A slow reader skips to the newest. Once the game has several members, a `presence` event `{connected}` lists the ids of those
/// with a stream open. A `heartbeat` event `{build}` comes every 15 seconds. The stream ends when you lose access.
#[utoipa::path(get, path = "/games/{id}/events", tag = "Games", params(GamePath),
    responses((status = 200, description = "Server-sent events", body = String, content_type = "text/event-stream")))]
pub(super) async fn follow_game(
    State(streams): Part<Streams>,
    State(client): Part<Client>,
    caller: Caller,
    links: Links,
    Path(game): Path<GamePath>,
) -> Result<Response> {
    let framer = Framer::new(client, &caller, links);
    Ok(framer.respond(streams.of_game(&game.id, caller).await?))
}

/// Follow a race
///
/// A `race` event holds the race: one comes at once, and one after each change. A `heartbeat` event comes every 15 seconds.
#[utoipa::path(get, path = "/races/{id}/events", tag = "Races", params(RacePath),
    responses((status = 200, description = "Server-sent events", body = String, content_type = "text/event-stream")))]
pub(super) async fn follow_race(
    State(streams): Part<Streams>,
    State(client): Part<Client>,
    caller: Caller,
    links: Links,
    Path(race): Path<RacePath>,
) -> Result<Response> {
    let framer = Framer::new(client, &caller, links);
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
    State(streams): Part<Streams>,
    State(client): Part<Client>,
    caller: Caller,
    links: Links,
    scope: Scope,
) -> Result<Response> {
    Ok(Framer::new(client, &caller, links).respond(streams.of_account(caller, scope)?))
}

struct Framer {
    client: &'static Client,
    caller: Caller,
    links: Links,
    /// Most of a racer's commands change nothing that rivals see, and are worth no event.
    last_race: String,
}

impl Framer {
    fn new(client: &'static Client, caller: &Caller, links: Links) -> Self {
        Self { client, caller: caller.clone(), links, last_race: String::new() }
    }

    fn respond(mut self, follow: Stream) -> Response {
        let events = stream::unfold(follow, async |mut follow| Some((follow.next().await?, follow)));
        let pieces = events.flat_map(move |event| stream::iter(self.frame(event))).map(Ok::<_, Infallible>);
        let headers = [(header::CONTENT_TYPE.as_str(), "text/event-stream"), ("x-accel-buffering", "no")];
        (headers, Body::from_stream(pieces)).into_response()
    }

    fn frame(&mut self, event: Event) -> Vec<Bytes> {
        let (name, data) = match event {
            Event::Game { version, json: (own, common) } => {
                return vec![
                    format!("event: game\nid: {version}\ndata: {own}").into(),
                    common,
                    "\n\n".into(),
                ];
            }
            Event::Presence(connected) => ("presence", json!({"connected": connected}).to_string()),
            Event::Player(profile) => ("player", written(&profile)),
            Event::Races(races) => ("races", written(&RaceList { races, next_cursor: None })),
            Event::Results => ("results", "{}".to_owned()),
            Event::Heartbeat => ("heartbeat", json!({"build": self.client.build()}).to_string()),
            Event::Race(race) => {
                let race = written(&RaceView::new(&race, &self.caller, &self.links));
                if std::mem::replace(&mut self.last_race, race.clone()) == race {
                    return Vec::new();
                }
                ("race", race)
            }
        };
        vec![format!("event: {name}\ndata: {data}\n\n").into()]
    }
}

fn written(data: &impl serde::Serialize) -> String {
    serde_json::to_string(data).expect("an event is plain data")
}
