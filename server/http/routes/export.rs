//! `/games/{id}/export` and `/puzzles/convert`: a puzzle or a game's position, as text.

use axum::extract::State;
use axum::response::Response;
use ninefold_core::{Form, NamedGrid, View, write_hodoku, write_pencil_marks, write_puzzle};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::games::GamePath;
use crate::error::{Error, Result};
use crate::http::Uses;
use crate::http::request::{Path, Query};
use crate::http::upload::{PuzzleText, Upload};
use crate::live::{Caller, Games, Puzzles};
use crate::model::Kind;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct ExportQuery {
    /// `line` (the default), `grid`, `sdk`, `ss`, `csv`, `json`, `opensudoku`, `fpuzzles` or `ninefold` for the puzzle;
    /// `pencil_marks` or `hodoku` for the position.
    #[param(example = "grid")]
    format: Option<String>,
}

/// Write a game's puzzle or position as text
///
/// A form that cannot hold the puzzle's size or rules is refused. `fpuzzles`, a link, and `ninefold`, JSON, hold any,
/// and never the solution.
#[utoipa::path(get, path = "/games/{id}/export", tag = "Games", params(GamePath, ExportQuery),
    responses((status = 200, description = "The text", body = String, content_type = "text/plain")))]
pub(super) async fn export_game(
    State(games): Uses<Games>,
    State(puzzles): Uses<Puzzles>,
    caller: Caller,
    Path(game): Path<GamePath>,
    Query(query): Query<ExportQuery>,
) -> Result<String> {
    let board = games.view(&game.id, &caller.player).await?.common.board;
    // Packing a large link takes milliseconds.
    puzzles.work(&caller.player, move || write(&board, query.format.as_deref().unwrap_or("line"))).await?
}

fn write(View { rules, givens, values, candidates, .. }: &View, format: &str) -> Result<String> {
    let written = match format {
        "pencil_marks" | "hodoku" if !rules.is_classic() => {
            Err(format!("the form `{format}` cannot hold a {}: use `fpuzzles`", Kind::from(rules)))
        }
        "pencil_marks" => Ok(write_pencil_marks(givens, values, candidates)),
        "hodoku" => Ok(write_hodoku(givens, values, candidates)),
        form => match form.parse() {
            Ok(form) => write_puzzle(givens, rules, form).map_err(|cause| cause.to_string()),
            Err(cause) => Err(format!("{cause}, pencil_marks or hodoku")),
        },
    };
    written.map_err(|cause| Error::BadRequest(format!("`format`: {cause}")))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct ConvertQuery {
    /// The form to write.
    #[param(inline, example = "fpuzzles")]
    format: Form,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Converted {
    text: String,
}

/// Write a puzzle in another form
///
/// It needs no solution, and a link's own is left out. A form that cannot hold the puzzle's size or rules is refused.
#[utoipa::path(post, path = "/puzzles/convert", tag = "Puzzles", security(()), params(ConvertQuery), request_body = PuzzleText,
    responses((status = 200, description = "The puzzle in that form", body = Converted)))]
pub(super) async fn convert_puzzle(Query(query): Query<ConvertQuery>, upload: Upload) -> Result<Response> {
    let job = move |read: NamedGrid, _| {
        let written = write_puzzle(&read.givens, read.rules(), query.format);
        Ok(Converted { text: written.map_err(|cause| Error::BadRequest(format!("`format`: {cause}")))? })
    };
    upload.answer(job).await
}
