//! Opening the database that `--database` names, and the reasons for refusing one.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AnyConnection, Connection};
use url::Url;

use super::writer::Writer;
use super::{Pool, Store, beside, migrations, postgres, sqlite};
use crate::error::Error;

/// A SQLite file or a PostgreSQL database. It is shown without its password.
#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Url),
}

impl FromStr for Location {
    type Err = OpenError;

    fn from_str(text: &str) -> Result<Self, OpenError> {
        match text.split_once("://") {
            None if !text.is_empty() => Ok(Self::Sqlite(text.into())),
            Some(("postgres" | "postgresql", _)) => {
                text.parse().map(Self::Postgres).map_err(OpenError::BadUrl)
            }
            _ => Err(OpenError::UnknownKind),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => std::path::absolute(path).as_ref().unwrap_or(path).display().fmt(f),
            Self::Postgres(url) => {
                write!(f, "postgres://{}", &url[url::Position::BeforeHost..url::Position::AfterPath])
            }
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("a database is a file's path or a postgres:// URL")]
    UnknownKind,
    #[error("the database's URL cannot be read ({0}): percent-encode any odd character in its password")]
    BadUrl(url::ParseError),
    #[error("it is not a Ninefold database, and was left untouched: name another one")]
    Foreign,
    #[error(
        "a newer release of Ninefold has used it, and it was left untouched: run that release or a later one"
    )]
    Newer,
    #[error("another Ninefold server is using it: stop that one, or name another file")]
    InUse,
    #[error(
        "a server of an earlier release is connected to it ({0}), and could not read what this one stores: \
         stop every such server, then start this one again. Nothing was changed"
    )]
    OlderServer(String),
    #[error("it has not been upgraded to this release yet: start the server on it once, or on a copy")]
    Older,
    #[error("there is no database there")]
    Missing,
    #[error(
        "the -wal file beside it belongs to the database that it replaced, and would ruin it: \
         move the -wal and -shm files away"
    )]
    StrayWal,
    #[error("it already holds data, and was left untouched: name an empty database")]
    NotEmpty,
    #[error("the copy of the table {0} differs from the original, so nothing was kept")]
    CopyDiffers(&'static str),
    #[error("{0}")]
    Io(#[from] std::io::Error),
    #[error("{0}")]
    Database(#[from] sqlx::Error),
    #[error("{0}")]
    Migration(#[from] MigrateError),
    #[error("{0}")]
    Failed(Error),
}

/// A request is told only that the database failed. A host is told why.
impl From<Error> for OpenError {
    fn from(error: Error) -> Self {
        match error {
            Error::Database(cause) => Self::Io(std::io::Error::other(cause)),
            other => Self::Failed(other),
        }
    }
}

impl Store {
    /// Connects, making and migrating the database as needed, and starts its writer.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        let (readers, writer, _lock) = match location {
            Location::Sqlite(path) => {
                let (readers, writes, lock) = sqlite::connect(path).await?;
                (readers, Writer::start(writes, None)?, Some(lock))
            }
            Location::Postgres(url) => {
                let (readers, writes, peers) = postgres::connect(url).await?;
                (readers, Writer::start(writes, Some(peers))?, None)
            }
        };
        let edits = beside::count_edits(&readers).await.ok();
        Ok(Self { readers, writer, edits, _lock })
    }
}

impl Pool {
    /// Connects only to read, and changes nothing, so a server may be using the database.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        let pool = match location {
            Location::Sqlite(path) => sqlite::connect_to_read(path).await?,
            Location::Postgres(url) => postgres::connect_to_read(url).await?,
        };
        if pool.format().await? < our_format()
            || super::backfill::reached(&mut pool.take().await?).await?.is_some()
        {
            return Err(OpenError::Older);
        }
        Ok(pool)
    }

    /// Fails once a newer release has migrated the database.
    pub async fn require_our_format(&self) -> Result<(), Error> {
        require_ours(self.format().await?)
    }

    async fn format(&self) -> Result<i64, Error> {
        let query = sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations");
        Ok(query.fetch_one(&mut self.take().await?).await?)
    }
}

/// A database's format is the number of its last migration.
fn our_format() -> i64 {
    migrations::SQLITE.iter().map(|migration| migration.version).max().unwrap_or(0)
}

pub(super) fn require_ours(format: i64) -> Result<(), Error> {
    if format > our_format() { Err(Error::Newer) } else { Ok(()) }
}

pub(super) async fn connect_once(url: &str) -> sqlx::Result<AnyConnection> {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await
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
