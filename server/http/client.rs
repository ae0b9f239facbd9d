//! The web client's files. They are served under a hash of them all, so that a page never mixes two releases.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Read};
use std::path::Path;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use sha2::{Digest, Sha256};
use tokio::sync::OnceCell;

use super::Part;
use crate::error::{Error, Result};

#[derive(rust_embed::Embed)]
#[folder = "web/src"]
struct Embedded;

const PAGE: &str = "/index.html";
/// These keep their address from release to release, and have the build written into them.
const ROOTS: [&str; 3] = [PAGE, "/sw.js", "/manifest.webmanifest"];

/// The best quality is so slow unoptimised that a page's first load would take seconds.
const BROTLI_QUALITY: u32 = if cfg!(debug_assertions) { 5 } else { 11 };

pub struct Client {
    build: String,
    build_header: HeaderValue,
    files: HashMap<String, File>,
}

/// A reply that stays the same for as long as the server runs.
pub(super) struct File {
    content_type: String,
    cache_control: &'static str,
    plain: Bytes,
    brotli: OnceCell<Bytes>,
    gzip: OnceCell<Bytes>,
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

impl File {
    fn at(path: String, content: Vec<u8>, cache_control: &'static str) -> (String, Self) {
        let kind = mime_guess::from_path(&path).first_or_octet_stream();
        let content_type =
            if kind.type_() == "text" { format!("{kind}; charset=utf-8") } else { kind.to_string() };
        (path, Self::new(content_type, content, cache_control))
    }

    pub fn new(content_type: String, content: Vec<u8>, cache_control: &'static str) -> Self {
        Self {
            content_type,
            cache_control,
            plain: content.into(),
            brotli: OnceCell::new(),
            gzip: OnceCell::new(),
        }
    }

    pub async fn reply(&self, request: &HeaderMap) -> Result<Response> {
        let (encoding, body) = self.encoded(request).await?;
        let headers = [
            (header::CONTENT_TYPE, self.content_type.as_str()),
            (header::CACHE_CONTROL, self.cache_control),
            (header::VARY, "Accept-Encoding"),
        ];
        Ok((headers, encoding.map(|encoding| [(header::CONTENT_ENCODING, encoding)]), body).into_response())
    }

    /// Each file is compressed once, as hard as can be, when it is first asked for.
    async fn encoded(&self, request: &HeaderMap) -> Result<(Option<&'static str>, Bytes)> {
        let (encoding, kept) = match () {
            () if self.content_type == "image/png" => return Ok((None, self.plain.clone())),
            () if accepts(request, "br") => ("br", &self.brotli),
            () if accepts(request, "gzip") => ("gzip", &self.gzip),
            () => return Ok((None, self.plain.clone())),
        };
        let packed = kept.get_or_try_init(|| {
            let plain = self.plain.clone();
            async move { tokio::task::spawn_blocking(move || compress(encoding, &plain)).await? }
        });
        Ok((Some(encoding), packed.await.map_err(|_| Error::Internal)?.clone()))
    }
}

fn compress(encoding: &str, plain: &[u8]) -> io::Result<Bytes> {
    let mut packed = Vec::new();
    match encoding {
        "br" => brotli::CompressorReader::new(plain, 4096, BROTLI_QUALITY, 18).read_to_end(&mut packed)?,
        _ => flate2::read::GzEncoder::new(plain, flate2::Compression::best()).read_to_end(&mut packed)?,
    };
    Ok(packed.into())
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    let offers =
        request.get(header::ACCEPT_ENCODING).and_then(|offers| offers.to_str().ok()).unwrap_or_default();
    offers.split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        name.trim() == encoding
            && weight.trim().strip_prefix("q=").is_none_or(|weight| weight.parse() != Ok(0.0))
    })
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
