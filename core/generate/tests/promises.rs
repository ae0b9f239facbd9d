//! What a new puzzle of any recipe promises.

use std::collections::HashSet;

use super::recipe;
use crate::rules::Description;
use crate::{Difficulty, Recipe, Rules, Solutions, Variant};

fn check(recipe: Recipe, seed: u64) {
    let (rules, puzzle, rating) = recipe.generate(seed);
    let (name, givens) = (format!("{recipe}, seed {seed}"), puzzle.givens());
    assert_eq!((rules.variant(), rules.size()), (recipe.variant(), recipe.size()), "{name}");
    assert_eq!(rules.solve(givens), Ok(Solutions::One(*puzzle.solution())), "{name}");
    assert_eq!((rules.rate(&puzzle).rating, rating.difficulty()), (rating, recipe.difficulty()), "{name}");
    assert!(rating.tenths() <= 75, "{name} rates {rating}");
    if !matches!(recipe.variant(), Variant::Classic | Variant::Jigsaw) {
        let bare = Rules::new(Description { rules: Vec::new(), ..rules.description().clone() }).unwrap();
        assert!(matches!(bare.solve(givens), Ok(Solutions::Many(_))), "{name} can do without its rule");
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

/// It would not end if the table offered what cannot be made.
#[test]
#[ignore = "takes a minute: run it after a change to the techniques or the generator"]
fn every_recipe_keeps_the_promises() {
    for recipe in Recipe::all() {
        println!("{recipe}");
        [0, 1, 2, u64::MAX].into_iter().for_each(|seed| check(recipe, seed));
    }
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
