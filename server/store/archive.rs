//! Going through all that one player has, a slice at a time and in an order that play does not change.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::{Db, results};
use crate::error::Result;
use crate::model::Solve;
use crate::secret::Id;

/// A result with its game's id, if that still exists. None if it is damaged.
type Found = Option<(Solve, Option<Id>)>;

/// The results that follow a game's key, each with its own game's key.
pub async fn results_after(db: &mut Db, player: &Id, key: i64, most: i64) -> Result<Vec<(i64, Found)>> {
    let sql =
        "SELECT r.*, g.id AS game_id FROM results r LEFT JOIN games g ON g.key = r.game AND g.gone_at IS NULL
               WHERE r.player = $1 AND r.game > $2 ORDER BY r.game LIMIT $3";
    let rows = sqlx::query(sql).bind(player).bind(key).bind(most).fetch_all(db).await?;
    let found = |row: &AnyRow| Some((results::read(row).ok()?, row.try_get("game_id").ok()?));
    rows.iter().map(|row| Ok((row.try_get("game")?, found(row)))).collect()
}

/// The races that a player hosts or has a row in, in the order of their ids.
pub async fn races_after(db: &mut Db, player: &Id, id: &Id, most: i64) -> Result<Vec<Id>> {
    let sql = "SELECT id FROM races WHERE host = $1 AND id > $2
               UNION SELECT race FROM racers WHERE player = $1 AND race > $2 ORDER BY 1 LIMIT $3";
    Ok(sqlx::query_scalar(sql).bind(player).bind(id).bind(most).fetch_all(db).await?)
}

/// The keys and ids of the games that a player is in, in the order of their making.
pub async fn games_after(db: &mut Db, player: &Id, key: i64, most: i64) -> Result<Vec<(i64, Id)>> {
    let sql = "SELECT g.key, g.id FROM members m JOIN games g ON g.key = m.game
               WHERE m.player = $1 AND m.role IS NOT NULL AND m.game > $2 ORDER BY m.game LIMIT $3";
    Ok(sqlx::query_as(sql).bind(player).bind(key).bind(most).fetch_all(db).await?)
}

/// Whether a log has the entry of that number. Every log has the one numbered 0.
pub async fn has_entry(db: &mut Db, game: i64, number: u32) -> Result<bool> {
    let query = sqlx::query("SELECT number FROM entries WHERE game = $1 AND number = $2");
    Ok(number == 0 || query.bind(game).bind(i64::from(number)).fetch_optional(db).await?.is_some())
}
