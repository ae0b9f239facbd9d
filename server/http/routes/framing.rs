//! Writing a stream's events. This is not left to axum's `Sse`, so that all of a game's listeners share one copy of its JSON.

use std::convert::Infallible;

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use futures_util::{StreamExt, stream};
use serde_json::json;

use super::race_view::RaceView;
use super::races::RaceList;
use crate::http::Client;
use crate::http::site::Links;
use crate::live::{Caller, Sight, Stream, StreamEvent};
use crate::model::change::State;
use crate::model::race::Race;

pub(super) struct Framer {
    client: &'static Client,
    caller: Caller,
    links: Links,
    /// For a reader who takes changes: how many states they have been sent.
    states: Option<u64>,
    last_game: Option<Sight>,
    last_race: Option<State>,
}

impl Framer {
    pub fn new(client: &'static Client, caller: &Caller, links: Links, takes_changes: bool) -> Self {
        let (last_game, last_race) = Default::default();
        Self {
            client,
            caller: caller.clone(),
            links,
            states: takes_changes.then_some(0),
            last_game,
            last_race,
        }
    }

    pub fn respond(mut self, follow: Stream) -> Response {
        let events = stream::unfold(follow, async |mut follow| Some((follow.next().await?, follow)));
        let pieces = events.flat_map(move |event| stream::iter(self.frame(event))).map(Ok::<_, Infallible>);
        let headers = [(header::CONTENT_TYPE.as_str(), "text/event-stream"), ("x-accel-buffering", "no")];
        (headers, Body::from_stream(pieces)).into_response()
    }

    fn frame(&mut self, event: StreamEvent) -> Vec<Bytes> {
        let (name, data) = match event {
            StreamEvent::Game(sight) => return self.game(sight),
            StreamEvent::Race(race) => return self.race(&race).into_iter().collect(),
            StreamEvent::Presence(connected) => ("presence", json!({"connected": connected}).to_string()),
            StreamEvent::Player(profile) => ("player", written(&profile)),
            StreamEvent::Races(races) => ("races", written(&RaceList { races, next_cursor: None })),
            StreamEvent::Results => ("results", "{}".to_owned()),
            StreamEvent::Heartbeat => ("heartbeat", json!({"build": self.client.build()}).to_string()),
        };
        vec![format!("event: {name}\ndata: {data}\n\n").into()]
    }

    fn game(&mut self, sight: Sight) -> Vec<Bytes> {
        let number = self.count_state();
        let change = self.last_game.as_ref().and_then(|last| sight.change_since(last));
        let pieces = match number.zip(change) {
            Some((number, change)) => vec![change_event(number, &change)],
            None => {
                let (id, (own, common)) = (number.unwrap_or(sight.version().into()), sight.json());
                vec![format!("event: game\nid: {id}\ndata: {own}").into(), common, "\n\n".into()]
            }
        };
        self.last_game = number.map(|_| sight);
        pieces
    }

    /// Most of a racer's commands change nothing that rivals see, and are worth no event.
    fn race(&mut self, race: &Race) -> Option<Bytes> {
        let race = State::of(&RaceView::new(race, &self.caller, &self.links));
        if self.last_race.as_ref() == Some(&race) {
            return None;
        }
        let (number, last) = (self.count_state(), self.last_race.take());
        let change = number.and_then(|number| Some(change_event(number, &race.change_since(&last?)?)));
        let race = self.last_race.insert(race);
        change.or_else(|| {
            let id = number.map(|number| format!("id: {number}\n")).unwrap_or_default();
            Some(format!("event: race\n{id}data: {}\n\n", race.json()).into())
        })
    }

    fn count_state(&mut self) -> Option<u64> {
        self.states = self.states.map(|states| states + 1);
        self.states
    }
}

fn change_event(number: u64, fields: &str) -> Bytes {
    format!("event: change\nid: {number}\ndata: {{{fields}}}\n\n").into()
}

fn written(data: &impl serde::Serialize) -> String {
    serde_json::to_string(data).expect("an event is plain data")
}
