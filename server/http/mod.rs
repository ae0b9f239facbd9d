//! HTTP, from the socket inwards: `connections`, then `cors` and `envelope` around every request, then the API's `routes` or
//! the `client`'s files. The other files are what routes share: reading a request, who is calling, limits and errors.

mod allowance;
mod app;
mod auth;
mod client;
mod connections;
mod cors;
mod envelope;
mod guesses;
mod labels;
mod limits;
mod openapi;
mod problem;
mod request;
mod routes;
mod site;
mod upload;

use std::time::Duration;

use axum::routing::get;
use axum::{Router, middleware};
use tokio::net::TcpListener;

pub use self::allowance::Allowance;
pub use self::app::App;
pub use self::client::Client;
pub use self::limits::{Limits, Rates};
use self::request::Uses;
use self::routes::server;
use self::site::ROOT;
pub use self::site::{Links, NamedOrigin, PublicUrl, Site};
use crate::error::Error;

/// Serves until the server is told to stop.
pub async fn serve(listener: TcpListener, app: &'static App) {
    tokio::spawn(app.live.stopping.run_until_cancelled(async {
        loop {
            tokio::time::sleep(Duration::from_secs(5)).await;
            app.limits.sweep();
            app.metrics.iter().for_each(|metrics| metrics.run_upkeep());
        }
    }));
    connections::accept(listener, router(app), &app.live.stopping).await;
}

/// It has one layer and no nesting, since each of those is cloned and boxed for every request.
fn router(app: &'static App) -> Router {
    let mut router = Router::new();
    for (_, paths, methods) in openapi::routes() {
        for path in paths.paths.keys() {
            router = router.route(&format!("{ROOT}{path}"), methods.clone());
        }
    }
    router
        .route("/healthz", get(server::health))
        .route("/metrics", get(server::metrics))
        .fallback(client::serve)
        .method_not_allowed_fallback(async || Error::MethodNotAllowed)
        .layer(middleware::from_fn(move |request, next| {
            cors::admit(&app.site, request, move |request| envelope::wrap(app, request, next))
        }))
        .with_state(app)
}
