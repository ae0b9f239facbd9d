//! What every new classic puzzle promises.

use std::collections::HashSet;

use crate::{Cell, Difficulty, House, Puzzle, Rating, Solutions, generate, rate, solve};

fn sample(difficulty: Difficulty) -> impl Iterator<Item = (Puzzle, Rating)> {
    (0..20).chain([u64::MAX]).map(move |seed| generate(difficulty, seed))
}

#[test]
fn a_new_puzzle_has_one_solution_and_half_turn_symmetry() {
    for (puzzle, _) in Difficulty::ALL.into_iter().flat_map(sample) {
        assert_eq!(solve(puzzle.givens()), Solutions::One(*puzzle.solution()));
        let filled = puzzle.givens().filled();
        assert_eq!(filled, filled.iter().map(|cell| Cell::at(80 - cell.index())).collect());
    }
}

#[test]
fn a_new_puzzle_rates_as_asked_and_at_most_seven_and_a_half() {
    for difficulty in Difficulty::ALL {
        for (puzzle, rating) in sample(difficulty) {
            assert_eq!(rate(&puzzle).rating, rating);
            assert_eq!(rating.difficulty(), difficulty);
            assert!(rating.tenths() <= 75);
        }
    }
}

#[test]
fn an_easy_puzzle_has_at_least_36_givens_and_work_in_every_house() {
    for (puzzle, _) in sample(Difficulty::Easy) {
        let filled = puzzle.givens().filled();
        assert!(filled.len() >= 36, "{puzzle:?}");
        assert!(House::all().all(|house| (house.cells() & filled).len() < 8), "{puzzle:?}");
    }
}

#[test]
fn no_two_seeds_or_difficulties_share_a_solution() {
    let mut solutions = HashSet::new();
    for (puzzle, _) in Difficulty::ALL.into_iter().flat_map(sample) {
        assert!(solutions.insert(*puzzle.solution()));
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_on_every_machine() {
    let givens = |difficulty| generate(difficulty, 2026).0.givens().to_string();
    assert_eq!(
        givens(Difficulty::Easy),
        "069800000005162003201007006010700804047000310803004090100200508700456100000001740"
    );
    assert_eq!(
        givens(Difficulty::Medium),
        "000000007090003080007610200800540000004387500000021006003078900010200060700000000"
    );
}
