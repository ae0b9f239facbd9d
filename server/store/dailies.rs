//! Each date's puzzles, and a player's games of them.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use jiff::civil::Date;
use ninefold_core::{Difficulty, Rating};
use sqlx::Row;

use super::column::{Columns, readable};
use super::{Db, Tx, deals};
use crate::error::{Error, Result};
use crate::model::daily::{Daily, DailyGame, Slot};
use crate::model::{Handout, Kind};
use crate::secret::Id;

/// None until someone has asked for it.
pub async fn handout(db: &mut Db, Daily { date, slot }: Daily) -> Result<Option<Handout>> {
    let query = match slot {
        Slot::Classic(difficulty) => sqlx::query("SELECT * FROM dailies WHERE difficulty = $1 AND date = $2")
            .bind(difficulty.to_string()),
        Slot::Variant => sqlx::query("SELECT * FROM daily_variants WHERE date = $1"),
    };
    let row =
        query.bind(date.to_string()).fetch_optional(&mut *db).await.map_err(deals::damaged_or_failed)?;
    let Some(deal) = row.as_ref().map(deals::read).transpose()? else { return Ok(None) };
    let rules = sqlx::query("SELECT rules FROM daily_variants WHERE date = $1").bind(date.to_string());
    Ok(Some(Handout { rules: deals::rules(db, &deal, rules, Error::NO_GAME).await?, deal }))
}

pub async fn insert(
    tx: &mut Tx,
    Daily { date, slot }: Daily,
    Handout { deal, rules }: &Handout,
) -> Result<()> {
    let insert = match slot {
        Slot::Classic(difficulty) => {
            let sql = "INSERT INTO dailies (givens, solution, rating, checksum, difficulty, date) VALUES ($1, $2, $3, $4, $5, $6)";
            deals::query(deal, sql).bind(difficulty.to_string())
        }
        Slot::Variant => {
            let sql = "INSERT INTO daily_variants (givens, solution, rating, checksum, variant, size, rules_checksum, rules, date)
                       VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)";
            deals::query_with_kind(deal, sql).bind(rules.0.as_deref().map(str::to_owned))
        }
    };
    Ok(insert.bind(date.to_string()).execute(tx.db()).await.map(drop)?)
}

/// Every daily puzzle that is stored.
pub async fn all(db: &mut Db) -> Result<Vec<Daily>> {
    let sql = "SELECT date, difficulty AS slot FROM dailies UNION ALL SELECT date, 'variant' FROM daily_variants ORDER BY date";
    let dailies = readable(sqlx::query(sql).fetch(db), usize::MAX, |row| {
        Ok(Some(Daily { date: row.parsed("date")?, slot: row.parsed("slot")? }))
    });
    Ok(dailies.await?)
}

/// What the stored variants of some dates are.
pub async fn variants(
    db: &mut Db,
    dates: &RangeInclusive<Date>,
) -> Result<BTreeMap<Date, (Kind, Difficulty)>> {
    let query =
        sqlx::query("SELECT date, variant, size, rating FROM daily_variants WHERE date BETWEEN $1 AND $2");
    let rows = query.bind(dates.start().to_string()).bind(dates.end().to_string()).fetch(db);
    let variants = readable(rows, usize::MAX, |row| {
        let (date, kind) = (row.parsed("date")?, row.kind()?);
        Ok(row.rating()?.map(|rating| (date, (kind, rating.difficulty()))))
    });
    Ok(variants.await?.into_iter().collect())
}

/// The games of some dates' puzzles that a player plays in: the solved ones first, then those played furthest.
pub async fn games_of(db: &mut Db, player: &Id, dates: &RangeInclusive<Date>) -> Result<Vec<DailyGame>> {
    let sql = "SELECT g.key, g.id, g.daily, g.variant, g.size, g.rating, g.solved_at, m.role FROM members m JOIN games g ON g.key = m.game
               WHERE m.player = $1 AND m.role IN ('owner', 'player') AND g.daily BETWEEN $2 AND $3
               ORDER BY g.solved_at IS NULL, (SELECT COALESCE(MAX(number), 0) FROM entries WHERE game = g.key) DESC, g.key";
    let query = sqlx::query(sql).bind(player).bind(dates.start().to_string()).bind(dates.end().to_string());
    let games = readable(query.fetch(db), usize::MAX, |row| {
        let (kind, difficulty) = (row.kind()?, row.rating()?.map(Rating::difficulty));
        let daily = Daily::of(row.parsed_or_null("daily")?, kind, difficulty);
        let Some((daily, difficulty)) = daily.zip(difficulty) else { return Ok(None) };
        Ok(Some(DailyGame {
            key: row.try_get("key")?,
            id: row.try_get("id")?,
            daily,
            kind,
            difficulty,
            role: row.parsed("role")?,
            is_solved: row.number_or_null::<i64>("solved_at")?.is_some(),
        }))
    });
    Ok(games.await?)
}
