//! What a release has stored, every later one must open. `fixtures/VERSION.db` was made by that release and is never
//! made again; `VERSION.json` has its tokens and codes, and what that release answered, less what depends on the time.

use std::fs;
use std::path::{Path, PathBuf};

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha384};

use crate::harness::*;

const RELEASES: [&str; 2] = ["0.1.0", "0.2.0"];
const FLAGS: [&str; 3] = ["--no-rate-limit", "--public-url", "https://sudoku.example"];

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn fixture(version: &str) -> (Database, Value) {
    let (copy, file) =
        (Database::sqlite(), |kind| in_project(&format!("server/tests/api/fixtures/{version}.{kind}")));
    fs::write(copy.file(), fs::read(file("db")).unwrap()).unwrap();
    (copy, serde_json::from_slice(&fs::read(file("json")).unwrap()).unwrap())
}

/// A later release may add fields, and change none.
fn assert_includes(found: &Value, expected: &Value, place: &str) {
    match (found, expected) {
        (Value::Object(found), Value::Object(expected)) => {
            for (name, expected) in expected {
                let found = found.get(name).unwrap_or_else(|| panic!("{place} lacks {name}"));
                assert_includes(found, expected, &format!("{place}.{name}"));
            }
        }
        (Value::Array(found), Value::Array(expected)) if found.len() == expected.len() => {
            for (index, (found, expected)) in found.iter().zip(expected).enumerate() {
                assert_includes(found, expected, &format!("{place}[{index}]"));
            }
        }
        // A rating of 2.0 may be written as 2.
        (Value::Number(found), Value::Number(expected)) => {
            assert_eq!(found.as_f64(), expected.as_f64(), "{place}")
        }
        _ => assert_eq!(found, expected, "{place}"),
    }
}

/// Reads everything, and then plays on: the later exchanges undo, retry old ids and use old codes.
fn replay(server: &Server, record: &Value) {
    for exchange in record["exchanges"].as_array().unwrap() {
        let caller = match exchange["as"].as_str() {
            Some(name) => server.nobody().bearer(&record["tokens"][name].text()),
            None => server.nobody(),
        };
        let (method, path) = (exchange["method"].text(), exchange["path"].text());
        let reply =
            caller.send(&method, &path, exchange.get("body").map(Value::to_string).unwrap_or_default());
        let found = reply.is(exchange["status"].as_u64().unwrap() as u16);
        assert_includes(&found, &exchange["reply"], &format!("{method} {path}"));
    }
}

#[test]
fn the_file_of_each_release_opens_whole() {
    for (file, record) in RELEASES.map(fixture) {
        replay(&Server::on(file, &FLAGS), &record);
    }
}

#[test]
fn the_file_of_each_release_transfers_whole() {
    if skipped_without_postgres() {
        return;
    }
    for (file, record) in RELEASES.map(fixture) {
        let target = Database::fresh();
        exits(0, &["transfer", "--from", &file.location, "--to", &target.location]);
        for table in
            file.texts("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE '%sql%'")
        {
            assert_eq!(target.count(&table), file.count(&table), "{table}");
        }
        replay(&Server::on(target, &FLAGS), &record);
    }
}

/// The same file, as if more had happened to it under that release.
fn upgraded_after(sql: &str) -> (Server, impl Fn(&Server, &str) -> Caller + use<>) {
    let (file, record) = fixture("0.1.0");
    file.execute(sql);
    (Server::on(file, &FLAGS), move |server: &Server, name: &str| {
        server.nobody().bearer(&record["tokens"][name].text())
    })
}

const OWNERS_RACE: &str = "/races/tev6cs7uil9ond4t25g5bok8";

