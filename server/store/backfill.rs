//! Giving what 0.1.0 stored the checksums and facts that it lacks.

use sqlx::{AssertSqlSafe, Row};

use super::column::{placeholders, readable};
use super::{Db, Tx, deals, games};
use crate::error::Result;
use crate::model::race::Progress;
use crate::model::{Deal, GameRow};
use crate::time::Time;

const SEALS_PER_STATEMENT: usize = 256;

/// The key of the last game that is done. None once all is.
pub async fn reached(db: &mut Db) -> Result<Option<i64>> {
    Ok(sqlx::query_scalar("SELECT last_game FROM backfill").fetch_optional(db).await?)
}

/// Moves on, and tells whether it was still where it was. Another server may be doing the same work.
pub async fn advance(tx: &mut Tx, from: i64, to: i64) -> Result<bool> {
    let update = sqlx::query("UPDATE backfill SET last_game = $2 WHERE last_game = $1").bind(from).bind(to);
    Ok(update.execute(tx.db()).await?.rows_affected() > 0)
}

pub async fn finish(tx: &mut Tx) -> Result<()> {
    let sql = "UPDATE counters SET bytes = (SELECT COALESCE(SUM(bytes), 0) FROM games); DELETE FROM backfill";
    Ok(tx.run(sql).await.map(drop)?)
}

/// A game's row whatever its checksum. None if it cannot be read.
pub async fn game(db: &mut Db, key: i64) -> Result<Option<GameRow>> {
    let rows = sqlx::query("SELECT * FROM games WHERE key = $1").bind(key).fetch(db);
    Ok(readable(rows, 1, |row| games::read_with(row, deals::read_unchecked(row)?).map(Some)).await?.pop())
}

pub async fn seal_game(tx: &mut Tx, game: &GameRow, bytes: u64) -> Result<()> {
    let checksum = if game.deal.is_sound() { deals::checksum(&game.deal) } else { -1 };
    let update = sqlx::query("UPDATE games SET checksum = $2, bytes = $3 WHERE key = $1");
    Ok(update.bind(game.key).bind(checksum).bind(bytes as i64).execute(tx.db()).await.map(drop)?)
}

/// Each seal is a game's key, an entry's number and its checksum.
pub async fn seal_entries(tx: &mut Tx, seals: &[[i64; 3]]) -> Result<()> {
    for seals in seals.chunks(SEALS_PER_STATEMENT) {
        let values = placeholders(tx, seals.len(), 3);
        let query = sqlx::query(AssertSqlSafe(format!(
            "WITH seals (game, number, checksum) AS (VALUES {values}) UPDATE entries SET checksum = seals.checksum
             FROM seals WHERE entries.game = seals.game AND entries.number = seals.number"
        )));
        seals.iter().flatten().fold(query, |query, number| query.bind(number)).execute(tx.db()).await?;
    }
    Ok(())
}

/// The tables beside `games` that hold puzzles, each with the first column of its key.
pub const DEALS: [(&str, &str); 2] = [("races", "id"), ("dailies", "date")];

/// Seals the sound puzzles of some rows that follow the name `after`, and returns the last name. None at the end.
pub async fn seal_deals(tx: &mut Tx, (table, name): (&str, &str), after: &str) -> Result<Option<String>> {
    let sql = format!(
        "SELECT *, {name} AS name FROM {table} WHERE {name} IN (
             SELECT {name} FROM {table} WHERE {name} > $1 ORDER BY {name} LIMIT 500) ORDER BY {name}"
    );
    let rows = sqlx::query(AssertSqlSafe(sql)).bind(after).fetch(tx.db());
    let found: Vec<(String, Option<Deal>)> =
        readable(rows, usize::MAX, |row| Ok(Some((row.try_get("name")?, deals::read_unchecked(row).ok()))))
            .await?;
    for (row, deal) in &found {
        if let Some(deal) = deal.filter(Deal::is_sound) {
            let sql = format!("UPDATE {table} SET checksum = $1 WHERE {name} = $2 AND givens = $3");
            let update = sqlx::query(AssertSqlSafe(sql)).bind(deals::checksum(&deal));
            update.bind(row).bind(deal.givens.to_string()).execute(tx.db()).await?;
        }
    }
    Ok(found.into_iter().next_back().map(|(name, _)| name))
}

/// Gives its place to a solve that came before its race's end, and that 0.1.0 left out of the standings.
pub async fn mend_standing(tx: &mut Tx, game: i64, progress: Progress, solved_at: Time) -> Result<()> {
    let sql = "UPDATE racers SET filled = $2, mistakes = $3, time_ms = $4 WHERE game = $1 AND time_ms IS NULL
               AND left_at IS NULL AND $5 < (SELECT finished_at FROM races WHERE id = racers.race)";
    let update =
        sqlx::query(sql).bind(game).bind(i64::from(progress.filled)).bind(i64::from(progress.mistakes));
    Ok(update
        .bind(progress.time_ms.map(|time_ms| time_ms as i64))
        .bind(solved_at)
        .execute(tx.db())
        .await
        .map(drop)?)
}
