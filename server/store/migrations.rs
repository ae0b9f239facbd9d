//! The migrations that the binary holds, and whether a database has had them. sqlx's own macro for embedding them would
//! have every build compile sqlx and SQLite twice.

use std::sync::LazyLock;

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AssertSqlSafe, SqlSafeStr};

use super::{OpenError, Pool};
use crate::error::Error;

#[derive(rust_embed::Embed)]
#[folder = "migrations"]
struct Embedded;

pub(super) static SQLITE: LazyLock<Migrator> = LazyLock::new(|| of("sqlite/"));
pub(super) static POSTGRES: LazyLock<Migrator> = LazyLock::new(|| of("postgres/"));

fn of(folder: &str) -> Migrator {
    let migration = |path: &str| {
        let (version, name) = path.strip_prefix(folder)?.strip_suffix(".sql")?.split_once('_')?;
        let sql = AssertSqlSafe(String::from_utf8(Embedded::get(path)?.data.into()).ok()?).into_sql_str();
        Some(Migration::new(version.parse().ok()?, name.to_owned().into(), MigrationType::Simple, sql, false))
    };
    Migrator::with_migrations(Embedded::iter().filter_map(|path| migration(&path)).collect())
}

/// A database's format is the number of its last migration.
pub(super) fn our_format() -> i64 {
    SQLITE.iter().map(|migration| migration.version).max().unwrap_or(0)
}

pub(super) fn require_ours(format: i64) -> Result<(), Error> {
    if format > our_format() { Err(Error::Newer) } else { Ok(()) }
}

/// Refuses a database whose migrations are not the first of ours, and tells whether it lacks any. Only reads.
pub(super) async fn check_migrations(
    connection: &mut AnyConnection,
    ours: &Migrator,
) -> Result<bool, OpenError> {
    let applied: Vec<(i64, Vec<u8>)> =
        sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations ORDER BY version")
            .fetch_all(connection)
            .await?;
    let is_behind = applied.len() < ours.iter().count();
    for (index, (version, checksum)) in applied.into_iter().enumerate() {
        match ours.iter().find(|migration| migration.version == version) {
            Some(migration) if *migration.checksum == *checksum => {}
            None if index > 0 => return Err(OpenError::Newer),
            _ => return Err(OpenError::Foreign),
        }
    }
    Ok(is_behind)
}

impl Pool {
    /// Fails once a newer release has migrated the database.
    pub async fn require_our_format(&self) -> Result<(), Error> {
        require_ours(self.format().await?)
    }

    pub(super) async fn format(&self) -> Result<i64, Error> {
        let query = sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations");
        Ok(query.fetch_one(&mut self.take().await?).await?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn they_are_the_ones_that_sqlx_reads_from_their_folder() {
        let list =
            |all: &Migrator| all.iter().map(|one| (one.version, one.checksum.to_vec())).collect::<Vec<_>>();
        for (folder, ours) in [("migrations/sqlite", &SQLITE), ("migrations/postgres", &POSTGRES)] {
            assert_eq!(list(ours), list(&Migrator::new(std::path::Path::new(folder)).await.unwrap()));
        }
    }
}
