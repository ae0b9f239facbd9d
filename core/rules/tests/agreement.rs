//! A rule's definition, what breaks it and what it rules out all agree.

use rand::prelude::*;

use super::oracle::is_solution;
use super::random::Random;
use crate::rules::*;
use crate::{Cell, CellSet, Digit, DigitSet, Grid};

/// Each type of rule on each size: the rules, and a full board that meets them.
fn one_of_each(seed: u64) -> Vec<(Rules, Grid)> {
    let (mut random, mut all) = (Random::new(seed), Vec::new());
    for size in (4..=9).map(|size| Size::try_from(size).unwrap()) {
        for &(_, maker) in Rule::MAKERS {
            let (mut description, solution) = random.layout(size);
            (0..3).for_each(|_| random.add(maker, &mut description, &solution));
            all.push((Rules::new(description).unwrap(), solution));
        }
    }
    all
}

#[test]
fn a_full_board_has_conflicts_exactly_when_it_breaks_a_definition() {
    let (mut random, mut verdicts) = (Random::new(1), [0; 2]);
    for size in (4..=9).cycle().take(24).map(|size| Size::try_from(size).unwrap()) {
        let (layout, solution) = random.layout(size);
        for &(_, maker) in Rule::MAKERS.iter().cycle().take(25 * Rule::MAKERS.len()) {
            let mut description = layout.clone();
            description.rules.push(random.rule(maker, size));
            let Ok(rules) = Rules::new(description) else { continue };
            let is_met = is_solution(rules.description(), &solution);
            assert_eq!(rules.conflicts(&solution).is_empty(), is_met, "{rules:?} on {solution}");
            let blamed =
                rules.breaches(&solution).iter().fold(CellSet::EMPTY, |all, breach| all | breach.cells);
            assert_eq!(blamed.is_empty(), is_met, "{rules:?} on {solution}");
            assert_eq!(blamed - rules.conflicts(&solution), CellSet::EMPTY);
            verdicts[usize::from(is_met)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 2000), "{verdicts:?}");
}

#[test]
fn a_part_of_a_solution_breaks_nothing_and_no_constraint_rules_out_the_rest() {
    let mut random = Random::new(2);
    for (rules, solution) in one_of_each(2) {
        for _ in 0..8 {
            let (mut values, mut candidates) = (solution, *rules.allowed());
            for cell in rules.cells().iter() {
                values.set(cell, solution.get(cell).filter(|_| random.0.random()));
                candidates[cell] &= DigitSet::from_bits(random.0.random()) | solution.get(cell).unwrap();
            }
            assert!(rules.conflicts(&values).is_empty(), "{rules:?} on {values}");
            assert!(Constraint::settle(rules.constraints().iter(), &mut candidates).is_some(), "{rules:?}");
            let keeps = |cell: Cell| candidates[cell].contains(solution.get(cell).unwrap());
            assert!(rules.cells().iter().all(keeps), "{rules:?} on {solution}");
        }
    }
}

#[test]
fn the_last_digit_of_a_constraint_is_ruled_out_exactly_when_it_would_break_a_rule() {
    for (rules, solution) in one_of_each(3) {
        for constraint in rules.constraints().iter().rev().take(4) {
            let Some(cell) = constraint.cells.first() else { continue };
            let mut values = Grid::EMPTY;
            (constraint.cells - cell).iter().for_each(|other| values.set(other, solution.get(other)));
            let mut candidates: Candidates =
                std::array::from_fn(|at| values.get(Cell::at(at)).map_or(rules.digits(), DigitSet::from));
            constraint.narrow(&mut candidates).unwrap();
            for digit in rules.digits().iter() {
                values.set(cell, Some(digit));
                let is_ruled_out = !candidates[cell].contains(digit);
                let is_alone = rules.constraints().len() == 1
                    && rules.candidates(&{
                        let mut before = values;
                        before.set(cell, None);
                        before
                    })[cell]
                        .contains(digit);
                let is_broken = rules.conflicts(&values).contains(cell);
                assert!(
                    is_broken == is_ruled_out || is_broken && !is_alone,
                    "{digit} in {cell}: {rules:?} on {values}"
                );
            }
        }
    }
}

#[test]
fn bare_conflicts_are_those_of_rows_columns_and_regions_alone() {
    let mut random = Random::new(4);
    for (rules, solution) in one_of_each(4) {
        let mut values = solution;
        for _ in 0..4 {
            values.set(Cell::at(random.0.random_range(0..81)), Some(Digit::at(random.0.random_range(0..9))));
            assert_eq!(
                rules.bare_conflicts(&values),
                rules.bare().conflicts(&values),
                "{rules:?} on {values}"
            );
        }
    }
}
