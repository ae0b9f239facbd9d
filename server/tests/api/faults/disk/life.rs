//! What the clients of one life know, and what a step of it is.

use std::collections::BTreeMap;

use crate::harness::*;

#[derive(Clone)]
pub struct Life {
    pub nobody: Caller,
    /// The date of its daily puzzle.
    pub today: String,
    /// By the name of the device.
    pub tokens: BTreeMap<&'static str, String>,
    /// Of players, games, the race and codes, by name.
    pub ids: BTreeMap<&'static str, String>,
}

impl Life {
    /// A life that has nothing in common with others on that server but the daily puzzle.
    pub fn begin(server: &Server, today: &str) -> Self {
        let ids = ["solo", "board"].map(|game| (game, format!("{:016x}", rand::random::<u64>())));
        Self { nobody: server.nobody(), today: today.into(), tokens: BTreeMap::new(), ids: ids.into() }
    }

    pub fn at(&self, server: &Server) -> Self {
        Self { nobody: server.nobody(), ..self.clone() }
    }

    pub fn on(&self, device: &str) -> Caller {
        self.nobody.bearer(&self.tokens[device])
    }

    /// A request from that device, or from one with no token. `{name}` in the path stands for an id.
    pub fn request(&self, device: Option<&str>, method: &'static str, path: &str, body: String) -> Request {
        let caller = device.map_or_else(|| self.nobody.clone(), |device| self.on(device));
        Request { caller, method, path: self.path(path), body }
    }

    pub fn post(&self, device: &str, path: &str, body: Value) -> Request {
        self.request(Some(device), "POST", path, body.to_string())
    }

    pub fn delete(&self, device: &str, path: &str) -> Request {
        self.request(Some(device), "DELETE", path, String::new())
    }

    pub fn path(&self, path: &str) -> String {
        self.ids.iter().fold(path.into(), |path, (name, id)| path.replace(&format!("{{{name}}}"), id))
    }

    pub fn note(&mut self, name: &'static str, id: &Value) {
        self.ids.insert(name, id.text());
    }

    pub fn note_token(&mut self, device: &'static str, reply: &Value) {
        self.tokens.insert(device, reply["token"].text());
    }
}

pub struct Request {
    caller: Caller,
    method: &'static str,
    path: String,
    body: String,
}

impl Request {
    pub fn send(&self) -> Reply {
        self.caller.send(self.method, &self.path, &self.body)
    }
}

/// One request that writes.
pub struct Step {
    pub name: &'static str,
    pub request: fn(&Life) -> Request,
    status: u16,
    learn: fn(&mut Life, &Value),
    repeat: Repeat,
    /// Some facts of the [`Sight`](super::sight::Sight) after it.
    pub shows: fn() -> Value,
    /// The player who is no more after it.
    pub ends: Option<&'static str>,
}

/// What a client does about a request that took effect, and whose answer it never got.
#[derive(Clone, Copy)]
enum Repeat {
    /// It sends it again, and gets this status.
    Gets(u16),
    /// The request has no id, so it first takes back what the request made.
    AfterUndoing(fn(&mut Life)),
}

impl Step {
    pub const fn new(name: &'static str, status: u16, request: fn(&Life) -> Request) -> Self {
        let repeat = Repeat::Gets(status);
        Self { name, request, status, learn: |_, _| (), repeat, shows: || json!({}), ends: None }
    }

    pub const fn learning(self, learn: fn(&mut Life, &Value)) -> Self {
        Self { learn, ..self }
    }

    pub const fn repeated_as(self, status: u16) -> Self {
        Self { repeat: Repeat::Gets(status), ..self }
    }

    pub const fn undone_by(self, undo: fn(&mut Life)) -> Self {
        Self { repeat: Repeat::AfterUndoing(undo), ..self }
    }

    pub const fn showing(self, shows: fn() -> Value) -> Self {
        Self { shows, ..self }
    }

    pub const fn ending(self, player: &'static str) -> Self {
        Self { ends: Some(player), ..self }
    }

    /// Whether its first commit need change only whose the tokens are, and the server does the rest by itself.
    pub fn finishes_later(&self) -> bool {
        self.ends.is_some()
    }

    /// Asserts that this is the reply to a request that has just taken effect, and keeps what it tells.
    pub fn accept(&self, life: &mut Life, reply: &Reply) {
        (self.learn)(life, &reply.is(self.status));
    }

    pub fn take(&self, life: &mut Life) {
        let reply = (self.request)(life).send();
        self.accept(life, &reply);
    }

    /// Gets an answer to a request that had none.
    pub fn retry(&self, life: &mut Life, took_effect: bool) {
        match self.repeat {
            _ if !took_effect => self.take(life),
            Repeat::Gets(status) => {
                let reply = (self.request)(life).send().is(status);
                if status < 400 {
                    (self.learn)(life, &reply);
                }
            }
            Repeat::AfterUndoing(undo) => {
                undo(life);
                self.take(life);
            }
        }
    }
}
