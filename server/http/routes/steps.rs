//! Every step of a position: of any puzzle, or of a game in which a hint has been asked for.

use axum::extract::State;
use axum::response::{IntoResponse, Response};
use ninefold_core::{SavedPosition, Step};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::games::GamePath;
use crate::error::Result;
use crate::http::Uses;
use crate::http::request::{Json, Path, Query, Worded, from_object, object, page_size};
use crate::http::upload::Upload;
use crate::live::{Asker, Caller, Games, one_puzzle, steps_of};

/// Any body without `position` is read as /puzzles/solve reads it, with the position that its text carries.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"puzzle": "800017060407065000905080310300200001070000040500004008086070504000540206050620009"}))]
pub(super) struct PuzzlePosition {
    /// A puzzle of any size and rules, in any form that people write one.
    puzzle: String,
    /// How far it has got. Only its `values` and `struck` are read.
    #[schema(required = false)]
    position: Box<SavedPosition>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Steps {
    steps: Vec<Step>,
}

/// List every step of a position
///
/// Each instance of each technique up to the chains, in the teaching order.
#[utoipa::path(post, path = "/puzzles/steps", tag = "Puzzles", params(Worded), security(()), request_body = PuzzlePosition,
    responses((status = 200, description = "The easiest to find first", body = Steps)))]
pub(super) async fn list_steps(upload: Upload) -> Result<Response> {
    let language = upload.language;
    let Some(fields) = object(&upload.body).ok().filter(|fields| fields.contains_key("position")) else {
        return upload
            .answer(move |read, effort| Ok(Steps { steps: steps_of(&read, effort, language)? }))
            .await;
    };
    let PuzzlePosition { puzzle, position } = from_object(fields)?;
    let job = move |effort| {
        let mut read = one_puzzle(puzzle.as_bytes())?;
        read.position = Some(position.clone());
        Ok(Json(Steps { steps: steps_of(&read, effort, language)? }).into_response())
    };
    upload.puzzles.persevere(Asker::Anyone, job).await
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct StepsQuery {
    /// How many to pass over.
    skip: Option<u32>,
    /// How many at most: 20 unless given, and never more than 200.
    #[param(minimum = 1)]
    limit: Option<u64>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct GameSteps {
    /// The game's version.
    version: u32,
    /// How many steps there are. It is 0 unless someone has asked for a hint in this position, and that was of no mistake.
    total: usize,
    steps: Vec<Step>,
}

/// List the steps beside a hint
///
/// While a game has `hinted_by`, every member may see every step of its position, at no further count.
#[utoipa::path(get, path = "/games/{id}/steps", tag = "Games", params(GamePath, StepsQuery, Worded),
    responses((status = 200, description = "In the teaching order", body = GameSteps)))]
pub(super) async fn list_game_steps(
    State(games): Uses<Games>,
    caller: Caller,
    Path(game): Path<GamePath>,
    Query(query): Query<StepsQuery>,
) -> Result<Json<GameSteps>> {
    let page = (query.skip.unwrap_or(0) as usize, page_size(query.limit, 20, 200)? as usize);
    let (version, total, steps) = games.steps(&game.id, &caller.player, page, caller.language).await?;
    Ok(Json(GameSteps { version, total, steps }))
}
