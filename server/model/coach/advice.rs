//! One thing to practise, and why.

use ninefold_core::{Exercise, Language, Rules, Technique};
use serde::Serialize;
use utoipa::ToSchema;

use super::study::MomentKind;

#[derive(Serialize, ToSchema)]
pub struct Named {
    pub technique: Technique,
    name: String,
    /// The id of the lesson that teaches it.
    #[schema(required)]
    lesson: Option<&'static str>,
}

impl Named {
    pub fn new(technique: Technique, language: Language) -> Self {
        Self { technique, name: technique.name_in(language), lesson: technique.lesson(Rules::classic()) }
    }

    pub fn under(technique: Technique, rules: &Rules, language: Language) -> Self {
        Self { lesson: technique.lesson(rules), ..Self::new(technique, language) }
    }
}

/// One thing to practise.
#[derive(Serialize, ToSchema)]
pub struct Advice {
    #[serde(flatten)]
    #[schema(inline)]
    named: Named,
    has_exercises: bool,
    #[schema(inline)]
    reason: Ground,
}

/// A `hint`, a `mistake` or a `wait` in a game, a `missed` exercise, an interval that is `due`, the `hardest` that a
/// puzzle needed, or the next `new` one of the course.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ground {
    Hint,
    Mistake,
    Wait,
    Missed,
    Due,
    Hardest,
    New,
}

impl From<MomentKind> for Ground {
    fn from(kind: MomentKind) -> Self {
        match kind {
            MomentKind::Hint => Self::Hint,
            MomentKind::Mistake => Self::Mistake,
            MomentKind::Wait => Self::Wait,
        }
    }
}

impl Advice {
    pub fn new(named: Named, reason: Ground) -> Self {
        Self { has_exercises: Exercise::exist_for(named.technique), named, reason }
    }
}
