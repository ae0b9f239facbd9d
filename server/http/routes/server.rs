//! Routes about the server itself: its health, its metrics, its version, and drawing QR codes for its pages.

use std::fmt::Write;

use axum::extract::State;
use ninefold_core::Language;
use qrcode::{Color, QrCode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::{Error, Result};
use crate::http::request::Json;
use crate::http::site::Address;
use crate::http::{App, Uses};
use crate::live::{Asker, Caller};

const LONGEST_QR_TEXT: usize = 500;

pub async fn health(State(app): Uses<App>) -> Result<&'static str> {
    app.live.health().await.map(|()| "ok\n")
}

pub async fn metrics(State(app): Uses<App>) -> Result<String> {
    app.metrics.as_ref().map(|metrics| metrics.render()).ok_or(Error::NotFound("no-metrics"))
}

#[derive(Serialize, ToSchema)]
pub(super) struct Server {
    version: &'static str,
    /// A hash of the web client's files. Every reply has it too, in the header `Ninefold-Build`.
    build: &'static str,
    /// True when no other device can reach it.
    loopback_only: bool,
    /// True when making a player takes an `invite`.
    invite_only: bool,
    /// The codes that `lang` takes.
    languages: Vec<&'static str>,
}

/// Read about the server
#[utoipa::path(get, path = "/server", tag = "Server", security(()), responses((status = 200, description = "The server", body = Server)))]
pub(super) async fn get_server(State(app): Uses<App>) -> Json<Server> {
    let loopback_only = app.site.listens_on_loopback && app.site.public_url.is_none();
    Json(Server {
        version: env!("CARGO_PKG_VERSION"),
        build: app.client.build(),
        loopback_only,
        invite_only: app.site.invite_only,
        languages: Language::all().map(Language::code).collect(),
    })
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct QrText {
    /// At most 500 bytes.
    text: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Qr {
    /// The side of the square, without the blank margin that it needs.
    size: usize,
    /// The dark parts, as the data of an SVG path.
    path: String,
}

/// Draw a QR code
///
/// It is a POST so that the codes in links stay out of the logs of proxies. Without a token, it counts towards the
/// address's rate for /puzzles.
#[utoipa::path(post, path = "/qr", tag = "Server", security(()), request_body(content = QrText, example = json!({"text": "https://sudoku.example"})),
    responses((status = 200, description = "The drawing", body = Qr)))]
pub(super) async fn draw_qr(
    State(app): Uses<App>,
    address: Address,
    caller: Result<Caller>,
    Json(QrText { text }): Json<QrText>,
) -> Result<Json<Qr>> {
    // A whole class may share an address, so a player draws on their own allowance.
    let player = match caller {
        Err(Error::Unauthorized(_)) => app.limits.puzzle(address).map(|()| None)?,
        caller => Some(caller?.player),
    };
    if text.len() > LONGEST_QR_TEXT {
        return Err(Error::BadRequest(format!(
            "`text` is {} bytes, and the limit is {LONGEST_QR_TEXT}",
            text.len()
        )));
    }
    let asker = player.as_ref().map_or(Asker::Anyone, Asker::Player);
    let code =
        app.live.puzzles.work_for(asker, move || QrCode::new(text)).await?.map_err(Error::bad_request)?;
    let (size, mut path) = (code.width(), String::new());
    for (y, row) in code.to_colors().chunks(size).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            if run[0] == Color::Dark {
                let _ = write!(path, "M{x} {y}h{0}v1h-{0}z", run.len());
            }
            x += run.len();
        }
    }
    Ok(Json(Qr { size, path }))
}
