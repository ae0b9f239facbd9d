//! Errors as `application/problem+json` (RFC 9457), with the one match from an error to its status and code.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use ninefold_core::{CellSet, Language, Message};
use serde::Serialize;
use utoipa::ToSchema;

use super::request::Json;
use crate::error::Error;

/// Why a request was refused. Nothing was changed, unless the code is `unavailable`: then it is not known.
#[derive(Serialize, ToSchema)]
pub(super) struct Problem {
    status: u16,
    title: &'static str,
    /// A stable name for the kind of error: `bad_request` (400), `unauthorized` (401), `forbidden` (403), `not_found` (404),
    /// `method_not_allowed` (405); `stale_version`, `id_reused`, `would_merge`, `wrong_stage`, `other_rules`, `full` (409);
    /// `too_large` (413); `unreadable_puzzle`, `no_solution`, `many_solutions`, `many_puzzles`, `rule_in_words`, `too_hard` (422);
    /// `rate_limited` (429); `damaged_game`, `internal` (500); `unavailable` (503).
    #[schema(example = "bad_request")]
    code: &'static str,
    /// What to change, in the language of `lang`.
    detail: String,
    #[serde(flatten)]
    #[schema(inline)]
    message: Message,
    /// In a batch, which command was refused, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    index: Option<usize>,
    /// With `no_solution`, the givens that clash.
    #[serde(skip_serializing_if = "Option::is_none")]
    conflicts: Option<CellSet>,
}

/// Rides on a reply that is the server's fault, for the log.
#[derive(Clone)]
pub(super) struct Failure(pub String);

fn status_and_code(error: &Error) -> (StatusCode, &'static str) {
    match error {
        Error::BadRequest(_) | Error::BadInput(_) => (StatusCode::BAD_REQUEST, "bad_request"),
        Error::Unauthorized(_) => (StatusCode::UNAUTHORIZED, "unauthorized"),
        Error::Forbidden(_) => (StatusCode::FORBIDDEN, "forbidden"),
        Error::NotFound(_) => (StatusCode::NOT_FOUND, "not_found"),
        Error::MethodNotAllowed => (StatusCode::METHOD_NOT_ALLOWED, "method_not_allowed"),
        Error::StaleVersion { .. } => (StatusCode::CONFLICT, "stale_version"),
        Error::IdReused(_) | Error::IdTaken(_) => (StatusCode::CONFLICT, "id_reused"),
        Error::WouldMerge => (StatusCode::CONFLICT, "would_merge"),
        Error::WrongStage(_) => (StatusCode::CONFLICT, "wrong_stage"),
        Error::OtherRules(_) => (StatusCode::CONFLICT, "other_rules"),
        Error::Full { .. } | Error::OverBudget { .. } => (StatusCode::CONFLICT, "full"),
        Error::TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, "too_large"),
        Error::Unreadable(_) => (StatusCode::UNPROCESSABLE_ENTITY, "unreadable_puzzle"),
        Error::NoSolution { .. } => (StatusCode::UNPROCESSABLE_ENTITY, "no_solution"),
        Error::ManySolutions => (StatusCode::UNPROCESSABLE_ENTITY, "many_solutions"),
        Error::ManyPuzzles(_) => (StatusCode::UNPROCESSABLE_ENTITY, "many_puzzles"),
        Error::RuleInWords(_) => (StatusCode::UNPROCESSABLE_ENTITY, "rule_in_words"),
        Error::TooHard(_) => (StatusCode::UNPROCESSABLE_ENTITY, "too_hard"),
        Error::RateLimited { .. } => (StatusCode::TOO_MANY_REQUESTS, "rate_limited"),
        Error::DamagedGame(_) => (StatusCode::INTERNAL_SERVER_ERROR, "damaged_game"),
        Error::Damaged(_) | Error::Internal => (StatusCode::INTERNAL_SERVER_ERROR, "internal"),
        Error::Busy | Error::Beaten | Error::Newer | Error::Database(_) => {
            (StatusCode::SERVICE_UNAVAILABLE, "unavailable")
        }
        Error::InBatch { cause, .. } => status_and_code(cause),
    }
}

fn problem(error: &Error, language: Language) -> Response {
    let (status, code) = status_and_code(error);
    let problem = Problem {
        status: status.as_u16(),
        title: status.canonical_reason().unwrap_or_default(),
        code,
        detail: error.message().in_language(language),
        message: error.clone().unbatched().message(),
        index: if let Error::InBatch { index, .. } = *error { Some(index) } else { None },
        conflicts: if let Error::NoSolution { conflicts } = *error { Some(conflicts) } else { None },
    };
    (status, Json(problem)).into_response()
}

/// An error becomes a reply where the request is out of reach, so it is in English until this is called.
pub(super) fn reword(response: &mut Response, language: Language) {
    if let Some(error) = response.extensions_mut().remove::<Error>() {
        *response.body_mut() = problem(&error, language).into_body();
        response.headers_mut().remove(header::CONTENT_LENGTH);
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let mut response = problem(&self, Language::ENGLISH);
        response.extensions_mut().insert(self.clone());
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("application/problem+json"));
        match &self {
            Self::Unauthorized(_) => {
                headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"))
            }
            Self::RateLimited { retry_after, .. } => {
                headers.insert(header::RETRY_AFTER, (retry_after.as_secs() + 1).into())
            }
            Self::Busy | Self::Beaten | Self::Newer | Self::Database(_) => {
                headers.insert(header::RETRY_AFTER, 1.into())
            }
            _ => None,
        };
        match &self {
            Self::Database(cause) => response.extensions_mut().insert(Failure(cause.to_string())),
            Self::DamagedGame(_) | Self::Damaged(_) | Self::Newer | Self::Internal => {
                response.extensions_mut().insert(Failure(self.to_string()))
            }
            _ => None,
        };
        response
    }
}
