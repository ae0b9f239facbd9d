//! Reading a request's path, query and body into checked types. axum's own extractors refuse in plain text.

use std::borrow::Cow;
use std::time::Duration;

use axum::body::HttpBody;
use axum::extract::{FromRequest, FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::http::{Extensions, HeaderMap, HeaderValue, Uri, header};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use cookie::Cookie;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use ninefold_core::Language;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::openapi::path::{Parameter, ParameterBuilder, ParameterIn};
use utoipa::openapi::{ObjectBuilder, Required, Type};
use utoipa::{IntoParams, ToSchema};

use crate::error::{Error, Result};
use crate::model::Scope;

pub(super) const LARGEST_BODY: usize = 64 * 1024;
/// The two fields that any route takes after the `?`, so that a program can send them always.
pub(super) const RULES: &str = "rules";
pub(super) const LANG: &str = "lang";
const BODY_TIMEOUT: Duration = Duration::from_secs(30);

/// A handler's argument for one part of the app, so that its signature says what it can reach.
pub(super) type Uses<T> = State<&'static T>;

pub(super) struct Path<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Path<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|_| Error::NotFound("no-address"))
    }
}

pub(super) struct Query<T>(pub T);

/// Marks a request whose route has fields of its own after the `?`.
#[derive(Clone)]
pub(super) struct TakesQuery;

impl<S: Send + Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        // `?status=&limit=5` is what a form or a template makes of a value that is not given.
        let given = own_fields(&parts.uri)?.filter(|(_, value)| !value.is_empty());
        let query = url::form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish();
        let fields = serde_urlencoded::Deserializer::new(url::form_urlencoded::parse(query.as_bytes()));
        serde_path_to_error::deserialize(fields)
            .map(Self)
            .map_err(|error| Error::BadRequest(format!("after the `?`, {}", name_the_field(error))))
    }
}

/// A JSON object as a body or a reply. As a body it is read whatever its `Content-Type`, and empty means `{}`.
pub(super) struct Json<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Json<T> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        from_object(object(&read_body(request, LARGEST_BODY).await?)?).map(Self)
    }
}

impl<T: Serialize> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        let mut body = Vec::with_capacity(2048);
        match serde_json::to_writer(&mut body, &self.0) {
            Ok(()) => {
                body.push(b'\n');
                ([(header::CONTENT_TYPE, HeaderValue::from_static("application/json"))], body).into_response()
            }
            Err(_) => Error::Internal.into_response(),
        }
    }
}

/// The body of a request that takes no fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct NoFields {}

fn fields(uri: &Uri) -> url::form_urlencoded::Parse<'_> {
    url::form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes())
}

pub(super) fn scope_of(uri: &Uri) -> Result<Scope> {
    fields(uri).filter(|(name, _)| name == RULES).try_fold(
        Scope::Classic,
        |scope, (_, value)| match &*value {
            "any" => Ok(Scope::Any),
            "" => Ok(scope),
            _ => Err(Error::bad_request("`rules` can only be `any`")),
        },
    )
}

/// `Accept-Language` does not count: libraries send it unasked, and released scripts read English.
pub(super) fn language_of(uri: &Uri) -> Result<Language> {
    let asked = fields(uri).filter(|(name, value)| name == LANG && !value.is_empty()).last();
    let language = asked.map_or(Ok(Language::ENGLISH), |(_, code)| code.parse());
    language.map_err(|cause| Error::BadRequest(format!("`{LANG}`: {cause}")))
}

/// Describes `lang`, on the routes whose replies have words in them.
pub(super) struct Worded;

impl IntoParams for Worded {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        let codes = Language::all().map(Language::code).chain([""]);
        vec![choice(LANG, "The language of the reply's words. Left out or empty, it is English.", codes)]
    }
}

