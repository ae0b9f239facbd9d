//! `/games`: starting, listing, reading and deleting games.

use std::time::Duration;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use jiff::civil::Date;
use ninefold_core::{
    Difficulty, Grid, Level, Rating, Recipe, SavedPosition, Size, Status, Technique, Variant, write_board,
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::kinds::Wish;
use crate::error::{Error, Result};
use crate::http::Uses;
use crate::http::request::{Day, Json, NoFields, Path, Query, page_size, prefers};
use crate::live::{Caller, Coach, GameView, Games, Puzzles, Source};
use crate::model::daily::{Daily, Slot};
use crate::model::{GameCursor, Kind, Opening, Role, Scope, Summary, Wanted};
use crate::secret::Id;
use crate::time::Time;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct GamePath {
    /// The game's id.
    #[param(value_type = String)]
    pub id: Id,
}

/// A fresh puzzle of a `variant`, `size` and `difficulty`, your own `puzzle`, a date's `daily` classic puzzle of a difficulty,
/// or its `daily_variant`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewGame {
    /// Left out, it is `classic`. /puzzles/kinds lists the variants, sizes and difficulties that go together.
    variant: Option<Variant>,
    /// Left out, it is 9.
    size: Option<Size>,
    /// Left out, it is `medium`, or the nearest to that which is made.
    difficulty: Option<Difficulty>,
    /// For classic 9×9, in place of `difficulty`.
    level: Option<Level>,
    /// For classic 9×9, in place of `difficulty`: hints come to this, and to nothing harder. /lessons lists those with `has_puzzles`.
    technique: Option<Technique>,
    /// One puzzle, in any form that /puzzles/parse reads, of any size and rules. An object with `givens` and `rules`, as
    /// /puzzles/generate gives, goes here as its JSON text.
    puzzle: Option<String>,
    /// Lets `puzzle` have several solutions, or be too hard to tell. Such a game counts no mistakes and has no hints.
    allow_ambiguous: Option<bool>,
    /// Where to go on from in `puzzle`, as /puzzles/parse gives it. It becomes the game's first Move.
    position: Option<Box<SavedPosition>>,
    /// From a year ago to tomorrow, in UTC.
    daily: Option<Day>,
    /// A date as for `daily`, whose one puzzle of other rules you get. /dailies tells its kind.
    daily_variant: Option<Day>,
    /// The id that the game is to have, so that a retry makes no second one. Make it random, as a UUID is.
    #[schema(pattern = "^[A-Za-z0-9_-]{1,64}$")]
    id: Option<String>,
    /// For a game that was begun with no connection, the time played so far: at most a year.
    #[schema(maximum = 31_536_000_000_u64)]
    elapsed_ms: Option<u64>,
}

const LONGEST_HEAD_START: Duration = Duration::from_secs(365 * 24 * 60 * 60);

impl NewGame {
    fn opening(&self) -> Result<Opening> {
        let id = chosen_or_random(self.id.clone())?;
        let played = Duration::from_millis(self.elapsed_ms.unwrap_or(0));
        if played > LONGEST_HEAD_START {
            return Err(Error::bad_request("`elapsed_ms` must be at most a year"));
        }
        Ok(Opening { id, started_at: Time::now().minus(played) })
    }
}

