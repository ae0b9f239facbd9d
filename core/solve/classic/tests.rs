//! The search against a plain reference solver, on every path that this processor can run.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::solve::backtrack_by;
use crate::{Cell, Digit, Trial, backtrack};

/// Counts solutions, up to two, by trying each candidate of the cell that has fewest.
fn reference_count(mut grid: Grid) -> usize {
    let candidates = grid.candidates();
    let Some(cell) = (!grid.filled()).iter().min_by_key(|&cell| candidates[cell].len()) else {
        return 1;
    };
    let mut count = 0;
    for digit in candidates[cell].iter() {
        grid.set(cell, Some(digit));
        count += reference_count(grid);
        if count > 1 {
            return 2;
        }
    }
    count
}

fn completes(solution: &Grid, givens: &Grid) -> bool {
    solution.filled().len() == 81
        && solution.conflicts().is_empty()
        && givens.filled().iter().all(|cell| givens.get(cell) == solution.get(cell))
}

/// Solves on every path, and checks that they agree and that any solution is one.
fn checked_count(givens: &Grid) -> usize {
    let solutions = search::search::<portable::Portable>(givens);
    assert_eq!(solve(givens), solutions, "{givens}");
    #[cfg(target_arch = "x86_64")]
    for answer in [x86::solve_with_avx2(givens), x86::solve_with_avx512(givens)].into_iter().flatten() {
        assert_eq!(answer, solutions, "{givens}");
    }
    count_of(solutions, givens)
}

fn count_of(solutions: Solutions, givens: &Grid) -> usize {
    let (count, solution) = match solutions {
        Solutions::None => return 0,
        Solutions::One(solution) => (1, solution),
        Solutions::Many(solution) => (2, solution),
    };
    assert!(completes(&solution, givens), "{solution} does not complete {givens}");
    count
}

fn replay(givens: &Grid, trials: impl Iterator<Item = Trial>) -> Grid {
    let mut grid = *givens;
    for Trial { cell, digit } in trials {
        assert!(givens.get(cell).is_none() && grid.get(cell).is_some() != digit.is_some());
        grid.set(cell, digit);
    }
    grid
}

/// Part of a full grid, with up to two digits then written anywhere.
fn grids(givens: std::ops::Range<usize>) -> impl Strategy<Value = Grid> {
    let picks = prop::collection::vec(0..2520usize, 97);
    let cells = Just(Cell::all().collect::<Vec<_>>()).prop_shuffle();
    let slips = prop::collection::vec((0..81usize, 0..9usize), 0..3);
    (picks, cells, givens, slips).prop_map(|(picks, cells, givens, slips)| {
        let mut picks = picks.into_iter().cycle();
        let trials = backtrack_by(&Grid::EMPTY, |fits| fits.iter().nth(picks.next()? % fits.len().max(1)));
        let mut grid = replay(&Grid::EMPTY, trials);
        cells[givens..].iter().for_each(|&cell| grid.set(cell, None));
        slips.iter().for_each(|&(cell, digit)| grid.set(Cell::at(cell), Some(Digit::at(digit))));
        grid
    })
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn every_path_counts_solutions_as_the_reference_does(givens in grids(24..50)) {
        let expected = if givens.conflicts().is_empty() { reference_count(givens) } else { 0 };
        prop_assert_eq!(checked_count(&givens), expected);
    }

    #[test]
    fn every_path_gives_the_same_solution_of_a_sparse_grid(givens in grids(0..24)) {
        checked_count(&givens);
    }

    #[test]
    fn a_full_grid_is_its_own_solution_unless_it_clashes(givens in grids(81..82)) {
        prop_assert_eq!(checked_count(&givens), usize::from(givens.conflicts().is_empty()));
    }

    #[test]
    fn backtracking_ends_at_a_solution_or_back_at_the_givens(givens in grids(36..60)) {
        let end = replay(&givens, backtrack(&givens));
        match solve(&givens) {
            Solutions::None => prop_assert_eq!(end, givens),
            _ => prop_assert!(completes(&end, &givens)),
        }
    }
}

#[test]
fn two_equal_digits_in_any_house_have_no_solution() {
    for cell in Cell::all() {
        for peer in cell.peers().iter() {
            let mut givens = Grid::EMPTY;
            givens.set(cell, Some(Digit::at(cell.index() % 9)));
            givens.set(peer, givens.get(cell));
            assert_eq!(checked_count(&givens), 0);
            assert_eq!(backtrack(&givens).next(), None);
        }
    }
}

/// Each grid leaves three digits two cells, which no rule of `propagate` sees. They came from a hill climb
/// towards the most work, and cost millions of dead ends if none is blamed.
#[test]
fn a_contradiction_hidden_in_a_sparse_grid_takes_little_work() {
    for text in [
        "008005000000601003000000600040500006000106090000000000500000061000000000000000000",
        "000005000000601000040000000000500600000106000060000010500000061000000000000000000",
    ] {
        let givens = text.parse().unwrap();
        let mut dead_ends = dead_ends::DeadEnds::default();
        search::search_with::<portable::Portable>(&givens, &mut dead_ends);
        assert!(dead_ends.count < 50_000, "{} dead ends in {givens}", dead_ends.count);
        assert_eq!(checked_count(&givens), 0);
    }
}

/// Blame changes the order of the search midway, which must not lose a solution.
#[test]
fn a_search_led_by_blame_counts_the_same_solutions() {
    for seed in 0..50 {
        let puzzle = *crate::generate(crate::Difficulty::Diabolical, seed).0.givens();
        for cell in Cell::all().step_by(7) {
            let mut givens = puzzle;
            givens.set(cell, puzzle.candidates()[cell].first());
            let mut dead_ends = dead_ends::DeadEnds::default();
            dead_ends.count = u64::from(u32::MAX);
            let solutions = search::search_with::<portable::Portable>(&givens, &mut dead_ends);
            assert_eq!(count_of(solutions, &givens), reference_count(givens), "{givens}");
        }
    }
}

#[test]
fn backtracking_tries_the_lowest_digit_in_reading_order() {
    let trials = backtrack(&Grid::EMPTY).take(12);
    assert!(replay(&Grid::EMPTY, trials).to_string().starts_with("1234567894560"));
}

#[test]
fn the_suspects_are_the_givens_where_another_digit_gives_one_solution() {
    use crate::{CellSet, Difficulty, Digit, generate, suspects};
    let mut tried = 0;
    for seed in 0..60 {
        let mut typed = *generate(Difficulty::Medium, seed).0.givens();
        let slip = typed.filled().iter().nth(seed as usize % 17).unwrap();
        typed.set(slip, Digit::all().nth(seed as usize % 9));
        let mends = |&cell: &crate::Cell| {
            Digit::all().any(|digit| {
                let mut changed = typed;
                changed.set(cell, Some(digit));
                matches!(solve(&changed), Solutions::One(_))
            })
        };
        if solve(&typed) == Solutions::None {
            assert_eq!(suspects(&typed), typed.filled().iter().filter(mends).collect::<CellSet>());
            assert!(suspects(&typed).contains(slip));
            tried += 1;
        } else {
            assert_eq!(suspects(&typed), CellSet::EMPTY);
        }
    }
    assert!(tried >= 30);
}
