//! The course: how to play, a lesson for each family of techniques in the teaching order, and one for each variant.

use std::sync::LazyLock;

use serde::Serialize;

use super::{Example, Exercise};
use crate::logic::syllabus::{CHAPTERS, FOR_CLUES, NOTES};
use crate::{Drill, Language, Technique, Variant};

const VARIANTS: &str = "variants";

/// Every lesson, in the order in which to take them.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Course {
    /// What the lessons are grouped in.
    pub chapters: Vec<Chapter>,
    /// Chapter by chapter.
    pub lessons: Vec<Lesson>,
}

/// Some lessons that belong together.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Chapter {
    /// What its lessons name it by.
    pub id: &'static str,
    /// Its heading.
    pub title: String,
}

/// An idea, and a real position that shows it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Lesson {
    /// What a step's `lesson` names it by.
    pub id: &'static str,
    /// Its chapter's id.
    pub chapter: &'static str,
    /// Its heading.
    pub title: String,
    /// One line, for a list.
    pub summary: String,
    /// The idea, in paragraphs.
    pub idea: Vec<String>,
    /// How to spot it.
    pub tip: String,
    /// The techniques whose steps lead to it.
    pub techniques: Vec<Taught>,
    /// The variant that it is about, unless that is classic Sudoku.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub variant: Option<Variant>,
    /// The position.
    pub example: Example,
}

/// A technique of a lesson, and what can be made for it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Taught {
    /// Which.
    pub technique: Technique,
    /// Its name.
    pub name: String,
    /// Whether there are exercises for it.
    pub has_exercises: bool,
    /// Whether there are whole puzzles that need it.
    pub has_puzzles: bool,
}

/// What a lesson is in every language.
struct Unit {
    id: &'static str,
    chapter: &'static str,
    techniques: &'static [Technique],
    variant: Option<Variant>,
    example: Example,
}

impl Course {
    /// The course in a language. The first call works out its examples, which takes some tenths of a second.
    pub fn new(language: Language) -> Self {
        static UNITS: LazyLock<Vec<Unit>> =
            LazyLock::new(|| classic_units().chain(variant_units()).collect());
        let chapter = |id| Chapter { id, title: language.paragraphs(&format!("chapter-{id}")).concat() };
        Self {
            chapters: CHAPTERS.iter().map(|&(id, _)| id).chain([VARIANTS]).map(chapter).collect(),
            lessons: UNITS.iter().map(|unit| Lesson::new(unit, language)).collect(),
        }
    }
}

fn classic_units() -> impl Iterator<Item = Unit> {
    CHAPTERS.iter().flat_map(|&(chapter, topics)| {
        topics.iter().filter_map(move |&(id, techniques)| {
            let example = match techniques.first() {
                Some(&first) => Example::of(first, 0)?,
                None if id == NOTES => Example::of(Technique::NakedSingle, 1)?.with_candidates(),
                None => Example::of(Technique::FullHouse, 1)?,
            };
            Some(Unit { id, chapter, techniques, variant: None, example })
        })
    })
}

fn variant_units() -> impl Iterator<Item = Unit> {
    Variant::GENERATED.iter().filter(|&&each| each != Variant::Classic).filter_map(|&variant| {
        let techniques = FOR_CLUES.iter().find(|(own, _)| *own == variant).map_or(&[][..], |(_, all)| all);
        let example = Example::under(variant, techniques.first())?;
        Some(Unit { id: variant.as_str(), chapter: VARIANTS, techniques, variant: Some(variant), example })
    })
}

impl Lesson {
    fn new(&Unit { id, chapter, techniques, variant, ref example }: &Unit, language: Language) -> Self {
        let words = |part| language.paragraphs(&format!("lesson-{}-{part}", id.replace('_', "-")));
        let taught = |&technique: &Technique| Taught {
            technique,
            name: technique.name_in(language),
            has_exercises: Exercise::exist_for(technique),
            has_puzzles: Drill::new(technique).is_ok(),
        };
        Self {
            id,
            chapter,
            title: words("title").concat(),
            summary: words("summary").concat(),
            idea: words("idea"),
            tip: words("tip").join(" "),
            techniques: techniques.iter().map(taught).collect(),
            variant,
            example: example.clone().in_language(language),
        }
    }
}
