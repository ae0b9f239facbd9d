//! Other sizes and rules: ordering a puzzle of them, `/puzzles/kinds`, and `?rules=any`.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use ninefold_core::{Difficulty, Recipe, Size, Variant};
use serde::Serialize;
use utoipa::openapi::path::{Parameter, ParameterBuilder, ParameterIn};
use utoipa::openapi::{ObjectBuilder, Required, Type};
use utoipa::{IntoParams, ToSchema};

use super::request::{Json, RULES, scope_of};
use crate::error::{Error, Result};
use crate::model::{Kind, Scope};

/// A request's `variant`, `size` and `difficulty`.
pub(super) struct Wish(pub Option<Variant>, pub Option<Size>, pub Option<Difficulty>);

impl Wish {
    pub fn is_empty(&self) -> bool {
        matches!(self, Self(None, None, None))
    }

    /// Left out, the difficulty is medium, or the nearest to that in which the kind is made.
    pub fn recipe(&self) -> Result<Recipe> {
        let kind = Kind { variant: self.0.unwrap_or(Variant::Classic), size: self.1.unwrap_or(Size::NINE) };
        let difficulty = self.2.unwrap_or_else(|| kind.nearest_recipe(Difficulty::Medium).difficulty());
        Ok(Recipe::new(kind.variant, kind.size, difficulty)?)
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
        let rules = ParameterBuilder::new()
            .name(RULES)
            .parameter_in(ParameterIn::Query)
            .required(Required::False)
            .description(Some(
                "`any` if your program can play every size and rule. Left out or empty, you get only classic 9×9.",
            ))
            .schema(Some(ObjectBuilder::new().schema_type(Type::String).enum_values(Some(["any", ""]))));
        vec![rules.build()]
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
