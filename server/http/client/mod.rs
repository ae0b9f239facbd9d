//! The web client's files. They are served under a hash of them all, so that a page never mixes two releases, and under
//! their language, so that it never mixes two of those.

mod edition;
mod file;
mod packs;
mod script;
mod words;

use std::collections::HashMap;
use std::io;
use std::path::Path;

use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::{IntoResponse, Response};
use ninefold_core::Language;
use sha2::{Digest, Sha256};
use tokio::sync::OnceCell;
use tokio::task::spawn_blocking;

use self::edition::{Edition, PAGE, ROOTS, Sources};
pub(super) use self::file::File;
use super::request::{Uses, cookie, language_of};
use crate::error::{Error, Result};

#[derive(rust_embed::Embed)]
#[folder = "web/src"]
struct Embedded;

/// A page sets it to the language that its player has chosen.
const LANGUAGE_COOKIE: &str = "ninefold_language";
const NO_ROUTE: Error = Error::NotFound("no-route");

pub struct Client {
    build: String,
    build_header: HeaderValue,
    sources: Sources,
    english: Edition,
    /// Each is made when it is first asked for.
    others: HashMap<Language, OnceCell<Edition>>,
}

impl Client {
    /// The files in `folder`, or else the ones in the binary.
    pub fn load(folder: Option<&Path>) -> io::Result<Self> {
        let mut sources = Sources::new();
        match folder {
            Some(folder) => read_folder(folder, "", &mut sources)?,
            None => sources.extend(
                Embedded::iter().filter_map(|name| Some((format!("/{name}"), Embedded::get(&name)?.data))),
            ),
        }
        sources.retain(|path, _| !path.ends_with(".d.ts"));
        if !sources.contains_key(PAGE) {
            return Err(io::Error::new(io::ErrorKind::NotFound, "there is no index.html"));
        }
        let files = edition::packed(&sources, Language::ENGLISH)?;
        let hash = files
            .iter()
            .fold(Sha256::new(), |hash, (name, content)| hash.chain_update(name).chain_update(content));
        let words = Language::all().flat_map(Language::client_files);
        let hash = words.fold(hash, |hash, (_, source)| hash.chain_update(&*source));
        let build = data_encoding::HEXLOWER.encode(&hash.finalize()[..6]);
        Ok(Self {
            build_header: HeaderValue::try_from(&build).map_err(io::Error::other)?,
            english: Edition::new(files, &build, Language::ENGLISH, None),
            others: Language::with_pseudo().skip(1).map(|language| (language, OnceCell::new())).collect(),
            build,
            sources,
        })
    }

    pub(super) fn build(&self) -> &str {
        &self.build
    }

    pub(super) fn build_header(&self) -> HeaderValue {
        self.build_header.clone()
    }

    async fn edition(&'static self, language: Language) -> Result<&'static Edition> {
        let Some(other) = self.others.get(&language) else { return Ok(&self.english) };
        let make = move || {
            let files = edition::packed(&self.sources, language)?;
            Ok(Edition::new(files, &self.build, language, Some(&self.english)))
        };
        let made = other.get_or_try_init(async || spawn_blocking(make).await?).await;
        made.inspect_err(|cause: &io::Error| tracing::error!(%cause, "could not pack the client"))
            .or(Err(Error::Internal))
    }

    /// The language and the file that a request is for. Any path that could be a page's is the client's to route.
    fn place<'r>(&self, request: &'r Parts) -> Option<(Language, &'r str)> {
        let path = request.uri.path();
        if let Some(rest) = path.strip_prefix("/assets/") {
            let (name, file) = rest.split_at(rest.find('/')?);
            let language = Language::with_pseudo().find(|&each| edition::name(&self.build, each) == name)?;
            return (!ROOTS.contains(&file)).then_some((language, file));
        }
        if ROOTS.contains(&path) {
            return Some((language_of(&request.uri).unwrap_or_default(), path));
        }
        let is_page = !path.contains('.') && !["api", "assets"].contains(&path.split('/').nth(1)?);
        is_page.then(|| (language_of_page(&request.headers), PAGE))
    }
}

/// The player's choice, or else the first of the browser's that there is. Browsers list theirs by preference.
fn language_of_page(headers: &HeaderMap) -> Language {
    let accepted =
        headers.get(header::ACCEPT_LANGUAGE).and_then(|list| list.to_str().ok()).unwrap_or_default();
    let mut accepted = accepted.split(',').filter_map(|wish| wish.split(';').next()?.trim().parse().ok());
    cookie(headers, LANGUAGE_COOKIE)
        .and_then(|code| code.parse().ok())
        .or_else(|| accepted.next())
        .unwrap_or_default()
}

fn read_folder(folder: &Path, prefix: &str, sources: &mut Sources) -> io::Result<()> {
    for entry in std::fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}/{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            read_folder(&entry.path(), &name, sources)?;
        } else {
            sources.insert(name, std::fs::read(entry.path())?.into());
        }
    }
    Ok(())
}

pub(super) async fn serve(State(client): Uses<Client>, request: Request) -> Result<Response> {
    let (request, _) = request.into_parts();
    let (language, path) = client.place(&request).ok_or(NO_ROUTE)?;
    let file = client.edition(language).await?.file(path).ok_or(NO_ROUTE)?;
    if !matches!(request.method.as_str(), "GET" | "HEAD") {
        return Ok(([(header::ALLOW, "GET,HEAD")], Error::MethodNotAllowed).into_response());
    }
    let reply = file.reply(&request.headers).await?;
    let of_page = [
        (header::CONTENT_LANGUAGE, language.code()),
        (header::VARY, "Accept-Encoding, Accept-Language, Cookie"),
    ];
    Ok(((path == PAGE).then_some(of_page), reply).into_response())
}
