//! The general search against a plain brute force and the vector search, on every path that this processor can run.

use rand::prelude::*;

use super::*;
use crate::rules::tests::oracle::is_solution;
use crate::rules::tests::random::Random;
use crate::rules::{Cage, Description, Rule};
use crate::{Cell, CellSet, Difficulty, Digit, Effort, OutOfBudget, Size, generate};

/// Solves on every path, checks that they agree and that any solution is one, and counts the solutions up to two.
fn checked_count(rules: &Rules, givens: &Grid) -> usize {
    let outcome = solve(rules, givens, Effort::Full.work());
    assert_eq!(Task::new(rules, givens, Effort::Full.work()).search::<portable::Portable>(), outcome);
    let (count, solution) = match outcome.unwrap() {
        Solutions::None => return 0,
        Solutions::One(solution) => (1, solution),
        Solutions::Many(solution) => (2, solution),
    };
    assert!(is_solution(rules.description(), &solution), "{solution} under {rules:?}");
    assert!(givens.filled().iter().all(|cell| givens.get(cell) == solution.get(cell)));
    count
}

/// Fills the cells in order with digits that their row and column lack, and asks the rules' definitions about each full board.
fn brute_count(description: &Description, mut grid: Grid) -> usize {
    let size = description.size;
    let Some(cell) = (size.cells() - grid.filled()).first() else {
        return is_solution(description, &grid).into();
    };
    let lines =
        size.rectangle(cell.row(), 0, 1, size.get()) | size.rectangle(0, cell.column(), size.get(), 1);
    let mut count = 0;
    for digit in size.digits().iter() {
        if count < 2 && (lines - cell).iter().all(|other| grid.get(other) != Some(digit)) {
            grid.set(cell, Some(digit));
            count += brute_count(description, grid);
        }
    }
    count.min(2)
}

fn keeping(solution: &Grid, cells: impl IntoIterator<Item = Cell>) -> Grid {
    let mut givens = Grid::EMPTY;
    cells.into_iter().for_each(|cell| givens.set(cell, solution.get(cell)));
    givens
}

/// Cages of two to five cells that tile a board.
fn cages(size: Size, solution: &Grid, random: &mut Random) -> Vec<Rule> {
    let (mut free, mut cages) = (size.cells(), Vec::new());
    while let Some(first) = free.first() {
        let mut cells = CellSet::from(first);
        for _ in 0..random.0.random_range(1..5) {
            let around = cells.iter().fold(CellSet::EMPTY, |all, cell| all | size.neighbours(cell)) & free;
            let is_new = |&next: &Cell| cells.iter().all(|cell| solution.get(cell) != solution.get(next));
            cells |= CellSet::from_iter(around.iter().filter(is_new).choose(&mut random.0));
        }
        free -= cells;
        let sum = cells.iter().map(|cell| u16::from(solution.numbers()[cell])).sum();
        cages.push(Rule::Cage(Cage { cells, sum: Some(sum) }));
    }
    cages
}

#[test]
fn it_counts_as_a_brute_force_does_under_random_rules_on_small_boards() {
    let (mut random, mut counts) = (Random::new(1), [0; 3]);
    for (size, givens) in [(4, 0..5), (5, 4..9), (6, 12..17)].into_iter().cycle().take(900) {
        let size = Size::try_from(size).unwrap();
        let (rules, solution) = random.rules(size);
        let mut description = rules.description().clone();
        if random.0.random_ratio(1, 4) {
            description.rules.extend(cages(size, &solution, &mut random).into_iter().skip(2));
        }
        // A rule that the board need not meet leaves some puzzles with no solution.
        let &(_, maker) = Rule::MAKERS.choose(&mut random.0).unwrap();
        let stray = random.rule(maker, size);
        description.rules.extend(random.0.random_ratio(1, 3).then_some(stray));
        let Ok(rules) = Rules::new(description) else { continue };
        let count = random.0.random_range(givens);
        let givens = keeping(&solution, size.cells().iter().sample(&mut random.0, count));
        let count = checked_count(&rules, &givens);
        assert_eq!(count, brute_count(rules.description(), givens), "{givens} under {rules:?}");
        counts[count] += 1;
    }
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}

#[test]
fn it_counts_as_the_vector_search_does_under_the_classic_rules() {
    let (mut random, mut counts) = (Random::new(2), [0; 3]);
    for seed in 0..30 {
        let puzzle = generate(Difficulty::Hard, seed).0;
        for change in 0..10 {
            let mut givens = *puzzle.givens();
            let (cell, digit) = (random.cell(Size::NINE), random.digit(Size::NINE));
            givens.set(cell, Some(digit).filter(|_| change % 2 == 0));
            let count = match crate::solve(&givens) {
                Solutions::None => 0,
                Solutions::One(_) => 1,
                Solutions::Many(_) => 2,
            };
            assert_eq!(checked_count(Rules::classic(), &givens), count, "{givens}");
            counts[count] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 10), "{counts:?}");
}

#[test]
fn it_never_loses_the_solution_that_random_rules_were_made_from() {
    let mut random = Random::new(3);
    for size in (7..=9).cycle().take(120).map(|size| Size::try_from(size).unwrap()) {
        let (rules, solution) = random.rules(size);
        let mut description = rules.description().clone();
        description.rules.extend(cages(size, &solution, &mut random));
        let rules = Rules::new(description).unwrap();
        match rules.solve(&Grid::EMPTY, Effort::Full).unwrap() {
            Solutions::None => panic!("{solution} solves {rules:?}"),
            Solutions::One(found) => assert_eq!(found, solution, "{rules:?}"),
            Solutions::Many(found) => assert!(is_solution(rules.description(), &found), "{rules:?}"),
        }
    }
}

#[test]
fn a_sum_too_heavy_for_a_lane_still_holds() {
    // The first cell is counted 1,200 times, so the bulb cannot equal it.
    let json =
        serde_json::json!({"size": 4, "rules": [{"type": "arrow", "bulb": [1], "lines": [vec![0; 1201]]}]});
    assert_eq!(checked_count(&serde_json::from_value(json).unwrap(), &Grid::EMPTY), 0);
}

#[test]
fn a_given_beyond_the_board_leaves_no_solution() {
    let rules = Rules::plain(Size::try_from(4).unwrap());
    for (cell, digit) in [(4, 1), (0, 5)] {
        let mut givens = Grid::EMPTY;
        givens.set(Cell::at(cell), Digit::try_from(digit).ok());
        assert_eq!(rules.solve(&givens, Effort::Full), Ok(Solutions::None));
    }
}

#[test]
fn it_gives_up_when_its_work_is_spent() {
    let rules = serde_json::from_str(r#"{"size": 9, "rules": [{"type": "anti_knight"}]}"#).unwrap();
    assert_eq!(solve(&rules, &Grid::EMPTY, 100_000), Err(OutOfBudget));
    assert!(matches!(rules.solve(&Grid::EMPTY, Effort::Brief), Ok(Solutions::Many(_))));
}
