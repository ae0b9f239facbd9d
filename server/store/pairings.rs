//! Short-lived codes, each of which gives one more device to a player. A code goes with the device that made it,
//! unless the host did.

use super::column::Columns;
use super::{Db, Tx};
use crate::error::Result;
use crate::model::Device;
use crate::secret::{Digest, Id};
use crate::time::Time;

/// A new code pushes out a player's oldest beyond these.
const KEPT_PER_PLAYER: i64 = 50;

pub async fn insert(tx: &mut Tx, code: &Digest, maker: &Device, expires_at: Time) -> Result<()> {
    let make_room = sqlx::query(
        "DELETE FROM pairings WHERE player = $1 AND code_hash NOT IN (
             SELECT code_hash FROM pairings WHERE player = $1 ORDER BY expires_at DESC LIMIT $2)",
    );
    make_room.bind(&maker.player).bind(KEPT_PER_PLAYER).execute(tx.db()).await?;
    let insert =
        sqlx::query("INSERT INTO pairings (code_hash, player, device, expires_at) VALUES ($1, $2, $3, $4)");
    insert.bind(code.hex()).bind(&maker.player).bind(&maker.id).bind(expires_at).execute(tx.db()).await?;
    Ok(())
}

/// The host's code for a player, in the place of any earlier one.
pub async fn insert_recovery(tx: &mut Tx, code: &Digest, player: &Id, expires_at: Time) -> Result<()> {
    sqlx::query("DELETE FROM pairings WHERE player = $1 AND recovery = 1")
        .bind(player)
        .execute(tx.db())
        .await?;
    let insert =
        sqlx::query("INSERT INTO pairings (code_hash, player, expires_at, recovery) VALUES ($1, $2, $3, 1)");
    Ok(insert.bind(code.hex()).bind(player).bind(expires_at).execute(tx.db()).await.map(drop)?)
}

/// Whose code it is and whether it has been claimed, unless it has expired.
pub async fn find(db: &mut Db, code: &Digest) -> Result<Option<(Id, bool)>> {
    let query =
        sqlx::query("SELECT player, claimed_at FROM pairings WHERE code_hash = $1 AND expires_at > $2");
    let Some(row) = query.bind(code.hex()).bind(Time::now()).fetch_optional(db).await? else {
        return Ok(None);
    };
    Ok(Some((row.parsed::<String>("player")?.into(), row.number_or_null::<i64>("claimed_at")?.is_some())))
}

/// Spends a code that is still good, and returns whose it was and whether the host made it.
pub async fn claim(tx: &mut Tx, code: &Digest) -> Result<Option<(Id, bool)>> {
    let sql =
        "UPDATE pairings SET claimed_at = $2 WHERE code_hash = $1 AND expires_at > $2 AND claimed_at IS NULL
               RETURNING player, recovery";
    let spent: Vec<(Id, i64)> =
        sqlx::query_as(sql).bind(code.hex()).bind(Time::now()).fetch_all(tx.db()).await?;
    Ok(spent.into_iter().next().map(|(player, recovery)| (player, recovery != 0)))
}

/// Deletes some of those that have expired, and tells whether there were any.
pub async fn delete_some_expired(tx: &mut Tx) -> Result<bool> {
    let sql = "DELETE FROM pairings WHERE code_hash IN (SELECT code_hash FROM pairings WHERE expires_at <= $1 LIMIT 1000)";
    Ok(sqlx::query(sql).bind(Time::now()).execute(tx.db()).await?.rows_affected() > 0)
}
