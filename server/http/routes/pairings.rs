//! Becoming the same player on another device: by a pairing code, or by a token.

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::players::{SignedIn, Welcome};
use crate::error::Result;
use crate::http::auth::Visit;
use crate::http::request::{Json, NoFields, Path};
use crate::http::site::{Address, Links};
use crate::http::{Limits, Site, Uses};
use crate::live::{Accounts, Caller};
use crate::secret::{PairingCode, Token};
use crate::time::Time;

#[derive(Serialize, ToSchema)]
pub(super) struct Pairing {
    code: PairingCode,
    url: String,
    expires_at: Time,
}

/// Make a pairing code
///
/// Whoever claims it within ten minutes becomes you, so it is for your own devices only. It works once, and ends with the device that made it.
#[utoipa::path(post, path = "/pairings", tag = "Devices", responses((status = 201, description = "The code", body = Pairing)))]
pub(super) async fn create_pairing(
    State(accounts): Uses<Accounts>,
    caller: Caller,
    links: Links,
    _: Json<NoFields>,
) -> Result<(StatusCode, Json<Pairing>)> {
    let (code, expires_at) = accounts.make_pairing(caller).await?;
    Ok((StatusCode::CREATED, Json(Pairing { url: links.pair(&code), code, expires_at })))
}

#[derive(Serialize, ToSchema)]
pub(super) struct PairingState {
    claimed: bool,
}

/// See whether a pairing code of yours has been claimed
#[utoipa::path(get, path = "/pairings/{code}", tag = "Devices", params(("code" = String, Path, description = "One that has not expired")),
    responses((status = 200, description = "Its state", body = PairingState)))]
pub(super) async fn get_pairing(
    State(accounts): Uses<Accounts>,
    caller: Caller,
    Path(code): Path<PairingCode>,
) -> Result<Json<PairingState>> {
    // Or it could try codes here, where wrong ones are not counted.
    caller.require_full_key()?;
    Ok(Json(PairingState { claimed: accounts.is_claimed(&caller.player, &code).await? }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Claim {
    /// If you are already another player with games: true brings your games and devices along for good, and false leaves them behind.
    merge: Option<bool>,
}

/// Claim a pairing code
///
/// A caller who already has games must say `merge`, or else gets `would_merge`. A claim that is refused leaves the code good.
/// A device that merges keeps its token.
#[utoipa::path(post, path = "/pairings/{code}/claim", tag = "Devices", security((), ("token" = [])),
    params(("code" = String, Path, description = "Letter case, spaces and dashes do not matter")), request_body = Option<Claim>,
    responses((status = 201, description = "The code's player, and a token of this device's own", body = Welcome)))]
pub(super) async fn claim_pairing(
    State(accounts): Uses<Accounts>,
    State(limits): Uses<Limits>,
    State(site): Uses<Site>,
    address: Address,
    visit: Visit,
    Path(code): Path<PairingCode>,
    Json(Claim { merge }): Json<Claim>,
) -> Result<Response> {
    let (player, token) = limits.guess(address, accounts.claim(code, visit.allowed(merge)?, merge)).await?;
    Ok(Welcome { player, token }.with_cookie(site))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct SignIn {
    token: Token,
    /// As when claiming a pairing code.
    merge: Option<bool>,
}

/// Sign a browser in with a token
///
/// From one of this server's pages, the browser becomes a device of its own, so it and the token can be removed apart. With no
/// `Origin`, the cookie is set to the token itself. A read-only key is refused.
#[utoipa::path(post, path = "/sign-in", tag = "Devices", security((), ("token" = [])), request_body = SignIn,
    responses((status = 200, description = "The token's player. The cookie is set", body = SignedIn)))]
pub(super) async fn sign_in(
    State(accounts): Uses<Accounts>,
    State(limits): Uses<Limits>,
    State(site): Uses<Site>,
    address: Address,
    visit: Visit,
    Json(SignIn { token, merge }): Json<SignIn>,
) -> Result<(HeaderMap, Json<SignedIn>)> {
    let (player, own) = limits.guess(address, accounts.sign_in(token, visit.allowed(merge)?, merge)).await?;
    Ok((site.cookie(Some(&own)), Json(SignedIn { player })))
}

/// Sign a browser out
///
/// The cookie is cleared. A device of the kind `browser` is removed with it, and a `key` stays valid.
#[utoipa::path(post, path = "/sign-out", tag = "Devices", security(()), responses((status = 204, description = "Cleared")))]
pub(super) async fn sign_out(
    State(accounts): Uses<Accounts>,
    State(site): Uses<Site>,
    visit: Visit,
    _: Json<NoFields>,
) -> Result<(StatusCode, HeaderMap)> {
    accounts.sign_out(visit.visitor).await?;
    Ok((StatusCode::NO_CONTENT, site.cookie(None)))
}
