//! Which orders are taken, and what a refusal says.

use super::recipe;
use crate::Difficulty::{self, *};
use crate::Variant::{self, *};
use crate::{Recipe, Size, generate};

fn refusal(variant: Variant, size: u8, difficulty: Difficulty) -> String {
    Recipe::new(variant, Size::try_from(size).unwrap(), difficulty).unwrap_err().to_string()
}

#[test]
fn every_kind_comes_in_every_difficulty_on_the_full_board() {
    let on_nine = Recipe::all().filter(|recipe| recipe.size() == Size::NINE);
    assert_eq!(on_nine.count(), Variant::GENERATED.len() * Difficulty::ALL.len());
}

#[test]
fn no_board_of_four_is_diabolical() {
    assert!(Recipe::all().all(|recipe| (recipe.size().get(), recipe.difficulty()) != (4, Diabolical)));
}

#[test]
fn a_refusal_names_what_can_be_made() {
    assert_eq!(
        refusal(Classic, 4, Hard),
        "no hard 4×4 classic puzzle can be made: at that size choose easy, and at that difficulty 6×6, 7×7, 8×8 or 9×9"
    );
    assert_eq!(
        refusal(Windoku, 6, Easy),
        "no easy 6×6 windoku puzzle can be made: choose a size of 4×4 or 9×9"
    );
    assert!(refusal(Other, 9, Easy).contains("choose a variant of classic, killer, "));
}

#[test]
fn the_classic_recipe_gives_what_generate_does() {
    for difficulty in Difficulty::ALL {
        let (rules, puzzle, rating) = recipe(Classic, 9, difficulty).generate(3);
        assert!(rules.is_classic());
        assert_eq!((puzzle, rating), generate(difficulty, 3));
    }
}

#[test]
fn the_usual_difficulty_is_medium_wherever_that_is_made() {
    let usual = |variant, size| Recipe::usual(variant, Size::try_from(size).unwrap());
    assert_eq!(usual(Killer, 5), Ok(recipe(Killer, 5, Medium)));
    assert_eq!(usual(Killer, 4), Ok(recipe(Killer, 4, Easy)));
    assert_eq!(usual(Windoku, 6).unwrap_err().to_string(), refusal(Windoku, 6, Medium));
}
