//! Copying a SQLite database into an empty PostgreSQL one, in one transaction that is checked before it commits.

use std::hash::{DefaultHasher, Hash, Hasher};

use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row};

use super::column::placeholders;
use super::{Db, OpenError, Store};

/// Every table of what people have stored, after those that it refers to.
const TABLES: [&str; 19] = [
    "players",
    "devices",
    "pairings",
    "games",
    "members",
    "entries",
    "invites",
    "dailies",
    "races",
    "racers",
    "server_invites",
    "game_rules",
    "race_rules",
    "results",
    "daily_variants",
    "daily_tries",
    "studies",
    "exercises",
    "practice",
];
const ROWS_PER_STATEMENT: usize = 500;

#[derive(Hash)]
enum Value {
    Number(Option<i64>),
    Text(Option<String>),
}

/// A table's columns, and whether each holds numbers.
struct Table {
    name: &'static str,
    columns: Vec<(String, bool)>,
}

/// How many rows there were, and a sum of their hashes that does not depend on their order.
#[derive(Default, PartialEq)]
struct Checksum(u64, u64);

impl Store {
    /// How many rows there are to copy.
    pub async fn rows(&self) -> Result<u64, OpenError> {
        Ok(count_rows(&mut self.read().await?).await?)
    }

    /// Copies and checks every table, telling `copied` of the rows as they go.
    pub async fn copy_into(&self, to: &Self, mut copied: impl FnMut(u64)) -> Result<(), OpenError> {
        let (mut source, mut target) = (self.read().await?, to.read().await?);
        target.patience = None;
        // Whatever ends this early ends the transaction too.
        target.connection.close_on_drop();
        let no_limits = "SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0";
        let setup = format!("BEGIN; {no_limits}; LOCK {}", TABLES.join(", "));
        sqlx::raw_sql(AssertSqlSafe(setup)).execute(&mut target).await?;
        if count_rows(&mut target).await? > 0 {
            return Err(OpenError::NotEmpty);
        }
        for name in TABLES {
            let table = describe(&mut source, name).await?;
            let (mut original, mut waiting) = (Checksum::default(), Vec::new());
            let mut rows = table.select(&mut source);
            while let Some(row) = rows.try_next().await? {
                waiting.push(original.add(table.values(&row)?));
                if waiting.len() == ROWS_PER_STATEMENT {
                    copied(table.insert(&mut target, std::mem::take(&mut waiting)).await?);
                }
            }
            copied(table.insert(&mut target, waiting).await?);

            let (mut copy, mut rows) = (Checksum::default(), table.select(&mut target));
            while let Some(row) = rows.try_next().await? {
                copy.add(table.values(&row)?);
            }
            if copy != original {
                return Err(OpenError::CopyDiffers(name));
            }
        }
        // A result or a study keeps the key of a game that is gone.
        let ending = "SELECT setval(pg_get_serial_sequence('games', 'key'), GREATEST(MAX(key), (SELECT MAX(game) FROM results),
                      (SELECT MAX(game) FROM studies))) FROM games;
                      UPDATE counters SET bytes = (SELECT COALESCE(SUM(bytes), 0) FROM games); ANALYZE; COMMIT";
        Ok(target.run(ending).await.map(drop)?)
    }
}

async fn describe(source: &mut Db, name: &'static str) -> sqlx::Result<Table> {
    let query = sqlx::query_as::<_, (String, String)>("SELECT name, type FROM pragma_table_info($1)");
    let columns = query.bind(name).fetch_all(source).await?;
    Ok(Table { name, columns: columns.into_iter().map(|(column, kind)| (column, kind != "TEXT")).collect() })
}

async fn count_rows(db: &mut Db) -> sqlx::Result<u64> {
    let counts = TABLES.map(|table| format!("(SELECT COUNT(*) FROM {table})")).join(" + ");
    let total: i64 = sqlx::query_scalar(AssertSqlSafe(format!("SELECT {counts}"))).fetch_one(db).await?;
    Ok(total.unsigned_abs())
}

impl Checksum {
    fn add(&mut self, row: Vec<Value>) -> Vec<Value> {
        let mut hasher = DefaultHasher::new();
        row.hash(&mut hasher);
        *self = Self(self.0 + 1, self.1.wrapping_add(hasher.finish()));
        row
    }
}

impl Table {
    fn names(&self) -> String {
        self.columns.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ")
    }

    fn select<'e>(&self, db: &'e mut Db) -> futures_util::stream::BoxStream<'e, sqlx::Result<AnyRow>> {
        sqlx::query(AssertSqlSafe(format!("SELECT {} FROM {}", self.names(), self.name))).fetch(db)
    }

    fn values(&self, row: &AnyRow) -> sqlx::Result<Vec<Value>> {
        let value = |(index, (_, is_number)): (usize, &(String, bool))| {
            if *is_number {
                row.try_get(index).map(Value::Number)
            } else {
                row.try_get(index).map(Value::Text)
            }
        };
        self.columns.iter().enumerate().map(value).collect()
    }

    async fn insert(&self, target: &mut Db, rows: Vec<Vec<Value>>) -> sqlx::Result<u64> {
        if rows.is_empty() {
            return Ok(0);
        }
        let values = placeholders(target, rows.len(), self.columns.len());
        let mut query = sqlx::query(AssertSqlSafe(format!(
            "INSERT INTO {} ({}) VALUES {values}",
            self.name,
            self.names()
        )));
        for value in rows.into_iter().flatten() {
            query = match value {
                Value::Number(number) => query.bind(number),
                Value::Text(text) => query.bind(text),
            };
        }
        Ok(query.execute(target).await?.rows_affected())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Location;

    #[tokio::test]
    async fn no_table_is_left_out() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&Location::Sqlite(folder.path().join("games.db"))).await.unwrap();
        let sql = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('_sqlx_migrations', 'sqlite_sequence', 'backfill', 'counters')";
        let tables: Vec<String> = sqlx::query_scalar(sql).fetch_all(&store.readers.inner).await.unwrap();
        assert_eq!(tables, TABLES);
    }
}
