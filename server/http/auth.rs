//! Who is calling: a script by its bearer token, or a browser by its cookie and its origin.

use axum::extract::{FromRequestParts, MatchedPath};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};

use super::App;
use super::guesses::Guesser;
use super::labels;
use super::request::{cookie, language_of, refuse_query};
use super::site::{Address, COOKIE, Origin};
use crate::error::{Error, Result};
use crate::live::Caller;
use crate::model::{Credential, DeviceKind, Visitor};
use crate::secret::Id;

const NO_TOKEN: Error = Error::Unauthorized("no-token");
const NOT_OUR_PAGE: Error = Error::Forbidden("not-our-page");

/// The routes that take a token and a body, and only compute. A read-only key is refused every other but a GET.
const ONLY_COMPUTE: [&str; 1] = ["/api/v1/qr"];

/// A bearer header wins, even a bad one. Any other scheme is a proxy's affair.
pub(super) fn credential(headers: &HeaderMap) -> Option<Credential> {
    if let Some(authorization) = headers.get(header::AUTHORIZATION) {
        let authorization = String::from_utf8_lossy(authorization.as_bytes());
        let (scheme, token) = authorization.split_once(' ').unwrap_or((&authorization, ""));
        if scheme.eq_ignore_ascii_case("bearer") {
            return Some(Credential::Bearer(token.into()));
        }
    }
    cookie(headers, COOKIE).map(|token| Credential::Cookie(token.as_str().into()))
}

impl FromRequestParts<&'static App> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &&'static App) -> Result<Self> {
        let credential = credential(&parts.headers).ok_or(NO_TOKEN)?;
        let mut caller = app.live.accounts.caller(credential.token().digest()).await?;
        if matches!(credential, Credential::Cookie(_))
            && !parts.method.is_safe()
            && app.site.origin(&parts.headers) != Origin::Own
        {
            return Err(NOT_OUR_PAGE);
        }
        app.limits.player(&caller.player, 1)?;
        let only_computes = |route: &MatchedPath| ONLY_COMPUTE.contains(&route.as_str());
        if !parts.method.is_safe() && !parts.extensions.get().is_some_and(only_computes) {
            caller.require_full_key()?;
        }
        refuse_query(&parts.uri, &parts.extensions)?;
        caller.language = language_of(&parts.uri)?;
        Ok(caller)
    }
}

/// On a route for strangers too, a token that has ended is as good as none.
async fn known(app: &App, credential: Option<&Credential>) -> Result<Option<Caller>> {
    let Some(credential) = credential else { return Ok(None) };
    match app.live.accounts.caller(credential.token().digest()).await {
        Err(Error::Unauthorized(_)) => Ok(None),
        caller => caller.map(Some),
    }
}

/// The caller of a route that sets the cookie, who may or may not be a player already.
pub(super) struct Visit {
    pub visitor: Visitor,
    pub player_by_cookie: Option<Id>,
}

impl Visit {
    /// Merging away the player that they are now is a write that relies on the cookie.
    pub(super) fn allowed(self, merge: Option<bool>) -> Result<Visitor> {
        if merge == Some(true) && self.player_by_cookie.is_some() && self.visitor.kind != DeviceKind::Browser
        {
            return Err(NOT_OUR_PAGE);
        }
        Ok(self.visitor)
    }
}

impl FromRequestParts<&'static App> for Visit {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &&'static App) -> Result<Self> {
        let agent = parts.headers.get(header::USER_AGENT).and_then(|agent| agent.to_str().ok());
        // Our pages keep no token. Anyone else who is shown one may.
        let (kind, label) = match app.site.origin(&parts.headers) {
            Origin::Own => (DeviceKind::Browser, labels::of_agent(agent.unwrap_or_default())),
            Origin::Unstated => (DeviceKind::Key, labels::of_agent(agent.unwrap_or_default())),
            Origin::Named(origin) => (DeviceKind::Key, labels::of_page(origin)),
            Origin::Foreign => {
                return Err(Error::Forbidden("other-site"));
            }
        };
        let credential = credential(&parts.headers);
        let caller = known(app, credential.as_ref()).await?;
        caller.iter().try_for_each(Caller::require_full_key)?;
        let by_cookie = matches!(credential, Some(Credential::Cookie(_)));
        let player_by_cookie = caller.filter(|_| by_cookie).map(|caller| caller.player);
        Ok(Self { visitor: Visitor { credential, label, kind }, player_by_cookie })
    }
}

impl FromRequestParts<&'static App> for Guesser {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &&'static App) -> Result<Self> {
        let player = known(app, credential(&parts.headers).as_ref()).await?.map(|caller| caller.player);
        Ok(Self { address: Address::from_request_parts(parts, app).await?, player })
    }
}
