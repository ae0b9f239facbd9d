//! Connecting to a SQLite file: making sure that it is ours and ours alone, and setting it up to lose nothing.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::any::AnyPoolOptions;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use super::db::connect_once;
use super::migrations::{SQLITE as MIGRATIONS, check_migrations};
use super::{OpenError, Pool};

/// Stands in the file's header, so that another program's file is known without opening it.
const APPLICATION_ID: [u8; 4] = *b"9fld";

const READERS: u32 = 4;
const READER_SETUP: &str = "PRAGMA temp_store = MEMORY";

/// A group of moves dirties a page for each game. Checkpointing seldom writes a busy page back once, not many times.
const WRITER_SETUP: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA foreign_keys = ON;
    PRAGMA temp_store = MEMORY;
    PRAGMA cache_size = -32768;
    PRAGMA wal_autocheckpoint = 10000;
    PRAGMA journal_size_limit = 67108864";

/// It leaves the journal's mode as it is, and waits for a gap between a busy server's commits.
const BESIDE_SETUP: &str =
    "PRAGMA busy_timeout = 60000; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON";

/// The pools to read and to write with, and the lock.
pub(super) async fn connect(path: &Path) -> Result<(Pool, Pool, File), OpenError> {
    let header = header(path)?;
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let lock = lock(path)?;
    refuse_stray_wal(path, header)?;
    if header.is_none() {
        // Before WAL mode begins, so that the id is in the file itself from the first.
        let mut connection = connect_once(&url(path, "rwc")?).await?;
        let stamp = format!(
            "PRAGMA auto_vacuum = INCREMENTAL; PRAGMA application_id = {}",
            i32::from_be_bytes(APPLICATION_ID)
        );
        sqlx::raw_sql(AssertSqlSafe(stamp)).execute(&mut connection).await?;
        connection.close().await?;
    } else {
        // A crash before WAL mode began leaves a journal, which only a writer can roll back.
        let mode = if with_suffix(path, "-journal").exists() { "rw" } else { "ro" };
        connect_if_known(path, mode).await?.close().await?;
    }
    let writes = pool(1, WRITER_SETUP).connect(&url(path, "rw")?).await?;
    MIGRATIONS.run(&writes).await?;
    let reads = pool(READERS, READER_SETUP).connect(&url(path, "ro")?).await?;
    let [reads, writes] = [reads, writes].map(|inner| Pool { inner, patience: None });
    Ok((reads, writes, lock))
}

pub(super) async fn connect_to_read(path: &Path) -> Result<Pool, OpenError> {
    connect_to_existing(path).await?.close().await?;
    Ok(Pool { inner: pool(1, READER_SETUP).connect(&url(path, "ro")?).await?, patience: None })
}

/// A connection that only reads, to a file that must be ours.
pub(super) async fn connect_to_existing(path: &Path) -> Result<AnyConnection, OpenError> {
    let header = header(path)?.ok_or(OpenError::Missing)?;
    refuse_stray_wal(&fs::canonicalize(path)?, Some(header))?;
    connect_if_known(path, "ro").await
}

/// A connection that only reads, to a file that this process has open already, and so must not read the [`header`] of.
pub(super) async fn connect_again(path: &Path) -> Result<AnyConnection, OpenError> {
    Ok(connect_once(&url(path, "ro")?).await?)
}

/// The pool to write with beside a server, likewise.
pub(super) async fn connect_beside(path: &Path) -> Result<Pool, OpenError> {
    Ok(Pool { inner: pool(1, BESIDE_SETUP).connect(&url(path, "rw")?).await?, patience: None })
}

/// A backup is not in WAL mode. SQLite would pour the WAL of the file that it replaced into it, and ruin it.
fn refuse_stray_wal(path: &Path, header: Option<Header>) -> Result<(), OpenError> {
    let has_wal = fs::metadata(with_suffix(path, "-wal")).is_ok_and(|wal| wal.len() > 0);
    if has_wal && header.is_some_and(|header| !header.in_wal_mode) {
        Err(OpenError::StrayWal)
    } else {
        Ok(())
    }
}

/// Connections are kept for good: on a full disk, a new one might not open.
fn pool(size: u32, setup: &'static str) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .max_connections(size)
        .idle_timeout(None)
        .max_lifetime(None)
        .test_before_acquire(false)
        .acquire_timeout(Duration::from_secs(10))
        .after_connect(move |connection, _| {
            Box::pin(async move { sqlx::raw_sql(setup).execute(connection).await.map(drop) })
        })
}

