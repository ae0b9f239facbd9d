//! The room that games have been given, and the file that holds them: giving back its free pages, and checking it.

use sqlx::Row;

use super::column::Columns;
use super::{Db, Store, Tx};
use crate::error::Result;
use crate::model::budget::Usage;
use crate::secret::Id;

/// How many free pages are given back at a time. Fewer are kept, for the next games.
const PAGES: i64 = 256;

pub async fn usage(db: &mut Db, owner: &Id) -> Result<Usage> {
    let sql = "SELECT bytes, (SELECT CAST(COALESCE(SUM(g.bytes), 0) AS BIGINT) FROM members m JOIN games g ON g.key = m.game
                              WHERE m.player = $1 AND m.role = 'owner') AS own FROM counters";
    let row = sqlx::query(sql).bind(owner).fetch_one(db).await?;
    Ok(Usage { player: row.number("own")?, server: row.number("bytes").unwrap_or(0) })
}

pub async fn total(db: &mut Db) -> Result<u64> {
    Ok(sqlx::query("SELECT bytes FROM counters").fetch_one(db).await?.number("bytes").unwrap_or(0))
}

pub(super) async fn add(tx: &mut Tx, bytes: i64) -> Result<()> {
    Ok(sqlx::query("UPDATE counters SET bytes = bytes + $1").bind(bytes).execute(tx.db()).await.map(drop)?)
}

/// What SQLite finds wrong with its own file. PostgreSQL has tools of its own for that.
pub async fn faults(db: &mut Db) -> Result<Vec<String>> {
    if !db.is_sqlite() {
        return Ok(Vec::new());
    }
    let sql = "SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok' UNION ALL
               SELECT DISTINCT 'a row of ' || \"table\" || ' refers to one of ' || parent || ' that is gone' FROM pragma_foreign_key_check";
    Ok(sqlx::query_scalar(sql).fetch_all(db).await?)
}

impl Store {
    /// Shortens a SQLite file by what has been deleted from it, a slice at a time. PostgreSQL vacuums by itself.
    pub async fn give_back_space(&self) -> Result<()> {
        let mut has_shrunk = false;
        while !self.is_shared() && self.free_pages().await? >= PAGES {
            self.write(async |tx| Ok(tx.run("PRAGMA incremental_vacuum(256)").await.map(drop)?)).await?;
            has_shrunk = true;
        }
        if has_shrunk { self.empty_the_wal().await } else { Ok(()) }
    }

    /// Rewrites a SQLite file that 0.1.0 made, so that it can give back space from now on.
    pub async fn make_shrinkable(&self) -> Result<()> {
        let mut db = self.writer.shared.pool.take().await?;
        if !db.is_sqlite() || db.run("PRAGMA auto_vacuum").await?[0].try_get::<i64, _>(0)? != 0 {
            return Ok(());
        }
        // The copy that it works on may be larger than the memory.
        let rewritten = db.run("PRAGMA temp_store = FILE; PRAGMA auto_vacuum = INCREMENTAL; VACUUM").await;
        db.run("PRAGMA temp_store = MEMORY").await?;
        drop(db);
        rewritten?;
        self.empty_the_wal().await
    }

    /// Those that can be given back.
    async fn free_pages(&self) -> Result<i64> {
        let sql = "SELECT freelist_count * (auto_vacuum = 2) FROM pragma_freelist_count, pragma_auto_vacuum";
        Ok(sqlx::query_scalar(sql).fetch_one(&mut self.read().await?).await?)
    }

    /// The file is cut short only at a checkpoint. This one waits for no reader, since all writes would wait too.
    async fn empty_the_wal(&self) -> Result<()> {
        let mut db = self.writer.shared.pool.take().await?;
        let emptied = db.run("PRAGMA busy_timeout = 20; PRAGMA wal_checkpoint(TRUNCATE)").await;
        db.run("PRAGMA busy_timeout = 5000").await?;
        Ok(emptied.map(drop)?)
    }
}
