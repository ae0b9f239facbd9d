//! The teaching order, and the list of every step.

use std::collections::HashSet;

use super::minimal_puzzle;
use super::soundness::assert_sound;
use crate::logic::finding::Budget;
use crate::logic::order::by_rating::RATING_ORDER;
use crate::logic::order::easiest;
use crate::logic::order::row::only_houses;
use crate::logic::position::{Conclusion, Position};
use crate::logic::techniques::{search, singles};
use crate::logic::{Candidate, Step, Steps, Technique};
use crate::rules::tests::random::Random;
use crate::rules::tests::random_puzzle;
use crate::{Difficulty, Digit, DigitSet, Grid, Language, Puzzle, Rules, SavedPosition, generate};

/// The techniques that the scale lacks, but for the rare avoidable rectangle.
const TAUGHT_ONLY: [Technique; 7] = [
    Technique::FinnedSwordfish,
    Technique::FinnedJellyfish,
    Technique::SimpleColouring,
    Technique::HiddenRectangle,
    Technique::SueDeCoq,
    Technique::AlsXz,
    Technique::AlsXyWing,
];

/// Each position on the way that hints take through a puzzle, with its hint.
fn hinted<'a>(rules: &'a Rules, puzzle: &Puzzle) -> Vec<(Position<'a>, Step)> {
    let (mut position, mut way) = (Position::new(rules, puzzle.givens()), Vec::new());
    while let Some(found) = easiest::next(&position, &mut Budget::full(rules))
        .or_else(|| search::reveal(&position, puzzle.solution()))
    {
        let conclusion = found.conclusion;
        way.push((position.clone(), found.into_step(&position, Language::ENGLISH)));
        position.apply(&conclusion);
    }
    assert_eq!(position.values(), puzzle.solution());
    way
}

/// The positions of some hard puzzles that have no single.
fn stuck(puzzles: u64) -> impl Iterator<Item = (Position<'static>, Step)> {
    let way = |seed| hinted(Rules::classic(), &generate(Difficulty::Diabolical, seed).0);
    (0..puzzles).flat_map(way).filter(|(_, hint)| !hint.technique.is_single())
}

fn instances(position: &Position, technique: Technique) -> Vec<Conclusion> {
    let found = easiest::instances(position, technique, &mut Budget::full(position.rules()));
    found.iter().map(|finding| finding.conclusion).collect()
}

/// Checks each hint, and the whole list at every `nth` position. Gives the techniques that were listed.
fn check_lists(rules: &Rules, puzzle: &Puzzle, nth: usize) -> HashSet<Technique> {
    let mut seen = HashSet::new();
    for (turn, (position, hint)) in hinted(rules, puzzle).into_iter().enumerate() {
        assert_sound(&hint, &position, puzzle.solution());
        let mut listed = HashSet::new();
        for step in (turn % nth == nth / 2)
            .then(|| Steps::of(position.clone(), true, None, Language::ENGLISH))
            .into_iter()
            .flatten()
        {
            assert_sound(&step, &position, puzzle.solution());
            assert!(only_houses(rules) || !step.technique.needs_one_solution());
            seen.insert(step.technique);
            assert!(listed.insert((step.technique, step.cells, step.place, step.eliminate)), "{}", step.text);
        }
    }
    seen
}

#[test]
fn every_listed_step_is_sound_and_listed_once() {
    let puzzles = (0..12).flat_map(|seed| [minimal_puzzle(seed), generate(Difficulty::Diabolical, seed).0]);
    let seen: HashSet<_> = puzzles.flat_map(|puzzle| check_lists(Rules::classic(), &puzzle, 16)).collect();
    assert!(seen.len() >= 44 && TAUGHT_ONLY.iter().all(|each| seen.contains(each)), "{seen:?}");
}

