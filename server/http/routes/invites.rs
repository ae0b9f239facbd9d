//! Sharing a board: invites, accepting them, and removing people.

use axum::extract::State;
use axum::http::StatusCode;
use ninefold_core::{Difficulty, Rating, Size, Variant};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::games::GamePath;
use super::race_view::RaceView;
use crate::error::{Error, Result};
use crate::http::guesses::Guesser;
use crate::http::request::{Json, NoFields, Path};
use crate::http::site::Links;
use crate::http::{Limits, Uses};
use crate::live::{Caller, GameView, Games, Races};
use crate::model::race::RaceStatus;
use crate::model::{InviteTarget, Kind, Role, Scope};
use crate::secret::{Id, InviteCode};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewInvite {
    #[schema(inline)]
    role: GuestRole,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum GuestRole {
    Player,
    Spectator,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Invite {
    url: String,
    code: Id,
    role: Role,
}

/// Invite people to a game
///
/// For the owner. The code works for any number of people, until it is revoked.
#[utoipa::path(post, path = "/games/{id}/invites", tag = "Shared boards", params(GamePath),
    request_body(content = NewInvite, example = json!({"role": "player"})), responses((status = 201, description = "The invite", body = Invite)))]
pub(super) async fn create_invite(
    State(games): Uses<Games>,
    caller: Caller,
    links: Links,
    Path(game): Path<GamePath>,
    Json(new): Json<NewInvite>,
) -> Result<(StatusCode, Json<Invite>)> {
    let role = match new.role {
        GuestRole::Player => Role::Player,
        GuestRole::Spectator => Role::Spectator,
    };
    let code = games.invite(game.id, caller.player, role).await?;
    Ok((StatusCode::CREATED, Json(Invite { url: links.join(&code), code, role })))
}

#[derive(Serialize, ToSchema)]
pub(super) struct Invites {
    invites: Vec<Invite>,
}

/// List a game's invites
///
/// For the owner, and not by a read-only key.
#[utoipa::path(get, path = "/games/{id}/invites", tag = "Shared boards", params(GamePath),
    responses((status = 200, description = "Oldest first", body = Invites)))]
pub(super) async fn list_invites(
    State(games): Uses<Games>,
    caller: Caller,
    links: Links,
    Path(game): Path<GamePath>,
) -> Result<Json<Invites>> {
    caller.require_full_key()?;
    let invites = games.invites(&game.id, &caller.player).await?;
    Ok(Json(Invites {
        invites: invites
            .into_iter()
            .map(|(code, role)| Invite { url: links.join(&code), code, role })
            .collect(),
    }))
}

/// Revoke all of a game's invites
///
/// For the owner. Those who have joined stay.
#[utoipa::path(delete, path = "/games/{id}/invites", tag = "Shared boards", params(GamePath), responses((status = 204, description = "Revoked")))]
pub(super) async fn revoke_invites(
    State(games): Uses<Games>,
    caller: Caller,
    Path(game): Path<GamePath>,
) -> Result<StatusCode> {
    games.revoke_invites(game.id, caller.player).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Remove someone from a game
///
/// For the owner. Their streams end. To keep them out, revoke the invites too.
#[utoipa::path(delete, path = "/games/{id}/players/{player}", tag = "Shared boards",
    params(GamePath, ("player" = String, Path, description = "The member's id")), responses((status = 204, description = "Removed")))]
pub(super) async fn remove_member(
    State(games): Uses<Games>,
    caller: Caller,
    Path((game, player)): Path<(Id, Id)>,
) -> Result<StatusCode> {
    games.remove_member(&game, &caller.player, &player).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct InvitePath {
    /// The invite's code, or a race's short code, in which letter case, spaces and dashes do not matter.
    #[param(value_type = String)]
    code: InviteCode,
}

#[derive(Serialize, ToSchema)]
pub(super) struct InvitePreview {
    /// `game` or `race`.
    kind: &'static str,
    /// `player`, `spectator` or `racer`.
    role: &'static str,
    /// For a race. One that is finished takes nobody new.
    #[schema(required)]
    status: Option<RaceStatus>,
    /// The name of the game's owner or the race's host.
    host: String,
    variant: Variant,
    size: Size,
    #[schema(required)]
    difficulty: Option<Difficulty>,
    /// The race's host may replay each racer's game after the end.
    host_can_replay: bool,
    /// The server's host has withdrawn it: a closed server makes no new player for it. Players can still accept it.
    withdrawn: bool,
}

/// See what an invite is for
///
/// With the token of someone whom the race's host has removed, it is `forbidden`, as accepting it would be.
#[utoipa::path(get, path = "/invites/{code}", tag = "Shared boards", security(()), params(InvitePath),
    responses((status = 200, description = "What accepting it would do", body = InvitePreview)))]
pub(super) async fn get_invite(
    State(games): Uses<Games>,
    State(limits): Uses<Limits>,
    State(races): Uses<Races>,
    guesser: Guesser,
    Path(path): Path<InvitePath>,
) -> Result<Json<InvitePreview>> {
    let player = guesser.player.clone();
    let invite = limits.invite(guesser, &path.code, games.find_invite(&path.code)).await?;
    if let (InviteTarget::Race(race, _), Some(player)) = (&invite.target, &player)
        && races.has_removed(race, player).await?
    {
        return Err(Error::REMOVED);
    }
    let (kind, role, status) = match invite.target {
        InviteTarget::Game(_, role) => ("game", role.as_str(), None),
        InviteTarget::Race(_, status) => ("race", "racer", Some(status)),
    };
    let Kind { variant, size } = invite.kind;
    Ok(Json(InvitePreview {
        kind,
        role,
        status,
        host: invite.host,
        variant,
        size,
        difficulty: invite.rating.map(Rating::difficulty),
        host_can_replay: invite.host_can_replay,
        withdrawn: !invite.admits,
    }))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Accepted {
    Game(Box<GameView>),
    Race(Box<RaceView>),
}

/// Accept an invite
///
/// To a game or to a race. Accepting twice is harmless, and a spectator who accepts a player's invite becomes a player.
/// One to another kind than classic 9×9 needs `?rules=any`, and is otherwise refused as `other_rules`.
#[utoipa::path(post, path = "/invites/{code}/accept", tag = "Shared boards", params(InvitePath, Scope),
    responses((status = 200, description = "What you have joined", body = Accepted)))]
#[expect(clippy::too_many_arguments, reason = "each is an extractor")]
pub(super) async fn accept_invite(
    State(games): Uses<Games>,
    State(races): Uses<Races>,
    State(limits): Uses<Limits>,
    caller: Caller,
    guesser: Guesser,
    links: Links,
    scope: Scope,
    Path(path): Path<InvitePath>,
    _: Json<NoFields>,
) -> Result<Json<Accepted>> {
    let invite = limits.invite(guesser, &path.code, games.find_invite(&path.code)).await?;
    scope.admit(invite.kind)?;
    let player = caller.player.clone();
    Ok(Json(match invite.target {
        InviteTarget::Game(id, role) => Accepted::Game(games.join(id, player, role).await?.into()),
        InviteTarget::Race(id, _) => {
            Accepted::Race(RaceView::new(&races.join(id, &player).await?, &caller, &links).into())
        }
    }))
}
