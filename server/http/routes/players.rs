//! `/players`: making a player, and their name, settings and statistics.

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::{IntoParams, ToSchema};

use crate::error::{Error, Result};
use crate::http::auth::Visit;
use crate::http::guesses::Guesser;
use crate::http::request::{Day, Json, Path, Query};
use crate::http::{Limits, Site, Uses};
use crate::live::{Accounts, Caller};
use crate::model::{Name, Player, Profile, Stats};
use crate::secret::{HostCode, InviteCode, Token};
use crate::time::Time;

const LARGEST_SETTINGS: usize = 4 * 1024;
const UNINVITED: Error = Error::Forbidden("uninvited");

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewPlayer {
    #[schema(value_type = Option<Name>)]
    name: Option<String>,
    /// What a closed server asks for: the code of its host's invite, of an invite to a board, or of a race that is
    /// not finished. An open server takes no notice of it.
    #[schema(value_type = Option<String>)]
    invite: Option<InviteCode>,
}

/// A player, with a new token that is not shown again.
#[derive(Serialize, ToSchema)]
pub(super) struct Welcome {
    pub player: Player,
    pub token: Token,
}

#[derive(Serialize, ToSchema)]
pub(super) struct SignedIn {
    pub player: Player,
}

impl Welcome {
    pub(super) fn with_cookie(self, site: &Site) -> Response {
        (StatusCode::CREATED, site.cookie(Some(&self.token)), Json(self)).into_response()
    }
}

/// Make a player
///
/// There is no password: keep the token. A browser gets it as a cookie too, and one that already has a valid cookie stays who it is.
/// On a server that is `invite_only`, it is `forbidden` without a good `invite`. To join that invite's game or race, accept it afterwards.
#[utoipa::path(post, path = "/players", tag = "Players", security(()), request_body = Option<NewPlayer>, responses(
    (status = 201, description = "The new player", body = Welcome),
    (status = 200, description = "The cookie's player", body = SignedIn),
))]
pub(super) async fn create_player(
    State(accounts): Uses<Accounts>,
    State(limits): Uses<Limits>,
    State(site): Uses<Site>,
    guesser: Guesser,
    visit: Visit,
    Json(new): Json<NewPlayer>,
) -> Result<Response> {
    let name = Name::of_field("name", new.name.unwrap_or_default())?;
    if let Some(player) = &visit.player_by_cookie {
        return Ok(Json(SignedIn { player: accounts.player(player).await? }).into_response());
    }
    let address = guesser.address;
    let pass = match (site.invite_only, &new.invite) {
        (false, _) => None,
        (true, None) => return Err(UNINVITED),
        (true, Some(code)) => match limits.invite(guesser, code, accounts.pass(code)).await {
            Err(Error::NotFound(_)) => return Err(Error::NOT_ADMITTED),
            pass => Some(pass?),
        },
    };
    limits.new_player(address)?;
    let (player, key) = accounts.create(name, visit.visitor, pass).await?;
    Ok(Welcome { player, token: key.token }.with_cookie(site))
}

/// See whether the host's invite is still good
///
/// That is one which `ninefold players invite` made. Its code begins with `host_`, and goes in a new player's `invite`.
#[utoipa::path(get, path = "/server/invites/{code}", tag = "Players", security(()),
    params(("code" = String, Path, description = "The last part of its link")),
    responses((status = 204, description = "It would let someone in")))]
pub(super) async fn get_server_invite(
    State(accounts): Uses<Accounts>,
    State(limits): Uses<Limits>,
    guesser: Guesser,
    Path(code): Path<InviteCode>,
) -> Result<StatusCode> {
    let hosts = HostCode::read(&code).ok_or(Error::NO_INVITE)?;
    limits.invite(guesser, &code, accounts.host_pass(&hosts)).await.map(|_| StatusCode::NO_CONTENT)
}

/// Read your name and settings
#[utoipa::path(get, path = "/players/me", tag = "Players", responses((status = 200, description = "You", body = Profile)))]
pub(super) async fn get_me(State(accounts): Uses<Accounts>, caller: Caller) -> Result<Json<Profile>> {
    accounts.profile(&caller.player).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PlayerChange {
    #[schema(value_type = Option<Name>)]
    name: Option<String>,
    /// Replaces the settings whole. At most 4 KiB.
    #[schema(value_type = Option<Object>)]
    settings: Option<Map<String, Value>>,
}

/// Change your name or settings
#[utoipa::path(patch, path = "/players/me", tag = "Players", request_body = Option<PlayerChange>,
    responses((status = 200, description = "You", body = Profile)))]
pub(super) async fn update_me(
    State(accounts): Uses<Accounts>,
    caller: Caller,
    Json(change): Json<PlayerChange>,
) -> Result<Json<Profile>> {
    let settings = change.settings.map(|settings| Value::Object(settings).to_string());
    if let Some(size) = settings.as_ref().map(String::len).filter(|&size| size > LARGEST_SETTINGS) {
        return Err(Error::BadRequest(format!("`settings` is {size} bytes, and the limit is 4 KiB")));
    }
    let name = change.name.map(|name| Name::of_field("name", name)).transpose()?;
    accounts.update(caller.player, name, settings).await.map(Json)
}

/// Delete yourself
///
/// Your devices and results go too, and so do the games that nobody else plays in. Your other games pass to their longest-standing player.
#[utoipa::path(delete, path = "/players/me", tag = "Players", responses((status = 204, description = "Deleted")))]
pub(super) async fn delete_me(State(accounts): Uses<Accounts>, caller: Caller) -> Result<StatusCode> {
    accounts.delete(caller.player).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct StatsQuery {
    /// Your own date, for the streak and the daily puzzles. Left out, it is today in UTC.
    #[param(inline)]
    today: Option<Day>,
}

/// Read your statistics
#[utoipa::path(get, path = "/players/me/stats", tag = "Players", params(StatsQuery),
    responses((status = 200, description = "A row for each difficulty, the streak, and today's puzzles", body = Stats)))]
pub(super) async fn get_stats(
    State(accounts): Uses<Accounts>,
    caller: Caller,
    Query(query): Query<StatsQuery>,
) -> Result<Json<Stats>> {
    let today = query.today.map_or_else(|| Time::now().date(), |day| day.0);
    accounts.stats(&caller.player, today).await.map(Json)
}
