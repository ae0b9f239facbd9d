//! What a handler can ask for.

use axum::extract::FromRef;
use metrics_exporter_prometheus::PrometheusHandle;

use super::{Allowance, Client, Limits, Site};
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
