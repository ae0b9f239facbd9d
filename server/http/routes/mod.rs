//! The API: a file for each resource, with its handlers and their OpenAPI text.

mod apply;
mod archive;
mod coach;
mod dailies;
mod devices;
mod events;
mod exercises;
mod export;
mod framing;
mod games;
mod invites;
mod kinds;
mod log;
mod pairings;
mod players;
mod puzzles;
mod race_view;
mod racers;
mod races;
pub(super) mod server;
mod standings;
mod steps;

use utoipa_axum::router::UtoipaMethodRouter;
use utoipa_axum::routes;

use super::app::App;

pub(super) fn all() -> Vec<UtoipaMethodRouter<&'static App>> {
    vec![
        routes!(players::create_player),
        routes!(players::get_server_invite),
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
        routes!(dailies::list_dailies),
        routes!(dailies::get_my_dailies, dailies::update_my_dailies),
        routes!(dailies::get_daily_times),
        routes!(coach::list_lessons),
        routes!(exercises::create_exercise),
        routes!(exercises::get_exercise),
        routes!(exercises::answer_exercise),
        routes!(exercises::reveal_exercise),
        routes!(coach::get_my_coach),
        routes!(coach::get_game_coach),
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
    ]
}