/// Refuses a file with migrations that this release does not know.
async fn connect_if_known(path: &Path, mode: &str) -> Result<AnyConnection, OpenError> {
    let mut connection = connect_once(&url(path, mode)?).await?;
    let listed = "SELECT name FROM sqlite_schema WHERE name = '_sqlx_migrations'";
    if sqlx::query(listed).fetch_optional(&mut connection).await?.is_some() {
        check_migrations(&mut connection, &MIGRATIONS).await?;
    }
    Ok(connection)
}

#[derive(Clone, Copy)]
struct Header {
    in_wal_mode: bool,
}

/// None when there is nothing there yet. A file that is not ours is an error.
///
/// Only before this process connects to it. Closing a file drops all of the process's POSIX locks on it, SQLite's too,
/// and the next process to close the database would then take itself for the last and delete the WAL.
fn header(path: &Path) -> Result<Option<Header>, OpenError> {
    let mut header = Vec::new();
    match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        file => file?.take(100).read_to_end(&mut header)?,
    };
    if header.is_empty() {
        return Ok(None);
    }
    let ours = header.starts_with(b"SQLite format 3\0") && header.get(68..72) == Some(&APPLICATION_ID);
    if ours { Ok(Some(Header { in_wal_mode: header[18] == 2 })) } else { Err(OpenError::Foreign) }
}

/// The lock is on a file of its own: on some systems a lock on the database would stop SQLite too.
/// Windows locks no file that is open only to append.
fn lock(path: &Path) -> Result<File, OpenError> {
    let file = File::options().write(true).create(true).truncate(false).open(with_suffix(path, ".lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn url(path: &Path, mode: &str) -> io::Result<String> {
    let path = std::path::absolute(path)?;
    Ok(format!(
        "sqlite:{}?mode={mode}",
        percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC)
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn writer(folder: &tempfile::TempDir) -> Pool {
        connect(&folder.path().join("odd name?#%41.db")).await.unwrap().1
    }

    /// Killing a process cannot reveal a missing sync, so the setting itself is checked.
    #[tokio::test]
    async fn the_write_connection_syncs_every_commit_to_a_wal() {
        let folder = tempfile::tempdir().unwrap();
        let pool = writer(&folder).await;
        let synchronous: i64 = sqlx::query_scalar("PRAGMA synchronous").fetch_one(&pool.inner).await.unwrap();
        let journal: String = sqlx::query_scalar("PRAGMA journal_mode").fetch_one(&pool.inner).await.unwrap();
        assert_eq!((synchronous, journal.as_str()), (2, "wal"));
        assert!(folder.path().join("odd name?#%41.db").exists());
    }

    #[test]
    fn the_lock_file_is_open_for_writing_as_windows_demands() {
        use std::io::{Seek, Write};
        let folder = tempfile::tempdir().unwrap();
        let mut file = lock(&folder.path().join("games.db")).unwrap();
        for _ in 0..2 {
            file.rewind().and_then(|()| file.write_all(b"x")).unwrap();
        }
        assert_eq!(file.metadata().unwrap().len(), 1, "it only appends");
    }

    #[tokio::test]
    async fn a_crash_before_wal_mode_began_is_rolled_back() {
        let folder = tempfile::tempdir().unwrap();
        let [first, restored, crashed] =
            ["first", "restored", "crashed"].map(|name| folder.path().join(name));
        let _open = connect(&first).await.unwrap();
        crate::store::backup(&first, &restored).await.unwrap();
        let mut connection = connect_once(&url(&restored, "rw").unwrap()).await.unwrap();
        let spill = "PRAGMA cache_size = 1; BEGIN; INSERT INTO players (id, name, settings, created_at) VALUES ('a', hex(zeroblob(99999)), '{}', 0)";
        sqlx::raw_sql(spill).execute(&mut connection).await.unwrap();
        for suffix in ["", "-journal"] {
            fs::copy(with_suffix(&restored, suffix), with_suffix(&crashed, suffix)).unwrap();
        }
        let reads = connect(&crashed).await.unwrap().0;
        assert!(sqlx::query("SELECT id FROM players").fetch_all(&reads.inner).await.unwrap().is_empty());
    }

    #[tokio::test]
    async fn the_bundled_sqlite_is_past_the_versions_that_can_corrupt_a_wal() {
        let folder = tempfile::tempdir().unwrap();
        let version: String = sqlx::query_scalar("SELECT sqlite_version()")
            .fetch_one(&writer(&folder).await.inner)
            .await
            .unwrap();
        let numbers: Vec<u32> = version.split('.').map(|number| number.parse().unwrap()).collect();
        assert!(numbers > vec![3, 51, 2], "{version}");
    }
}
