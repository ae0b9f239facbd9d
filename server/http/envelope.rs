//! What surrounds every request: security headers, the cookie's renewal, an error's language, the bound on unread replies, the log line and the metrics.

use std::panic::AssertUnwindSafe;
use std::time::Instant;

use axum::extract::{MatchedPath, Request};
use axum::http::{HeaderName, HeaderValue, Method, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use futures_util::FutureExt;
use ninefold_core::Language;

use super::problem::{self, Failure};
use super::request::{TakesQuery, language_of};
use super::site::Address;
use super::{App, auth, openapi};
use crate::error::Error;
use crate::model::Credential;

const PAGE_POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; \
    form-action 'self'; frame-ancestors 'none'";
const DATA_POLICY: &str = "default-src 'none'; frame-ancestors 'none'";
const BUILD: HeaderName = HeaderName::from_static("ninefold-build");

pub(super) async fn wrap(app: &'static App, mut request: Request, next: Next) -> Response {
    let (started, method) = (Instant::now(), request.method().clone());
    // Codes travel in paths, so only the route's template is ever logged.
    let matched = request.extensions().get::<MatchedPath>().cloned();
    let route = matched.as_ref().map_or("other", MatchedPath::as_str);
    // Every page asks this once. A late reply sets the old token over a newer sign-in, so no busier route renews it.
    let renews = method == Method::GET && route == "/api/v1/players/me";
    let renewal = match renews.then(|| auth::credential(request.headers())).flatten() {
        Some(Credential::Cookie(token)) => Some(token),
        _ => None,
    };
    let only_reads = matched.is_some() && method == Method::GET || route.starts_with("/api/v1/puzzles/");
    let reader =
        only_reads.then(|| Address::of(&app.site, request.extensions(), request.headers())).flatten();

    let language = language_of(request.uri()).unwrap_or_default();
    if request.uri().query().is_some() && openapi::takes_query(&method, route) {
        request.extensions_mut().insert(TakesQuery);
    }

    let mut response = AssertUnwindSafe(next.run(request))
        .catch_unwind()
        .await
        .unwrap_or_else(|_| Error::Internal.into_response());
    if let Some(address) = reader {
        response = Box::pin(app.allowance.count(address, response)).await.into_response();
    }
    if language != Language::ENGLISH {
        problem::reword(&mut response, language);
    }
    let status = response.status();
    let headers = response.headers_mut();
    headers.reserve(8);
    let mut set = |name, value| drop(headers.insert(name, HeaderValue::from_static(value)));
    set(header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    if matched.is_some() || !status.is_success() {
        set(header::CONTENT_SECURITY_POLICY, DATA_POLICY);
        set(header::CACHE_CONTROL, "no-store");
    } else {
        set(header::CONTENT_SECURITY_POLICY, PAGE_POLICY);
        set(header::REFERRER_POLICY, "same-origin");
        set(header::X_FRAME_OPTIONS, "DENY");
        set(HeaderName::from_static("cross-origin-opener-policy"), "same-origin");
    }
    if app.site.is_https() {
        set(header::STRICT_TRANSPORT_SECURITY, "max-age=31536000");
    }
    headers.insert(BUILD, app.client.build_header());
    if let Some(token) = renewal.filter(|_| status.is_success()) {
        headers.extend(app.site.cookie(Some(&token)));
    }

    let (status, elapsed) = (status.as_u16(), started.elapsed());
    let ms = elapsed.as_micros() as f64 / 1000.0;
    match response.extensions().get::<Failure>() {
        Some(Failure(cause)) => tracing::error!(%method, route, status, ms, cause, "request failed"),
        None => tracing::debug!(%method, route, status, ms, "request"),
    }
    if app.metrics.is_some() {
        // A client can make up methods, and each label's value costs memory for good.
        let known = [Method::GET, Method::POST, Method::PATCH, Method::DELETE].contains(&method);
        let (method, route) = (if known { method.to_string() } else { "other".to_owned() }, route.to_owned());
        metrics::histogram!("ninefold_request_seconds", "route" => route.clone()).record(elapsed);
        metrics::counter!("ninefold_requests_total", "method" => method, "route" => route, "status" => status.to_string()).increment(1);
    }
    response
}
