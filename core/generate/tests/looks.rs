//! What makes a new puzzle look set by a person.

use super::recipe;
use crate::Difficulty::{self, *};
use crate::Variant::{self, *};
use crate::generate::patch::{around, extent, inner_edges, is_connected};
use crate::generate::symmetry::Symmetry;
use crate::rules::Rule;
use crate::{Cell, CellSet, Rules, Size};

/// Some puzzles of a kind, as their rules and their given cells.
fn sample(variant: Variant, size: u8, difficulty: Difficulty) -> impl Iterator<Item = (Rules, CellSet)> {
    let puzzles = (0..3).map(move |seed| recipe(variant, size, difficulty).generate(seed));
    puzzles.map(|(rules, puzzle, _)| (rules, puzzle.givens().filled()))
}

fn clues(rules: &Rules) -> Vec<CellSet> {
    rules.description().rules.iter().map(|rule| rule.shape().cells().into_iter().collect()).collect()
}

fn is_symmetric(patches: &[CellSet], size: Size) -> bool {
    patches
        .iter()
        .all(|patch| patches.contains(&patch.iter().map(|cell| Symmetry::opposite(size, cell)).collect()))
}

fn covered_once(patches: &[CellSet]) -> CellSet {
    let covered = patches.iter().fold(CellSet::EMPTY, |all, &patch| all | patch);
    assert_eq!(covered.len(), patches.iter().map(|patch| patch.len()).sum::<usize>(), "{patches:?} overlap");
    covered
}

#[test]
fn patches_do_not_wrap_round_the_board() {
    let ends: CellSet = [Cell::of(0, 8), Cell::of(1, 0)].into_iter().collect();
    assert_eq!((is_connected(ends), inner_edges(ends), extent(ends)), (false, 0, (2, 9)));
    for cell in Cell::all() {
        assert_eq!(around(cell.into()), Size::NINE.neighbours(cell));
    }
}

#[test]
fn cages_are_small_and_tile_the_board_symmetrically() {
    for (rules, _) in sample(Killer, 6, Easy).chain(sample(Killer, 9, Hard)) {
        let cages = clues(&rules);
        assert_eq!(covered_once(&cages), rules.cells());
        assert!(cages.iter().all(|&cage| (2..=5).contains(&cage.len()) && is_connected(cage)), "{rules:?}");
        assert!(is_symmetric(&cages, rules.size()), "{rules:?}");
    }
}

#[test]
fn a_hard_killer_has_no_givens_and_other_hard_clues_have_few() {
    assert!(sample(Killer, 9, Hard).all(|(_, given)| given.is_empty()));
    for variant in [Thermo, Arrow, Kropki, Xv, Whispers, Renban, Sandwich] {
        assert!(sample(variant, 9, Hard).all(|(_, given)| given.len() <= 12), "{variant}");
    }
}

#[test]
fn a_jigsaws_regions_are_whole_and_no_rectangles() {
    for (rules, _) in (4..=9).flat_map(|size| sample(Jigsaw, size, Easy)) {
        let regions = rules.description().all_regions();
        assert_eq!(covered_once(&regions), rules.cells());
        for region in regions {
            let (height, width) = extent(region);
            assert!(
                is_connected(region) && height * width > region.len() && height.max(width) <= 5,
                "{rules:?}"
            );
        }
    }
}

#[test]
fn lines_are_symmetric_and_never_meet_or_cross() {
    for (rules, _) in
        [Thermo, Arrow, Whispers, Renban].into_iter().flat_map(|variant| sample(variant, 9, Easy))
    {
        let covered = covered_once(&clues(&rules));
        assert!(is_symmetric(&clues(&rules), rules.size()), "{rules:?}");
        for rule in &rules.description().rules {
            let line =
                if let Rule::Arrow(arrow) = rule { arrow.lines.concat() } else { rule.shape().cells() };
            for [one, next] in line.array_windows().copied() {
                assert_eq!(one.row().abs_diff(next.row()).max(one.column().abs_diff(next.column())), 1);
                let corners: CellSet =
                    [Cell::of(one.row(), next.column()), Cell::of(next.row(), one.column())]
                        .into_iter()
                        .collect();
                assert_eq!((corners - one - next) & covered, CellSet::EMPTY, "{rules:?}");
            }
        }
    }
}

#[test]
fn no_clue_has_only_givens() {
    for (rules, given) in
        [Killer, OddEven, Thermo, Kropki, Xv].into_iter().flat_map(|variant| sample(variant, 9, Easy))
    {
        assert!(clues(&rules).iter().all(|&clue| clue.is_empty() || !(clue - given).is_empty()), "{rules:?}");
    }
}
