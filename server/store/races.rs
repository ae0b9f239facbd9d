//! A race's row and its racers, loaded and saved as one state.

use ninefold_core::{Grid, Rating};
use sqlx::Row;
use sqlx::any::AnyRow;

use super::column::Columns;
use super::deals::{self, damaged_or_failed};
use super::{Db, Tx};
use crate::error::{Error, Result};
use crate::model::race::{Progress, Race, RaceStatus, Racer, Rematch};
use crate::model::{Handout, Kind, Player};
use crate::secret::{Id, InviteCode};
use crate::time::Time;

/// In one statement, so that it is of one moment: a row for each racer, or one without.
pub async fn load(db: &mut Db, id: &Id) -> Result<Option<Race>> {
    let sql = "SELECT r.code, r.short_code, r.admits, r.host_can_replay, r.host, h.name AS host_name, r.givens, r.rating, r.variant, r.size, r.started_at, r.finished_at,
                      s.id AS sequel, s.code AS sequel_code, s.started_at AS sequel_started_at, s.finished_at AS sequel_finished_at,
                      c.player, p.name, c.game, g.id AS game_id, c.joined_at, c.left_at, c.filled, c.mistakes, c.time_ms,
                      c.alias, c.removed,
                      CASE WHEN r.finished_at IS NOT NULL THEN (SELECT MAX(seat) FROM members WHERE game = c.game) END AS last_seat
               FROM races r JOIN players h ON h.id = r.host LEFT JOIN races s ON s.id = r.rematch
               LEFT JOIN racers c ON c.race = r.id LEFT JOIN players p ON p.id = c.player LEFT JOIN games g ON g.key = c.game
               WHERE r.id = $1 ORDER BY c.joined_at, c.player";
    let rows = sqlx::query(sql).bind(id).fetch_all(db).await?;
    let Some(row) = rows.first() else { return Ok(None) };
    let rematch = match row.try_get("sequel")? {
        None => None,
        Some(id) => Some(Rematch {
            id,
            code: row.try_get("sequel_code")?,
            status: RaceStatus::of(row.try_get("sequel_started_at")?, row.try_get("sequel_finished_at")?),
        }),
    };
    // A damaged puzzle is reported when it is dealt, and keeps nobody from leaving.
    let kind = row.kind().unwrap_or(Kind::CLASSIC);
    let (rating, givens) = (row.rating().unwrap_or_default(), row.parsed::<Grid>("givens").ok());
    Ok(Some(Race {
        id: id.clone(),
        code: row.try_get("code")?,
        short_code: row.try_get("short_code")?,
        admits: row.flag("admits")?,
        host_can_replay: row.flag("host_can_replay")?,
        host: Player { id: row.try_get("host")?, name: row.name("host_name")? },
        kind,
        difficulty: rating.map(Rating::difficulty),
        level: givens.and_then(|givens| kind.level(rating, &givens)),
        blanks: givens.map_or(0, |givens| (kind.size.cells() - givens.filled()).len()),
        started_at: row.try_get("started_at")?,
        finished_at: row.try_get("finished_at")?,
        rematch,
        racers: rows.iter().filter_map(|row| racer(row).transpose()).collect::<sqlx::Result<_>>()?,
    }))
}

fn racer(row: &AnyRow) -> sqlx::Result<Option<Racer>> {
    let Some(id) = row.try_get("player")? else { return Ok(None) };
    Ok(Some(Racer {
        player: Player { id, name: row.name("name")? },
        alias: row.try_get("alias")?,
        game: row.try_get::<Option<i64>, _>("game")?.zip(row.try_get("game_id")?),
        has_company: row.number_or_null::<i64>("last_seat")? > Some(0),
        joined_at: row.try_get("joined_at")?,
        left_at: row.try_get("left_at")?,
        removed: row.flag("removed")?,
        progress: Progress {
            filled: row.number_or_null("filled")?.unwrap_or(0),
            mistakes: row.number_or_null("mistakes")?.unwrap_or(0),
            time_ms: row.number_or_null("time_ms")?,
        },
    }))
}

