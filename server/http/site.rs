//! Where the server is, as its users see it: its origin, its links, its cookie, and who is calling from where.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use axum::extract::{FromRef, FromRequestParts};
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{Extensions, HeaderMap, HeaderName, HeaderValue, header};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use ipnet::IpNet;
use url::Url;

use crate::error::{Error, Result};
use crate::secret::{Id, PairingCode, Token};

pub(super) const ROOT: &str = "/api/v1";
pub(super) const COOKIE: &str = "ninefold";

pub struct Site {
    pub public_url: Option<PublicUrl>,
    pub named_origins: Vec<NamedOrigin>,
    pub trusted_proxies: Vec<IpNet>,
    pub listens_on_loopback: bool,
    pub invite_only: bool,
}

/// An origin, such as `https://sudoku.example`.
#[derive(Clone)]
pub struct PublicUrl(pub String);

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        match url.ok_or("it must start with http:// or https://")? {
            url if url.path() == "/" && url.query().is_none() => Ok(Self(url.origin().ascii_serialization())),
            _ => Err("it must have no path: Ninefold needs a host name of its own"),
        }
    }
}

/// An origin as a browser writes it, such as `https://mine.example`.
#[derive(Clone)]
pub struct NamedOrigin(String);

impl FromStr for NamedOrigin {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.contains('*') {
            return Err("there are no wildcards: name each origin, such as https://mine.example".into());
        }
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.ok_or("give http:// or https:// and a host, such as https://mine.example")?;
        let origin = url.origin().ascii_serialization();
        if url.as_str() != format!("{origin}/") {
            return Err(format!(
                "an origin is only a scheme, a host and a port: {origin} allows every page there"
            ));
        }
        Ok(Self(origin))
    }
}

/// Which page a request says that it comes from.
#[derive(PartialEq)]
pub(super) enum Origin<'s> {
    Own,
    /// One of `--allow-origin`.
    Named(&'s str),
    Foreign,
    Unstated,
}

impl Site {
    pub(super) fn is_https(&self) -> bool {
        self.public_url.as_ref().is_some_and(|url| url.0.starts_with("https:"))
    }

    pub(super) fn origin(&self, headers: &HeaderMap) -> Origin<'_> {
        let Some(origin) = headers.get(header::ORIGIN) else { return Origin::Unstated };
        let origin = origin.to_str().unwrap_or_default();
        let is_own = match &self.public_url {
            Some(url) => origin.eq_ignore_ascii_case(&url.0),
            // Either scheme, since a proxy in front may have added TLS.
            None => origin.split_once("://").zip(host(headers)).is_some_and(|((_, from), host)| host == from),
        };
        match self.named_origins.iter().find(|named| named.0 == origin) {
            _ if is_own => Origin::Own,
            Some(named) => Origin::Named(&named.0),
            None => Origin::Foreign,
        }
    }

    /// The header that sets the cookie to a token, or clears it.
    pub(super) fn cookie(&self, token: Option<&Token>) -> HeaderMap {
        let cookie = Cookie::build((COOKIE, token.map_or("", Token::reveal)))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.is_https())
            .max_age(if token.is_some() { Duration::days(365) } else { Duration::ZERO });
        HeaderValue::try_from(cookie.to_string())
            .into_iter()
            .map(|value| (header::SET_COOKIE, value))
            .collect()
    }

    /// The rightmost address that is not a trusted proxy's. Whatever stands left of it is the client's own claim.
    fn address(&self, peer: IpAddr, headers: &HeaderMap) -> Address {
        let lines = headers.get_all(HeaderName::from_static("x-forwarded-for")).iter();
        let mut hops =
            lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b',')).rev().map_while(|hop| {
                let hop = str::from_utf8(hop).ok()?.trim();
                hop.parse().ok().or_else(|| hop.parse::<SocketAddr>().ok().map(|with_port| with_port.ip()))
            });
        let mut address = peer.to_canonical();
        while self.trusted_proxies.iter().any(|network| network.contains(&address))
            && let Some(hop) = hops.next()
        {
            address = IpAddr::to_canonical(&hop);
        }
        Address(match address {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

fn host(headers: &HeaderMap) -> Option<Authority> {
    let host = Authority::try_from(headers.get(header::HOST)?.as_bytes()).ok();
    host.filter(|host| !host.as_str().contains('@'))
}

/// The other end of a request's connection.
#[derive(Clone, Copy)]
pub(super) struct Peer(pub SocketAddr);

/// Where a request comes from, for rate limits. An IPv6 address counts by its /64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Address(IpAddr);

impl Address {
    pub(super) fn of(site: &Site, extensions: &Extensions, headers: &HeaderMap) -> Option<Self> {
        extensions.get().map(|Peer(peer)| site.address(peer.ip(), headers))
    }
}

impl<S: Sync> FromRequestParts<S> for Address
where
    &'static Site: FromRef<S>,
{
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &S) -> Result<Self> {
        Self::of(FromRef::from_ref(app), &parts.extensions, &parts.headers).ok_or(Error::Internal)
    }
}

/// Makes links to the pages at an origin.
pub struct Links(pub String);

impl Links {
    pub fn join(&self, code: &Id) -> String {
        format!("{}/join/{code}", self.0)
    }

    pub fn pair(&self, code: &PairingCode) -> String {
        format!("{}/pair/{}", self.0, code.reveal())
    }
}

impl<S: Sync> FromRequestParts<S> for Links
where
    &'static Site: FromRef<S>,
{
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &S) -> Result<Self> {
        let from_host = || host(&parts.headers).map(|host| format!("http://{host}"));
        let base = <&Site>::from_ref(app).public_url.as_ref().map(|url| url.0.clone()).or_else(from_host);
        base.map(Self).ok_or_else(|| Error::bad_request("the Host header is missing or malformed"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seen_as(peer: &str, forwarded_for: &'static str) -> String {
        let site = Site {
            public_url: None,
            named_origins: Vec::new(),
            trusted_proxies: vec!["10.0.0.0/8".parse().unwrap()],
            listens_on_loopback: false,
            invite_only: false,
        };
        let headers = [(HeaderName::from_static("x-forwarded-for"), HeaderValue::from_static(forwarded_for))];
        site.address(peer.parse().unwrap(), &headers.into_iter().collect()).0.to_string()
    }

    #[test]
    fn only_a_trusted_proxy_is_believed_and_only_about_the_hop_before_it() {
        assert_eq!(seen_as("192.0.2.7", "198.51.100.1"), "192.0.2.7");
        assert_eq!(seen_as("::ffff:10.0.0.1", "203.0.113.9, 198.51.100.1:4711, 10.2.2.2"), "198.51.100.1");
        assert_eq!(seen_as("10.0.0.1", "203.0.113.9, nonsense"), "10.0.0.1");
    }

    #[test]
    fn an_ipv6_address_counts_by_its_64() {
        assert_eq!(seen_as("2001:db8:1:2:3:4:5:6", ""), "2001:db8:1:2::");
    }
}
