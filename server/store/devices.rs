//! A player's devices, each with the hash of its token.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::column::Columns;
use super::{Db, Notice, Tx};
use crate::error::Result;
use crate::model::{Device, DeviceKind, Key};
use crate::secret::{Digest, Id, Token};
use crate::time::Time;

fn read(row: &AnyRow) -> Result<Device> {
    Ok(Device {
        id: row.try_get("id")?,
        player: row.try_get("player")?,
        label: row.name("label")?,
        kind: row.parsed("kind")?,
        read_only: row.flag("read_only")?,
        last_seen: row.try_get("last_seen")?,
    })
}

pub async fn with_token(db: &mut Db, token: &Digest) -> Result<Option<Device>> {
    let query = sqlx::query("SELECT * FROM devices WHERE token_digest = $1").bind(token.hex());
    query.fetch_optional(db).await?.as_ref().map(read).transpose()
}

/// Oldest first.
pub async fn of(db: &mut Db, player: &Id) -> Result<Vec<Device>> {
    let query = sqlx::query("SELECT * FROM devices WHERE player = $1 ORDER BY created_at, id").bind(player);
    query.fetch_all(db).await?.iter().map(read).collect()
}

pub async fn insert(tx: &mut Tx, player: &Id, label: &str, kind: DeviceKind) -> Result<Key> {
    let key = Key { id: Id::random(), token: Token::random() };
    sqlx::query(
        "INSERT INTO devices (id, player, token_digest, label, kind, created_at, last_seen) VALUES ($1, $2, $3, $4, $5, $6, $6)",
    )
    .bind(&key.id)
    .bind(player)
    .bind(key.token.digest().hex())
    .bind(label)
    .bind(kind.as_str())
    .bind(Time::now())
    .execute(tx.db())
    .await?;
    Ok(key)
}

pub async fn make_read_only(tx: &mut Tx, device: &Id) -> Result<()> {
    let update = sqlx::query("UPDATE devices SET read_only = 1 WHERE id = $1");
    Ok(update.bind(device).execute(tx.db()).await.map(drop)?)
}

/// Notes that these devices have just been used.
pub async fn touch(tx: &mut Tx, devices: &[Id]) -> Result<()> {
    for device in devices {
        let touch = sqlx::query("UPDATE devices SET last_seen = $2 WHERE id = $1");
        touch.bind(device).bind(Time::now()).execute(tx.db()).await?;
    }
    Ok(())
}

/// Deletes a device with the pairing codes that it may have made. Tells whether the player had it.
pub async fn delete(tx: &mut Tx, player: &Id, device: &Id) -> Result<bool> {
    sqlx::query("DELETE FROM pairings WHERE player = $1 AND device IS NULL AND recovery = 0")
        .bind(player)
        .execute(tx.db())
        .await?;
    let delete = sqlx::query("DELETE FROM devices WHERE id = $1 AND player = $2").bind(device).bind(player);
    tx.tell(Notice::Devices(player.clone()));
    Ok(delete.execute(tx.db()).await?.rows_affected() > 0)
}
