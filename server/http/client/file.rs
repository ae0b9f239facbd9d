//! A file as it is sent, compressed in the best way that a browser accepts.

use std::io::{self, Read};

use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use tokio::sync::OnceCell;

use crate::error::{Error, Result};

/// The best quality is so slow unoptimised that a page's first load would take seconds.
const BROTLI_QUALITY: u32 = if cfg!(debug_assertions) { 5 } else { 11 };

/// A reply that stays the same for as long as the server runs.
pub struct File {
    content_type: String,
    cache_control: &'static str,
    plain: Bytes,
    brotli: OnceCell<Bytes>,
    gzip: OnceCell<Bytes>,
}

impl File {
    pub(super) fn at(path: &str, content: Vec<u8>, cache_control: &'static str) -> Self {
        let kind = mime_guess::from_path(path).first_or_octet_stream();
        let content_type =
            if kind.type_() == "text" { format!("{kind}; charset=utf-8") } else { kind.to_string() };
        Self::new(content_type, content, cache_control)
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

    pub(super) fn is(&self, content: &[u8]) -> bool {
        self.plain == content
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
