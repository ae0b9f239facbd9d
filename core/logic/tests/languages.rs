//! A step in another language is the same step. In a test, a message that cannot be worded is a panic.

use super::parts::assert_all_drawn;
use super::techniques::one_of_each;
use crate::rules::tests::random_puzzle;
use crate::{Effort, Language, Puzzle, Step, explain};

fn steps() -> Vec<Step> {
    let golden = include_str!("golden.txt").lines().step_by(4);
    let classic = golden.flat_map(|line| explain(&Puzzle::new(line[..81].parse().unwrap()).unwrap()).steps);
    let variants = (200..224)
        .map(random_puzzle)
        .flat_map(|(rules, puzzle)| rules.explain(&puzzle, Effort::Full, Language::ENGLISH).unwrap().steps);
    one_of_each().chain(classic).chain(variants).collect()
}

#[test]
fn every_language_tells_every_step_in_its_own_words_and_with_the_whole_drawing() {
    for (english, language) in
        steps().iter().flat_map(|step| Language::with_pseudo().skip(1).map(move |each| (step, each)))
    {
        let told = english.clone().in_language(language);
        assert!(told.text != english.text && told.look != english.look, "{language:?}: {}", told.text);
        assert!(!told.text.contains("  ") && told.text.ends_with(['.', '。']), "{language:?}: {}", told.text);
        let is_cell = told.text.chars().nth(1).is_some_and(|second| second.is_ascii_digit());
        assert!(is_cell || !told.text.starts_with(char::is_lowercase), "{}", told.text);
        assert_all_drawn(&told);
        assert_eq!(&told.in_language(Language::ENGLISH), english);
    }
}

#[test]
fn a_language_with_no_spaces_has_short_parts_too() {
    let japanese = "ja".parse().unwrap();
    let parts = steps().into_iter().flat_map(|step| step.in_language(japanese).parts);
    let longest = parts.map(|part| part.text).max_by_key(|text| text.chars().count()).unwrap();
    assert!(longest.chars().count() < 200, "{longest}");
}
