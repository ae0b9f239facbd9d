//! `/races`: one puzzle, a game for each racer, and standings that show progress but never digits.

use axum::extract::State;
use axum::http::StatusCode;
use ninefold_core::{Difficulty, Level, Size, Variant};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Part;
use super::games::created_if;
use super::kinds::Wish;
use super::request::{Json, NoFields, Path};
use super::site::Links;
use crate::error::{Error, Result};
use crate::live::{Caller, Puzzles, Races};
use crate::model::race::{PENALTY_MS, Progress, Race, RaceStatus, RaceSummary, Racer, Rematch};
use crate::model::{Kind, Player, Scope};
use crate::secret::Id;
use crate::time::Time;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct RacePath {
    /// The race's id.
    #[param(value_type = String)]
    pub id: Id,
}

/// A race, as its host or a racer sees it.
#[derive(Serialize, ToSchema)]
#[schema(as = Race)]
pub(super) struct RaceView {
    id: Id,
    status: RaceStatus,
    host: Player,
    #[serde(flatten)]
    #[schema(inline)]
    kind: Kind,
    #[schema(required)]
    difficulty: Option<Difficulty>,
    #[schema(required)]
    level: Option<Level>,
    #[schema(inline)]
    invite: RaceInvite,
    /// Your own game's id, once the race has started.
    #[schema(required)]
    game: Option<Id>,
    /// How many cells there are to fill, once the race has started.
    #[schema(required)]
    blanks: Option<usize>,
    #[schema(required)]
    started_at: Option<Time>,
    /// In the order of joining. Those who left before solving are not listed.
    racers: Vec<RacerView>,
    /// The race that the host has made to follow this one.
    #[schema(required)]
    rematch: Option<Rematch>,
    /// What each mistake adds to a racer's time.
    penalty_ms: u64,
}

#[derive(Serialize, ToSchema)]
struct RaceInvite {
    code: Id,
    url: String,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Racer)]
struct RacerView {
    id: Id,
    name: String,
    /// The right digits entered.
    filled: u32,
    mistakes: u32,
    /// Once solved: the time from the start, plus 30 seconds for each mistake.
    #[schema(required)]
    time_ms: Option<u64>,
    /// By `time_ms`, so it can change until the race is finished.
    #[schema(required)]
    place: Option<usize>,
}

impl RaceView {
    pub(super) fn new(race: &Race, viewer: &Id, links: &Links) -> Self {
        let racer_view = |racer: &Racer| {
            let (Player { id, name }, Progress { filled, mistakes, time_ms }) =
                (racer.player.clone(), racer.progress);
            RacerView {
                id,
                name,
                filled,
                mistakes,
                time_ms,
                place: time_ms.map(|time_ms| race.place(time_ms)),
            }
        };
        Self {
            id: race.id.clone(),
            status: race.status(),
            host: race.host.clone(),
            kind: race.kind,
            difficulty: race.difficulty,
            level: race.level,
            invite: RaceInvite { code: race.code.clone(), url: links.join(&race.code) },
            game: race.racer(viewer).and_then(|racer| racer.game.clone()).map(|(_, id)| id),
            blanks: race.started_at.map(|_| race.blanks),
            started_at: race.started_at,
            racers: race.field().map(racer_view).collect(),
            rematch: race.rematch.clone(),
            penalty_ms: PENALTY_MS,
        }
    }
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
}

/// Make a race
///
/// Racers join by accepting its invite. Nobody sees the puzzle before the start.
#[utoipa::path(post, path = "/races", tag = "Races", request_body(content = Option<NewRace>, example = json!({"difficulty": "easy"})),
    responses((status = 201, description = "The race, waiting", body = RaceView)))]
pub(super) async fn create_race(
    State(races): Part<Races>,
    State(puzzles): Part<Puzzles>,
    caller: Caller,
    links: Links,
    Json(new): Json<NewRace>,
) -> Result<(StatusCode, Json<RaceView>)> {
    let NewRace { variant, size, difficulty, level, .. } = new;
    let wish = Wish { variant, size, difficulty, level, technique: None };
    let handout = match new.puzzle {
        Some(text) if wish.is_empty() => puzzles.import(&caller.player, text, false).await?,
        Some(_) => {
            return Err(Error::bad_request(
                "give `puzzle`, or else `difficulty`, `level`, `variant` and `size`, not both",
            ));
        }
        None => puzzles.deal(&caller.player, wish.wanted()?).await?,
    };
    let race = races.create(&caller.player, handout, new.racing != Some(false)).await?;
    Ok((StatusCode::CREATED, Json(RaceView::new(&race, &caller.player, &links))))
}

#[derive(Serialize, ToSchema)]
#[schema(as = Races)]
pub(super) struct RaceList {
    pub races: Vec<RaceSummary>,
}

/// List your unfinished races
#[utoipa::path(get, path = "/races", tag = "Races", params(Scope), responses((status = 200, description = "Newest first", body = RaceList)))]
pub(super) async fn list_races(
    State(races): Part<Races>,
    caller: Caller,
    scope: Scope,
) -> Result<Json<RaceList>> {
    Ok(Json(RaceList { races: races.unfinished(&caller.player, scope).await? }))
}

/// Read a race
#[utoipa::path(get, path = "/races/{id}", tag = "Races", params(RacePath), responses((status = 200, description = "The race", body = RaceView)))]
pub(super) async fn get_race(
    State(races): Part<Races>,
    caller: Caller,
    links: Links,
    Path(race): Path<RacePath>,
) -> Result<Json<RaceView>> {
    Ok(Json(RaceView::new(&races.get(&race.id, &caller.player).await?, &caller.player, &links)))
}

/// Leave or cancel a race
///
/// The host cancels a race that is still waiting. Otherwise you stop racing, and cannot join again once it has started.
#[utoipa::path(delete, path = "/races/{id}", tag = "Races", params(RacePath), responses((status = 204, description = "Done")))]
pub(super) async fn quit_race(
    State(races): Part<Races>,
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
    State(races): Part<Races>,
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
#[utoipa::path(post, path = "/races/{id}/start", tag = "Races", params(RacePath), responses((status = 200, description = "The race", body = RaceView)))]
pub(super) async fn start_race(
    State(races): Part<Races>,
    caller: Caller,
    links: Links,
    Path(race): Path<RacePath>,
    _: Json<NoFields>,
) -> Result<Json<RaceView>> {
    Ok(Json(RaceView::new(&races.start(race.id, &caller.player).await?, &caller.player, &links)))
}

/// Finish a race
///
/// For the host. It fixes the standings. Unsolved games go on as ordinary ones.
#[utoipa::path(post, path = "/races/{id}/finish", tag = "Races", params(RacePath), responses((status = 200, description = "The race", body = RaceView)))]
pub(super) async fn finish_race(
    State(races): Part<Races>,
    caller: Caller,
    links: Links,
    Path(race): Path<RacePath>,
    _: Json<NoFields>,
) -> Result<Json<RaceView>> {
    Ok(Json(RaceView::new(&races.finish(race.id, &caller.player).await?, &caller.player, &links)))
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
    State(races): Part<Races>,
    caller: Caller,
    links: Links,
    Path(race): Path<RacePath>,
    _: Json<NoFields>,
) -> Result<(StatusCode, Json<RaceView>)> {
    let (sequel, is_new) = races.rematch(race.id, &caller.player).await?;
    Ok((created_if(is_new), Json(RaceView::new(&sequel, &caller.player, &links))))
}
