//! The course: how to play, a lesson for each family of techniques in the teaching order, and one for each variant.

use std::sync::LazyLock;

use serde::Serialize;

use super::{Example, Exercise};
use crate::logic::lessons::{CHAPTERS, FOR_CLUES, NOTES};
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
    pub practice: bool,
    /// Whether there are whole puzzles that need it.
    pub puzzles: bool,
}

impl Course {
    /// The course. The first call works out its examples, which takes some tenths of a second.
    pub fn get() -> &'static Self {
        static COURSE: LazyLock<Course> = LazyLock::new(Course::new);
        &COURSE
    }

    /// The same lessons and examples in other words.
    #[must_use]
    pub fn in_language(&self, language: Language) -> Self {
        let lesson = |lesson: &Lesson| {
            let techniques = Vec::from_iter(lesson.techniques.iter().map(|taught| taught.technique));
            let example = lesson.example.clone().in_language(language);
            Lesson {
                variant: lesson.variant,
                ..Lesson::new(lesson.id, lesson.chapter, &techniques, example, language)
            }
        };
        Self { chapters: chapters(language), lessons: self.lessons.iter().map(lesson).collect() }
    }

    fn new() -> Self {
        let classic = CHAPTERS.iter().flat_map(|&(chapter, topics)| {
            topics.iter().filter_map(move |&(id, techniques)| {
                let example = match techniques.first() {
                    Some(&first) => Example::of(first, 0),
                    None if id == NOTES => {
                        Example::of(Technique::NakedSingle, 1).map(Example::with_candidates)
                    }
                    None => Example::of(Technique::FullHouse, 1),
                };
                Some(Lesson::new(id, chapter, techniques, example?, Language::ENGLISH))
            })
        });
        let variants =
            Variant::GENERATED.iter().filter(|&&each| each != Variant::Classic).filter_map(|&variant| {
                let techniques =
                    FOR_CLUES.iter().find(|(own, _)| *own == variant).map_or(&[][..], |(_, all)| all);
                let lesson = Lesson::new(
                    variant.as_str(),
                    VARIANTS,
                    techniques,
                    Example::under(variant, techniques.first())?,
                    Language::ENGLISH,
                );
                Some(Lesson { variant: Some(variant), ..lesson })
            });
        Self { chapters: chapters(Language::ENGLISH), lessons: classic.chain(variants).collect() }
    }
}

fn chapters(language: Language) -> Vec<Chapter> {
    let chapter = |id| Chapter { id, title: language.paragraphs(&format!("chapter-{id}")).concat() };
    CHAPTERS.iter().map(|&(id, _)| id).chain([VARIANTS]).map(chapter).collect()
}

impl Lesson {
    fn new(
        id: &'static str,
        chapter: &'static str,
        techniques: &[Technique],
        example: Example,
        language: Language,
    ) -> Self {
        let words = |part| language.paragraphs(&format!("lesson-{}-{part}", id.replace('_', "-")));
        let taught = |&technique: &Technique| Taught {
            technique,
            name: technique.name_in(language),
            practice: Exercise::exist_for(technique),
            puzzles: Drill::new(technique).is_ok(),
        };
        Self {
            id,
            chapter,
            title: words("title").concat(),
            summary: words("summary").concat(),
            idea: words("idea"),
            tip: words("tip").join(" "),
            techniques: techniques.iter().map(taught).collect(),
            variant: None,
            example,
        }
    }
}
