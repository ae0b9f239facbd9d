//! Codes that let people into a game or a race.

use sqlx::Row;

use super::column::Columns;
use super::{Db, Tx};
use crate::error::Result;
use crate::model::race::RaceStatus;
use crate::model::{Invite, InviteTarget, Role};
use crate::secret::{Id, InviteCode};
use crate::time::Time;

pub async fn insert(tx: &mut Tx, game: i64, role: Role) -> Result<Id> {
    let code = Id::random();
    let insert = sqlx::query("INSERT INTO invites (code, game, role, created_at) VALUES ($1, $2, $3, $4)");
    insert.bind(&code).bind(game).bind(role.as_str()).bind(Time::now()).execute(tx.db()).await?;
    Ok(code)
}

/// A game's codes with their roles, oldest first.
pub async fn of(db: &mut Db, game: i64) -> Result<Vec<(Id, Role)>> {
    let sql = "SELECT code, role FROM invites WHERE game = $1 ORDER BY created_at";
    let rows = sqlx::query(sql).bind(game).fetch_all(db).await?;
    rows.iter().map(|row| Ok((row.try_get("code")?, row.parsed("role")?))).collect()
}

pub async fn revoke(tx: &mut Tx, game: i64) -> Result<()> {
    Ok(sqlx::query("DELETE FROM invites WHERE game = $1").bind(game).execute(tx.db()).await.map(drop)?)
}

pub async fn find(db: &mut Db, code: &InviteCode) -> Result<Option<Invite>> {
    let (code, sql) = match code {
        InviteCode::Long(code) => (
            code,
            "SELECT r.id, NULL AS role, p.name, r.rating, r.variant, r.size, r.started_at, r.finished_at, r.host_can_replay, r.admits
             FROM races r JOIN players p ON p.id = r.host WHERE r.code = $1
             UNION ALL
             SELECT g.id, i.role, p.name, g.rating, g.variant, g.size, NULL, NULL, 0, i.admits
             FROM invites i JOIN games g ON g.key = i.game
             JOIN members m ON m.game = g.key AND m.role = 'owner' JOIN players p ON p.id = m.player WHERE i.code = $1",
        ),
        InviteCode::Short(code) => (
            code,
            "SELECT r.id, CAST(NULL AS TEXT) AS role, p.name, r.rating, r.variant, r.size, r.started_at, r.finished_at, r.host_can_replay, r.admits
             FROM races r JOIN players p ON p.id = r.host WHERE r.short_code = $1 AND r.finished_at IS NULL",
        ),
    };
    let Some(row) = sqlx::query(sql).bind(code).fetch_optional(db).await? else { return Ok(None) };
    let id = row.try_get("id")?;
    let target = match row.parsed_or_null("role")? {
        Some(role) => InviteTarget::Game(id, role),
        None => {
            InviteTarget::Race(id, RaceStatus::of(row.try_get("started_at")?, row.try_get("finished_at")?))
        }
    };
    Ok(Some(Invite {
        target,
        host: row.name("name")?,
        kind: row.kind()?,
        rating: row.rating()?,
        admits: row.flag("admits")?,
        host_can_replay: row.flag("host_can_replay")?,
    }))
}
