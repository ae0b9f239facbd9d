//! Other sites' pages that the host has named. They call the API as scripts do: by a bearer token, and never by the cookie.

use std::time::Duration;

use axum::extract::Request;
use axum::http::header;
use axum::response::Response;
use futures_util::FutureExt;
use futures_util::future::Either;
use tower::{Layer, ServiceExt, service_fn};
use tower_http::cors::{AllowHeaders, AllowMethods, AllowOrigin, Any, CorsLayer};

use super::site::{Origin, ROOT, Site};

/// How long a browser may go by one preflight.
const PREFLIGHT_LIFETIME: Duration = Duration::from_secs(10 * 60);

/// Lets a named page read the API's replies. Any other request passes untouched.
pub(super) fn admit<N, F>(
    site: &Site,
    request: Request,
    next: N,
) -> impl Future<Output = Response> + use<N, F>
where
    N: FnOnce(Request) -> F + Clone + Send + 'static,
    F: Future<Output = Response> + Send + 'static,
{
    let is_named = matches!(site.origin(request.headers()), Origin::Named(_));
    if is_named && request.uri().path().starts_with(ROOT) {
        Either::Left(from_named_page(request, next).boxed())
    } else {
        Either::Right(next(request))
    }
}

async fn from_named_page<F: Future<Output = Response>>(
    mut request: Request,
    next: impl FnOnce(Request) -> F + Clone,
) -> Response {
    let cors = CorsLayer::new()
        .allow_origin(AllowOrigin::mirror_request())
        .allow_methods(AllowMethods::mirror_request())
        .allow_headers(AllowHeaders::mirror_request())
        .allow_private_network(true)
        .expose_headers(Any)
        .max_age(PREFLIGHT_LIFETIME);
    // Allowing no credentials only hides the reply. A page on another port of this host is of the same site, so a browser
    // would still send it the cookie, and store one.
    request.headers_mut().remove(header::COOKIE);
    let next = service_fn(move |request| next.clone()(request).never_error());
    let Ok(mut response) = cors.layer(next).oneshot(request).await;
    response.headers_mut().remove(header::SET_COOKIE);
    response
}
