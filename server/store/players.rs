//! Players: making and changing them, and their way out.

use ninefold_core::Seat;
use serde_json::value::RawValue;
use sqlx::Row;

use super::column::Columns;
use super::{Db, Notice, Tx};
use crate::error::{Error, Result};
use crate::model::{Player, Profile};
use crate::secret::Id;
use crate::time::Time;

/// Of the player `p`: they never played, and have not been seen since the time `$1`.
macro_rules! is_unused {
    () => {
        "p.first_played_at IS NULL AND p.gone_at IS NULL AND p.created_at < $1
         AND NOT EXISTS (SELECT 1 FROM devices WHERE player = p.id AND last_seen >= $1)"
    };
}

pub async fn insert(tx: &mut Tx, player: &Player) -> Result<()> {
    let insert =
        sqlx::query("INSERT INTO players (id, name, settings, created_at) VALUES ($1, $2, '{}', $3)");
    insert.bind(&player.id).bind(&player.name).bind(Time::now()).execute(tx.db()).await?;
    Ok(())
}

/// Fails as their token would if they are gone.
pub async fn profile(db: &mut Db, id: &Id) -> Result<Profile> {
    let query = sqlx::query("SELECT name, settings FROM players WHERE id = $1 AND gone_at IS NULL");
    let row = query.bind(id).fetch_optional(db).await?.ok_or(Error::BAD_TOKEN)?;
    let settings = RawValue::from_string(row.try_get("settings")?)
        .map_err(|cause| Error::Damaged(format!("settings: {cause}")))?;
    Ok(Profile { id: id.clone(), name: row.name("name")?, settings })
}

pub async fn get(db: &mut Db, id: &Id) -> Result<Player> {
    let query = sqlx::query("SELECT name FROM players WHERE id = $1 AND gone_at IS NULL").bind(id);
    Ok(Player {
        id: id.clone(),
        name: query.fetch_optional(db).await?.ok_or(Error::BAD_TOKEN)?.name("name")?,
    })
}

pub async fn update(tx: &mut Tx, id: &Id, name: Option<&str>, settings: Option<&str>) -> Result<()> {
    let sql = "UPDATE players SET name = COALESCE($2, name), settings = COALESCE($3, settings) WHERE id = $1";
    sqlx::query(sql).bind(id).bind(name).bind(settings).execute(tx.db()).await?;
    tx.tell(Notice::Profile(id.clone()));
    name.inspect(|_| tx.tell(Notice::Renamed(id.clone())));
    Ok(())
}

pub async fn note_played(tx: &mut Tx, id: &Id, at: Time) -> Result<()> {
    let update =
        sqlx::query("UPDATE players SET first_played_at = $2 WHERE id = $1 AND first_played_at IS NULL");
    Ok(update.bind(id).bind(at).execute(tx.db()).await.map(drop)?)
}

/// The same, for whoever has a seat by now, or is taking over all that they had.
pub async fn note_seat_played(tx: &mut Tx, game: i64, seat: Seat, at: Time) -> Result<()> {
    let sql = "UPDATE players SET first_played_at = $3 WHERE first_played_at IS NULL AND id = (
                   SELECT COALESCE(p.heir, p.id) FROM members m JOIN players p ON p.id = m.player WHERE m.game = $1 AND m.seat = $2)";
    Ok(sqlx::query(sql).bind(game).bind(i64::from(seat.0)).bind(at).execute(tx.db()).await.map(drop)?)
}

/// Whether a player would leave anything behind by becoming another.
pub async fn has_anything(db: &mut Db, id: &Id) -> Result<bool> {
    let sql = "SELECT 1 AS found WHERE EXISTS (SELECT 1 FROM members WHERE player = $1 AND role IS NOT NULL)
               OR EXISTS (SELECT 1 FROM results WHERE player = $1) OR EXISTS (SELECT 1 FROM practice WHERE player = $1)
               OR EXISTS (SELECT 1 FROM racers WHERE player = $1) OR EXISTS (SELECT 1 FROM races WHERE host = $1)";
    Ok(sqlx::query(sql).bind(id).fetch_optional(db).await?.is_some())
}

/// Some of the players who never played, and have not been seen since a time.
pub async fn unused(db: &mut Db, since: Time) -> Result<Vec<Id>> {
    let query = sqlx::query_scalar(concat!("SELECT p.id FROM players p WHERE ", is_unused!(), " LIMIT 5000"));
    Ok(query.bind(since).fetch_all(db).await?)
}

pub async fn is_unused(db: &mut Db, id: &Id, since: Time) -> Result<bool> {
    let query = sqlx::query(concat!("SELECT p.id FROM players p WHERE ", is_unused!(), " AND p.id = $2"));
    Ok(query.bind(since).bind(id).fetch_optional(db).await?.is_some())
}

/// Ends a player's codes, and ends their devices or gives them to an heir. The row stays until all else is settled.
pub async fn retire(tx: &mut Tx, id: &Id, heir: Option<&Id>) -> Result<()> {
    if let Some(heir) = heir {
        for sql in [
            "UPDATE devices SET player = $2 WHERE player = $1",
            "UPDATE players SET first_played_at = (SELECT first_played_at FROM players WHERE id = $1) WHERE id = $2 AND first_played_at IS NULL",
        ] {
            sqlx::query(sql).bind(id).bind(heir).execute(tx.db()).await?;
        }
    }
    for sql in ["DELETE FROM pairings WHERE player = $1", "DELETE FROM devices WHERE player = $1"] {
        sqlx::query(sql).bind(id).execute(tx.db()).await?;
    }
    let pass_on = sqlx::query("UPDATE players SET heir = $2 WHERE gone_at IS NOT NULL AND heir = $1");
    pass_on.bind(id).bind(heir).execute(tx.db()).await?;
    let mark = sqlx::query("UPDATE players SET gone_at = $3, heir = $2 WHERE id = $1");
    mark.bind(id).bind(heir).bind(Time::now()).execute(tx.db()).await?;
    tx.tell(Notice::Devices(id.clone()));
    Ok(())
}

/// Some players' ids, in their order.
pub async fn ids_after(db: &mut Db, id: &Id, most: i64) -> Result<Vec<Id>> {
    let query =
        sqlx::query_scalar("SELECT id FROM players WHERE id > $1 AND gone_at IS NULL ORDER BY id LIMIT $2");
    Ok(query.bind(id).bind(most).fetch_all(db).await?)
}

/// The players who are gone and not yet settled.
pub async fn retired(db: &mut Db) -> Result<Vec<Id>> {
    Ok(sqlx::query_scalar("SELECT id FROM players WHERE gone_at IS NOT NULL ORDER BY gone_at")
        .fetch_all(db)
        .await?)
}

/// For one of those, their heir if they have one.
pub async fn heir_of(db: &mut Db, id: &Id) -> Result<Option<Option<Id>>> {
    let query = sqlx::query_scalar("SELECT heir FROM players WHERE id = $1 AND gone_at IS NOT NULL");
    Ok(query.bind(id).fetch_optional(db).await?)
}

pub async fn delete(tx: &mut Tx, id: &Id) -> Result<()> {
    Ok(sqlx::query("DELETE FROM players WHERE id = $1").bind(id).execute(tx.db()).await.map(drop)?)
}
