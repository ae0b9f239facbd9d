//! A game's row: its puzzle, and the few facts about its log that are stored beside it.

use ninefold_core::Grid;
use sqlx::Row;
use sqlx::any::AnyRow;

use super::column::Columns;
use super::deals::{self, damaged_or_failed};
use super::{Db, Notice, Tx, space};
use crate::error::{Error, Result};
use crate::model::{Deal, GameRow, Handout, Occasion, Opening, RulesText, budget};
use crate::secret::Id;
use crate::time::Time;

/// A game with more room than this is deleted in slices.
const DELETED_AT_ONCE: i64 = 512 * 1024;
const ENTRIES_IN_A_SLICE: i64 = 500;

pub(super) fn read_with(row: &AnyRow, deal: Deal) -> sqlx::Result<GameRow> {
    Ok(GameRow {
        key: row.try_get("key")?,
        id: row.try_get("id")?,
        deal,
        started_at: row.try_get("started_at")?,
        daily: row.parsed_or_null("daily")?,
        race: row.try_get("race")?,
        racing: row.flag("racing")?,
        bytes: row.number("bytes")?,
        summary_number: row.number("summary_number")?,
    })
}

pub(super) fn read(row: &AnyRow) -> Result<GameRow> {
    read_with(row, deals::read(row)?).map_err(damaged_or_failed)
}

pub async fn get(db: &mut Db, id: &Id) -> Result<GameRow> {
    let row = sqlx::query("SELECT * FROM games WHERE id = $1").bind(id).fetch_optional(db).await;
    read(&row.map_err(damaged_or_failed)?.ok_or(Error::NO_GAME)?)
}

pub async fn rules(db: &mut Db, game: &GameRow) -> Result<RulesText> {
    let sql = "SELECT r.rules FROM games g LEFT JOIN game_rules r ON r.game = g.key WHERE g.key = $1";
    deals::rules(db, &game.deal, sqlx::query(sql).bind(game.key), Error::NO_GAME).await
}

/// The keys of some games, in the order of their making.
pub async fn keys_after(db: &mut Db, key: i64, most: i64) -> Result<Vec<i64>> {
    let sql = "SELECT key FROM games WHERE key > $1 AND gone_at IS NULL ORDER BY key LIMIT $2";
    Ok(sqlx::query_scalar(sql).bind(key).bind(most).fetch_all(db).await?)
}

pub async fn id_of(db: &mut Db, key: i64) -> Result<Id> {
    let query = sqlx::query_scalar("SELECT id FROM games WHERE key = $1 AND gone_at IS NULL").bind(key);
    query.fetch_optional(db).await?.ok_or(Error::NO_GAME)
}

pub async fn count_after(db: &mut Db, key: i64) -> Result<u64> {
    let query = sqlx::query("SELECT COUNT(*) AS games FROM games WHERE key > $1 AND gone_at IS NULL");
    Ok(query.bind(key).fetch_one(db).await?.number("games")?)
}

/// Makes a game with its owner in the first seat, and returns its key. None if the id is taken.
pub async fn insert(
    tx: &mut Tx,
    owner: &Id,
    Handout { deal, rules }: &Handout,
    opening: &Opening,
    occasion: Occasion<'_>,
) -> Result<Option<i64>> {
    let (daily, race) = match occasion {
        Occasion::None => (None, None),
        Occasion::Daily(date) => (Some(date.to_string()), None),
        Occasion::Race(id) => (None, Some(id)),
    };
    let sql = "INSERT INTO games (givens, solution, rating, checksum, variant, size, rules_checksum,
                                  id, started_at, daily, race, racing, bytes, summary_values, summary_number)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $1, 0) ON CONFLICT (id) DO NOTHING RETURNING key";
    let room = (budget::STEP + rules.bytes()) as i64;
    let insert =
        deals::query_with_kind(deal, sql).bind(&opening.id).bind(opening.started_at).bind(daily).bind(race);
    let rows = insert.bind(i64::from(race.is_some())).bind(room).fetch_all(tx.db()).await?;
    let Some(row) = rows.first() else { return Ok(None) };
    let key: i64 = row.try_get(0)?;
    let seat =
        sqlx::query("INSERT INTO members (game, seat, player, role, since) VALUES ($1, 0, $2, 'owner', 0)");
    seat.bind(key).bind(owner).execute(tx.db()).await?;
    if let Some(json) = rules.0.as_deref() {
        let insert = sqlx::query("INSERT INTO game_rules (game, rules) VALUES ($1, $2)");
        insert.bind(key).bind(json).execute(tx.db()).await?;
    }
    space::add(tx, room).await?;
    Ok(Some(key))
}

