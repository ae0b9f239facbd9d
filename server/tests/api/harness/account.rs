//! What a player does outside any game: using a browser, adding devices, and asking for daily puzzles.

use jiff::tz::Offset;
use jiff::{Timestamp, ToSpan};

use super::{Caller, Game, Player, Reply, Server, Text, Value, json};

/// The date in UTC, that many days from now.
pub fn day(offset: i32) -> String {
    (Offset::UTC.to_datetime(Timestamp::now()).date() + offset.days()).to_string()
}

impl Server {
    /// A player who sends the cookie, and no `Origin`.
    pub fn cookie_of(&self, player: &Player) -> Caller {
        self.nobody().header("cookie", &format!("other=1; ninefold={}", player.token))
    }

    /// One of this server's pages, in a browser with no cookie.
    pub fn page(&self) -> Caller {
        self.nobody().header("origin", &self.origin())
    }

    /// A new player, in a browser that has their token only as its cookie.
    pub fn browser(&self, name: &str) -> Caller {
        self.page().with_cookie_from(&self.page().post("/players", json!({"name": name})))
    }

    /// A player on one of this server's pages.
    pub fn browser_of(&self, player: &Player) -> Caller {
        self.cookie_of(player).header("origin", &self.origin())
    }
}

impl Caller {
    /// The browser whose cookie this reply has set.
    #[track_caller]
    pub fn with_cookie_from(&self, reply: &Reply) -> Caller {
        self.header("cookie", reply.header("set-cookie").split_once(';').expect("no cookie was set").0)
    }

    #[track_caller]
    pub fn devices(&self) -> Value {
        self.get("/players/me/devices").ok()["devices"].take()
    }

    #[track_caller]
    pub fn stats(&self, today: &str) -> Value {
        self.get(&format!("/players/me/stats?today={today}")).ok()
    }

    #[track_caller]
    pub fn me(&self) -> Value {
        self.get("/players/me").ok()
    }

    /// A new device's id, and the same player on that device.
    #[track_caller]
    pub fn new_device(&self) -> (String, Caller) {
        let key = self.post("/players/me/devices", json!({"label": "Spare"})).created();
        (key["id"].text(), self.bearer(&key["token"].text()))
    }

    /// The token of a new read-only key.
    #[track_caller]
    pub fn read_only_key(&self) -> String {
        self.post("/players/me/devices", json!({"label": "Chart", "read_only": true})).created()["token"]
            .text()
    }

    #[track_caller]
    pub fn pairing_code(&self) -> String {
        self.post("/pairings", json!({})).created()["code"].text()
    }

    pub fn claim(&self, code: &str, body: Value) -> Reply {
        self.post(&format!("/pairings/{code}/claim"), body)
    }

    #[track_caller]
    pub fn merge_into(&self, other: &Caller) {
        self.claim(&other.pairing_code(), json!({"merge": true})).created();
    }

    /// The ids on the first page of the list.
    #[track_caller]
    pub fn game_ids(&self) -> Value {
        self.get("/games").ok()["games"].each("id")
    }

    #[track_caller]
    pub fn new_daily(&self, date: &str) -> Game {
        self.start_game(json!({"daily": date, "difficulty": "easy"}))
    }
}
