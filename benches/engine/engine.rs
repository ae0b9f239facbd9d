//! The time to solve, rate and generate puzzles and to find hints, on one thread and with no I/O.
//!
//! ```sh
//! PUZZLES=lists/hard.txt cargo bench -p ninefold-bench             # all of them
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
use ninefold_core::{
    Command, Difficulty, Drill, Effort, Game, Grid, Language, Recipe, Rules, Seat, Size, Status, Turn,
    Variant,
};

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

/// Gives each sample the next of some inputs, so that the slowest sample is the slowest input.
fn one_by_one<I, O>(bencher: Bencher, inputs: impl IntoIterator<Item = I>, run: impl FnMut(I) -> O) {
    let mut inputs = inputs.into_iter();
    bencher.with_inputs(|| inputs.next().expect("an input for each sample")).bench_local_values(run);
}

#[divan::bench(args = 1..=9, sample_count = 300, sample_size = 1)]
fn make_level(bencher: Bencher, level: u8) {
    let recipe = Recipe::of_level(level.try_into().expect("a level"));
    one_by_one(bencher, 0.., |seed| recipe.generate(seed));
}

#[divan::bench(args = Recipe::all().filter(|recipe| recipe.size() == Size::NINE), sample_count = 12, sample_size = 1)]
fn make_kind(bencher: Bencher, recipe: Recipe) {
    one_by_one(bencher, 0.., |seed| recipe.generate(seed));
}

#[divan::bench(sample_count = 1000, sample_size = 1)]
fn make_for_technique(bencher: Bencher) {
    let orders = (0..).flat_map(|seed| Drill::all().map(move |drill| (drill, seed)));
    one_by_one(bencher, orders, |(drill, seed)| drill.generate(seed));
}

static TURN: LazyLock<Turn> = LazyLock::new(|| Turn::new(Seat::FIRST, 0));

fn after(mut game: Game, command: &Command) -> Game {
    let effect = game.decide(&TURN, command).effect.expect("an unsolved game has a hint");
    game.advance(&TURN, &effect).expect("an effect fits its game");
    game
}

/// Every position on the hints' way through one diabolical 9×9 after another.
fn positions(variant: Variant) -> impl Iterator<Item = Game> {
    let recipe = Recipe::new(variant, Size::NINE, Difficulty::Diabolical).expect("a kind that is made");
    (0..).flat_map(move |seed| {
        let (rules, puzzle, _) = recipe.generate(seed);
        let start = Game::new(*puzzle.givens(), Some(*puzzle.solution()), 0).with_rules(rules);
        let next = |game: &Game| {
            Some(after(game.clone(), &Command::TakeHint {})).filter(|game| game.status() != Status::Solved)
        };
        std::iter::successors(Some(start), next)
    })
}

#[divan::bench(args = Variant::GENERATED.iter().copied(), sample_count = 1000, sample_size = 1)]
fn hint(bencher: Bencher, variant: Variant) {
    one_by_one(bencher, positions(variant), |game| after(game, &Command::Hint {}));
}

/// Every step of every twelfth position, in words.
#[divan::bench(args = Variant::GENERATED.iter().copied(), sample_count = 100, sample_size = 1)]
fn list_steps(bencher: Bencher, variant: Variant) {
    let hinted = positions(variant).step_by(12).map(|game| after(game, &Command::Hint {}));
    one_by_one(bencher, hinted, |game| Vec::from_iter(game.steps(Language::ENGLISH)));
}

fn main() {
    divan::main();
}
