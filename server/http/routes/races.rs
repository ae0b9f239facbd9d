//! `/races`: one puzzle, a game for each racer, and the way from the lobby to a rematch.

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use ninefold_core::{Difficulty, Level, Size, Variant};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::games::{chosen_or_random, created_if};
use super::kinds::Wish;
use super::race_view::RaceView;
use super::standings;
use crate::error::{Error, Result};
use crate::http::Uses;
use crate::http::request::{Json, NoFields, Path, Query, page_size, prefers};
use crate::http::site::Links;
use crate::live::{Caller, Puzzles, Races};
use crate::model::Scope;
use crate::model::race::{RaceStatus, RaceSummary};
use crate::secret::Id;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct RacePath {
    /// The race's id.
    #[param(value_type = String)]
    pub id: Id,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewRace {
    /// Left out, it is `classic`. /puzzles/kinds lists the variants, sizes and difficulties that go together.
    variant: Option<Variant>,
    /// Left out, it is 9.
    size: Option<Size>,
    /// Left out, it is `medium`, or the nearest to that which is made.
    difficulty: Option<Difficulty>,
    /// For classic 9×9, in place of `difficulty`.
    level: Option<Level>,
    /// Your own puzzle instead, in any form that /puzzles/parse reads. One with a rule in words must bring its solution.
    puzzle: Option<String>,
    /// False to host without racing.
    racing: Option<bool>,
    /// The id that the race is to have, so that a retry makes no second one. Make it random, as a UUID is.
    #[schema(pattern = "^[A-Za-z0-9_-]{1,64}$")]
    id: Option<String>,
}

/// Make a race
///
/// Racers join by accepting its invite. Nobody sees the puzzle before the start.
#[utoipa::path(post, path = "/races", tag = "Races", request_body(content = Option<NewRace>, example = json!({"difficulty": "easy"})),
    responses((status = 201, description = "The race, waiting", body = RaceView),
        (status = 200, description = "Your existing race with that `id`", body = RaceView)))]
pub(super) async fn create_race(
    State(races): Uses<Races>,
    State(puzzles): Uses<Puzzles>,
    caller: Caller,
    links: Links,
    Json(new): Json<NewRace>,
) -> Result<(StatusCode, Json<RaceView>)> {
    let NewRace { variant, size, difficulty, level, .. } = new;
    let wish = Wish { variant, size, difficulty, level, technique: None };
    let id = chosen_or_random(new.id)?;
    let (handout, wanted) = match new.puzzle {
        Some(text) if wish.is_empty() => (puzzles.import(&caller.player, text, false).await?, None),
        Some(_) => {
            return Err(Error::bad_request(
                "give `puzzle`, or else `difficulty`, `level`, `variant` and `size`, not both",
            ));
        }
        None => {
            let wanted = wish.wanted()?;
            (puzzles.deal(&caller.player, wanted).await?, Some(wanted))
        }
    };
    let (race, is_new) = races.create(id, &caller.player, handout, wanted, new.racing != Some(false)).await?;
    Ok((created_if(is_new), Json(RaceView::new(&race, &caller, &links))))
}

#[derive(Serialize, ToSchema)]
#[schema(as = Races)]
pub(super) struct RaceList {
    pub races: Vec<RaceSummary>,
    /// Only with `status=finished`. Null on the last page.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, nullable)]
    pub next_cursor: Option<Option<String>>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct RacesQuery {
    /// Left out, the races that are waiting or running.
    status: Option<RaceStatus>,
    /// How many finished races at most: 50 unless given, and never more than 200.
    #[param(minimum = 1)]
    limit: Option<u64>,
    /// The `next_cursor` of the page before.
    cursor: Option<String>,
}

/// List your races
///
/// Those that you host or race in. Finished ones come a page at a time.
#[utoipa::path(get, path = "/races", tag = "Races", params(RacesQuery, Scope),
    responses((status = 200, description = "Newest first, or last finished first", body = RaceList)))]
pub(super) async fn list_races(
    State(races): Uses<Races>,
    caller: Caller,
    scope: Scope,
    Query(RacesQuery { status, limit, cursor }): Query<RacesQuery>,
) -> Result<Json<RaceList>> {
    if status == Some(RaceStatus::Finished) {
        let (after, limit) = (cursor.map(|cursor| cursor.parse()).transpose()?, page_size(limit, 50, 200)?);
        let (races, next) = races.finished(&caller.player, scope, after, limit as usize).await?;
        return Ok(Json(RaceList { races, next_cursor: Some(next.map(|cursor| cursor.to_string())) }));
    }
    if limit.is_some() || cursor.is_some() {
        return Err(Error::bad_request(
            "`limit` and `cursor` go with `status=finished`: other races come all at once",
        ));
    }
    let mut races = races.unfinished(&caller.player, scope).await?;
    races.retain(|race| status.is_none_or(|status| race.status == status));
    Ok(Json(RaceList { races, next_cursor: None }))
}

