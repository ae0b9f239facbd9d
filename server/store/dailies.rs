//! The one puzzle of each date and difficulty, and a player's games of them.

use jiff::civil::Date;
use ninefold_core::{Difficulty, Rating};
use sqlx::Row;

use super::column::{Columns, readable};
use super::{Db, Tx, deals};
use crate::error::Result;
use crate::model::{DailyGame, Deal};
use crate::secret::Id;

pub async fn deal(db: &mut Db, date: Date, difficulty: Difficulty) -> Result<Option<Deal>> {
    let query = sqlx::query("SELECT * FROM dailies WHERE date = $1 AND difficulty = $2");
    let row = query.bind(date.to_string()).bind(difficulty.to_string()).fetch_optional(db).await;
    row.map_err(deals::damaged_or_failed)?.as_ref().map(deals::read).transpose()
}

pub async fn insert(tx: &mut Tx, date: Date, difficulty: Difficulty, deal: &Deal) -> Result<()> {
    let sql = "INSERT INTO dailies (givens, solution, rating, checksum, date, difficulty) VALUES ($1, $2, $3, $4, $5, $6)";
    deals::query(deal, sql).bind(date.to_string()).bind(difficulty.to_string()).execute(tx.db()).await?;
    Ok(())
}

/// The date and difficulty of every daily puzzle.
pub async fn all(db: &mut Db) -> Result<Vec<(Date, Difficulty)>> {
    let rows = sqlx::query("SELECT date, difficulty FROM dailies ORDER BY date").fetch(db);
    Ok(readable(rows, usize::MAX, |row| Ok(Some((row.parsed("date")?, row.parsed("difficulty")?)))).await?)
}

/// The games of a date's puzzles that a player plays in: the solved ones first, then those played furthest.
pub async fn games_of(db: &mut Db, player: &Id, date: Date) -> Result<Vec<DailyGame>> {
    let sql = "SELECT g.key, g.id, g.rating, g.solved_at, m.role FROM members m JOIN games g ON g.key = m.game
               WHERE m.player = $1 AND m.role IN ('owner', 'player') AND g.daily = $2
               ORDER BY g.solved_at IS NULL, (SELECT COALESCE(MAX(number), 0) FROM entries WHERE game = g.key) DESC, g.key";
    let games = readable(sqlx::query(sql).bind(player).bind(date.to_string()).fetch(db), usize::MAX, |row| {
        Ok(Some(DailyGame {
            key: row.try_get("key")?,
            id: row.try_get("id")?,
            difficulty: row.rating()?.map(Rating::difficulty),
            role: row.parsed("role")?,
            is_solved: row.number_or_null::<i64>("solved_at")?.is_some(),
        }))
    });
    Ok(games.await?)
}
