//! All that the API shows of a life, with names for ids and without times, so that two lives can be compared.

use std::collections::BTreeMap;

use super::life::Life;
use crate::harness::*;

/// How much of a log is read. A whole one is slow, and the game's version counts the rest.
const LATEST_ENTRIES: u64 = 8;

/// Facts, under such keys as `token key`, `Ada's games` and `board's log`.
#[derive(Clone, Default, PartialEq)]
pub struct Sight(BTreeMap<String, Value>);

impl Sight {
    pub fn of(life: &Life) -> Self {
        let mut sight = Self::default();
        for device in life.tokens.keys() {
            let caller = life.on(device);
            let me = read(&caller, "/players/me");
            let player = life.ids.iter().find(|(_, id)| me["id"] == **id).map(|(name, _)| *name);
            sight.0.insert(format!("token {device}"), json!(player));
            if let Some(player) = player.filter(|player| !sight.has(player, "name")) {
                sight.note(player, "name", me["name"].clone());
                sight.look_at_player(life, &caller, player);
            }
        }
        sight
    }

    fn look_at_player(&mut self, life: &Life, caller: &Caller, player: &str) {
        let devices = read(caller, "/players/me/devices");
        self.note(player, "devices", unordered(table(&devices["devices"], &["label"])));

        let stats = read(caller, &format!("/players/me/stats?today={}", life.today));
        let timed = items(&stats["difficulties"]).map(|row| items(&row["recent_ms"]).count());
        let solved = items(&stats["difficulties"]).filter_map(|row| row["solved"].as_u64());
        self.note(player, "solves", solved.sum::<u64>().into());
        self.note(player, "timed solves", timed.sum::<usize>().into());
        self.note(player, "results", table(&stats["difficulties"], &["started", "solved", "mistakes"]));
        self.note(player, "streak", stats["daily_streak"].clone());

        self.note(player, "open races", table(&read(caller, "/races")["races"], &["status"]));
        if life.ids.contains_key("race") {
            let race = read(caller, &life.path("/races/{race}"));
            let racers = unordered(table(&race["racers"], &["name", "filled", "mistakes", "place"]));
            self.note(player, "race", json!([race["status"], race["host"]["name"], racers]));
        }

        let (mut roles, mut boards) = (json!({}), json!({}));
        for game in items(&read(caller, "/games")["games"]) {
            let name = match life.ids.iter().find(|(_, id)| game["id"] == **id) {
                _ if game["daily"].is_string() => "daily".into(),
                Some((name, _)) => name.to_string(),
                None => format!("{player}'s race game"),
            };
            assert!(roles.get(&name).is_none(), "{player} has {name} twice");
            roles[&name] = game["role"].clone();
            boards[&name] = json!([game["status"], values(game), game["mistakes"]]);
            if !self.has(&name, "state") {
                self.look_at_game(caller, &name, game);
            }
        }
        self.note(player, "games", roles);
        self.note(player, "listed boards", boards);
    }

    fn look_at_game(&mut self, caller: &Caller, name: &str, listed: &Value) {
        let path = format!("/games/{}", listed["id"].text());
        let game = read(caller, &path);
        self.note(name, "state", json!([game["version"], game["status"], values(&game), game["mistakes"]]));
        self.note(name, "members", table(&game["players"], &["name", "role"]));
        let after = game["version"].as_u64().unwrap_or(0).saturating_sub(LATEST_ENTRIES);
        let log = read(caller, &format!("{path}/log?after={after}"));
        let entries = || items(&log["entries"]);
        self.note(name, "log", entries().map(|entry| entry["command"]["type"].clone()).collect());
        self.note(name, "command ids", entries().map(|entry| entry["command"]["id"].clone()).collect());
        self.note(name, "authors", entries().map(|entry| entry["name"].clone()).collect());
        if listed["role"] == "owner" && ["board", "daily"].contains(&name) {
            self.note(
                name,
                "invites",
                table(&read(caller, &format!("{path}/invites"))["invites"], &["role"]),
            );
        }
    }

    fn note(&mut self, whose: &str, what: &str, fact: Value) {
        self.0.insert(format!("{whose}'s {what}"), fact);
    }

    fn has(&self, whose: &str, what: &str) -> bool {
        self.0.contains_key(&format!("{whose}'s {what}"))
    }

    /// Null when there is no such fact.
    pub fn fact(&self, key: &str) -> &Value {
        self.0.get(key).unwrap_or(&Value::Null)
    }

    /// The keys of the facts that have this player's name in them.
    pub fn naming(&self, player: &str) -> impl Iterator<Item = &String> {
        self.0.iter().filter(move |(_, fact)| fact.to_string().contains(player)).map(|(key, _)| key)
    }

    /// Whose each token is. A dead one is nobody's.
    pub fn tokens(&self) -> Vec<(&String, &Value)> {
        self.0.iter().filter(|(key, _)| key.starts_with("token ")).collect()
    }

    /// A line for each fact that is not as expected.
    pub fn unlike(&self, expected: &Self) -> String {
        let keys = self.0.keys().chain(expected.0.keys().filter(|key| !self.0.contains_key(*key)));
        let line = |key: &String| format!("\n  {key}: {}, not {}", self.fact(key), expected.fact(key));
        keys.filter(|key| self.0.get(*key) != expected.0.get(*key)).map(line).collect()
    }
}

/// Null for what is not there, or not the caller's. A read never fails, whatever the disk does to writes.
fn read(caller: &Caller, path: &str) -> Value {
    let reply = caller.get(path);
    if matches!(reply.status, 401 | 403 | 404) { Value::Null } else { reply.ok() }
}

/// Null for an untouched board, since a daily puzzle that a power cut took is made anew.
fn values(game: &Value) -> &Value {
    if game["values"] == game["givens"] { &Value::Null } else { &game["values"] }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn table(list: &Value, fields: &[&str]) -> Value {
    items(list).map(|item| item.pick(fields)).collect()
}

/// For a list that is in order of time, where two items can tie.
fn unordered(mut list: Value) -> Value {
    list.as_array_mut().unwrap().sort_by_key(Value::to_string);
    list
}
