//! The migrations that the binary holds. sqlx's own macro for this would have every build compile sqlx and SQLite twice.

use std::sync::LazyLock;

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AssertSqlSafe, SqlSafeStr};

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
