//! What the coach has made of each game of a player. A study outlives its game.

use super::column::{Columns, readable};
use super::{Db, Tx};
use crate::error::{Error, Result};
use crate::model::caps;
use crate::model::coach::Study;
use crate::secret::Id;

/// A study of a game's log up to some entry, or with None up to its solve.
pub struct Studied {
    pub game: i64,
    pub last_entry: Option<u32>,
    pub study: Study,
}

/// Up to `most` of the newest games that a player plays in, and that have come further than their studies. With `only`,
/// that game or none. A running race is left alone, and so are games too old for their studies to be kept.
pub async fn behind(db: &mut Db, player: &Id, only: Option<&Id>, most: usize) -> Result<Vec<Id>> {
    let sql = "SELECT g.id FROM members m JOIN games g ON g.key = m.game
               LEFT JOIN studies s ON s.player = m.player AND s.game = m.game
               WHERE m.player = $1 AND m.role IN ('owner', 'player') AND ($2 = '' OR g.id = $2) AND g.rating IS NOT NULL
               AND (g.racing = 0 OR g.solved_at IS NOT NULL)
               AND g.key >= COALESCE((SELECT game FROM studies WHERE player = $1 ORDER BY game DESC LIMIT 1 OFFSET $3), 0)
               AND (s.game IS NULL OR s.last_entry IS NOT NULL)
               AND EXISTS (SELECT 1 FROM entries WHERE game = g.key AND number > COALESCE(s.last_entry, 0))
               ORDER BY g.key DESC LIMIT $4";
    let query = sqlx::query_scalar(sql).bind(player).bind(only.map(Id::to_string).unwrap_or_default());
    Ok(query.bind(caps::STUDIES as i64 - 1).bind(most as i64).fetch_all(db).await?)
}

/// Stores a study, unless one of more of the log is there already.
pub async fn put(tx: &mut Tx, player: &Id, Studied { game, last_entry, study }: &Studied) -> Result<()> {
    let sql = "INSERT INTO studies (player, game, last_entry, study) VALUES ($1, $2, $3, $4)
               ON CONFLICT (player, game) DO UPDATE SET last_entry = $3, study = $4
               WHERE studies.last_entry IS NOT NULL AND (excluded.last_entry IS NULL OR excluded.last_entry > studies.last_entry)";
    let json = serde_json::to_string(study).map_err(|_| Error::Internal)?;
    sqlx::query(sql)
        .bind(player)
        .bind(game)
        .bind(last_entry.map(i64::from))
        .bind(json)
        .execute(tx.db())
        .await?;
    Ok(())
}

/// Drops those of the oldest games, past the cap.
pub async fn trim(tx: &mut Tx, player: &Id) -> Result<()> {
    let sql = "DELETE FROM studies WHERE player = $1
               AND game <= (SELECT game FROM studies WHERE player = $1 ORDER BY game DESC LIMIT 1 OFFSET $2)";
    Ok(sqlx::query(sql).bind(player).bind(caps::STUDIES as i64).execute(tx.db()).await.map(drop)?)
}

pub async fn of(db: &mut Db, player: &Id) -> Result<Vec<Study>> {
    let rows = sqlx::query("SELECT study FROM studies WHERE player = $1").bind(player).fetch(db);
    Ok(readable(rows, usize::MAX, |row| row.json("study").map(Some)).await?)
}

/// The study of a game up to its solve, if there is one that can be read.
pub async fn of_solved(db: &mut Db, player: &Id, game: i64) -> Result<Option<Study>> {
    let sql = "SELECT study FROM studies WHERE player = $1 AND game = $2 AND last_entry IS NULL";
    let rows = sqlx::query(sql).bind(player).bind(game).fetch(db);
    Ok(readable(rows, 1, |row| row.json("study").map(Some)).await?.pop())
}

/// Gives an heir those that they have none of their own for.
pub async fn hand_over(tx: &mut Tx, player: &Id, heir: &Id) -> Result<()> {
    let sql = "UPDATE studies SET player = $2 WHERE player = $1
               AND NOT EXISTS (SELECT 1 FROM studies own WHERE own.player = $2 AND own.game = studies.game)";
    sqlx::query(sql).bind(player).bind(heir).execute(tx.db()).await?;
    trim(tx, heir).await
}