/// A field after the `?` that takes one of some words.
pub(super) fn choice(
    name: &str,
    description: &str,
    words: impl IntoIterator<Item = &'static str>,
) -> Parameter {
    ParameterBuilder::new()
        .name(name)
        .parameter_in(ParameterIn::Query)
        .required(Required::False)
        .description(Some(description))
        .schema(Some(ObjectBuilder::new().schema_type(Type::String).enum_values(Some(words))))
        .build()
}

/// The fields after the `?` that are the route's own.
fn own_fields(uri: &Uri) -> Result<impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)>> {
    scope_of(uri).and(language_of(uri)).map(|_| fields(uri).filter(|(name, _)| name != RULES && name != LANG))
}

/// On a route that takes no query. Passing over one would let `POST /games?difficulty=hard` start a medium game.
pub(super) fn refuse_query(uri: &Uri, extensions: &Extensions) -> Result<()> {
    match own_fields(uri)?.next().filter(|_| extensions.get::<TakesQuery>().is_none()) {
        Some((name, _)) => Err(Error::BadRequest(format!(
            "unknown field `{name}` after the `?`: this route takes none there"
        ))),
        None => Ok(()),
    }
}

pub(super) async fn read_body(request: Request, limit: usize) -> Result<Bytes> {
    refuse_query(request.uri(), request.extensions())?;
    let body = request.into_body();
    if body.size_hint().lower() > limit as u64 {
        return Err(Error::TooLarge(limit));
    }
    match tokio::time::timeout(BODY_TIMEOUT, Limited::new(body, limit).collect()).await {
        Ok(Ok(whole)) => Ok(whole.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(Error::TooLarge(limit)),
        _ => Err(Error::bad_request("the body did not arrive whole within 30 seconds")),
    }
}

pub(super) fn object(body: &[u8]) -> Result<Map<String, Value>> {
    let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
    if body.trim_ascii().is_empty() {
        return Ok(Map::new());
    }
    match serde_json::from_slice(body) {
        Ok(Value::Object(object)) => Ok(object),
        Ok(_) => Err(Error::bad_request("the body must be a JSON object")),
        Err(cause) => Err(Error::BadRequest(format!("the body is not JSON: {cause}"))),
    }
}

pub(super) fn from_object<T: DeserializeOwned>(object: Map<String, Value>) -> Result<T> {
    serde_path_to_error::deserialize(Value::Object(object))
        .map_err(|error| Error::BadRequest(name_the_field(error)))
}

fn name_the_field<E: std::fmt::Display>(error: serde_path_to_error::Error<E>) -> String {
    let (field, cause) = (error.path().to_string(), error.inner().to_string());
    let is_named = field == "." || cause.contains(&format!("`{field}`"));
    if is_named { cause } else { format!("`{field}`: {cause}") }
}

/// A date, as YYYY-MM-DD and in no other form.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(try_from = "String")]
#[schema(value_type = String, format = Date)]
pub(super) struct Day(pub jiff::civil::Date);

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let date = text.parse().ok().filter(|date: &jiff::civil::Date| date.to_string() == text);
        date.map(Self).ok_or("this is not a date in the form YYYY-MM-DD")
    }
}

/// Many libraries send `application/json, text/plain, */*`, so it is the first type of `Accept` that counts.
pub(super) fn prefers(headers: &HeaderMap, media_type: &str) -> bool {
    headers.get(header::ACCEPT).is_some_and(|accept| accept.as_bytes().starts_with(media_type.as_bytes()))
}

/// A page's size: `default` when none is asked for, and never more than `most`.
pub(super) fn page_size(asked: Option<u64>, default: u32, most: u32) -> Result<u32> {
    match asked {
        None => Ok(default),
        Some(0) => Err(Error::bad_request("`limit` must be at least 1")),
        Some(asked) => Ok(asked.min(most.into()) as u32),
    }
}

pub(super) fn cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    // Another program on this host may have set a cookie that is not ASCII.
    headers.get_all(header::COOKIE).iter().find_map(|line| {
        let mut cookies = Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())).flatten();
        cookies.find(|cookie| cookie.name() == name).map(|cookie| cookie.value().to_owned())
    })
}
