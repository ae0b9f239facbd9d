//! `/games/{id}/log`, `/hint` and `/history`: what was done in a game, what could be, and what can be undone.

use axum::extract::State;
use axum::response::{IntoResponse, Response};
use ninefold_core::{Change, CommandId, HistoryView, Seat, Status, Step};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::{IntoParams, ToSchema};

use super::games::GamePath;
use crate::error::{Error, Result};
use crate::http::Uses;
use crate::http::request::{Json, Path, Query, Worded, page_size};
use crate::live::{Caller, Games};
use crate::model::LoggedEntry;
use crate::secret::Id;
use crate::time::Time;

const MOST_CHANGES: usize = 5000;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct LogQuery {
    /// Only the entries after this version.
    after: Option<u64>,
    /// How many at most: never more than 1,000.
    #[param(minimum = 1)]
    limit: Option<u64>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Log {
    entries: Vec<EntryView>,
}

/// An applied command. The clock, the status and the counts are the game's, once it was applied.
#[derive(Serialize, ToSchema)]
#[schema(as = Entry)]
pub(super) struct EntryView {
    version: u32,
    seat: Seat,
    /// Null if they have been deleted.
    #[schema(required)]
    player: Option<Id>,
    #[schema(required)]
    name: Option<String>,
    at: Time,
    elapsed_ms: u64,
    /// The command with its `id`, or one whose `type` is `join` or `leave`.
    #[schema(value_type = Object)]
    command: Map<String, Value>,
    changes: Vec<Change>,
    status: Status,
    mistakes: u32,
    hints_used: u32,
}

impl TryFrom<LoggedEntry> for EntryView {
    type Error = Error;

    fn try_from(LoggedEntry { entry, player, name }: LoggedEntry) -> Result<Self> {
        let damaged =
            |_| Error::DamagedGame(format!("the command in entry {} of its log is damaged", entry.number));
        let mut command: Map<String, Value> = serde_json::from_str(&entry.command).map_err(damaged)?;
        command.extend(entry.id.as_ref().map(CommandId::as_ref).map(|id| ("id".to_owned(), id.into())));
        let effect = entry.effect.unwrap_or_default();
        Ok(Self {
            version: entry.version,
            seat: entry.seat,
            player,
            name,
            at: entry.at,
            elapsed_ms: effect.elapsed_ms(),
            command,
            changes: effect.changes().to_vec(),
            status: effect.status(),
            mistakes: effect.mistakes(),
            hints_used: effect.hints_used(),
        })
    }
}

/// Read a game's log
///
/// Writing each change's `after` onto the givens, in order, gives the board as it is now.
#[utoipa::path(get, path = "/games/{id}/log", tag = "Games", params(GamePath, LogQuery),
    responses((status = 200, description = "Oldest first", body = Log)))]
pub(super) async fn get_log(
    State(games): Uses<Games>,
    caller: Caller,
    Path(game): Path<GamePath>,
    Query(query): Query<LogQuery>,
) -> Result<Response> {
    let page = (query.after.unwrap_or(0).try_into().unwrap_or(u32::MAX), page_size(query.limit, 1000, 1000)?);
    let write = |entries: Vec<LoggedEntry>| {
        Ok(Json(Log { entries: entries.into_iter().map(EntryView::try_from).collect::<Result<_>>()? })
            .into_response())
    };
    games.log(&game.id, &caller.player, page, write).await
}

#[derive(Serialize, ToSchema)]
pub(super) struct Review {
    /// Null while it tells of a cell that is still unsolved, and in a game without a single solution.
    #[schema(required)]
    step: Option<Step>,
}

/// Review a moment of a game
///
/// The step that was there to be found just before a command, with any mistakes on the board set aside. It is not counted as a hint.
#[utoipa::path(get, path = "/games/{id}/log/{version}/step", tag = "Games",
    params(GamePath, Worded, ("version" = u32, Path, description = "The version that the command made")),
    responses((status = 200, description = "The step", body = Review)))]
pub(super) async fn get_step(
    State(games): Uses<Games>,
    caller: Caller,
    Path((game, version)): Path<(Id, u32)>,
) -> Result<Json<Review>> {
    let step = games.step_before(&game, &caller.player, version).await?;
    Ok(Json(Review { step: step.map(|step| step.in_language(caller.language)) }))
}

#[derive(Serialize, ToSchema)]
pub(super) struct CountedHint {
    /// The game's version.
    version: u32,
    /// Null unless someone has asked for a hint since the board last changed.
    #[schema(required)]
    step: Option<Step>,
}

/// Read the hint that someone has asked for
///
/// While a game has `hinted_by`, every member may see that hint, spectators too. It is not counted again.
#[utoipa::path(get, path = "/games/{id}/hint", tag = "Games", params(GamePath, Worded),
    responses((status = 200, description = "The step", body = CountedHint)))]
pub(super) async fn get_hint(
    State(games): Uses<Games>,
    caller: Caller,
    Path(game): Path<GamePath>,
) -> Result<Json<CountedHint>> {
    let (version, step) = games.counted_hint(&game.id, &caller.player).await?;
    Ok(Json(CountedHint { version, step: step.map(|step| step.in_language(caller.language)) }))
}

/// Read your own Moves
///
/// What `undo` and `redo` would write, for a client that shows them before the reply comes. Each list stops short of 5,000 changes.
#[utoipa::path(get, path = "/games/{id}/history", tag = "Games", params(GamePath),
    responses((status = 200, description = "The nearest Moves each way", body = HistoryView)))]
pub(super) async fn get_history(
    State(games): Uses<Games>,
    caller: Caller,
    Path(game): Path<GamePath>,
) -> Result<Json<HistoryView>> {
    games.history(&game.id, &caller.player, MOST_CHANGES).await.map(Json)
}
