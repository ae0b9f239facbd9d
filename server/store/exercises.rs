//! A player's latest exercises, and how all of theirs went.

use ninefold_core::Technique;
use serde::Serialize;
use sqlx::Row;

use super::column::{Columns, readable};
use super::{Db, Tx};
use crate::error::{Error, Result};
use crate::model::caps;
use crate::model::coach::{Attempt, Practice};
use crate::secret::Id;
use crate::time::Time;

fn json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|_| Error::Internal)
}

/// Stores a new exercise, or what has become of it.
pub async fn put(tx: &mut Tx, player: &Id, attempt: &Attempt) -> Result<()> {
    let sql = "INSERT INTO exercises (id, player, created_at, own, exercise, status, misses, answer) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
               ON CONFLICT (id) DO UPDATE SET status = $6, misses = $7, answer = $8";
    let insert =
        sqlx::query(sql).bind(&attempt.id).bind(player).bind(Time::now()).bind(i64::from(attempt.own));
    let insert =
        insert.bind(json(&attempt.exercise)?).bind(json(&attempt.status)?).bind(i64::from(attempt.misses));
    insert.bind(json(&attempt.answer)?).execute(tx.db()).await?;
    Ok(())
}

pub async fn get(db: &mut Db, player: &Id, id: &Id) -> Result<Attempt> {
    let query = sqlx::query("SELECT * FROM exercises WHERE id = $1 AND player = $2").bind(id).bind(player);
    let row = query.fetch_optional(db).await?.ok_or(Error::NO_EXERCISE)?;
    Ok(Attempt {
        id: id.clone(),
        exercise: row.json("exercise")?,
        own: row.flag("own")?,
        status: row.json("status")?,
        misses: row.number("misses")?,
        answer: row.json("answer")?,
    })
}

/// Drops the oldest, past the cap.
pub async fn trim(tx: &mut Tx, player: &Id) -> Result<()> {
    let sql = "DELETE FROM exercises WHERE player = $1
               AND created_at < (SELECT created_at FROM exercises WHERE player = $1 ORDER BY created_at DESC LIMIT 1 OFFSET $2)";
    Ok(sqlx::query(sql).bind(player).bind(caps::EXERCISES as i64 - 1).execute(tx.db()).await.map(drop)?)
}

pub async fn practice(db: &mut Db, player: &Id) -> Result<Vec<(Technique, Practice)>> {
    let rows = sqlx::query("SELECT * FROM practice WHERE player = $1").bind(player).fetch(db);
    let all = readable(rows, usize::MAX, |row| {
        let practice = Practice {
            right: row.number("right_count")?,
            missed: row.number("missed_count")?,
            streak: row.number("streak")?,
            advanced_at: row.try_get("advanced_at")?,
            missed_at: row.try_get("missed_at")?,
            practised_at: row.try_get("practised_at")?,
        };
        Ok(Some((row.parsed("technique")?, practice)))
    });
    Ok(all.await?)
}

pub async fn practice_of(db: &mut Db, player: &Id, technique: Technique) -> Result<Practice> {
    Ok(find(&practice(db, player).await?, technique))
}

fn find(all: &[(Technique, Practice)], technique: Technique) -> Practice {
    all.iter().find(|(each, _)| *each == technique).map_or_else(Practice::default, |&(_, practice)| practice)
}

pub async fn set_practice(tx: &mut Tx, player: &Id, technique: Technique, practice: Practice) -> Result<()> {
    let sql = "INSERT INTO practice (player, technique, right_count, missed_count, streak, advanced_at, missed_at, practised_at)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (player, technique)
               DO UPDATE SET right_count = $3, missed_count = $4, streak = $5, advanced_at = $6, missed_at = $7, practised_at = $8";
    let Practice { right, missed, streak, advanced_at, missed_at, practised_at } = practice;
    let numbers = [right, missed, streak].map(i64::from).into_iter().chain([
        advanced_at.0,
        missed_at.0,
        practised_at.0,
    ]);
    numbers
        .fold(sqlx::query(sql).bind(player).bind(technique.id()), |query, each| query.bind(each))
        .execute(tx.db())
        .await?;
    Ok(())
}

/// Adds all that a player has practised to their heir's.
pub async fn hand_over(tx: &mut Tx, player: &Id, heir: &Id) -> Result<()> {
    let own = practice(tx, heir).await?;
    for (technique, practice) in practice(tx, player).await? {
        set_practice(tx, heir, technique, find(&own, technique).merged(practice)).await?;
    }
    sqlx::query("UPDATE exercises SET player = $2 WHERE player = $1")
        .bind(player)
        .bind(heir)
        .execute(tx.db())
        .await?;
    trim(tx, heir).await
}
