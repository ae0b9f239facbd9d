//! The Apply endpoint, through which every edit goes.

use std::convert::Infallible;

use axum::extract::{FromRequestParts, Request, State};
use axum::http::request::Parts;
use ninefold_core::Command;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::{IntoParams, ToSchema};

use super::games::GamePath;
use crate::error::{Error, Result};
use crate::http::request::{Json, LARGEST_BODY, Path, Worded, object, read_body};
use crate::http::{Limits, Uses};
use crate::live::{Caller, CommandResult, Games, Length, Order, Reached};

const LARGEST_BATCH: usize = 200;

#[derive(Serialize, ToSchema)]
pub(super) struct Applied {
    #[serde(flatten)]
    #[schema(inline)]
    result: CommandResult,
    #[serde(flatten)]
    #[schema(inline)]
    reached: Reached,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Header)]
#[expect(dead_code, reason = "it only describes a header")]
struct Preference {
    /// With `return=minimal`, the reply has the game's `version` in place of `game`.
    #[param(rename = "Prefer", nullable = false)]
    prefer: Option<String>,
}

/// As RFC 7240 has it, the first `return` counts, and a preference that is not known is passed over.
impl<S: Sync> FromRequestParts<S> for Length {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let lines = parts.headers.get_all("prefer").iter().filter_map(|line| line.to_str().ok());
        let mut wishes =
            lines.flat_map(|line| line.split(',')).filter_map(|wish| wish.split(';').next()?.split_once('='));
        Ok(match wishes.find(|(name, _)| name.trim().eq_ignore_ascii_case("return")) {
            Some((_, value)) if value.trim().trim_matches('"') == "minimal" => Self::Minimal,
            _ => Self::Whole,
        })
    }
}

/// Apply a command
///
/// The reply comes once the command is on the disk. Give it an `id`, and it is safe to send again after any failure.
#[utoipa::path(post, path = "/games/{id}/apply", tag = "Games", params(GamePath, Preference, Worded),
    request_body(content = Command, example = json!({"type": "enter", "cells": [1], "digit": 2})),
    responses((status = 200, description = "What became of it, and the game", body = Applied)))]
pub(super) async fn apply(
    State(games): Uses<Games>,
    caller: Caller,
    Path(game): Path<GamePath>,
    length: Length,
    request: Request,
) -> Result<Json<Applied>> {
    let order = order(object(&read_body(request, LARGEST_BODY).await?)?)?;
    let (mut results, reached) =
        games.apply(&game.id, caller.player, vec![order], length).await.map_err(Error::unbatched)?;
    Ok(Json(Applied { result: results.pop().ok_or(Error::Internal)?.in_language(caller.language), reached }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Batch {
    #[schema(value_type = Vec<Command>, max_items = 200)]
    commands: Vec<Value>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct BatchApplied {
    results: Vec<CommandResult>,
    #[serde(flatten)]
    #[schema(inline)]
    reached: Reached,
}

/// Apply several commands
///
/// Up to 200 apply in order, and are committed together. If one is refused, none is applied, and the error has its `index`.
#[utoipa::path(post, path = "/games/{id}/apply-batch", tag = "Games", params(GamePath, Preference, Worded),
    request_body(content = Batch, example = json!({"commands": [{"type": "select", "cells": [2]}, {"type": "enter", "digit": 3}]})),
    responses((status = 200, description = "What became of each, and the game", body = BatchApplied)))]
pub(super) async fn apply_batch(
    State(games): Uses<Games>,
    State(limits): Uses<Limits>,
    caller: Caller,
    Path(game): Path<GamePath>,
    length: Length,
    Json(Batch { commands }): Json<Batch>,
) -> Result<Json<BatchApplied>> {
    if commands.len() > LARGEST_BATCH {
        return Err(Error::BadRequest(format!(
            "`commands` has {}, and the limit is {LARGEST_BATCH} in a batch",
            commands.len()
        )));
    }
    limits.player(&caller.player, commands.len().saturating_sub(1))?;
    let read = |command| match command {
        Value::Object(fields) => order(fields),
        _ => Err(Error::bad_request("a command must be a JSON object")),
    };
    let orders = commands
        .into_iter()
        .enumerate()
        .map(|(index, command)| read(command).map_err(|error| error.at_index(index)));
    let (results, reached) =
        games.apply(&game.id, caller.player, orders.collect::<Result<_>>()?, length).await?;
    let results = results.into_iter().map(|result| result.in_language(caller.language)).collect();
    Ok(Json(BatchApplied { results, reached }))
}

/// The fields that any command may carry are taken out by hand, since serde's `flatten` would let typos through.
fn order(mut fields: Map<String, Value>) -> Result<Order> {
    let (id, expected_version, elapsed_ms) =
        (take(&mut fields, "id")?, take(&mut fields, "expected_version")?, take(&mut fields, "elapsed_ms")?);
    let expected_step = match fields.get("type").and_then(Value::as_str) {
        Some("take_hint") => take(&mut fields, "expected_step")?,
        Some(_) => None,
        None => return Err(Error::bad_request("`type` must name the command, such as \"enter\"")),
    };
    let command = Command::deserialize(fields).map_err(Error::bad_request)?;
    Ok(Order { command, id, expected_version, expected_step, elapsed_ms })
}

fn take<T: DeserializeOwned>(fields: &mut Map<String, Value>, name: &str) -> Result<Option<T>> {
    Option::deserialize(fields.remove(name).unwrap_or_default())
        .map_err(|cause| Error::BadRequest(format!("`{name}`: {cause}")))
}
