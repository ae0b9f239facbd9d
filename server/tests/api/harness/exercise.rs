//! An exercise as its player reaches it, and what the coach says of them.

use super::{Caller, Reply, Text, Value, json};

pub struct Exercise {
    caller: Caller,
    pub id: String,
}

impl Caller {
    #[track_caller]
    pub fn practise(&self, body: Value) -> Exercise {
        Exercise { caller: self.clone(), id: self.post("/exercises", body).created()["id"].text() }
    }

    #[track_caller]
    pub fn coach(&self) -> Value {
        self.get("/players/me/coach").ok()
    }

    /// Null for a technique that the player has not met.
    #[track_caller]
    pub fn skill(&self, technique: &str) -> Value {
        first_of(&self.coach()["techniques"], technique)
    }
}

fn first_of(list: &Value, technique: &str) -> Value {
    list.as_array().unwrap().iter().find(|each| each["technique"] == technique).cloned().unwrap_or_default()
}

impl Exercise {
    #[track_caller]
    pub fn view(&self) -> Value {
        self.caller.get(&format!("/exercises/{}", self.id)).ok()
    }

    pub fn answer(&self, body: Value) -> Reply {
        self.caller.post(&format!("/exercises/{}/answer", self.id), body)
    }

    pub fn reveal(&self) -> Reply {
        self.caller.post(&format!("/exercises/{}/reveal", self.id), json!({}))
    }

    /// Its puzzle and its position, as `POST /games` and `/puzzles/steps` take them.
    #[track_caller]
    pub fn position(&self) -> Value {
        let view = self.view();
        let struck = view["candidates"].as_array().unwrap().iter().map(|mask| 511 ^ mask.as_u64().unwrap());
        json!({"puzzle": view["givens"], "position": {"values": view["values"], "struck": Vec::from_iter(struck)}})
    }

    /// An instance of its technique, found as any script could.
    #[track_caller]
    pub fn step(&self) -> Value {
        let listed = self.caller.post("/puzzles/steps", self.position()).ok();
        first_of(&listed["steps"], &self.view()["technique"].text())
    }

    /// Answers it rightly.
    #[track_caller]
    pub fn pass(&self) {
        let step = self.step();
        let marked = &step[if step["place"] == json!([]) { "eliminate" } else { "place" }];
        assert_eq!(self.answer(json!({"candidates": marked})).ok()["verdict"], "right");
    }
}