#[test]
fn every_listed_step_is_sound_under_any_mix_of_rules() {
    let puzzles = (0..24).map(random_puzzle);
    let seen: HashSet<_> = puzzles.flat_map(|(rules, puzzle)| check_lists(&rules, &puzzle, 16)).collect();
    let mut sound_anywhere = TAUGHT_ONLY.iter().filter(|each| !each.needs_one_solution());
    assert!(seen.len() >= 46 && sound_anywhere.all(|each| seen.contains(each)), "{seen:?}");
}

/// Some are rare, so every position is searched, and again with some right digits entered and wrong ones struck.
#[test]
fn rectangles_are_sound_in_regions_of_any_size_and_shape() {
    let rectangles = [Technique::UniqueRectangle, Technique::HiddenRectangle, Technique::AvoidableRectangle];
    let classic = (0..120).map(|seed| (Rules::classic().clone(), minimal_puzzle(seed)));
    let others = (0..40).map(|seed| {
        let (rules, puzzle) = random_puzzle(seed);
        (rules.bare(), Random::new(seed).puzzle(&rules.bare(), *puzzle.solution()))
    });
    let mut seen = HashSet::new();
    for (rules, puzzle) in classic.chain(others) {
        let positions = hinted(&rules, &puzzle).into_iter().enumerate().flat_map(|(turn, (position, _))| {
            let mut thin = position.clone();
            let candidates = position.candidates(DigitSet::ALL, position.empty()).iter();
            let wrong = candidates.filter(|each| puzzle.solution().get(each.cell) != Some(each.digit));
            wrong.skip(turn % 3).step_by(3).for_each(|each| thin.eliminate(each.digit, each.cell.into()));
            for cell in position.empty().iter().skip(turn % 4).step_by(4) {
                thin.apply(&Candidate { cell, digit: puzzle.solution().get(cell).unwrap() }.into());
            }
            [position, thin]
        });
        for position in positions {
            let found = |technique| easiest::instances(&position, technique, &mut Budget::full(&rules));
            for step in rectangles
                .into_iter()
                .flat_map(found)
                .map(|found| found.into_step(&position, Language::ENGLISH))
            {
                assert_sound(&step, &position, puzzle.solution());
                seen.insert(step.name);
            }
        }
    }
    assert_eq!(seen.len(), 6 + 1 + 2, "each type of each: {seen:?}");
}

#[test]
fn a_board_with_no_solution_or_with_many_has_a_list_that_does_not_rely_on_one() {
    let classic = (0..4).map(|seed| (Rules::classic().clone(), minimal_puzzle(seed)));
    for (rules, puzzle) in classic.chain((0..12).map(random_puzzle)) {
        let mut position = SavedPosition::new(*puzzle.givens());
        rules.steps(&Grid::EMPTY, &SavedPosition::new(Grid::EMPTY), Language::ENGLISH).for_each(drop);
        for (turn, cell) in (rules.cells() - puzzle.givens().filled()).iter().step_by(7).enumerate() {
            let right = puzzle.solution().get(cell).unwrap();
            match turn % 2 {
                0 => position.struck[cell] |= right,
                _ => position.values.set(cell, (rules.digits() - right).iter().nth(turn % 3)),
            }
            assert!(
                rules
                    .steps(puzzle.givens(), &position, Language::ENGLISH)
                    .all(|step| !step.technique.needs_one_solution())
            );
        }
    }
}

#[test]
fn a_rectangle_is_listed_only_if_the_givens_have_one_solution() {
    let (position, _) = stuck(40).find(|(_, hint)| hint.technique == Technique::UniqueRectangle).unwrap();
    let mut saved = SavedPosition::new(*position.values());
    position.empty().iter().for_each(|cell| saved.struck[cell] = !position.digits(cell));
    let has_one = |givens, saved: &_| {
        Rules::classic()
            .steps(givens, saved, Language::ENGLISH)
            .any(|step| step.technique == Technique::UniqueRectangle)
    };
    assert!(has_one(position.values(), &saved));
    assert!(!has_one(&Grid::EMPTY, &saved));
    // Notes are not read.
    saved.notes = [Digit::at(0).into(); 81];
    assert!(has_one(position.values(), &saved));
}