/// Writes what differs between two states of a race.
pub async fn save(tx: &mut Tx, before: &Race, after: &Race) -> Result<()> {
    let row = |race: &Race| {
        (
            race.host.id.clone(),
            race.started_at,
            race.finished_at,
            race.rematch.as_ref().map(|sequel| sequel.id.clone()),
        )
    };
    if row(before) != row(after) {
        let (host, started_at, finished_at, rematch) = row(after);
        let sql = "UPDATE races SET host = $2, started_at = $3, finished_at = $4, rematch = $5 WHERE id = $1";
        sqlx::query(sql)
            .bind(&after.id)
            .bind(host)
            .bind(started_at)
            .bind(finished_at)
            .bind(rematch)
            .execute(tx.db())
            .await?;
    }
    for gone in
        before.racers.iter().filter(|old| after.racers.iter().all(|new| new.player.id != old.player.id))
    {
        let delete = sqlx::query("DELETE FROM racers WHERE race = $1 AND player = $2");
        delete.bind(&after.id).bind(&gone.player.id).execute(tx.db()).await?;
    }
    for racer in after.racers.iter().filter(|racer| !before.racers.contains(racer)) {
        sqlx::query(
            "INSERT INTO racers (race, player, game, joined_at, left_at, filled, mistakes, time_ms, alias, removed)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
             ON CONFLICT (race, player) DO UPDATE
             SET game = $3, joined_at = $4, left_at = $5, filled = $6, mistakes = $7, time_ms = $8, alias = $9, removed = $10",
        )
        .bind(&after.id)
        .bind(&racer.player.id)
        .bind(racer.game.as_ref().map(|(key, _)| *key))
        .bind(racer.joined_at)
        .bind(racer.left_at)
        .bind(i64::from(racer.progress.filled))
        .bind(i64::from(racer.progress.mistakes))
        .bind(racer.progress.time_ms.map(|time_ms| time_ms as i64))
        .bind(racer.alias.clone())
        .bind(i64::from(racer.removed))
        .execute(tx.db())
        .await?;
    }
    Ok(())
}

/// Makes a race that is waiting, with nobody in it.
pub async fn insert(tx: &mut Tx, id: &Id, host: &Id, Handout { deal, rules }: &Handout) -> Result<()> {
    let sql = "INSERT INTO races (givens, solution, rating, checksum, variant, size, rules_checksum, id, code, host, created_at,
                                  short_code, host_can_replay)
               VALUES ($1, $2, COALESCE($3, 0), $4, $5, $6, $7, $8, $9, $10, $11, $12, 1)";
    let short_code = free_short_code(tx).await?;
    let insert = deals::query_with_kind(deal, sql).bind(id).bind(Id::random()).bind(host).bind(Time::now());
    insert.bind(short_code).execute(tx.db()).await?;
    if let Some(json) = rules.0.as_deref() {
        let insert = sqlx::query("INSERT INTO race_rules (race, bytes, rules) VALUES ($1, $2, $3)");
        insert.bind(id).bind(rules.bytes() as i64).bind(json).execute(tx.db()).await?;
    }
    Ok(())
}

async fn free_short_code(db: &mut Db) -> Result<Id> {
    loop {
        let code = InviteCode::random_short();
        let taken = sqlx::query("SELECT id FROM races WHERE short_code = $1 AND finished_at IS NULL");
        if taken.bind(&code).fetch_optional(&mut *db).await?.is_none() {
            return Ok(code);
        }
    }
}

pub async fn delete(tx: &mut Tx, id: &Id) -> Result<()> {
    for sql in ["UPDATE races SET rematch = NULL WHERE rematch = $1", "DELETE FROM races WHERE id = $1"] {
        sqlx::query(sql).bind(id).execute(tx.db()).await?;
    }
    Ok(())
}

/// Takes a player out of a race that cannot be loaded. If they host it, it goes.
pub async fn drop_player(tx: &mut Tx, id: &Id, player: &Id) -> Result<()> {
    for sql in [
        "DELETE FROM racers WHERE race = $1 AND player = $2",
        "DELETE FROM races WHERE id = $1 AND host = $2",
    ] {
        sqlx::query(sql).bind(id).bind(player).execute(tx.db()).await?;
    }
    Ok(())
}