/// Start a game
///
/// The example brings the puzzle that the other examples play. `{"difficulty":"easy"}` gets a fresh one.
#[utoipa::path(post, path = "/games", tag = "Games", request_body(content = Option<NewGame>,
    example = json!({"puzzle": "800017060407065000905080310300200001070000040500004008086070504000540206050620009"})), responses(
    (status = 201, description = "The new game", body = GameView),
    (status = 200, description = "Your existing game with that `id`, or of that daily puzzle", body = GameView),
))]
pub(super) async fn create_game(
    State(games): Uses<Games>,
    State(puzzles): Uses<Puzzles>,
    caller: Caller,
    Json(mut new): Json<NewGame>,
) -> Result<(StatusCode, Json<GameView>)> {
    let NewGame { variant, size, difficulty, level, technique, .. } = new;
    let (player, wish) = (&caller.player, Wish { variant, size, difficulty, level, technique });
    let (opening, position) = (new.opening()?, new.position.take());
    let source = match new {
        NewGame { daily_variant: Some(_), .. }
            if !wish.is_empty() || new.puzzle.is_some() || new.daily.is_some() =>
        {
            return Err(Error::bad_request(
                "`daily_variant` goes with none of `difficulty`, `level`, `technique`, `variant`, `size`, `puzzle` and `daily`",
            ));
        }
        NewGame { puzzle: Some(text), daily: None, allow_ambiguous, .. } if wish.is_empty() => {
            Source::Own(puzzles.import(player, text, allow_ambiguous == Some(true)).await?)
        }
        NewGame { puzzle: Some(_), .. } => {
            return Err(Error::bad_request(
                "`puzzle` goes with none of `difficulty`, `level`, `technique`, `variant`, `size` and `daily`",
            ));
        }
        NewGame { allow_ambiguous: Some(true), .. } => {
            return Err(Error::bad_request("`allow_ambiguous` needs a `puzzle`"));
        }
        _ if position.is_some() => return Err(Error::bad_request("`position` needs a `puzzle`")),
        NewGame { daily_variant: Some(Day(date)), .. } => Source::Daily(Daily { date, slot: Slot::Variant }),
        NewGame { daily: Some(Day(date)), .. } => match wish.wanted()? {
            Wanted::Recipe(recipe) if recipe == Recipe::classic(recipe.difficulty()) => {
                Source::Daily(Daily { date, slot: Slot::Classic(recipe.difficulty()) })
            }
            _ => {
                return Err(Error::bad_request(
                    "a `daily` puzzle is classic 9×9, of a `difficulty`: leave out `variant`, `size`, `level` and `technique`, or ask for `daily_variant`",
                ));
            }
        },
        NewGame { .. } => Source::Fresh(wish.wanted()?),
    };
    let (id, is_new) = match (source, position) {
        (Source::Own(handout), Some(position)) => {
            games.start_from(player, handout, position, opening).await?
        }
        (source, _) => games.start(player, source, opening).await?,
    };
    Ok((created_if(is_new), Json(games.view(&id, player).await?)))
}

pub(super) fn chosen_or_random(id: Option<String>) -> Result<Id> {
    let id = id.map_or_else(|| Some(Id::random()), Id::chosen);
    id.ok_or_else(|| Error::bad_request("`id` must be 1 to 64 letters, digits, `-` or `_`"))
}

pub(super) fn created_if(is_new: bool) -> StatusCode {
    if is_new { StatusCode::CREATED } else { StatusCode::OK }
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct GamesQuery {
    /// Only the games that have this status.
    status: Option<Status>,
    /// How many at most: 50 unless given, and never more than 200.
    #[param(minimum = 1)]
    limit: Option<u64>,
    /// The `next_cursor` of the page before.
    cursor: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Games)]
