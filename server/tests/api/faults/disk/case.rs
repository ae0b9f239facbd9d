//! The seed, and telling whoever runs the tests which case failed and how many passed.

use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::harness::*;

fn seed() -> u64 {
    std::env::var("NINEFOLD_TEST_SEED").map_or(1, |seed| seed.parse().expect("the seed is a number"))
}

/// The choices of one case, which no other case disturbs.
pub fn dice(case: usize) -> StdRng {
    StdRng::seed_from_u64(seed().rotate_left(32) ^ case as u64)
}

/// Puts the seed and the case in front of the message of any failure.
pub fn in_case<T>(case: &str, check: impl FnOnce() -> T) -> T {
    catch_unwind(AssertUnwindSafe(check)).unwrap_or_else(|cause| {
        let message = cause.downcast_ref::<String>().map(String::as_str);
        let message = message.or(cause.downcast_ref::<&str>().copied()).unwrap_or_default();
        panic!("NINEFOLD_TEST_SEED={}, {case}: {message}", seed())
    })
}

/// The test runner would swallow an `eprintln!`.
pub fn report(survived: &str) {
    std::io::stderr().write_all(format!("SURVIVED {survived}, with seed {}\n", seed()).as_bytes()).unwrap();
}

pub fn skipped_on_postgres() -> bool {
    if on_postgres() {
        skip("it is of SQLite's files, and the run for SQLite has it");
    }
    on_postgres()
}
