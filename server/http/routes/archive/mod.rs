//! `/players/me/export`: all of a player's data as one JSON file, which is written as it is read.

mod shapes;
mod writer;

use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use ninefold_core::Language;

use self::shapes::{End, Export, GameEnd, GameHead, Head, ResultView};
use self::writer::Download;
use super::devices::views_of;
use super::log::EntryView;
use super::race_view::RaceView;
use crate::error::Result;
use crate::http::Uses;
use crate::live::{Accounts, Archive, Archives, Caller, Coach};
use crate::secret::Id;
use crate::time::Time;

/// Download all your data
///
/// Your name, settings and devices, what the coach knows of you, your results and races, and your games of every kind with their
/// logs. It holds no token, no invite's code and no solution. It is sent as it is read, and counts as one of your open streams.
/// If it cannot be finished, the connection is broken off, and what has come is not valid JSON.
#[utoipa::path(get, path = "/players/me/export", tag = "Players", responses((status = 200, description = "The file", body = Export)))]
pub(super) async fn export_me(
    State(accounts): Uses<Accounts>,
    State(archives): Uses<Archives>,
    State(coach): Uses<Coach>,
    caller: Caller,
) -> Result<Response> {
    let (archive, exported_at) = (archives.open(caller.clone())?, Time::now());
    let head = Head {
        exported_at,
        server_version: env!("CARGO_PKG_VERSION"),
        player: accounts.profile(&caller.player).await?,
        show_times: accounts.shows_times(&caller.player).await?,
        devices: views_of(accounts.devices(&caller.player).await?, &caller),
        coach: coach.overview_so_far(&caller.player).await?,
    };
    let disposition = format!("attachment; filename=\"ninefold-{}.json\"", exported_at.date());
    let headers = [
        (header::CONTENT_TYPE.as_str(), "application/json"),
        (header::CONTENT_DISPOSITION.as_str(), &disposition),
        ("x-accel-buffering", "no"),
    ];
    Ok((headers, Download::body(|out| write(head, archive, caller.player, out))).into_response())
}

async fn write(head: Head, mut archive: Archive, player: Id, mut out: Download) -> Result<()> {
    out.begin(&head, "results").await?;
    while let Some(results) = archive.results().await? {
        for result in results {
            out.item(&ResultView::from(result)).await?;
        }
    }
    out.next_list("races");
    while let Some(race) = archive.race().await? {
        out.item(&RaceView::without_codes(&race, &player, Language::ENGLISH)).await?;
    }
    out.next_list("games");
    while let Some(mut reel) = archive.game().await? {
        out.begin(&GameHead::of(&reel), "log").await?;
        while let Some(entries) = archive.entries(&mut reel).await? {
            for entry in entries {
                out.item(&EntryView::try_from(entry)?).await?;
            }
        }
        out.end(&GameEnd::of(reel)).await?;
    }
    out.end(&End { damaged: archive.damage, complete: true }).await?;
    out.finish().await
}
