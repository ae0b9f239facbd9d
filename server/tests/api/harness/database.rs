//! A database that lasts for one test, and SQL on it behind the server's back.

use std::path::{Path, PathBuf};

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};
use tempfile::TempDir;
use url::Url;

fn postgres_url() -> Option<String> {
    std::env::var("NINEFOLD_TEST_POSTGRES").ok().filter(|url| !url.is_empty())
}

pub fn on_postgres() -> bool {
    postgres_url().is_some()
}

pub struct Database {
    /// What to give to `--database`.
    pub location: String,
    /// Variables for each server that is started on it.
    pub environment: Vec<(&'static str, PathBuf)>,
    postgres_name: Option<String>,
    folder: TempDir,
}

impl Database {
    /// An empty one, of the kind that this run of the tests is for.
    pub fn fresh() -> Self {
        let Some(parent) = postgres_url() else { return Self::sqlite() };
        let name = format!("ninefold_test_{:016x}", rand::random::<u64>());
        run(&parent, &format!("CREATE DATABASE {name}")).unwrap();
        let mut url: Url = parent.parse().unwrap();
        url.set_path(&name);
        let folder = tempfile::tempdir().unwrap();
        Self { location: url.into(), environment: Vec::new(), postgres_name: Some(name), folder }
    }

    /// The place for a SQLite file, whatever this run is for.
    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let location = folder.path().join("ninefold.db").to_str().unwrap().to_owned();
        Self { location, environment: Vec::new(), postgres_name: None, folder }
    }

    /// A folder for the test's files. A SQLite database is in it.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn file(&self) -> PathBuf {
        assert!(self.postgres_name.is_none(), "PostgreSQL has no file");
        self.location.clone().into()
    }

    #[track_caller]
    pub fn execute(&self, sql: &str) {
        self.rows(sql);
    }

    /// The first column of the first row, which has to be a BIGINT.
    #[track_caller]
    pub fn number(&self, sql: &str) -> i64 {
        self.rows(sql)[0].get(0)
    }

    /// The first column of each row.
    #[track_caller]
    pub fn texts(&self, sql: &str) -> Vec<String> {
        self.rows(sql).iter().map(|row| row.get(0)).collect()
    }

    /// The number of rows in `from`: a table, perhaps with a `WHERE`.
    #[track_caller]
    pub fn count(&self, from: &str) -> i64 {
        self.number(&format!("SELECT COUNT(*) FROM {from}"))
    }

    #[track_caller]
    fn rows(&self, sql: &str) -> Vec<AnyRow> {
        let scheme = if self.postgres_name.is_some() { "" } else { "sqlite:" };
        run(&format!("{scheme}{}", self.location), sql).expect(sql)
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let (Some(parent), Some(name)) = (postgres_url(), &self.postgres_name) {
            let _ = run(&parent, &format!("DROP DATABASE {name} WITH (FORCE)"));
        }
    }
}

fn run(url: &str, sql: &str) -> sqlx::Result<Vec<AnyRow>> {
    sqlx::any::install_default_drivers();
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let mut connection = AnyConnection::connect(url).await?;
        let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut connection).await?;
        connection.close().await?;
        Ok(rows)
    })
}
