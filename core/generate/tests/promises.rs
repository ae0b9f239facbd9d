//! What a new puzzle of any recipe promises.

use std::collections::HashSet;
use std::time::Instant;

use super::recipe;
use crate::generate::Dice;
use crate::generate::families::lay_out;
use crate::rules::Description;
use crate::{Difficulty, Effort, Language, Recipe, Rules, Solutions, Technique, Variant};

fn check(recipe: Recipe, seed: u64) {
    let (rules, puzzle, rating) = recipe.generate(seed);
    let (name, givens) = (format!("{recipe}, seed {seed}"), puzzle.givens());
    assert_eq!((rules.variant(), rules.size()), (recipe.variant(), recipe.size()), "{name}");
    assert_eq!(rules.solve(givens, Effort::Full), Ok(Solutions::One(*puzzle.solution())), "{name}");
    assert_eq!(
        (rules.rate(&puzzle, Effort::Full).unwrap().rating, rating.difficulty()),
        (rating, recipe.difficulty()),
        "{name}"
    );
    assert!(rating.tenths() <= 75, "{name} rates {rating}");
    assert!(
        rules
            .explain(&puzzle, Effort::Full, Language::ENGLISH)
            .unwrap()
            .steps
            .iter()
            .all(|step| step.technique != Technique::Search),
        "{name}"
    );
    if !matches!(recipe.variant(), Variant::Classic | Variant::Jigsaw) {
        let bare = Rules::new(Description { rules: Vec::new(), ..rules.description().clone() }).unwrap();
        assert!(
            matches!(bare.solve(givens, Effort::Full), Ok(Solutions::Many(_))),
            "{name} can do without its rule"
        );
    }
}

#[test]
fn every_easy_recipe_keeps_the_promises() {
    Recipe::all()
        .filter(|recipe| recipe.difficulty() == Difficulty::Easy)
        .for_each(|recipe| check(recipe, 1));
}

#[test]
fn a_sample_of_the_harder_recipes_keeps_the_promises() {
    let harder = Recipe::all().filter(|recipe| recipe.difficulty() > Difficulty::Easy);
    harder.step_by(5).zip(0..).for_each(|(recipe, seed)| check(recipe, seed));
}

/// It prints what the table of offers is judged by.
#[test]
#[ignore = "takes minutes: run it after a change to the techniques or the generator"]
fn every_recipe_is_met_soon_and_keeps_the_promises() {
    for recipe in Recipe::all() {
        let (started, mut dice) = (Instant::now(), Dice::new(recipe, 0));
        let mut made = (1..=10_000).filter(|_| recipe.attempt(&mut dice).is_some());
        let attempts = made.nth(9).unwrap_or_else(|| panic!("{recipe} is too rare to offer"));
        println!("{recipe}: {} attempts and {:.1?} for each", attempts / 10, started.elapsed() / 10);
        [1, u64::MAX].into_iter().for_each(|seed| check(recipe, seed));
    }
}

/// What logic adds to a layout changes with each new technique, so only the layout is pinned.
#[test]
fn a_seed_gives_the_same_layout_on_every_machine() {
    let solution = |variant| {
        let recipe = recipe(variant, 9, Difficulty::Hard);
        let mut dice = Dice::new(recipe, 2026);
        std::iter::repeat_with(|| lay_out(recipe, &mut dice)).flatten().next().unwrap().0.solution.to_string()
    };
    assert_eq!(
        [Variant::Jigsaw, Variant::Thermo].map(solution),
        [
            "932758641184937256256149387473285169869421735615374892728693514591862473347516928",
            "216748935375926841984315672791264583452839167863571294147692358638157429529483716"
        ]
    );
}

#[test]
fn no_two_kinds_or_seeds_share_a_solution() {
    let mut solutions = HashSet::new();
    for (&variant, seed) in Variant::GENERATED.iter().flat_map(|variant| [(variant, 0), (variant, 1)]) {
        let (_, puzzle, _) = recipe(variant, 9, Difficulty::Easy).generate(seed);
        assert!(solutions.insert(*puzzle.solution()), "{variant}");
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_each_time() {
    for &variant in Variant::GENERATED {
        let recipe = recipe(variant, 9, Difficulty::Medium);
        assert_eq!(recipe.generate(5), recipe.generate(5));
    }
}
