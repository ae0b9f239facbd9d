//! What every test needs: a server, its database, callers, and a puzzle with a known solution.

mod account;
mod caller;
mod command;
mod crowd;
mod database;
mod exercise;
mod game;
mod host;
mod race;
mod reply;
mod server;
mod stream;

use std::io::Write;
use std::time::{Duration, Instant};

pub use serde_json::{Value, json};

pub use self::account::day;
pub use self::caller::{Caller, Player};
pub use self::command::{NEWER_MIGRATION, UPGRADE_AGAIN, exits, refuses_to_serve};
pub use self::crowd::{Crowd, assert_toggled, deliver, toggle};
pub use self::database::{Database, on_postgres};
pub use self::game::{BLANKS, GIVENS, Game, SOLUTION, enter, right, wrong};
pub use self::race::Race;
pub use self::reply::{Reply, Text};
pub use self::server::{Server, binary};
pub use self::stream::Stream;

/// How long anything may take. Only a failing test ever waits this long.
pub const PATIENCE: Duration = Duration::from_secs(90);

/// Asks again and again until the answer is yes.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "never happened: {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Runs a job for each item, all at the same moment.
pub fn at_once<I: Send, T: Send>(items: impl IntoIterator<Item = I>, job: impl Fn(I) -> T + Sync) -> Vec<T> {
    let items: Vec<I> = items.into_iter().collect();
    let start = std::sync::Barrier::new(items.len());
    std::thread::scope(|scope| {
        let run = |item| {
            scope.spawn(|| {
                start.wait();
                job(item)
            })
        };
        let threads: Vec<_> = items.into_iter().map(run).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

pub fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items
}

/// Says that the running test checks nothing, and why. The test runner would swallow an `eprintln!`.
pub fn skip(why: &str) {
    let line = format!("SKIPPED {}: {why}\n", std::thread::current().name().unwrap_or("a test"));
    std::io::stderr().write_all(line.as_bytes()).unwrap();
}

/// For `if skipped_without_postgres() { return; }` at the top of a test.
pub fn skipped_without_postgres() -> bool {
    if !on_postgres() {
        skip("it needs a PostgreSQL URL in NINEFOLD_TEST_POSTGRES");
    }
    !on_postgres()
}
