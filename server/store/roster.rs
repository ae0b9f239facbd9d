//! The players as their host sees them.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::Db;
use super::column::Columns;
use crate::error::Result;
use crate::model::ListedPlayer;
use crate::secret::Id;

macro_rules! players_where {
    ($rest:literal) => {
        concat!(
            "SELECT p.id, p.name, p.created_at,
                    (SELECT MAX(last_seen) FROM devices WHERE player = p.id) AS last_seen,
                    (SELECT COUNT(*) FROM devices WHERE player = p.id) AS devices,
                    (SELECT COUNT(*) FROM members WHERE player = p.id AND role IS NOT NULL) AS games,
                    (SELECT COUNT(*) FROM results WHERE player = p.id) AS solved
             FROM players p WHERE p.gone_at IS NULL AND ",
            $rest
        )
    };
}

fn read(row: &AnyRow) -> Result<ListedPlayer> {
    Ok(ListedPlayer {
        id: row.try_get("id")?,
        name: row.name("name")?,
        created_at: row.try_get("created_at")?,
        last_seen: row.try_get("last_seen")?,
        devices: row.number("devices")?,
        games: row.number("games")?,
        solved: row.number("solved")?,
    })
}

/// Some of them, in the order of their ids.
pub async fn after(db: &mut Db, id: &Id, most: i64) -> Result<Vec<ListedPlayer>> {
    let query = sqlx::query(players_where!("p.id > $1 ORDER BY p.id LIMIT $2")).bind(id).bind(most);
    query.fetch_all(db).await?.iter().map(read).collect()
}

pub async fn find(db: &mut Db, id: &Id) -> Result<Option<ListedPlayer>> {
    let query = sqlx::query(players_where!("p.id = $1")).bind(id);
    query.fetch_optional(db).await?.as_ref().map(read).transpose()
}
