//! Puzzles solved, rated and generated in a second, on one thread and with no I/O.
//!
//! ```sh
//! PUZZLES=lists/hard.txt cargo bench -p ninefold-bench             # all three
//! PUZZLES=lists/hard.txt cargo bench -p ninefold-bench -- solve    # one of them
//! ```
//!
//! `PUZZLES` is a file in any form that Ninefold reads, with any rules; a relative path starts at the repository's root.
//! Without it, the list is a hundred new puzzles of each difficulty.

use std::error::Error;
use std::path::Path;
use std::process::exit;
use std::sync::LazyLock;

use divan::{Bencher, black_box, black_box_drop};
use ninefold_core::{Difficulty, Effort, Grid, Rules};

const SEEDS: u64 = 100;

static GRIDS: LazyLock<Vec<(Rules, Grid)>> = LazyLock::new(|| {
    let Some(path) = std::env::var_os("PUZZLES") else {
        let grids = Difficulty::ALL.into_iter().flat_map(new_puzzles);
        return grids.map(|givens| (Rules::classic().clone(), givens)).collect();
    };
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path);
    read_list(&path).unwrap_or_else(|error| {
        eprintln!("cannot read {}: {error}", path.display());
        exit(2)
    })
});

fn read_list(path: &Path) -> Result<Vec<(Rules, Grid)>, Box<dyn Error>> {
    let reading = ninefold_core::Reader::any_rules().read_whole(&std::fs::read(path)?)?;
    Ok(reading.puzzles.into_iter().map(|puzzle| (puzzle.rules().clone(), puzzle.givens)).collect())
}

fn new_puzzles(difficulty: Difficulty) -> impl Iterator<Item = Grid> {
    (0..SEEDS).map(move |seed| *ninefold_core::generate(difficulty, black_box(seed)).0.givens())
}

#[divan::bench(sample_count = 20, max_time = 5)]
fn solve(bencher: Bencher) {
    bencher.counter(GRIDS.len()).bench(|| {
        GRIDS.iter().map(|(rules, givens)| rules.solve(givens, Effort::Full)).for_each(black_box_drop)
    });
}

/// Only puzzles with one solution have a rating, so the others are left out.
#[divan::bench(sample_count = 20, max_time = 5)]
fn rate(bencher: Bencher) {
    let solved = GRIDS.iter().map(|(rules, givens)| (rules, rules.puzzle(*givens, Effort::Full)));
    let puzzles: Vec<_> = solved.filter_map(|(rules, puzzle)| Some((rules, puzzle.ok()?))).collect();
    bencher.counter(puzzles.len()).bench(|| {
        puzzles.iter().map(|(rules, puzzle)| rules.rate(puzzle, Effort::Full)).for_each(black_box_drop)
    });
}

#[divan::bench(args = Difficulty::ALL, sample_count = 20, max_time = 5)]
fn generate(bencher: Bencher, difficulty: Difficulty) {
    bencher.counter(SEEDS).bench(|| new_puzzles(difficulty).for_each(black_box_drop));
}

fn main() {
    divan::main();
}
