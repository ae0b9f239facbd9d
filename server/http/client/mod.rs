//! The web client's files. They are served under a hash of them all, so that a page never mixes two releases.

mod file;
mod packs;
mod script;

use std::collections::{BTreeMap, HashMap};
use std::io;
use std::path::Path;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use sha2::{Digest, Sha256};

pub(super) use self::file::File;
use super::Part;
use crate::error::{Error, Result};

#[derive(rust_embed::Embed)]
#[folder = "web/src"]
struct Embedded;

const PAGE: &str = "/index.html";
/// These keep their address from release to release, and have the build written into them.
const ROOTS: [&str; 3] = [PAGE, "/sw.js", "/manifest.webmanifest"];

pub struct Client {
    build: String,
    build_header: HeaderValue,
    files: HashMap<String, File>,
}

impl Client {
    /// The files in `folder`, or else the ones in the binary.
    pub fn load(folder: Option<&Path>) -> io::Result<Self> {
        let mut sources = BTreeMap::new();
        match folder {
            Some(folder) => read_folder(folder, "", &mut sources)?,
            None => sources.extend(
                Embedded::iter()
                    .filter_map(|name| Some((format!("/{name}"), Embedded::get(&name)?.data.into_owned()))),
            ),
        }
        if !sources.contains_key(PAGE) {
            return Err(io::Error::new(io::ErrorKind::NotFound, "there is no index.html"));
        }
        packs::pack(&mut sources)?;
        let hash = sources
            .iter()
            .fold(Sha256::new(), |hash, (name, content)| hash.chain_update(name).chain_update(content));
        let build = data_encoding::HEXLOWER.encode(&hash.finalize()[..6]);
        let (roots, assets): (Vec<_>, Vec<_>) =
            sources.into_iter().partition(|(name, _)| ROOTS.contains(&name.as_str()));

        let assets: Vec<_> =
            assets.into_iter().map(|(name, content)| (format!("/assets/{build}{name}"), content)).collect();
        let list = serde_json::to_string(&assets.iter().map(|(path, _)| path).collect::<Vec<_>>())?;
        let roots = roots.into_iter().map(|(path, content)| {
            let text =
                String::from_utf8_lossy(&content).replace("%BUILD%", &build).replace("\"%FILES%\"", &list);
            File::at(path, text.into_bytes(), "no-cache")
        });
        let assets = assets
            .into_iter()
            .map(|(path, content)| File::at(path, content, "public, max-age=31536000, immutable"));
        let files = roots.chain(assets).collect();
        Ok(Self { build_header: HeaderValue::try_from(&build).map_err(io::Error::other)?, build, files })
    }

    pub(super) fn build(&self) -> &str {
        &self.build
    }

    pub(super) fn build_header(&self) -> HeaderValue {
        self.build_header.clone()
    }

    /// Any path that could be a page's is the client's to route.
    fn file(&self, path: &str) -> Option<&File> {
        let is_page = !path.contains('.') && !["api", "assets"].contains(&path.split('/').nth(1)?);
        self.files.get(if is_page { PAGE } else { path })
    }
}

fn read_folder(folder: &Path, prefix: &str, sources: &mut BTreeMap<String, Vec<u8>>) -> io::Result<()> {
    for entry in std::fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}/{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            read_folder(&entry.path(), &name, sources)?;
        } else {
            sources.insert(name, std::fs::read(entry.path())?);
        }
    }
    Ok(())
}

pub(super) async fn serve(State(client): Part<Client>, request: Request) -> Result<Response> {
    let (request, _) = request.into_parts();
    let file = client.file(request.uri.path());
    let file = file.ok_or(Error::NotFound("there is no such route: /api/v1/openapi.json lists them"))?;
    if !matches!(request.method.as_str(), "GET" | "HEAD") {
        return Ok(([(header::ALLOW, "GET,HEAD")], Error::MethodNotAllowed).into_response());
    }
    file.reply(&request.headers).await
}