/// Read a race
///
/// With `Accept: text/csv`, the reply is the standings for a spreadsheet, best first: `place`, `name`, `time`, `time_ms`,
/// `mistakes`, `filled`, `blanks` and `left`.
#[utoipa::path(get, path = "/races/{id}", tag = "Races", params(RacePath), responses(
    (status = 200, description = "The race", content((RaceView = "application/json"), (String = "text/csv"))),
))]
pub(super) async fn get_race(
    State(races): Uses<Races>,
    caller: Caller,
    links: Links,
    Path(race): Path<RacePath>,
    headers: HeaderMap,
) -> Result<Response> {
    let race = races.get(&race.id, &caller.player).await?;
    if prefers(&headers, "text/csv") {
        return standings::file(&race, caller.language);
    }
    Ok(Json(RaceView::new(&race, &caller, &links)).into_response())
}

/// Leave or cancel a race
///
/// The host cancels a race that is still waiting. Otherwise you stop racing, and cannot join again once it has started.
#[utoipa::path(delete, path = "/races/{id}", tag = "Races", params(RacePath), responses((status = 204, description = "Done")))]
pub(super) async fn quit_race(
    State(races): Uses<Races>,
    caller: Caller,
    Path(race): Path<RacePath>,
) -> Result<StatusCode> {
    races.quit(race.id, &caller.player).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Leave a race
///
/// It goes on for the others, even if you have come to host it: it then passes to its earliest other racer. With nobody else in it,
/// it is cancelled or finished. A racer who has solved stays in the standings.
#[utoipa::path(post, path = "/races/{id}/leave", tag = "Races", params(RacePath), responses((status = 204, description = "Done")))]
pub(super) async fn leave_race(
    State(races): Uses<Races>,
    caller: Caller,
    Path(race): Path<RacePath>,
    _: Json<NoFields>,
) -> Result<StatusCode> {
    races.leave(race.id, &caller.player).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Start a race
///
/// For the host. Each racer gets a game of their own. Someone who joins later starts on the running clock.
/// A repeat is 409 `wrong_stage`, so after a lost reply that means that it has started.
#[utoipa::path(post, path = "/races/{id}/start", tag = "Races", params(RacePath), responses((status = 200, description = "The race", body = RaceView)))]
pub(super) async fn start_race(
    State(races): Uses<Races>,
    caller: Caller,
    links: Links,
    Path(race): Path<RacePath>,
    _: Json<NoFields>,
) -> Result<Json<RaceView>> {
    Ok(Json(RaceView::new(&races.start(race.id, &caller.player).await?, &caller, &links)))
}

/// Finish a race
///
/// For the host. It fixes the standings. Unsolved games go on as ordinary ones.
#[utoipa::path(post, path = "/races/{id}/finish", tag = "Races", params(RacePath), responses((status = 200, description = "The race", body = RaceView)))]
pub(super) async fn finish_race(
    State(races): Uses<Races>,
    caller: Caller,
    links: Links,
    Path(race): Path<RacePath>,
    _: Json<NoFields>,
) -> Result<Json<RaceView>> {
    Ok(Json(RaceView::new(&races.finish(race.id, &caller.player).await?, &caller, &links)))
}

/// Follow a finished race with another
///
/// For the host. It has a fresh puzzle of the same variant, size and difficulty, or of the nearest that is made.
/// The racers see its code in the old race's `rematch`.
#[utoipa::path(post, path = "/races/{id}/rematch", tag = "Races", params(RacePath), responses(
    (status = 201, description = "The new race", body = RaceView),
    (status = 200, description = "The rematch that was made before", body = RaceView),
))]
pub(super) async fn rematch(
    State(races): Uses<Races>,
    caller: Caller,
    links: Links,
    Path(race): Path<RacePath>,
    _: Json<NoFields>,
) -> Result<(StatusCode, Json<RaceView>)> {
    let (sequel, is_new) = races.rematch(race.id, &caller.player).await?;
    Ok((created_if(is_new), Json(RaceView::new(&sequel, &caller, &links))))
}
