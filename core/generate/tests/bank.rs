//! Makes the bank of puzzles for each technique, and holds it to what a drill promises.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fmt::Write;

use crate::generate::Dice;
use crate::generate::drill::{dug, is_beyond, suits};
use crate::generate::symmetry::Symmetry;
use crate::logic::Path;
use crate::{Cell, CellSet, Drill, Grid, Puzzle, Rules, Size, Step, Technique};

/// How many puzzles are looked at, and how many are kept for each technique.
const LOOKED_AT: u64 = 100_000;
const KEPT: usize = 8;
/// The plainest of this many comes first, and is its lesson's example.
const COMPARED: usize = 24;

fn path(givens: &Grid) -> Path<'static> {
    Path::new(Rules::classic(), givens)
}

/// How many steps are beyond a technique, if it is among the steps at all.
fn beyond(technique: Technique, givens: &Grid) -> Option<usize> {
    let mut path = path(givens);
    let steps = Vec::from_iter(path.by_ref());
    let count = steps.iter().filter(|&&other| is_beyond(technique, other)).count();
    steps.contains(&technique).then_some(count + usize::from(!path.is_solved()))
}

/// Adds givens wherever that spares a harder step and keeps the technique.
fn eased(technique: Technique, mut givens: Grid) -> Option<Grid> {
    let solution = *Puzzle::new(givens).unwrap().solution();
    let mut left = beyond(technique, &givens)?;
    for orbit in Symmetry::HalfTurn.orbits(Size::NINE, CellSet::ALL - givens.filled()) {
        let mut fuller = givens;
        orbit.iter().for_each(|cell| fuller.set(cell, solution.get(cell)));
        if left > 0
            && let Some(fewer) = beyond(technique, &fuller).filter(|&fewer| fewer < left)
        {
            (givens, left) = (fuller, fewer);
        }
    }
    (left == 0).then_some(givens)
}

/// Whether a step has the form that its lesson describes first.
fn is_plain(step: &Step) -> bool {
    let strong = || step.links.iter().filter(|link| link.strong).map(|link| link.from.cell == link.to.cell);
    let span = |line: fn(Cell) -> usize| BTreeSet::from_iter(step.cells.iter().map(line)).len();
    let is_unqualified = step.name == step.technique.name();
    match step.technique {
        Technique::UniqueRectangle => step.name.ends_with("type 1") && step.eliminate.len() == 2,
        Technique::BivalueUniversalGrave => step.name.ends_with("type 1"),
        // Every corner still has both digits.
        Technique::HiddenRectangle => step.candidates.len() == 8,
        // With three places in the box, one of the lines has a single cell, and no cross shows.
        Technique::EmptyRectangle => {
            step.cells.len() == 6 && step.houses.iter().any(|house| (house.cells() & step.cells).len() == 4)
        }
        // It has strong links of both kinds, and one digit at both ends.
        Technique::AlternatingChain => {
            let ends = [step.links[0].from, step.links[step.links.len() - 1].to];
            strong().any(|in_cell| in_cell)
                && strong().any(|in_cell| !in_cell)
                && ends[0].digit == ends[1].digit
        }
        // In fewer lines, its links are drawn over each other.
        Technique::XyChain => span(Cell::row).min(span(Cell::column)) >= 3,
        // Two sets of the same digits are hard to tell apart.
        Technique::AlsXz => {
            is_unqualified && BTreeSet::from_iter(step.candidates.iter().map(|mark| mark.digit)).len() > 3
        }
        Technique::FinnedXWing | Technique::TwoStringKite | Technique::XChain => is_unqualified,
        _ => true,
    }
}

/// Lower is plainer: few cells to follow, on a board with few candidates. A single shows best on an open board.
fn clutter(technique: Technique, givens: &Grid) -> (bool, (usize, usize)) {
    let mut path = path(givens).up_to(technique).unwrap();
    let (empty, step) = (81 - path.saved().values.filled().len(), path.next_step().unwrap());
    let size = match technique {
        Technique::HiddenSingle => (step.cells.len().abs_diff(3), 81 - empty),
        _ if technique.is_single() => (0, 81 - empty),
        _ => (step.cells.len() + step.candidates.len(), empty / step.eliminate.len().clamp(1, 3)),
    };
    (!is_plain(&step), size)
}

#[test]
#[ignore = "rewrites generate/bank.txt, in two minutes"]
fn make_the_bank() {
    let mut found = BTreeMap::<Technique, Vec<Grid>>::new();
    for seed in 0..LOOKED_AT {
        let first = [Technique::FullHouse, Technique::HiddenSingle].get(seed as usize / 100).copied();
        let Some(givens) = dug(first.unwrap_or(Technique::Search), &mut Dice::salted(seed, 0)) else {
            continue;
        };
        // What comes after several forcing chains cannot be eased.
        let mut forced = 0;
        let steps = path(&givens).take_while(|&technique| {
            forced +=
                usize::from(technique.lesson(Rules::classic()) == Technique::Nishio.lesson(Rules::classic()));
            forced <= 1
        });
        for technique in BTreeSet::from_iter(steps) {
            let (is_first, known) =
                (!is_beyond(Technique::FullHouse, technique), found.entry(technique).or_default());
            if known.len() < COMPARED && first == is_first.then_some(technique) {
                known.extend(eased(technique, givens));
            }
        }
    }
    let (mut shelves, mut text) = (Vec::from_iter(found), String::new());
    shelves.sort_by_key(|(technique, _)| technique.teaching_rank());
    for (technique, mut puzzles) in shelves {
        println!("{}: {}", technique.id(), puzzles.len());
        puzzles.sort_by_cached_key(|givens| clutter(technique, givens));
        puzzles.iter().take(KEPT).for_each(|givens| writeln!(text, "{} {givens}", technique.id()).unwrap());
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/generate/bank.txt"), text).unwrap();
}

#[test]
fn each_puzzle_of_the_bank_still_needs_its_technique() {
    for drill in Drill::all() {
        for givens in drill.banked() {
            assert!(
                Puzzle::new(givens).is_ok() && suits(drill.technique(), &givens),
                "make the bank again: {drill:?}"
            );
        }
    }
}

#[test]
fn each_lesson_shows_the_plain_form_of_its_technique() {
    for lesson in
        crate::Course::new(crate::Language::ENGLISH).lessons.iter().filter(|lesson| lesson.variant.is_none())
    {
        assert!(is_plain(&lesson.example.step), "{}", lesson.id);
    }
}

#[test]
fn each_lesson_has_a_drill_and_each_drill_gives_new_symmetric_puzzles_that_need_it() {
    assert_eq!(Vec::from_iter(Technique::course().filter(|&first| Drill::new(first).is_err())), []);
    for drill in Drill::all() {
        let puzzles = HashSet::<Grid>::from_iter((0..3).map(|seed| *drill.generate(seed).0.givens()));
        assert_eq!(puzzles.len(), 3, "{drill:?}");
        for givens in puzzles {
            assert_eq!(beyond(drill.technique(), &givens), Some(0), "{drill:?} {givens}");
            assert_eq!(
                givens.filled(),
                givens.filled().iter().map(|cell| Cell::at(80 - cell.index())).collect()
            );
        }
    }
}
