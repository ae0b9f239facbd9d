//! What a puzzle of a level promises.

use crate::generate::levels::{HARD, demands};
use crate::{Grid, Level, Rating, Recipe, explain};

#[test]
fn a_puzzle_of_a_level_rates_within_it_and_has_a_bounded_number_of_hard_steps() {
    for (level, seed) in Level::all().flat_map(|level| (0..4).map(move |seed| (level, seed))) {
        let (_, puzzle, rating) = Recipe::of_level(level).generate(seed);
        let explained = explain(&puzzle);
        assert_eq!((explained.rating, explained.difficulty), (rating, level.difficulty()));
        assert_eq!(Level::of(rating, puzzle.givens()), Some(level));
        let ratings = explained.steps.iter().map(|step| step.rating);
        assert!(
            demands(level)
                .own
                .contains(&ratings.clone().filter(|each| level.ratings().contains(each)).count())
        );
        assert!(demands(level).hard.contains(&ratings.filter(|&each| each >= HARD).count()));
    }
}

#[test]
fn a_puzzle_of_the_first_level_has_45_givens() {
    let recipe = Recipe::of_level(Level::try_from(1).unwrap());
    assert!((0..40).all(|seed| recipe.generate(seed).1.givens().filled().len() == 45));
}

#[test]
fn levels_part_the_scale_where_the_manual_says() {
    let (_, full, _) = Recipe::of_level(Level::try_from(1).unwrap()).generate(1);
    let level = |tenths, givens| Level::of(Rating::at(tenths), givens).map_or(0, u8::from);
    assert_eq!([12, 13].map(|tenths| level(tenths, full.givens())), [1, 2]);
    let edges = [10, 14, 15, 24, 25, 29, 30, 39, 40, 49, 50, 64, 65, 75, 76, 90, 91];
    assert_eq!(
        edges.map(|tenths| level(tenths, &Grid::EMPTY)),
        [2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 0]
    );
}
