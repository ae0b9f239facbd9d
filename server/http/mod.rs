//! The HTTP API and the web client's files: a file for each resource, over shared errors, auth and limits.

mod allowance;
mod apply;
mod archive;
mod auth;
mod client;
mod coach;
mod connections;
mod cors;
mod dailies;
mod devices;
mod envelope;
mod events;
mod export;
mod games;
mod guesses;
mod invites;
mod kinds;
mod limits;
mod log;
mod openapi;
mod pairings;
mod players;
mod practice;
mod problem;
mod puzzles;
mod race_view;
mod racers;
mod races;
mod request;
mod server;
mod site;
mod standings;
mod steps;
mod upload;

use axum::extract::{FromRef, State};
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Router, middleware};
use metrics_exporter_prometheus::PrometheusHandle;
use tower_http::catch_panic::CatchPanicLayer;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::allowance::Allowance;
pub use self::client::Client;
pub use self::connections::serve;
pub use self::cors::NamedOrigin;
pub use self::limits::{Limits, Rates};
pub use self::site::{Links, PublicUrl, Site};
use crate::error::Error;
use crate::live::{Accounts, Archives, Coach, Games, Live, Puzzles, Races, Streams};

/// All that the routes work with. There is one, for the life of the process.
pub struct App {
    pub live: &'static Live,
    pub site: Site,
    pub limits: Limits,
    pub allowance: Allowance,
    pub client: Client,
    pub metrics: Option<PrometheusHandle>,
}

/// A handler's argument for one part of the app, so that its signature says what it can reach.
type Part<T> = State<&'static T>;

macro_rules! parts {
    ($app:ident: $($part:ty = $place:expr,)*) => {$(
        impl FromRef<&'static App> for &'static $part {
            fn from_ref($app: &&'static App) -> Self {
                $place
            }
        }
    )*};
}

parts! { app:
    Accounts = app.live.accounts,
    Archives = &app.live.archives,
    Coach = app.live.coach,
    Games = app.live.games,
    Races = app.live.races,
    Puzzles = app.live.puzzles,
    Streams = &app.live.streams,
    Limits = &app.limits,
    Site = &app.site,
    Client = &app.client,
}

const ROOT: &str = "/api/v1";

fn api() -> OpenApiRouter<&'static App> {
    OpenApiRouter::new()
        .routes(routes!(players::create_player))
        .routes(routes!(players::get_invitation))
        .routes(routes!(players::get_me, players::update_me, players::delete_me))
        .routes(routes!(players::get_stats))
        .routes(routes!(archive::export_me))
        .routes(routes!(events::follow_me))
        .routes(routes!(devices::list_devices, devices::create_device))
        .routes(routes!(devices::delete_device))
        .routes(routes!(pairings::create_pairing))
        .routes(routes!(pairings::get_pairing))
        .routes(routes!(pairings::claim_pairing))
        .routes(routes!(pairings::sign_in))
        .routes(routes!(pairings::sign_out))
        .routes(routes!(games::create_game, games::list_games))
        .routes(routes!(games::get_game, games::delete_game))
        .routes(routes!(games::leave_game))
        .routes(routes!(export::export_game))
        .routes(routes!(apply::apply))
        .routes(routes!(apply::apply_batch))
        .routes(routes!(log::get_log))
        .routes(routes!(log::get_step))
        .routes(routes!(log::get_hint))
        .routes(routes!(steps::list_game_steps))
        .routes(routes!(log::get_history))
        .routes(routes!(events::follow_game))
        .routes(routes!(invites::create_invite, invites::list_invites, invites::revoke_invites))
        .routes(routes!(invites::remove_member))
        .routes(routes!(invites::get_invite))
        .routes(routes!(invites::accept_invite))
        .routes(routes!(races::create_race, races::list_races))
        .routes(routes!(races::get_race, races::quit_race))
        .routes(routes!(races::leave_race))
        .routes(routes!(races::start_race))
        .routes(routes!(races::finish_race))
        .routes(routes!(races::rematch))
        .routes(routes!(racers::rename_racer, racers::remove_racer))
        .routes(routes!(events::follow_race))
        .routes(routes!(dailies::get_calendar))
        .routes(routes!(dailies::get_record, dailies::choose))
        .routes(routes!(dailies::get_times))
        .routes(routes!(coach::list_lessons))
        .routes(routes!(practice::create_exercise))
        .routes(routes!(practice::get_exercise))
        .routes(routes!(practice::answer_exercise))
        .routes(routes!(practice::reveal_exercise))
        .routes(routes!(coach::get_progress))
        .routes(routes!(coach::get_report))
        .routes(routes!(puzzles::parse_puzzles))
        .routes(routes!(puzzles::solve_puzzle))
        .routes(routes!(puzzles::rate_puzzle))
        .routes(routes!(puzzles::explain_puzzle))
        .routes(routes!(steps::list_steps))
        .routes(routes!(puzzles::backtrack_puzzle))
        .routes(routes!(export::convert_puzzle))
        .routes(routes!(puzzles::generate_puzzle))
        .routes(routes!(kinds::list_kinds))
        .routes(routes!(server::get_server))
        .routes(routes!(server::draw_qr))
        .routes(routes!(openapi::get_openapi))
}

fn router(app: &'static App) -> Router {
    Router::new()
        .nest(ROOT, api().into())
        .route("/healthz", get(server::health))
        .route("/metrics", get(server::metrics))
        .fallback(client::serve)
        .method_not_allowed_fallback(async || Error::MethodNotAllowed)
        .layer(CatchPanicLayer::custom(|_| Error::Internal.into_response()))
        .layer(middleware::from_fn_with_state(app, envelope::wrap))
        .layer(middleware::from_fn_with_state(app, cors::admit))
        .with_state(app)
}
