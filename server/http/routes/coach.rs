//! `/lessons`, and what the coach says of a player and of a game.

use std::collections::HashMap;
use std::sync::LazyLock;

use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use ninefold_core::{Course, Language};
use tokio::sync::OnceCell;
use tokio::task::spawn_blocking;

use super::games::GamePath;
use crate::error::{Error, Result};
use crate::http::Uses;
use crate::http::client::File;
use crate::http::request::{Json, Path, Worded, language_of};
use crate::live::{Caller, Coach};
use crate::model::coach::{Overview, Report};

/// Read the course
///
/// Every lesson in the order in which to take them, each with a position and its step.
#[utoipa::path(get, path = "/lessons", tag = "Learning", params(Worded), security(()),
    responses((status = 200, description = "The whole course", body = Course),
        (status = 304, description = "Your `If-None-Match` has its `ETag`")))]
pub(super) async fn list_lessons(uri: Uri, headers: HeaderMap) -> Result<Response> {
    static COURSES: LazyLock<HashMap<Language, OnceCell<(File, String)>>> =
        LazyLock::new(|| Language::with_pseudo().map(|language| (language, OnceCell::new())).collect());
    let language = language_of(&uri)?;
    let course = COURSES[&language].get_or_try_init(async || {
        let write = move || serde_json::to_vec(&Course::new(language)).ok();
        let json = spawn_blocking(write).await.ok().flatten();
        let json = json.ok_or(Error::Internal)?;
        let tag = format!("W/\"{:x}\"", crc32fast::hash(&json));
        Ok::<_, Error>((File::new("application/json".to_owned(), json, "no-cache"), tag))
    });
    let (file, tag) = course.await?;
    let reply = match headers.get(IF_NONE_MATCH).is_some_and(|known| known == tag) {
        true => StatusCode::NOT_MODIFIED.into_response(),
        false => file.reply(&headers).await?,
    };
    Ok(([(ETAG, tag.as_str()), (CACHE_CONTROL, "no-cache")], reply).into_response())
}

/// Read your techniques
///
/// Each as found alone or with help, from your latest 500 games and all your exercises, and the one to practise next.
#[utoipa::path(get, path = "/players/me/coach", tag = "Learning", params(Worded),
    responses((status = 200, description = "What the coach knows of you", body = Overview)))]
pub(super) async fn get_my_coach(State(coach): Uses<Coach>, caller: Caller) -> Result<Json<Overview>> {
    coach.overview(&caller.player, caller.language).await.map(Json)
}

/// Look back on a solved game
///
/// Your time beside your best, the techniques that the puzzle needed, where you stuck, and one thing to practise.
/// Until the game is solved, the answer is 409 `wrong_stage`.
#[utoipa::path(get, path = "/games/{id}/coach", tag = "Learning", params(GamePath, Worded),
    responses((status = 200, description = "What the coach says of it", body = Report)))]
pub(super) async fn get_game_coach(
    State(coach): Uses<Coach>,
    caller: Caller,
    Path(game): Path<GamePath>,
) -> Result<Json<Report>> {
    coach.report(&game.id, &caller.player, caller.language).await.map(Json)
}