/// How many races a player is waiting in, each of which will give them a game.
pub async fn count_lobbies(db: &mut Db, player: &Id) -> Result<usize> {
    let sql = "SELECT COUNT(*) AS lobbies FROM racers c JOIN races r ON r.id = c.race
               WHERE c.player = $1 AND c.left_at IS NULL AND r.started_at IS NULL";
    Ok(sqlx::query(sql).bind(player).fetch_one(db).await?.number("lobbies")?)
}

pub async fn handout(db: &mut Db, id: &Id) -> Result<Handout> {
    let row = sqlx::query("SELECT * FROM races WHERE id = $1").bind(id).fetch_optional(&mut *db).await;
    let deal = deals::read(&row.map_err(damaged_or_failed)?.ok_or(Error::NO_RACE)?)?;
    let sql = "SELECT u.rules FROM races r LEFT JOIN race_rules u ON u.race = r.id WHERE r.id = $1";
    Ok(Handout { deal, rules: deals::rules(db, &deal, sqlx::query(sql).bind(id), Error::NO_RACE).await? })
}

/// The race whose rematch this one is.
pub async fn before(db: &mut Db, id: &Id) -> Result<Option<Id>> {
    Ok(sqlx::query_scalar("SELECT id FROM races WHERE rematch = $1").bind(id).fetch_optional(db).await?)
}

/// What the host named a player in the race whose rematch this one is.
pub async fn alias_before(db: &mut Db, id: &Id, player: &Id) -> Result<Option<String>> {
    let sql =
        "SELECT c.alias FROM races r JOIN racers c ON c.race = r.id AND c.player = $2 WHERE r.rematch = $1";
    Ok(sqlx::query_scalar(sql).bind(id).bind(player).fetch_optional(db).await?.flatten())
}

pub async fn count_hosted(db: &mut Db, host: &Id) -> Result<usize> {
    Ok(sqlx::query("SELECT COUNT(*) AS races FROM races WHERE host = $1")
        .bind(host)
        .fetch_one(db)
        .await?
        .number("races")?)
}

/// The bytes that the rules of a host's races take.
pub async fn rules_hosted(db: &mut Db, host: &Id) -> Result<usize> {
    let sql = "SELECT CAST(COALESCE(SUM(u.bytes), 0) AS BIGINT) AS bytes FROM races r JOIN race_rules u ON u.race = r.id WHERE r.host = $1";
    Ok(sqlx::query(sql).bind(host).fetch_one(db).await?.number("bytes")?)
}

/// Of all a host's races, or only of those `with_rules`.
pub async fn oldest_finished(db: &mut Db, host: &Id, with_rules: bool) -> Result<Option<Id>> {
    let sql = "SELECT id FROM races WHERE host = $1 AND finished_at IS NOT NULL AND ($2 = 0 OR rules_checksum IS NOT NULL)
               ORDER BY finished_at LIMIT 1";
    Ok(sqlx::query_scalar(sql).bind(host).bind(i64::from(with_rules)).fetch_optional(db).await?)
}

/// Up to `most` of the races that a player hosts or has a row in. One may come twice.
pub async fn ids_of(db: &mut Db, player: &Id, most: i64) -> Result<Vec<Id>> {
    let sql =
        "SELECT id FROM races WHERE host = $1 UNION ALL SELECT race FROM racers WHERE player = $1 LIMIT $2";
    Ok(sqlx::query_scalar(sql).bind(player).bind(most).fetch_all(db).await?)
}

/// Some races' ids, in their order.
pub async fn ids_after(db: &mut Db, id: &Id, most: i64) -> Result<Vec<Id>> {
    let query = sqlx::query_scalar("SELECT id FROM races WHERE id > $1 ORDER BY id LIMIT $2");
    Ok(query.bind(id).bind(most).fetch_all(db).await?)
}
