//! The English messages.

use std::sync::LazyLock;

use super::language::Language;

/// A file for each family of techniques, after the words and names that all share.
pub(super) const FILES: &[&str] = &[
    include_str!("en/words.ftl"),
    include_str!("en/names.ftl"),
    include_str!("en/places.ftl"),
    include_str!("en/hints.ftl"),
    include_str!("en/singles.ftl"),
    include_str!("en/rules.ftl"),
    include_str!("en/clues.ftl"),
    include_str!("en/sums.ftl"),
    include_str!("en/locked.ftl"),
    include_str!("en/sets.ftl"),
    include_str!("en/fish.ftl"),
    include_str!("en/strong_links.ftl"),
    include_str!("en/wings.ftl"),
    include_str!("en/deadly.ftl"),
    include_str!("en/rectangles.ftl"),
    include_str!("en/finned.ftl"),
    include_str!("en/colouring.ftl"),
    include_str!("en/almost_locked.ftl"),
    include_str!("en/aligned.ftl"),
    include_str!("en/chains.ftl"),
    include_str!("en/practice.ftl"),
];

/// The course's words. Their ids are made from the lessons' own.
const LESSONS: &str = include_str!("en/lessons.ftl");

pub(crate) static ENGLISH: LazyLock<Language> =
    LazyLock::new(|| Language::new("en", &[FILES, &[LESSONS]].concat()));
