//! The body of a request to `/puzzles`: a text in `puzzle`, or a file.

use axum::body::HttpBody;
use axum::extract::{FromRequest, Request};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use ninefold_core::{Effort, Language, NamedGrid};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::App;
use super::request::{Json, LARGEST_BODY, NoFields, language_of, read_body};
use super::site::Address;
use crate::error::{Error, Result};
use crate::live::{Asker, Puzzles, one_puzzle};

pub(super) const LARGEST_FILE: usize = 4 * 1024 * 1024;
/// A large upload counts this many times, so that it is refused before the work if its reply would be after.
const ROOM_FOR_THE_REPLY: usize = 3;

/// Any other body, whatever its type, is read as the puzzle's file itself.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"puzzle": "800017060407065000905080310300200001070000040500004008086070504000540206050620009"}))]
pub(super) struct PuzzleText {
    /// A puzzle of any size and rules, in any form that people write one.
    puzzle: String,
}

/// A text as `puzzle`. With other members beside that, or in any other shape, the body is read as the file itself.
// Only these members are looked at, since a tree of all that a file holds can take a hundred times its size.
#[derive(Deserialize, ToSchema)]
#[schema(example = json!({"puzzle": "800017060407065000905080310300200001070000040500004008086070504000540206050620009"}))]
pub(super) struct PuzzleFile<'b> {
    /// Puzzles in any form that people write them.
    #[serde(borrow)]
    #[schema(value_type = String)]
    puzzle: &'b RawValue,
    #[schema(ignore, value_type = Option<String>)]
    solution: Option<IgnoredAny>,
}

/// The body of a request that is within its address's rate, and of at most `LIMIT` bytes.
pub(super) struct Upload<const LIMIT: usize = LARGEST_BODY> {
    pub puzzles: &'static Puzzles,
    pub body: Bytes,
    pub language: Language,
}

impl<const LIMIT: usize> FromRequest<&'static App> for Upload<LIMIT> {
    type Rejection = Error;

    async fn from_request(request: Request, app: &&'static App) -> Result<Self> {
        let address =
            Address::of(&app.site, request.extensions(), request.headers()).ok_or(Error::Internal)?;
        app.limits.puzzle(address)?;
        let size = request.body().size_hint().exact().map_or(LIMIT, |size| size as usize);
        let is_large = (LARGEST_BODY + 1..=LIMIT).contains(&size);
        let share = is_large.then(|| app.allowance.take(address, size * ROOM_FOR_THE_REPLY)).transpose()?;
        let language = language_of(request.uri())?;
        let body = read_body(request, LIMIT).await?;
        let body = share.into_iter().fold(body, |body, share| share.attach(body));
        Ok(Self { puzzles: app.live.puzzles, body, language })
    }
}

impl Upload<LARGEST_FILE> {
    /// Runs `job` on the file, and writes its reply, on the queue.
    pub async fn answer_file<T: Serialize>(
        self,
        job: impl FnOnce(&[u8]) -> Result<T> + Send + 'static,
    ) -> Result<Response> {
        let Self { puzzles, body, .. } = self;
        let is_large = body.len() > LARGEST_BODY;
        puzzles
            .work_for_anyone(is_large, move || Ok(Json(job(&file_in(body, true)?)?).into_response()))
            .await?
    }
}

impl Upload {
    /// Runs `job` on the one puzzle, and writes its reply, with as much effort as that takes.
    pub async fn answer<T: Serialize>(
        self,
        job: impl Fn(NamedGrid, Effort) -> Result<T> + Send + Sync + 'static,
    ) -> Result<Response> {
        let Self { puzzles, body, .. } = self;
        let reply =
            move |effort| Ok(Json(job(one_puzzle(&file_in(body.clone(), false)?)?, effort)?).into_response());
        puzzles.persevere(Asker::Anyone, reply).await
    }
}

/// The text in the body's `puzzle`, or else the body itself. A file may have such a member too, beside others: those are
/// a script's slips unless one is `solution`, or the route `is_for_files`.
fn file_in(body: Bytes, is_for_files: bool) -> Result<Bytes> {
    let json = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&body).trim_ascii();
    let is_object = json.starts_with(b"{");
    if json.is_empty() || is_object && serde_json::from_slice::<NoFields>(json).is_ok() {
        return Err(Error::bad_request(
            "missing field `puzzle`: send that, or the puzzle's file as the body",
        ));
    }
    match serde_json::from_slice(json) {
        Ok(PuzzleFile { puzzle, solution }) if is_object && puzzle.get().starts_with('"') => {
            match serde_json::from_slice(json) {
                Ok(PuzzleText { puzzle }) => Ok(puzzle.into()),
                Err(cause) if !is_for_files && solution.is_none() => Err(Error::bad_request(cause)),
                Err(_) => Ok(body),
            }
        }
        _ => Ok(body),
    }
}
