//! Whoever sends requests: anyone with some headers, or a player.

use std::net::SocketAddr;
use std::ops::Deref;
use std::sync::Arc;

use parking_lot::Mutex;
use ureq::http::{Request, Response};
use ureq::{Agent, Body};

use super::{GIVENS, Game, PATIENCE, Reply, Server, Stream, Text, Value, json};

/// Paths are under `/api/v1`, unless they begin with `//`: `//healthz` is `/healthz`.
#[derive(Clone)]
pub struct Caller {
    address: Arc<Mutex<SocketAddr>>,
    headers: Vec<(String, String)>,
}

impl Caller {
    pub(super) fn new(address: Arc<Mutex<SocketAddr>>) -> Self {
        Self { address, headers: Vec::new() }
    }

    /// The same caller with this header, in place of any of that name.
    pub fn header(&self, name: &str, value: &str) -> Self {
        let mut caller = self.clone();
        caller.headers.retain(|(old, _)| !old.eq_ignore_ascii_case(name));
        caller.headers.push((name.into(), value.into()));
        caller
    }

    pub fn bearer(&self, token: &str) -> Self {
        self.header("authorization", &format!("Bearer {token}"))
    }

    /// The same caller, at another server.
    pub fn at(&self, server: &Server) -> Self {
        Self { headers: self.headers.clone(), ..server.nobody() }
    }

    #[track_caller]
    pub fn become_player(&self, name: &str) -> Player {
        let made = self.post("/players", json!({"name": name})).created();
        Player {
            id: made["player"]["id"].text(),
            token: made["token"].text(),
            caller: self.bearer(&made["token"].text()),
        }
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "")
    }

    #[track_caller]
    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", path, body.to_string())
    }

    #[track_caller]
    pub fn patch(&self, path: &str, body: Value) -> Reply {
        self.send("PATCH", path, body.to_string())
    }

    #[track_caller]
    pub fn delete(&self, path: &str) -> Reply {
        self.send("DELETE", path, "")
    }

    #[track_caller]
    pub fn send(&self, method: &str, path: &str, body: impl AsRef<[u8]>) -> Reply {
        self.try_send(method, path, body).unwrap_or_else(|cause| panic!("{method} {path}: {cause}"))
    }

    /// For a server that may be gone. Of an event stream it reads only the headers.
    pub fn try_send(&self, method: &str, path: &str, body: impl AsRef<[u8]>) -> Result<Reply, ureq::Error> {
        Reply::read(format!("{method} {path}"), self.open(method, path, body.as_ref())?)
    }

    #[track_caller]
    pub fn follow(&self, path: &str) -> Stream {
        let response = self.open("GET", path, b"").unwrap();
        assert_eq!(response.status(), 200, "GET {path}");
        Stream::new(response.into_body())
    }

    /// A new game of the puzzle [`GIVENS`].
    #[track_caller]
    pub fn new_game(&self) -> Game {
        self.start_game(json!({"puzzle": GIVENS}))
    }

    #[track_caller]
    pub fn start_game(&self, body: Value) -> Game {
        self.game(&self.post("/games", body).created()["id"].text())
    }

    /// That game, as this caller reaches it.
    pub fn game(&self, id: &str) -> Game {
        Game { caller: self.clone(), id: id.into() }
    }

    pub fn accept(&self, code: &str) -> Reply {
        self.post(&format!("/invites/{code}/accept"), json!({}))
    }

    /// Joins someone else's game by a new invite.
    #[track_caller]
    pub fn join(&self, game: &Game, role: &str) -> Game {
        self.accept(&game.invite(role)).ok();
        self.game(&game.id)
    }

    /// Each request has a connection of its own, so that none meets one that the server has just closed.
    pub fn open(&self, method: &str, path: &str, body: &[u8]) -> Result<Response<Body>, ureq::Error> {
        let address = *self.address.lock();
        let url = match path.strip_prefix("//") {
            Some(path) => format!("http://{address}/{path}"),
            None => format!("http://{address}/api/v1{path}"),
        };
        let settings = Agent::config_builder().http_status_as_error(false).proxy(None).max_redirects(0);
        // A debug build takes longer to clear buffers of the usual size than the server takes to answer.
        let settings = settings.input_buffer_size(16 << 10).output_buffer_size(16 << 10);
        let agent = settings.timeout_global(Some(PATIENCE)).build().new_agent();
        let request = Request::builder().method(method).uri(url);
        let request = self.headers.iter().fold(request, |request, (name, value)| request.header(name, value));
        if body.is_empty() && !matches!(method, "POST" | "PATCH" | "PUT") {
            agent.run(request.body(())?)
        } else {
            agent.run(request.body(body)?)
        }
    }
}

#[derive(Clone)]
pub struct Player {
    pub id: String,
    pub token: String,
    caller: Caller,
}

impl Deref for Player {
    type Target = Caller;

    fn deref(&self) -> &Caller {
        &self.caller
    }
}
