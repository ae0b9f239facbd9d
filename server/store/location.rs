//! The database that `--database` names, and the reasons for refusing one.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use sqlx::migrate::MigrateError;
use url::Url;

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
