//! Copying a SQLite database that a server may be using.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

use sqlx::Connection;

use super::{OpenError, sqlite};

/// Writes a consistent copy of the database at `path` to the new file `copy`.
pub async fn backup(path: &Path, copy: &Path) -> Result<(), OpenError> {
    let taken = || io::Error::new(ErrorKind::AlreadyExists, "the copy exists already: name a new file");
    if copy.try_exists()? {
        return Err(taken().into());
    }
    let mut connection = sqlite::connect_to_existing(path).await?;
    // A copy that was cut short never has the name of a whole one, nor that of another which is being made.
    let copy = std::path::absolute(copy)?;
    let folder = copy.parent().unwrap_or(&copy);
    let partial = tempfile::Builder::new()
        .prefix("ninefold-")
        .suffix(".partial")
        .make_in(folder, |path| File::create_new(path))?;
    // As bytes, since a file's name need not be UTF-8.
    let name = partial.path().as_os_str().as_encoded_bytes();
    sqlx::query("VACUUM INTO CAST($1 AS TEXT)").bind(name).execute(&mut connection).await?;
    connection.close().await?;
    partial.as_file().sync_all()?;
    partial.persist_noclobber(&copy).map_err(|failure| match failure.error.kind() {
        ErrorKind::AlreadyExists => taken(),
        _ => failure.error,
    })?;
    // The new name is safe only once its folder is synced, which not every system can do.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}
