//! Players' first tries at the latest daily puzzles, with their times, and who has chosen to show those.

use jiff::civil::Date;
use ninefold_core::Seat;
use sqlx::Row;
use sqlx::any::AnyRow;

use super::column::{Columns, readable};
use super::{Db, Notice, Tx};
use crate::error::{Error, Result};
use crate::model::daily::{Daily, LISTED, Timed, Try};
use crate::secret::Id;

fn read(row: &AnyRow) -> sqlx::Result<Try> {
    Ok(Try {
        seen_at: row.try_get("seen_at")?,
        is_fresh: row.flag("fresh")?,
        time_ms: row.number_or_null("time_ms")?,
    })
}

pub async fn find(db: &mut Db, player: &Id, Daily { date, slot }: Daily) -> Result<Option<Try>> {
    let query = sqlx::query("SELECT * FROM daily_tries WHERE date = $1 AND slot = $2 AND player = $3");
    let rows = query.bind(date.to_string()).bind(slot.to_string()).bind(player).fetch(db);
    Ok(readable(rows, 1, |row| read(row).map(Some)).await?.pop())
}

/// Stores a try in the place of any other, shown or not as its player has chosen.
pub async fn put(tx: &mut Tx, player: &Id, Daily { date, slot }: Daily, first: Try) -> Result<()> {
    let sql = "INSERT INTO daily_tries (date, slot, player, seen_at, fresh, time_ms, shown)
               SELECT $1, $2, id, $4, $5, $6, show_times FROM players WHERE id = $3
               ON CONFLICT (date, slot, player) DO UPDATE SET seen_at = $4, fresh = $5, time_ms = $6";
    let insert =
        sqlx::query(sql).bind(date.to_string()).bind(slot.to_string()).bind(player).bind(first.seen_at);
    let insert = insert.bind(i64::from(first.is_fresh)).bind(first.time_ms.map(|time_ms| time_ms as i64));
    Ok(insert.execute(tx.db()).await.map(drop)?)
}

/// Gives a time to whoever has a seat by now, if their try is still fresh.
pub async fn finish(
    tx: &mut Tx,
    (game, seat): (i64, Seat),
    Daily { date, slot }: Daily,
    time_ms: u64,
) -> Result<()> {
    let sql = "UPDATE daily_tries SET fresh = 0, time_ms = $3 WHERE date = $1 AND slot = $2 AND fresh = 1 AND player = (
                   SELECT COALESCE(p.heir, p.id) FROM members m JOIN players p ON p.id = m.player WHERE m.game = $4 AND m.seat = $5)";
    let update = sqlx::query(sql).bind(date.to_string()).bind(slot.to_string()).bind(time_ms as i64);
    Ok(update.bind(game).bind(i64::from(seat.0)).execute(tx.db()).await.map(drop)?)
}

/// Takes away all of a player's tries, and gives them.
pub async fn take(tx: &mut Tx, player: &Id) -> Result<Vec<(Daily, Try)>> {
    let rows = sqlx::query("SELECT * FROM daily_tries WHERE player = $1").bind(player).fetch(tx.db());
    let tries = readable(rows, usize::MAX, |row| {
        Ok(Some((Daily { date: row.parsed("date")?, slot: row.parsed("slot")? }, read(row)?)))
    });
    let tries = tries.await?;
    sqlx::query("DELETE FROM daily_tries WHERE player = $1").bind(player).execute(tx.db()).await?;
    Ok(tries)
}

/// The times that are shown, in order.
pub async fn fastest(db: &mut Db, Daily { date, slot }: Daily) -> Result<Vec<Timed>> {
    let sql = "SELECT t.player, t.time_ms, p.name FROM daily_tries t JOIN players p ON p.id = t.player
               WHERE t.date = $1 AND t.slot = $2 AND t.shown = 1 AND t.time_ms IS NOT NULL AND p.gone_at IS NULL
               ORDER BY t.time_ms, t.seen_at LIMIT $3";
    let rows = sqlx::query(sql).bind(date.to_string()).bind(slot.to_string()).bind(LISTED as i64).fetch(db);
    let times = readable(rows, LISTED, |row| {
        Ok(Some(Timed {
            player: row.try_get("player")?,
            name: row.name("name")?,
            time_ms: row.number("time_ms")?,
        }))
    });
    Ok(times.await?)
}

/// Fails as their token would if the player is gone.
pub async fn are_shown(db: &mut Db, player: &Id) -> Result<bool> {
    let query = sqlx::query("SELECT show_times FROM players WHERE id = $1 AND gone_at IS NULL").bind(player);
    Ok(query.fetch_optional(db).await?.ok_or(Error::BAD_TOKEN)?.flag("show_times")?)
}

pub async fn show(tx: &mut Tx, player: &Id, on: bool) -> Result<()> {
    for sql in [
        "UPDATE players SET show_times = $2 WHERE id = $1",
        "UPDATE daily_tries SET shown = $2 WHERE player = $1",
    ] {
        sqlx::query(sql).bind(player).bind(i64::from(on)).execute(tx.db()).await?;
    }
    tx.tell(Notice::ResultsOf(player.clone()));
    Ok(())
}

/// Deletes some of the tries at puzzles before a date, and tells whether there were any.
pub async fn delete_some_before(tx: &mut Tx, date: Date) -> Result<bool> {
    let sql = "DELETE FROM daily_tries WHERE (date, slot, player) IN (
                   SELECT date, slot, player FROM daily_tries WHERE date < $1 LIMIT 1000)";
    Ok(sqlx::query(sql).bind(date.to_string()).execute(tx.db()).await?.rows_affected() > 0)
}
