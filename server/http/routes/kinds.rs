//! Other sizes and rules: ordering a puzzle of them, `/puzzles/kinds`, and `?rules=any`.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use ninefold_core::{Difficulty, Drill, Level, Recipe, Size, Technique, Variant};
use serde::Serialize;
use utoipa::openapi::path::{Parameter, ParameterIn};

use utoipa::{IntoParams, ToSchema};

use crate::error::{Error, Result};
use crate::http::request::{Json, RULES, choice, scope_of};
use crate::model::{Kind, Scope, Wanted};

/// What a request says of the fresh puzzle that it wants.
#[derive(Default, PartialEq)]
pub(super) struct Wish {
    pub variant: Option<Variant>,
    pub size: Option<Size>,
    pub difficulty: Option<Difficulty>,
    pub level: Option<Level>,
    pub technique: Option<Technique>,
}

impl Wish {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Left out, the difficulty is medium, or the nearest to that in which the kind is made.
    pub fn wanted(&self) -> Result<Wanted> {
        let kind =
            Kind { variant: self.variant.unwrap_or(Variant::Classic), size: self.size.unwrap_or(Size::NINE) };
        match (self.difficulty, self.level, self.technique) {
            (None, None, None) => Ok(Wanted::Recipe(Recipe::usual(kind.variant, kind.size)?)),
            (Some(difficulty), None, None) => {
                Ok(Wanted::Recipe(Recipe::new(kind.variant, kind.size, difficulty)?))
            }
            _ if kind != Kind::CLASSIC => Err(Error::BadRequest(format!(
                "`level` and `technique` are for classic 9×9: for a {kind}, give a `difficulty`"
            ))),
            (None, Some(level), None) => Ok(Wanted::Recipe(Recipe::of_level(level))),
            (None, None, Some(technique)) => Ok(Wanted::Drill(Drill::new(technique)?)),
            _ => Err(Error::bad_request("give just one of `difficulty`, `level` and `technique`")),
        }
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Scope {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        scope_of(&parts.uri)
    }
}

impl IntoParams for Scope {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        let about = "`any` if your program can play every size and rule. Left out or empty, you get only classic 9×9.";
        vec![choice(RULES, about, ["any", ""])]
    }
}

#[derive(Serialize, ToSchema)]
pub(super) struct Kinds {
    kinds: Vec<Offer>,
}

/// A variant and a size, with the difficulties that they are made in.
#[derive(Serialize, ToSchema)]
struct Offer {
    #[serde(flatten)]
    #[schema(inline)]
    kind: Kind,
    difficulties: Vec<Difficulty>,
}

/// List the puzzles that can be made
///
/// Any other `variant`, `size` and `difficulty` is refused at once.
#[utoipa::path(get, path = "/puzzles/kinds", tag = "Puzzles", security(()),
    responses((status = 200, description = "By variant, and then from small to large", body = Kinds)))]
pub(super) async fn list_kinds() -> Json<Kinds> {
    let recipes: Vec<_> = Recipe::all().collect();
    let offer = |alike: &[Recipe]| Offer {
        kind: alike[0].into(),
        difficulties: alike.iter().map(|recipe| recipe.difficulty()).collect(),
    };
    Json(Kinds { kinds: recipes.chunk_by(|&one, &next| Kind::from(one) == next.into()).map(offer).collect() })
}
