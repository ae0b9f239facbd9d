//! Results. Each is written once, and outlives its game.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use jiff::civil::Date;
use sqlx::Row;
use sqlx::any::AnyRow;

use super::column::{Columns, readable};
use super::{Db, Notice, Tx};
use crate::error::{Error, Result};
use crate::model::{Claim, Solve, caps};
use crate::secret::Id;

/// Gives a result to whoever has a seat by now, unless they only watch.
pub async fn insert(tx: &mut Tx, Claim { seat, was_left, solve, .. }: &Claim) -> Result<()> {
    let credited: Vec<Id> = sqlx::query_scalar(
        "INSERT INTO results (player, game, solved_at, rating, daily, blanks, elapsed_ms, mistakes, alone, hints_used, hints_by_technique, steady, variant, size)
         SELECT player, game, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $14, $15 FROM members m
         WHERE game = $1 AND seat = $2 AND player IS NOT NULL AND ($13 = 0 AND COALESCE(role, '') <> 'spectator' OR EXISTS (
             SELECT 1 FROM members WHERE game = m.game AND player = m.player AND role IN ('owner', 'player')))
         ON CONFLICT DO NOTHING RETURNING player",
    )
    .bind(solve.game)
    .bind(i64::from(seat.0))
    .bind(solve.solved_at)
    .bind(solve.rating.map(|rating| i64::from(rating.tenths())))
    .bind(solve.daily.map(|date| date.to_string()))
    .bind(solve.blanks as i64)
    .bind(solve.elapsed_ms as i64)
    .bind(i64::from(solve.mistakes))
    .bind(i64::from(solve.alone))
    .bind(i64::from(solve.hints))
    .bind(serde_json::to_string(&solve.techniques).map_err(|_| Error::Internal)?)
    .bind(i64::from(solve.steady))
    .bind(i64::from(*was_left))
    .bind(solve.kind.variant.as_str())
    .bind(i64::from(u8::from(solve.kind.size)))
    .fetch_all(tx.db())
    .await?;
    credited.into_iter().for_each(|player| tx.tell(Notice::ResultsOf(player)));
    Ok(())
}

pub async fn of(db: &mut Db, player: &Id) -> Result<Vec<Solve>> {
    let query = sqlx::query("SELECT * FROM results WHERE player = $1 ORDER BY game DESC LIMIT $2");
    let rows = query.bind(player).bind(caps::RESULTS as i64).fetch(db);
    Ok(readable(rows, usize::MAX, |row| read(row).map(Some)).await?)
}

pub(super) fn read(row: &AnyRow) -> sqlx::Result<Solve> {
    Ok(Solve {
        game: row.try_get("game")?,
        solved_at: row.try_get("solved_at")?,
        kind: row.kind()?,
        rating: row.rating()?,
        daily: row.parsed_or_null("daily")?,
        blanks: row.number("blanks")?,
        elapsed_ms: row.number("elapsed_ms")?,
        mistakes: row.number("mistakes")?,
        alone: row.flag("alone")?,
        steady: row.flag("steady")?,
        hints: row.number("hints_used")?,
        techniques: serde_json::from_str(row.try_get("hints_by_technique")?).unwrap_or_default(),
    })
}

/// Those of some dates' daily puzzles, in the order of solving.
pub async fn of_dailies(db: &mut Db, player: &Id, dates: &RangeInclusive<Date>) -> Result<Vec<Solve>> {
    let sql = "SELECT * FROM results WHERE player = $1 AND daily BETWEEN $2 AND $3 ORDER BY solved_at, game";
    let query = sqlx::query(sql).bind(player).bind(dates.start().to_string()).bind(dates.end().to_string());
    Ok(readable(query.fetch(db), caps::RESULTS, |row| read(row).map(Some)).await?)
}

/// The dates of which a player has solved a classic daily puzzle.
pub async fn classic_dates(db: &mut Db, player: &Id) -> Result<BTreeSet<Date>> {
    let sql = "SELECT DISTINCT daily FROM results WHERE player = $1 AND daily IS NOT NULL AND variant = 'classic' AND size = 9";
    let dates =
        readable(sqlx::query(sql).bind(player).fetch(db), usize::MAX, |row| row.parsed_or_null("daily"));
    Ok(dates.await?.into_iter().collect())
}

/// Takes away the results of up to `most` of a player's oldest games, and tells how many. An heir gets those that
/// they have none of their own for.
pub async fn take_oldest(tx: &mut Tx, player: &Id, heir: Option<&Id>, most: i64) -> Result<usize> {
    let sql = "SELECT COUNT(*), MAX(game) FROM (SELECT game FROM results WHERE player = $1 ORDER BY game LIMIT $2) oldest";
    let (count, last): (i64, Option<i64>) =
        sqlx::query_as(sql).bind(player).bind(most).fetch_one(tx.db()).await?;
    if let Some(heir) = heir {
        let sql = "UPDATE results SET player = $3 WHERE player = $1 AND game <= $2
                   AND NOT EXISTS (SELECT 1 FROM results own WHERE own.player = $3 AND own.game = results.game)";
        sqlx::query(sql).bind(player).bind(last).bind(heir).execute(tx.db()).await?;
    }
    sqlx::query("DELETE FROM results WHERE player = $1 AND game <= $2")
        .bind(player)
        .bind(last)
        .execute(tx.db())
        .await?;
    Ok(count as usize)
}

pub async fn count(db: &mut Db, player: &Id) -> Result<usize> {
    let query = sqlx::query("SELECT COUNT(*) AS results FROM results WHERE player = $1");
    Ok(query.bind(player).fetch_one(db).await?.number("results")?)
}

/// The players who have more than they keep.
pub async fn surpluses(db: &mut Db) -> Result<Vec<Id>> {
    let sql = "SELECT player FROM results GROUP BY player HAVING COUNT(*) > $1";
    Ok(sqlx::query_scalar(sql).bind(caps::RESULTS as i64).fetch_all(db).await?)
}
