//! What lets someone new into a closed server: the host's invites, and the members' ones that still admit.

use super::{Db, Tx};
use crate::error::Result;
use crate::model::Pass;
use crate::secret::Digest;
use crate::time::Time;

/// Those that have expired make way for it.
pub async fn insert(tx: &mut Tx, code: &Digest, uses_left: u16, expires_at: Time) -> Result<()> {
    sqlx::query("DELETE FROM server_invites WHERE expires_at <= $1")
        .bind(Time::now())
        .execute(tx.db())
        .await?;
    let insert =
        sqlx::query("INSERT INTO server_invites (code_digest, uses_left, expires_at) VALUES ($1, $2, $3)");
    Ok(insert
        .bind(code.hex())
        .bind(i64::from(uses_left))
        .bind(expires_at)
        .execute(tx.db())
        .await
        .map(drop)?)
}

/// Whether it would let someone in now.
pub async fn admits(db: &mut Db, pass: &Pass) -> Result<bool> {
    let query = match pass {
        Pass::Host(code) => sqlx::query(
            "SELECT 1 AS found FROM server_invites WHERE code_digest = $1 AND uses_left > 0 AND expires_at > $2",
        )
        .bind(code.hex())
        .bind(Time::now()),
        Pass::Board(code) => {
            sqlx::query("SELECT 1 AS found FROM invites WHERE code = $1 AND admits = 1").bind(code)
        }
        Pass::Race(id) => {
            sqlx::query("SELECT 1 AS found FROM races WHERE id = $1 AND admits = 1 AND finished_at IS NULL")
                .bind(id)
        }
    };
    Ok(query.fetch_optional(db).await?.is_some())
}

pub async fn use_once(tx: &mut Tx, code: &Digest) -> Result<()> {
    let update = sqlx::query("UPDATE server_invites SET uses_left = uses_left - 1 WHERE code_digest = $1");
    Ok(update.bind(code.hex()).execute(tx.db()).await.map(drop)?)
}

/// No code that exists now lets anyone new in after this.
pub async fn withdraw_all(tx: &mut Tx) -> Result<()> {
    let sql = "DELETE FROM server_invites; UPDATE invites SET admits = 0 WHERE admits = 1;
               UPDATE races SET admits = 0 WHERE admits = 1 AND finished_at IS NULL";
    Ok(tx.run(sql).await.map(drop)?)
}