pub async fn set_start(tx: &mut Tx, Opening { id, started_at }: &Opening) -> Result<()> {
    sqlx::query("UPDATE games SET started_at = $2 WHERE id = $1")
        .bind(id)
        .bind(*started_at)
        .execute(tx.db())
        .await?;
    tx.tell(Notice::Game(id.clone()));
    Ok(())
}

/// The room that its log has been given, and whether it is racing. None if it is gone.
pub async fn standing(db: &mut Db, key: i64) -> Result<Option<(u64, bool)>> {
    let query = sqlx::query("SELECT bytes, racing FROM games WHERE key = $1 AND gone_at IS NULL");
    let Some(row) = query.bind(key).fetch_optional(db).await? else { return Ok(None) };
    Ok(Some((row.number("bytes")?, row.flag("racing")?)))
}

pub async fn add_room(tx: &mut Tx, key: i64, bytes: u64) -> Result<()> {
    sqlx::query("UPDATE games SET bytes = bytes + $2 WHERE key = $1")
        .bind(key)
        .bind(bytes as i64)
        .execute(tx.db())
        .await?;
    space::add(tx, bytes as i64).await
}

/// What is stored of a log so that lists need not read it: its digits as of one entry, and when it was solved.
#[derive(Clone, Copy, PartialEq)]
pub struct Gist {
    pub values: Grid,
    pub number: u32,
    pub solved_at: Option<Time>,
}

pub async fn gist(db: &mut Db, key: i64) -> Result<Gist> {
    let query =
        sqlx::query("SELECT summary_values, summary_number, solved_at FROM games WHERE key = $1").bind(key);
    let row = query.fetch_optional(db).await.map_err(damaged_or_failed)?.ok_or(Error::NO_GAME)?;
    let read = || {
        let (values, number) = (row.parsed("summary_values")?, row.number("summary_number")?);
        Ok(Gist { values, number, solved_at: row.try_get("solved_at")? })
    };
    read().map_err(damaged_or_failed)
}

pub async fn set_gist(tx: &mut Tx, key: i64, Gist { values, number, solved_at }: Gist) -> Result<()> {
    let update = sqlx::query(
        "UPDATE games SET summary_values = $2, summary_number = $3, solved_at = $4 WHERE key = $1",
    );
    let update = update.bind(key).bind(values.to_string()).bind(i64::from(number)).bind(solved_at);
    Ok(update.execute(tx.db()).await.map(drop)?)
}

pub async fn stop_racing(tx: &mut Tx, key: i64, id: &Id) -> Result<()> {
    sqlx::query("UPDATE games SET racing = 0 WHERE key = $1").bind(key).execute(tx.db()).await?;
    tx.tell(Notice::Members(id.clone()));
    Ok(())
}

/// Deletes a game with its members and invites, and frees its id. A long log is left to [`purge_some`].
pub async fn delete(tx: &mut Tx, key: i64, id: &Id) -> Result<()> {
    let query = sqlx::query_scalar("SELECT bytes FROM games WHERE key = $1").bind(key);
    let bytes: i64 = query.fetch_optional(tx.db()).await?.unwrap_or(0);
    if bytes <= DELETED_AT_ONCE {
        sqlx::query("DELETE FROM games WHERE key = $1").bind(key).execute(tx.db()).await?;
    } else {
        for sql in ["DELETE FROM members WHERE game = $1", "DELETE FROM invites WHERE game = $1"] {
            sqlx::query(sql).bind(key).execute(tx.db()).await?;
        }
        let bury =
            sqlx::query("UPDATE games SET id = 'gone ' || key, bytes = 0, gone_at = $2 WHERE key = $1");
        bury.bind(key).bind(Time::now()).execute(tx.db()).await?;
    }
    tx.tell(Notice::Game(id.clone()));
    space::add(tx, -bytes).await
}

/// A deleted game whose log is still there.
pub async fn next_to_purge(db: &mut Db) -> Result<Option<i64>> {
    let sql = "SELECT key FROM games WHERE gone_at IS NOT NULL ORDER BY gone_at LIMIT 1";
    Ok(sqlx::query_scalar(sql).fetch_optional(db).await?)
}

/// Deletes a slice of such a log, and the game's row after the last.
pub async fn purge_some(tx: &mut Tx, key: i64) -> Result<()> {
    let sql = "DELETE FROM entries WHERE game = $1 AND number < (SELECT MIN(number) FROM entries WHERE game = $1) + $2";
    if sqlx::query(sql).bind(key).bind(ENTRIES_IN_A_SLICE).execute(tx.db()).await?.rows_affected() == 0 {
        sqlx::query("DELETE FROM games WHERE key = $1").bind(key).execute(tx.db()).await?;
    }
    Ok(())
}
