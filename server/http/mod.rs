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
mod framing;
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
use axum::routing::get;
use axum::{Router, middleware};
use metrics_exporter_prometheus::PrometheusHandle;
use utoipa_axum::router::{OpenApiRouter, UtoipaMethodRouter};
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

/// Every route below [`ROOT`], with its OpenAPI text.
fn routes() -> Vec<UtoipaMethodRouter<&'static App>> {
    vec![
        routes!(players::create_player),
        routes!(players::get_invitation),
        routes!(players::get_me, players::update_me, players::delete_me),
        routes!(players::get_stats),
        routes!(archive::export_me),
        routes!(events::follow_me),
        routes!(devices::list_devices, devices::create_device),
        routes!(devices::delete_device),
        routes!(pairings::create_pairing),
        routes!(pairings::get_pairing),
        routes!(pairings::claim_pairing),
        routes!(pairings::sign_in),
        routes!(pairings::sign_out),
        routes!(games::create_game, games::list_games),
        routes!(games::get_game, games::delete_game),
        routes!(games::leave_game),
        routes!(export::export_game),
        routes!(apply::apply),
        routes!(apply::apply_batch),
        routes!(log::get_log),
        routes!(log::get_step),
        routes!(log::get_hint),
        routes!(steps::list_game_steps),
        routes!(log::get_history),
        routes!(events::follow_game),
        routes!(invites::create_invite, invites::list_invites, invites::revoke_invites),
        routes!(invites::remove_member),
        routes!(invites::get_invite),
        routes!(invites::accept_invite),
        routes!(races::create_race, races::list_races),
        routes!(races::get_race, races::quit_race),
        routes!(races::leave_race),
        routes!(races::start_race),
        routes!(races::finish_race),
        routes!(races::rematch),
        routes!(racers::rename_racer, racers::remove_racer),
        routes!(events::follow_race),
        routes!(dailies::get_calendar),
        routes!(dailies::get_record, dailies::choose),
        routes!(dailies::get_times),
        routes!(coach::list_lessons),
        routes!(practice::create_exercise),
        routes!(practice::get_exercise),
        routes!(practice::answer_exercise),
        routes!(practice::reveal_exercise),
        routes!(coach::get_progress),
        routes!(coach::get_report),
        routes!(puzzles::parse_puzzles),
        routes!(puzzles::solve_puzzle),
        routes!(puzzles::rate_puzzle),
        routes!(puzzles::explain_puzzle),
        routes!(steps::list_steps),
        routes!(puzzles::backtrack_puzzle),
        routes!(export::convert_puzzle),
        routes!(puzzles::generate_puzzle),
        routes!(kinds::list_kinds),
        routes!(server::get_server),
        routes!(server::draw_qr),
        routes!(openapi::get_openapi),
    ]
}

fn api() -> OpenApiRouter<&'static App> {
    routes().into_iter().fold(OpenApiRouter::new(), OpenApiRouter::routes)
}

/// It has one layer and no nesting, since each of those is cloned and boxed for every request.
fn router(app: &'static App) -> Router {
    let mut router = Router::new();
    for (_, paths, methods) in routes() {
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
