//! A race, as its host or one of its racers reaches it.

use super::{Caller, GIVENS, Game, Reply, Stream, Text, Value, json};

pub struct Race {
    pub caller: Caller,
    pub id: String,
    pub code: String,
}

impl Caller {
    /// A new race on the puzzle [`GIVENS`], in which this host races too.
    #[track_caller]
    pub fn new_race(&self) -> Race {
        self.host_race(json!({"puzzle": GIVENS}))
    }

    #[track_caller]
    pub fn host_race(&self, body: Value) -> Race {
        Race::of(self, &self.post("/races", body).created())
    }

    #[track_caller]
    pub fn join_race(&self, race: &Race) -> Race {
        Race::of(self, &self.accept(&race.code).ok()["race"])
    }
}

impl Race {
    fn of(caller: &Caller, race: &Value) -> Self {
        Self { caller: caller.clone(), id: race["id"].text(), code: race["invite"]["code"].text() }
    }

    pub fn get(&self) -> Reply {
        self.caller.get(&format!("/races/{}", self.id))
    }

    #[track_caller]
    pub fn view(&self) -> Value {
        self.get().ok()
    }

    #[track_caller]
    pub fn short_code(&self) -> String {
        self.view()["invite"]["short_code"].text()
    }

    /// `start`, `finish`, `leave` or `rematch`.
    pub fn post(&self, action: &str) -> Reply {
        self.caller.post(&format!("/races/{}/{action}", self.id), json!({}))
    }

    pub fn quit(&self) -> Reply {
        self.caller.delete(&format!("/races/{}", self.id))
    }

    #[track_caller]
    pub fn game(&self) -> Game {
        self.caller.game(&self.view()["game"].text())
    }

    #[track_caller]
    pub fn follow(&self) -> Stream {
        self.caller.follow(&format!("/races/{}/events", self.id))
    }
}