pub(super) struct GameList {
    games: Vec<GameSummary>,
    /// Null on the last page.
    #[schema(required)]
    next_cursor: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct GameSummary {
    id: Id,
    status: Status,
    #[serde(flatten)]
    #[schema(inline)]
    kind: Kind,
    #[schema(required)]
    difficulty: Option<Difficulty>,
    #[schema(required)]
    rating: Option<Rating>,
    #[schema(required)]
    level: Option<Level>,
    givens: Grid,
    values: Grid,
    mistakes: u32,
    hints_used: u32,
    elapsed_ms: u64,
    started_at: Time,
    updated_at: Time,
    #[schema(required)]
    solved_at: Option<Time>,
    role: Role,
    #[schema(required, value_type = Option<String>, format = Date)]
    daily: Option<Date>,
    #[schema(required)]
    race: Option<Id>,
    /// Whether a second player has ever joined.
    shared: bool,
    /// Some of it cannot be read, and shows as empty here. It can still be left or deleted.
    damaged: bool,
}

impl From<Summary> for GameSummary {
    fn from(Summary { game, role, updated_at, solved_at, latest, values, damaged, .. }: Summary) -> Self {
        Self {
            id: game.id,
            status: latest.status(),
            kind: game.deal.kind,
            difficulty: game.deal.rating.map(Rating::difficulty),
            rating: game.deal.rating,
            level: game.deal.level(),
            givens: game.deal.givens,
            values,
            mistakes: latest.mistakes(),
            hints_used: latest.hints_used(),
            elapsed_ms: latest.elapsed_ms_at(updated_at.millis(), Time::now().millis(), game.racing),
            started_at: game.started_at,
            updated_at,
            solved_at,
            role,
            daily: game.daily,
            race: game.race,
            shared: latest.shared(),
            damaged,
        }
    }
}

/// List your games
#[utoipa::path(get, path = "/games", tag = "Games", params(GamesQuery, Scope),
    responses((status = 200, description = "Last played first", body = GameList)))]
pub(super) async fn list_games(
    State(games): Uses<Games>,
    caller: Caller,
    scope: Scope,
    Query(query): Query<GamesQuery>,
) -> Result<Json<GameList>> {
    let after = query.cursor.map(|cursor| cursor.parse::<GameCursor>()).transpose()?;
    let (page, next) = games
        .list(&caller.player, (query.status, scope), after, page_size(query.limit, 50, 200)? as usize)
        .await?;
    let next_cursor = next.map(|cursor| cursor.to_string());
    Ok(Json(GameList { games: page.into_iter().map(GameSummary::from).collect(), next_cursor }))
}

/// Read a game
///
/// With `Accept: text/plain`, the reply is the board as a boxed grid. If it has other rules, a last line says so.
#[utoipa::path(get, path = "/games/{id}", tag = "Games", params(GamePath), responses(
    (status = 200, description = "The game", content((GameView = "application/json"), (String = "text/plain"))),
))]
pub(super) async fn get_game(
    State(games): Uses<Games>,
    caller: Caller,
    Path(game): Path<GamePath>,
    headers: HeaderMap,
) -> Result<Response> {
    let view = games.view(&game.id, &caller.player).await?;
    Ok(if prefers(&headers, "text/plain") {
        let (kind, board) = (view.common.kind, view.common.board);
        let unseen = (kind.variant != Variant::Classic)
            .then(|| format!("This is a {kind}. The rules are not shown.\n"));
        (write_board(&board.values, &board.rules) + &unseen.unwrap_or_default()).into_response()
    } else {
        Json(view).into_response()
    })
}

/// Delete or leave a game
///
/// The owner deletes it for everyone. Anyone else leaves it. A racer who deletes an unsolved game leaves the race. Results stay.
#[utoipa::path(delete, path = "/games/{id}", tag = "Games", params(GamePath), responses((status = 204, description = "Done")))]
pub(super) async fn delete_game(
    State(games): Uses<Games>,
    State(coach): Uses<Coach>,
    caller: Caller,
    Path(game): Path<GamePath>,
) -> Result<StatusCode> {
    coach.take_leave_of(&game.id, &caller.player).await;
    games.delete(&game.id, &caller.player).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Leave a game
///
/// It goes on for the others, even if you have come to own it: it then passes to the longest-standing other player, and is deleted
/// only if there is none.
#[utoipa::path(post, path = "/games/{id}/leave", tag = "Games", params(GamePath), responses((status = 204, description = "Done")))]
pub(super) async fn leave_game(
    State(games): Uses<Games>,
    State(coach): Uses<Coach>,
    caller: Caller,
    Path(game): Path<GamePath>,
    _: Json<NoFields>,
) -> Result<StatusCode> {
    coach.take_leave_of(&game.id, &caller.player).await;
    games.leave(&game.id, &caller.player).await?;
    Ok(StatusCode::NO_CONTENT)
}
