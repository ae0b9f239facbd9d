//! The races that a player hosts or is in.

use ninefold_core::Rating;
use sqlx::Row;
use sqlx::any::AnyRow;

use super::Db;
use super::column::{Columns, readable};
use crate::error::Result;
use crate::model::race::{RaceStatus, RaceSummary};
use crate::model::{Kind, RaceCursor, Scope};
use crate::secret::Id;
use crate::time::Time;

/// Newest first.
pub async fn unfinished(db: &mut Db, player: &Id, scope: Scope) -> Result<Vec<RaceSummary>> {
    let sql = "SELECT id, host, rating, variant, size, created_at, started_at, finished_at FROM races WHERE finished_at IS NULL AND id IN (
                   SELECT id FROM races WHERE host = $1 UNION SELECT race FROM racers WHERE player = $1 AND left_at IS NULL)
               ORDER BY created_at DESC";
    let read = |row: &AnyRow| Ok(Some(summary(row, player)?).filter(|race| scope.admit(race.kind).is_ok()));
    Ok(readable(sqlx::query(sql).bind(player).fetch(db), usize::MAX, read).await?)
}

/// Up to `most`, last finished first.
pub async fn finished(
    db: &mut Db,
    player: &Id,
    scope: Scope,
    after: Option<RaceCursor>,
    most: usize,
) -> Result<Vec<RaceSummary>> {
    let sql = "SELECT page.*, (SELECT COUNT(*) FROM racers WHERE race = page.id AND left_at IS NULL) AS racers FROM (
                   SELECT id, host, rating, variant, size, created_at, started_at, finished_at FROM races WHERE id IN (
                       SELECT id FROM races WHERE host = $1 UNION SELECT race FROM racers WHERE player = $1 AND left_at IS NULL)
                   AND (finished_at, id) < ($2, $3) AND ($4 = 1 OR variant = 'classic' AND size = 9)
                   ORDER BY finished_at DESC, id DESC LIMIT $5) page
               ORDER BY finished_at DESC, id DESC";
    let RaceCursor { finished_at, id } =
        after.unwrap_or(RaceCursor { finished_at: Time(i64::MAX), id: String::new().into() });
    let query = sqlx::query(sql).bind(player).bind(finished_at).bind(id);
    let rows = query.bind(i64::from(scope == Scope::Any)).bind(most as i64).fetch(db);
    let read = |row: &AnyRow| {
        Ok(Some(RaceSummary { racer_count: Some(row.number("racers")?), ..summary(row, player)? }))
    };
    Ok(readable(rows, most, read).await?)
}

/// A damaged puzzle is listed all the same, as it is loaded, so that the race can be left and a page is whole.
fn summary(row: &AnyRow, player: &Id) -> sqlx::Result<RaceSummary> {
    let finished_at = row.try_get("finished_at")?;
    Ok(RaceSummary {
        id: row.try_get("id")?,
        status: RaceStatus::of(row.try_get("started_at")?, finished_at),
        kind: row.kind().unwrap_or(Kind::CLASSIC),
        difficulty: row.rating().unwrap_or_default().map(Rating::difficulty),
        created_at: row.try_get("created_at")?,
        finished_at,
        hosting: row.try_get::<Id, _>("host")? == *player,
        racer_count: None,
    })
}