#[test]
fn the_hint_is_the_first_of_the_list_and_of_its_technique() {
    for (position, hint) in stuck(6).filter(|(_, hint)| hint.rating.tenths() < 75) {
        let mut budget = Budget::full(Rules::classic());
        let first = easiest::instances(&position, hint.technique, &mut budget).remove(0);
        assert_eq!(first.into_step(&position, Language::ENGLISH), hint);
        assert_eq!(Steps::of(position, true, None, Language::ENGLISH).next(), Some(hint));
    }
}

#[test]
fn a_page_of_the_list_is_that_part_of_the_whole() {
    let givens = *minimal_puzzle(1).givens();
    let steps = || Rules::classic().steps(&givens, &SavedPosition::new(givens), Language::ENGLISH);
    let all = Vec::from_iter(steps());
    assert_eq!((steps().len(), &Vec::from_iter(steps().skip(3).take(2))[..]), (all.len(), &all[3..5]));
}

#[test]
fn whatever_the_scale_finds_is_among_the_instances_of_its_technique() {
    for (position, _) in stuck(6) {
        for row in RATING_ORDER.iter().filter(|row| row.lowest < 75) {
            let Some(found) = row.try_on(&position, &mut Budget::full(Rules::classic())) else { continue };
            let all = instances(&position, found.technique);
            assert!(all.contains(&found.conclusion), "{} on {}", found.technique, position.values());
        }
    }
}

#[test]
fn no_hint_is_a_large_wing_or_a_chain_while_a_w_wing_is_there() {
    let mut hints = 0;
    for (position, hint) in
        stuck(30).filter(|(position, _)| !instances(position, Technique::WWing).is_empty())
    {
        assert!(hint.technique.teaching_rank() <= Technique::WWing.teaching_rank(), "{}", position.values());
        hints += usize::from(hint.technique == Technique::WWing);
    }
    assert!(hints > 0);
}

#[test]
fn a_hint_leaves_a_single_if_any_of_its_kind_does() {
    let mut choices = 0;
    for (position, hint) in stuck(20).filter(|(_, hint)| (26..=40).contains(&hint.rating.tenths())) {
        let leaves_a_single = |conclusion: &Conclusion| {
            let mut after = position.clone();
            after.apply(conclusion);
            singles::any(&after).is_some()
        };
        let leave = Vec::from_iter(instances(&position, hint.technique).iter().map(leaves_a_single));
        assert!(leave[0] || !leave.contains(&true), "{}", hint.text);
        choices += usize::from(leave[0] && leave.contains(&false));
    }
    assert!(choices > 0);
}

#[test]
fn every_technique_has_a_rank_of_its_own_and_the_lessons_keep_their_order() {
    use Technique::*;
    let ranks: HashSet<_> = Technique::ALL.iter().map(|technique| technique.teaching_rank()).collect();
    assert_eq!(ranks.len(), Technique::ALL.len());
    #[rustfmt::skip]
    let lessons = [
        Mistake, FullHouse, HiddenSingle, NakedSingle, DirectPointing, DirectClaiming, DirectHiddenPair, Pointing,
        Claiming, NakedPair, HiddenPair, NakedTriple, HiddenTriple, XWing, Skyscraper, TwoStringKite, XyWing,
        UniqueRectangle, BivalueUniversalGrave, RemotePair, WWing, XyzWing, Swordfish, NakedQuad, FinnedXWing,
        EmptyRectangle, SimpleColouring, HiddenRectangle, XChain, XyChain, WxyzWing, SueDeCoq, AlsXz,
        AlternatingChain, CellForcingChain, Search,
    ];
    assert!(lessons.is_sorted_by_key(|technique| technique.teaching_rank()));
}