#[test]
fn the_upgrade_from_0_1_0_fills_in_results_and_who_has_played() {
    let (mut server, caller) =
        upgraded_after("UPDATE devices SET label = 'Safari on iPhone' WHERE id = 'aolc48fj94tqg5c1ci26kvet'");
    let owner = caller(&server, "owner");
    assert_eq!(owner.devices().each("kind"), json!(["browser", "key"]));
    assert!(exits(0, &["check", "--database", &server.database.location]).contains("all sound"));
    eventually("it tells of its progress", || server.log().contains("upgraded 11 of 11 games"));
    assert_eq!(server.database.number("PRAGMA auto_vacuum"), 2);

    for game in owner.get("/games?status=solved").ok()["games"].as_array().unwrap() {
        owner.game(&game["id"].text()).delete("").is(204);
    }
    let stats = owner.stats("2026-12-25");
    assert_eq!(json!([stats["daily_streak"], stats["difficulties"][0]["recent_ms"]]), json!([1, [105, 448]]));
    server.player("Idle");
    server.restart_after("UPDATE players SET created_at = 0; UPDATE devices SET last_seen = 0");
    eventually("the idle are cleared away", || {
        server.database.count("players WHERE first_played_at IS NULL") == 0
    });
    ["owner", "guest", "removed"].into_iter().for_each(|name| drop(caller(&server, name).me()));
}

#[test]
fn the_upgrade_from_0_1_0_gives_a_place_to_a_solve_that_was_left_out() {
    let left_out = "UPDATE racers SET filled = NULL, time_ms = NULL WHERE time_ms IS NOT NULL";
    for also in ["", "UPDATE races SET finished_at = NULL"] {
        let (server, caller) = upgraded_after(&format!("{left_out}; {also}"));
        let racers = caller(&server, "owner").get(OWNERS_RACE).ok()["racers"].take();
        assert_eq!((racers.each("time_ms"), racers.each("filled")), (json!([30448, null]), json!([45, 1])));
    }
}

#[test]
fn the_upgrade_from_0_1_0_does_not_vouch_for_what_is_damaged_already() {
    let (solved, other) = ("re3lm15coe8t5mjjkmu7dmqg", "vij636b1nmbe7u1m7s4718gp");
    let (server, caller) = upgraded_after(&format!(
        "UPDATE games SET solution = replace(solution, '1', '2') WHERE id = '{solved}';
         UPDATE entries SET effect = 'rot' WHERE number = 3 AND game = (SELECT key FROM games WHERE id = '{other}')"
    ));
    let report = exits(1, &["check", "--database", &server.database.location]);
    assert!(report.contains("2 damaged"), "{report}");
    for id in [solved, other] {
        caller(&server, "owner").game(id).get("").refused(500, "damaged_game");
    }
}

#[test]
fn no_bad_row_stops_the_upgrade_from_0_1_0() {
    for harm in [
        "UPDATE players SET name = CAST(x'ff' AS TEXT) WHERE name LIKE 'Guest%'",
        "UPDATE racers SET filled = -1",
        "UPDATE races SET givens = x'00', started_at = 'noon'",
        "UPDATE dailies SET solution = CAST(x'ff' AS TEXT)",
        "UPDATE games SET id = CAST(x'ff' AS TEXT) WHERE id = '5akcbhobtd4j34jmsp6h4o24'",
    ] {
        let (server, caller) = upgraded_after(harm);
        assert_eq!(caller(&server, "owner").stats("2026-12-25")["daily_streak"], 1, "{harm}");
        exits(1, &["check", "--database", &server.database.location]);
    }
}

#[test]
fn the_check_leaves_a_file_of_0_1_0_as_it_is() {
    let (file, _) = fixture("0.1.0");
    let before = fs::read(file.file()).unwrap();
    assert!(exits(2, &["check", "--database", &file.location]).contains("has not been upgraded"));
    assert!(fs::read(file.file()).unwrap() == before);
}

/// A server refuses a database whose migrations differ from its own by a single byte. To change a table, add a migration.
#[test]
fn a_released_migration_never_changes() {
    let released = [
        ("postgres/0001_start.sql", "c87e6b10e2a54af9dd12da4670e31676"),
        ("sqlite/0001_start.sql", "02983d335a6304977efa5ac781e72619"),
        ("postgres/0002_release_0_2_0.sql", "aae08762ef9eb8965ac584a477b04d5e"),
        ("sqlite/0002_release_0_2_0.sql", "5ee37c17e72a9fa2a4df987e90777f23"),
    ];
    for (name, checksum) in released {
        let text = fs::read(in_project("migrations").join(name)).unwrap();
        assert_eq!(&HEXLOWER.encode(&Sha384::digest(text))[..32], checksum, "{name}");
    }
}
